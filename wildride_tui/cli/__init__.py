"""The `wildride` command. Each command imports what it needs when it runs."""

import io
import os
import sys
from typing import Annotated

import typer

from wildride_tui import __version__
from wildride_tui.cli import board, play, serve, simulate
from wildride_tui.cli.options import AsciiOption, PaletteOption, SpeedOption
from wildride_tui.cli.screen import show
from wildride_tui.cli.terminal import restore_locale
from wildride_tui.rules.errors import WildRideError

app = typer.Typer(
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(play.play)
app.command()(play.resume)
app.command()(play.replay)
app.command()(simulate.simulate)
app.command()(serve.serve)
app.add_typer(board.app, name="board")


@app.callback(invoke_without_command=True)
def home(
    context: typer.Context,
    speed: SpeedOption = None,
    ascii_only: AsciiOption = False,
    palette: PaletteOption = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Downforce: Wild Ride in a terminal. With no command, opens the home screen."""
    if version:
        typer.echo(f"wildride {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        show(None, speed, ascii_only, palette)


def main() -> None:
    # Players and boards are named in any script, and not every terminal can show them all.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    restore_locale()
    try:
        app(prog_name="wildride")
    except WildRideError as error:
        typer.echo(str(error), err=True)
        sys.exit(1)
    except BrokenPipeError:
        # The reader has gone, as with `| head`; keep the final flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
