"""`wildride score`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from wildride_tui.cli.options import (
    AsciiOption,
    BettingOption,
    PaletteOption,
    SpeedOption,
    path_argument,
    path_option,
)
from wildride_tui.cli.screen import show
from wildride_tui.rules.errors import WildRideError


def score(
    file: Annotated[Path | None, path_argument(help="A typed sheet, in YAML or JSON.")] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print FILE's totals and winners as JSON.")
    ] = False,
    record: Annotated[bool, typer.Option("--record", help="Add FILE to the records.")] = False,
    betting: BettingOption = None,
    rules: Annotated[
        Path | None, path_option("--rules", help="A rule-set file, for its payouts.")
    ] = None,
    speed: SpeedOption = None,
    ascii_only: AsciiOption = None,
    palette: PaletteOption = None,
) -> None:
    """Keep the score sheet for a game on cardboard. With FILE, add up a typed one."""
    import json

    from wildride_tui.files.rule_sets import load_rules
    from wildride_tui.scoresheet.printing import sheet_text
    from wildride_tui.scoresheet.recording import record_sheet
    from wildride_tui.scoresheet.scoring import read_sheet

    rule_set = load_rules(rules) if rules else None
    if file is None:
        if as_json or record:
            raise WildRideError("Name the sheet to add up: wildride score FILE.")
        from wildride_tui.scoresheet.pages.sheet import first_page

        show(lambda: first_page(rule_set, betting), speed, ascii_only, palette)
        return
    sheet, results = read_sheet(file, rule_set, betting)
    (result,) = results.races
    if as_json:
        print(json.dumps({"totals": result.totals, "winners": result.winners}))
    else:
        print(sheet_text(results))
    if record:
        news = record_sheet(sheet, results, restoring=True)
        if not news.kept:
            raise WildRideError(f"Not recorded. {news.notice}")
        if not news.lines:
            raise WildRideError(f"{news.notice} The sheet is kept, to be counted later.")
        print(f"{news.outcome or 'Recorded.'} {news.notice}".strip(), file=sys.stderr)
        if news.outcome and not (sheet.played or sheet.id):
            print("A date tells two games apart, as in played: 2026-03-14.", file=sys.stderr)
