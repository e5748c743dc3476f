"""`wildride simulate`"""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wildride_tui.cli.options import (
    BettingOption,
    BoardOption,
    NoPowersOption,
    QuickOption,
    RulesOption,
    SeedOption,
    SqueezeOption,
    chosen_rules,
    path_option,
)
from wildride_tui.files.reading.faults import cause_of
from wildride_tui.rules.errors import WildRideError

if TYPE_CHECKING:
    from wildride_tui.files.saves.format import Player, SaveFile
    from wildride_tui.layout.board import Board
    from wildride_tui.simulation.report import Report
    from wildride_tui.simulation.running import Simulation
    from wildride_tui.simulation.tally import Tally

INTERRUPTED = 130
"""The status of a command stopped by Ctrl+C."""


def simulate(
    board: BoardOption = None,
    players: Annotated[
        str | None,
        typer.Option(help="Two to six bots, as in bot:pro,bot:rookie. [default: four rookies]"),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="How many at once. [default: one a core]")
    ] = None,
    seed: SeedOption = None,
    save_dir: Annotated[
        Path | None, path_option(metavar="FOLDER", help="Save every game in this folder.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    report: Annotated[
        bool, typer.Option("--report", help="Also show how fair the board is, and where it jams.")
    ] = False,
    rules: RulesOption = None,
    betting: BettingOption = None,
    quick: QuickOption = False,
    squeeze: SqueezeOption = False,
    no_powers: NoPowersOption = False,
) -> None:
    """Play bots against each other, with no screen. Seats rotate from game to game."""
    import json
    import secrets

    from wildride_tui.files.boards.library import DEFAULT_BOARD, load_board
    from wildride_tui.simulation.report import Report
    from wildride_tui.simulation.running import Simulation

    bots = _bots(["bot:rookie"] * 4 if players is None else players.split(","))
    loaded = load_board(DEFAULT_BOARD if board is None else board)
    simulation = Simulation(
        loaded.file,
        chosen_rules(rules, betting, quick, squeeze, no_powers),
        bots,
        secrets.randbits(32) if seed is None else seed,
        saves=save_dir is not None,
        report=report,
    )
    tally, seconds = _run(simulation, games, jobs or _cores(), save_dir)
    names = tuple(bot.name for bot in bots)
    figures = Report(loaded.board.track, names, simulation.seed, tally, seconds)
    if as_json:
        extra = {"report": figures.balance_json()} if report else {}
        typer.echo(json.dumps(figures.summary_json() | extra))
    elif tally.games:
        _print(figures, loaded.board if report else None)
    if tally.games < games:
        typer.echo(f"Stopped after {tally.games} of {games} games.", err=True)
        raise typer.Exit(INTERRUPTED)


def _print(report: Report, board: Board | None) -> None:
    """With a board, the designer's figures too."""
    from rich.console import Console, Group

    from wildride_tui.art.look import PLAIN, detect_look
    from wildride_tui.simulation.printing import balance, summary

    console = Console(highlight=False)
    console.print(Group(*summary(report)))
    if board:
        look = detect_look(os.environ) if console.is_terminal else PLAIN
        console.print(Group(*balance(report, board, look)))


def _bots(entries: list[str]) -> tuple[Player, ...]:
    from wildride_tui.table.seating import bot_in, seat_players

    for entry in entries:
        if not bot_in(entry):
            raise WildRideError(
                f"Only bots play in a simulation, and {entry[:40]!a} is not one."
                " Try --players bot:pro,bot:rookie."
            )
    return seat_players(entries)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _run(
    simulation: Simulation, games: int, jobs: int, save_dir: Path | None
) -> tuple[Tally, float]:
    """The tally and the seconds of play: of every game, or after Ctrl+C of those so far."""
    from contextlib import closing, suppress
    from math import inf

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from wildride_tui.simulation.tally import Tally

    tally, began, ended, drawn = Tally(), inf, -inf, -inf
    console = Console(stderr=True)
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        auto_refresh=False,  # That takes a thread, which is not safe beside a fork.
        transient=True,
        disable=not console.is_terminal,
    )
    task = progress.add_task("Racing", total=games)
    with suppress(KeyboardInterrupt), progress, closing(simulation.run(games, jobs)) as outcomes:
        for outcome in outcomes:
            if save_dir and outcome.save:
                _keep(outcome.save, save_dir / f"game-{outcome.number + 1:06}.json")
            tally.add(outcome.tally)
            began, ended = min(began, outcome.began), max(ended, outcome.ended)
            if ended > drawn + 0.1:
                drawn = ended
                progress.update(task, completed=tally.games, refresh=True)
    return tally, max(0.0, ended - began)


def _keep(save: SaveFile, path: Path) -> None:
    from wildride_tui.files.saves.store import SaveSlot

    try:
        SaveSlot(path, durable=False).write(save)
    except OSError as error:
        cause = cause_of(error)
        raise WildRideError(f"Cannot save games in {path.parent}: {cause}.") from None
