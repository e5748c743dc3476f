"""Printing in colour, with the look that the game itself would take."""

from __future__ import annotations

import io
import os
import sys
from typing import NamedTuple

from rich.console import Console

from wildride_tui.art.look import PLAIN, Look, look_for
from wildride_tui.cli.screen import settings_flags
from wildride_tui.cli.terminal import cursor_trouble
from wildride_tui.files.settings.store import Settings, load_settings
from wildride_tui.files.settings.values import PaletteName


class Printer(NamedTuple):
    console: Console
    look: Look


def printer(
    ascii_only: bool | None = None, palette: PaletteName | None = None, *, stderr: bool = False
) -> Printer:
    """A pipe gets plain text, unless the flags ask for more."""
    stream = sys.stderr if stderr else sys.stdout
    on_terminal = Console(stderr=stderr).is_terminal
    settings = (
        load_settings()[0] if on_terminal else Settings(palette=PLAIN.palette.name, ascii=True)
    )
    flags = settings_flags(None, ascii_only, palette)
    look = look_for(os.environ, settings.model_copy(update=flags))
    if not look.ascii and isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="replace")
    styled = look.coloured or (on_terminal and not cursor_trouble())
    console = Console(
        stderr=stderr,
        # Palettes are already exact for their terminals, so no colour may be converted again.
        color_system="truecolor" if styled else None,
        no_color=not look.coloured,
        markup=False,
        emoji=False,
        highlight=False,
    )
    return Printer(console, look)
