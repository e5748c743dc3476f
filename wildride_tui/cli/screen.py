"""The way from any command to a screen."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from wildride_tui.cli.endings import warned
from wildride_tui.cli.terminal import cursor_trouble, require_terminal
from wildride_tui.files.settings.values import PaletteName, Speed

if TYPE_CHECKING:
    from wildride_tui.ui.kit.page import Page


def show(
    page: Callable[[], Page] | None,
    speed: Speed | None,
    ascii_only: bool | None,
    palette: PaletteName | None,
) -> None:
    """Run the app from a page, or from the home screen."""
    require_terminal()
    from wildride_tui.features import LocalFeatures
    from wildride_tui.ui.kit.terminal import run_here

    run_here(page, LocalFeatures(), settings_flags(speed, ascii_only, palette), "".join(warned[:1]))


def wants_plain(flag: bool | None) -> bool:
    """Whether to use plain mode: by the flag, the setting, or asking on a dumb terminal."""
    plain = _plain_unasked() if flag is None else flag
    if plain:
        gc.enable()  # It is paused for a quick start, and there will be no app to turn it on.
    return plain


def _plain_unasked() -> bool:
    from wildride_tui.files.settings.store import load_settings

    if load_settings()[0].plain:
        return True
    if (cause := cursor_trouble()) and os.isatty(0) and os.isatty(1):
        from wildride_tui.plain.entry import accepts_offer

        return accepts_offer(cause)
    return False


def open_home(
    plain: bool | None = None,
    speed: Speed | None = None,
    ascii_only: bool | None = None,
    palette: PaletteName | None = None,
) -> None:
    if wants_plain(plain):
        from wildride_tui.plain.entry import home

        home()
    else:
        show(None, speed, ascii_only, palette)


def settings_flags(
    speed: Speed | None, ascii_only: bool | None, palette: PaletteName | None
) -> dict[str, object]:
    """The settings that these options overrule, for one run."""
    unicode = None if ascii_only is None else not ascii_only
    flags = {"speed": speed, "ascii": ascii_only, "unicode": unicode, "palette": palette}
    return {name: value for name, value in flags.items() if value is not None}
