"""The `wildride` command."""

import gc
import io
import os
import signal
import sys

from wildride_tui.cli.endings import plain_endings
from wildride_tui.cli.screen import open_home
from wildride_tui.cli.terminal import restore_locale


def main() -> None:
    if sys.argv[1:2] == ["serve"] and sys.platform != "win32":
        # A signal to reload waits until the server is ready for it.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGHUP})
    # Players and boards are named in any script, and not every terminal can show them all.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    restore_locale()
    # Looking for pydantic's plugins slows the start.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        with plain_endings():
            _run(sys.argv[1:])
    finally:
        gc.enable()


def _run(words: list[str]) -> None:
    if words[:1] in ([], ["play"], ["resume"]):
        gc.disable()  # Starting up makes much and discards little. The app turns it on again.
    # With nothing to parse or complete, the home screen need not wait for Typer to load.
    if not words and "_WILDRIDE_COMPLETE" not in os.environ:
        open_home()
        return
    from wildride_tui.cli.commands import app_for
    from wildride_tui.cli.parsing import join_lists

    app_for(words)(join_lists(words), prog_name="wildride")
