"""`wildride simulate`"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wildride_tui.cli import options
from wildride_tui.files.settings.values import PaletteName

if TYPE_CHECKING:
    from wildride_tui.layout.board import Board
    from wildride_tui.simulation.report import Report

FOUR_ROOKIES = "rookie,rookie,rookie,rookie"


def simulate(
    board: options.BoardOption = None,
    players: Annotated[
        str | None,
        typer.Option(
            help="Two to six bots, as in bot:pro,bot:mine.py:Mine. [default: four rookies]"
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="How many at once. [default: one a core]")
    ] = None,
    seed: options.SeedOption = None,
    save_dir: Annotated[
        Path | None, options.path_option(metavar="FOLDER", help="Save every game in this folder.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    report: Annotated[
        bool, typer.Option("--report", help="Also show how fair the board is, and where it jams.")
    ] = False,
    rules: options.RulesOption = None,
    betting: options.BettingOption = None,
    auction: options.AuctionOption = None,
    quick: options.QuickOption = False,
    squeeze: options.SqueezeOption = False,
    no_powers: options.NoPowersOption = False,
    ascii_only: options.AsciiOption = None,
    palette: options.PaletteOption = None,
) -> None:
    """Play bots against each other, with no screen. Seats rotate from game to game."""
    import json
    import secrets

    from wildride_tui.cli.players import read_players
    from wildride_tui.cli.simulation_run import Run
    from wildride_tui.files.boards.library import DEFAULT_BOARD, load_board
    from wildride_tui.simulation.report import Report
    from wildride_tui.simulation.running import Simulation
    from wildride_tui.table.seating import seat_players
    from wildride_tui.workers import cores

    line_up = read_players(FOUR_ROOKIES if players is None else players, people=False)
    bots = seat_players(line_up.entries)
    loaded = load_board(DEFAULT_BOARD if board is None else board)
    simulation = Simulation(
        loaded.file,
        options.chosen_rules(rules, betting, auction, quick, squeeze, no_powers),
        bots,
        secrets.randbits(32) if seed is None else seed,
        saves=save_dir is not None,
        report=report,
        files=line_up.files,
    )
    run = Run(simulation, games, save_dir)
    run.play(jobs or cores(), ascii_only, palette)
    names = tuple(bot.name for bot in bots)
    figures = Report(loaded.board.track, names, simulation.seed, run.tally, run.seconds)
    if as_json:
        extra = {"report": figures.balance_json()} if report else {}
        typer.echo(json.dumps(figures.summary_json() | extra))
    elif run.tally.games:
        _print(figures, loaded.board if report else None, ascii_only, palette)
    for remark in run.remarks():
        typer.echo(remark, err=True)
    if run.status:
        raise typer.Exit(run.status)


def _print(
    report: Report, board: Board | None, ascii_only: bool | None, palette: PaletteName | None
) -> None:
    """With a board, the designer's figures too."""
    from rich.console import Group

    from wildride_tui.cli.output import printer
    from wildride_tui.simulation.printing import balance, summary

    console, look = printer(ascii_only, palette)
    console.print(Group(*summary(report)))
    if board:
        console.print(Group(*balance(report, board, look)))
