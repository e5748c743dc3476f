"""Every command and option. Each command imports what it needs when it runs."""

from typing import Annotated

import typer

from wildride_tui import __version__
from wildride_tui.cli import board, demo, play, puzzle, records, review, score, serve, simulate
from wildride_tui.cli.options import AsciiOption, PaletteOption, PlainOption, SpeedOption
from wildride_tui.cli.screen import open_home
from wildride_tui.rules.errors import WildRideError

app = typer.Typer(
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={
        "help_option_names": ["-h", "--help"],
        "token_normalize_func": lambda word: word.lower().replace("_", "-"),
    },
)
_STRAY_WORDS = {"allow_extra_args": True}  # So that `--players Ann Ben` can be explained.
app.command(context_settings=_STRAY_WORDS)(play.play)
app.command()(play.resume)
app.command()(play.replay)
app.command()(review.review)
app.command()(demo.demo)
app.command()(puzzle.puzzle)
app.command(context_settings=_STRAY_WORDS)(simulate.simulate)
app.command()(records.records)
app.command()(score.score)
app.command()(serve.serve)
app.add_typer(serve.host_app, name="host")
app.add_typer(board.app, name="board")


@app.callback(invoke_without_command=True)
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
        command = context.invoked_subcommand
        raise WildRideError(
            f"Put --plain, --speed, --ascii and --palette after the command: {command}."
        )
