"""What `wildride simulate` prints."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from wildride_tui.rules.refusals import counted
from wildride_tui.table.report import Report
from wildride_tui.table.tally import Share, mean


def summary(report: Report) -> Iterator[RenderableType]:
    tally = report.tally
    yield Text.assemble(
        (report.track.name, "bold"),
        f": {counted(tally.games, 'game')} in {report.seconds:.1f} s, seed {report.seed}\n",
    )
    yield _shares("Player", "wins", report.wins())
    yield Text(
        f"\n{mean(tally.finishers):.2f} cars finish on average,"
        f" and three or more in {tally.full_podiums.rate:.1%} of games."
    )


def _table(title: str, *columns: str) -> Table:
    table = Table(title, box=None, pad_edge=False)
    for column in columns:
        table.add_column(column, justify="right")
    return table


def _shares(title: str, what: str, shares: Mapping[str, Share]) -> Table:
    table = _table(title, what, "95% within")
    table.columns[0].min_width = len("Unpredictable")
    for name, share in shares.items():
        low, high = share.interval
        table.add_row(Text(name.title()), f"{share.rate:.1%}", f"{100 * low:.1f}-{100 * high:.1f}")
    return table
