"""What `wildride simulate` prints."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping

from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from wildride_tui.art.look import Look
from wildride_tui.art.road.marks import HEAT_LEVELS
from wildride_tui.art.scene import Scene
from wildride_tui.art.whole_track.picture import diagram
from wildride_tui.layout.board import Board
from wildride_tui.phrases import counted, sentence
from wildride_tui.simulation.report import Report
from wildride_tui.simulation.tally import Share, mean

TITLES = {
    "grid": ("Grid place", "races"),
    "colour": ("Colour", "races"),
    "seat": ("Seat", "games"),
    "power": ("Power", "games"),
}
WORST_SPACES = 3


def summary(report: Report) -> Iterator[RenderableType]:
    tally = report.tally
    yield Text.assemble(
        (report.track.name, "bold"),
        f": {counted(tally.games, 'game')} in {report.seconds:.1f} s, seed {report.seed}\n",
    )
    yield _shares("Player", "games", report.wins())
    yield Text(
        f"\n{mean(tally.finishers):.2f} cars finish on average,"
        f" and three or more in {tally.full_podiums.rate:.1%} of games."
    )


def balance(report: Report, board: Board, look: Look) -> Iterator[RenderableType]:
    """What a board's designer wants to know."""
    tally = report.tally
    finishers = (f"{cars}: {n / tally.games:.0%}" for cars, n in sorted(tally.finishers.items()))
    yield Text(f"Games by cars home - {', '.join(finishers)}.")
    cards = tally.cards_played
    yield Text(f"A race takes {mean(cards):.1f} cards, from {min(cards)} to {max(cards)}.\n")
    tables = [
        _shares(title, what, shares)
        for kind, (title, what) in TITLES.items()
        if (shares := report.balance()[kind])
    ]
    for pair in (tables[:2], tables[2:]):
        yield Columns(pair, padding=(0, 4))
        yield Text()
    for table in _ramps(report), _animals(report):
        if table.rows:
            yield table
            yield Text()
    yield from _heat_map(tally.lost, tally.games, board, look)


def _ramps(report: Report) -> Table:
    tally, table = report.tally, _table("Ramp from", "speed", "games jumped", "jumps a game")
    for ramp in report.track.ramps:
        table.add_row(
            Text(report.track.names[ramp.takeoff]),
            str(ramp.min_speed),
            f"{tally.games_with[ramp] / tally.games:.1%}",
            f"{tally.times[ramp] / tally.games:.2f}",
        )
    return table


def _animals(report: Report) -> Table:
    tally = report.tally
    table = _table("Animal", "games blocking", "blocks a game", "spaces skipped a game")
    for animal in report.track.animals:
        table.add_row(
            Text(animal.name),
            f"{tally.games_with[animal] / tally.games:.1%}",
            f"{tally.times[animal] / tally.games:.2f}",
            f"{tally.leaps[animal] / tally.games:.2f}",
        )
    return table


def _heat_map(lost: Counter[int], games: int, board: Board, look: Look) -> Iterator[RenderableType]:
    title = Text("Lost movement", "bold")
    title.append(f": {lost.total() / games:.1f} steps a game, by where the car stopped", "not bold")
    yield title
    if not lost:
        return
    most = max(lost.values())
    # Spaces where next to nothing is lost stay plain, so that the jams stand out.
    heat = {space: steps / most for space, steps in sorted(lost.items()) if steps > most / 20}
    yield diagram(board, Scene(heat=heat), look)
    key = Text("least ")
    if not look.painted:
        key.append("1 to 9")
    else:
        for level in range(HEAT_LEVELS):
            key.append("  ", look.palette.style("light", f"heat {level}", False))
    yield key.append(f" most, {most / games:.1f} a game")
    worst = sorted(heat, key=heat.__getitem__, reverse=True)[:WORST_SPACES]
    yield Text(f"Worst: {', '.join(board.track.names[space] for space in worst)}.")


def _table(title: str, *columns: str) -> Table:
    table = Table(title, box=None, pad_edge=False)
    for column in columns:
        table.add_column(column, justify="right")
    return table


def _shares(title: str, what: str, shares: Mapping[str, Share]) -> Table:
    table = _table(title, f"{what} won", "95% range")
    table.columns[0].min_width = len("Unpredictable")
    for name, share in shares.items():
        low, high = share.interval
        table.add_row(
            Text(sentence(name)), f"{share.rate:.1%}", f"{100 * low:.1f}-{100 * high:.1f}"
        )
    return table
