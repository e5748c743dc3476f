"""`wildride puzzle`."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wildride_tui.cli.options import (
    AsciiOption,
    PaletteOption,
    PlainOption,
    SpeedOption,
    keyword_option,
    named_board,
    path_option,
)
from wildride_tui.cli.screen import show, wants_plain
from wildride_tui.files.shell import command
from wildride_tui.puzzles.grades import Grade
from wildride_tui.rules.errors import WildRideError

if TYPE_CHECKING:
    from wildride_tui.puzzles.supply import Puzzle
    from wildride_tui.ui.kit.page import Page


def puzzle(
    daily: Annotated[bool, typer.Option("--daily", help="Today's, the same for everyone.")] = False,
    seed: Annotated[
        int | None, typer.Option("--seed", help="The same seed, the same puzzle.")
    ] = None,
    grade: Annotated[Grade | None, keyword_option("--grade", Grade, help="How hard.")] = None,
    board: Annotated[
        str | None,
        typer.Option(
            "--board",
            help="A name from `board list`, or a path. [default: any shipped]",
            callback=named_board,
        ),
    ] = None,
    save: Annotated[
        Path | None, path_option("--save", help="Write one as a demo file, with no screen.")
    ] = None,
    printed: Annotated[
        bool, typer.Option("--print", help="Write one as plain text, with its answer.")
    ] = False,
    plain: PlainOption = None,
    speed: SpeedOption = None,
    ascii_only: AsciiOption = None,
    palette: PaletteOption = None,
) -> None:
    """Solve puzzles: one turn, one goal, and one card that can do it."""
    from wildride_tui.puzzles.streak import Streak, StreakKeeper, streak_path
    from wildride_tui.puzzles.supply import SEEDED_GRADE, Order, make_puzzle, save_puzzle, today

    if daily and (seed is not None or grade or board):
        raise WildRideError(
            "The daily puzzle is the same for all: cut --seed, --grade and --board."
        )
    if daily:
        order = Order.daily(today())
    elif seed is not None:
        order = Order(grade or SEEDED_GRADE, seed, board)
    else:
        order = Order.fresh(grade or StreakKeeper(streak_path()).streak.grade, board)
    made = make_puzzle(order)
    plain = not (save or printed) and wants_plain(plain)
    if order.day and (printed or save or plain):  # Each has the answer in it, or gives it.
        note = Streak.with_answer_shown if printed else Streak.with_help
        StreakKeeper(streak_path()).change(partial(note, day=order.day))
    if save:
        save_puzzle(made, save)
        typer.echo(f"Saved. Play it with: {command('demo', save)}", err=printed)
    if printed:
        from wildride_tui.demos.printing import demo_text

        typer.echo(demo_text(made.demo))
    if save or printed:
        return
    if plain:
        from wildride_tui.plain import entry

        entry.demo(made.demo, None, puzzle=True)
    else:
        show(lambda: _page(made), speed, ascii_only, palette)


def _page(made: Puzzle) -> Page:
    from wildride_tui.puzzles.pages.playlist import puzzle_page
    from wildride_tui.puzzles.streak import StreakKeeper, streak_path

    return puzzle_page(made, StreakKeeper(streak_path()))
