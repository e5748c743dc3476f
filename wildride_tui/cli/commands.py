"""Every command and option. Each command imports what it needs when it runs."""

from collections.abc import Callable, Sequence
from typing import Annotated

import typer

from wildride_tui import __version__
from wildride_tui.cli import (
    board,
    demo,
    party,
    play,
    puzzle,
    records,
    review,
    score,
    serve,
    simulate,
)
from wildride_tui.cli.options import AsciiOption, PaletteOption, PlainOption, SpeedOption
from wildride_tui.cli.screen import open_home
from wildride_tui.rules.errors import WildRideError

COMMANDS: tuple[Callable[..., None], ...] = (
    play.play,
    party.party,
    play.resume,
    play.replay,
    review.review,
    demo.demo,
    puzzle.puzzle,
    simulate.simulate,
    score.score,
    serve.serve,
)


def app_for(words: Sequence[str]) -> typer.Typer:
    """Typer is slow to build each command's options, so one that is named is built alone."""
    app = typer.Typer(
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={
            "help_option_names": ["-h", "--help"],
            "token_normalize_func": lambda word: word.lower().replace("_", "-"),
        },
    )
    app.callback(invoke_without_command=True)(home)
    named = [command for command in COMMANDS if command.__name__ in words[:1]]
    for command in named or COMMANDS:
        app.command()(command)
    if not named:
        app.add_typer(records.app, name="records")
        app.add_typer(serve.host_app, name="host")
        app.add_typer(board.app, name="board")
    return app


def home(
    context: typer.Context,
    speed: SpeedOption = None,
    ascii_only: AsciiOption = None,
    palette: PaletteOption = None,
    plain: PlainOption = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Downforce: Wild Ride in a terminal. With no command, opens the home screen."""
    if version:
        typer.echo(f"wildride {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_home(plain, speed, ascii_only, palette)
    elif (plain, speed, ascii_only, palette) != (None,) * 4:
        name = context.invoked_subcommand
        raise WildRideError(
            f"Put --plain, --speed, --ascii and --palette after the command: {name}."
        )


app = app_for(())
"""With every command."""
