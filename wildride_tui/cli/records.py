"""`wildride records`."""

from __future__ import annotations

import sys
from typing import Annotated

import typer

from wildride_tui.cli.options import AsciiOption, PaletteOption, PlainOption, SpeedOption
from wildride_tui.cli.screen import show, wants_plain

PRINTED_WIDTH = 64


def records(
    as_json: Annotated[bool, typer.Option("--json", help="Print them as one JSON object.")] = False,
    plain: PlainOption = None,
    speed: SpeedOption = None,
    ascii_only: AsciiOption = None,
    palette: PaletteOption = None,
) -> None:
    """Results and ratings for each name. With --plain or into a pipe, it prints the table."""
    import json

    from wildride_tui.records.book import RecordBook
    from wildride_tui.records.export import export_records
    from wildride_tui.records.tables import NO_GAMES, standings_lines
    from wildride_tui.words import text

    book = RecordBook.local()
    if sys.stdout.isatty() and not as_json and not wants_plain(plain):
        from wildride_tui.records.page import RecordsPage

        show(lambda: RecordsPage(book), speed, ascii_only, palette)
        return
    standings = book.standings(_show_progress)
    if as_json:
        print(json.dumps(export_records(book, standings)))
    elif standings:
        print("\n".join(map(text.plain, standings_lines(standings, PRINTED_WIDTH))))
    else:
        print(NO_GAMES)
    if notice := book.take_notice():
        print(notice, file=sys.stderr)


def _show_progress(done: int, of: int) -> bool:
    if done and not done % 200 and sys.stderr.isatty():
        print(f"Taking in saved games: {done:,} of {of:,}", file=sys.stderr)
    return True
