"""The command that goes over a finished game."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wildride_tui.cli.options import (
    AsciiOption,
    PaletteOption,
    PlainOption,
    SpeedOption,
    save_argument,
)
from wildride_tui.cli.screen import show, wants_plain
from wildride_tui.rules.errors import WildRideError

if TYPE_CHECKING:
    from wildride_tui.ui.kit.page import Page


def review(
    file: Annotated[Path | None, save_argument(help="[default: the latest finished]")] = None,
    seat: Annotated[
        int | None,
        typer.Option(help="Judge this seat alone, counting from 0. [default: the people's]"),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the judgements.")] = False,
    plain: PlainOption = None,
    speed: SpeedOption = None,
    ascii_only: AsciiOption = None,
    palette: PaletteOption = None,
) -> None:
    """Go over a finished game: the chance of winning, and every choice that cost some."""
    from wildride_tui.review.seat_review import require_finished
    from wildride_tui.table.saving import SavedTable

    table = SavedTable.open(file or _latest_finished())
    require_finished(table)
    if seat is not None and seat not in range(len(table.names)):
        seats = ", ".join(f"{number} is {name}" for number, name in enumerate(table.names))
        raise WildRideError(f"This game has no seat {seat}: {seats}.")
    if as_json or wants_plain(plain):
        from wildride_tui.review.printing import print_json, print_lines

        (print_json if as_json else print_lines)(table, seat)
        return

    def page() -> Page:
        from wildride_tui.features import LocalFeatures

        return LocalFeatures().review(table, seat)

    show(page, speed, ascii_only, palette)


def _latest_finished() -> Path:
    from wildride_tui.files.saves.store import saved_games, summarise

    for path in saved_games():
        if summarise(path).finished:
            return path
    raise WildRideError("There is no finished game to review. Start one with `wildride play`.")
