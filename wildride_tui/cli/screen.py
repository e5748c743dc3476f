"""The way from any command to a screen."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from wildride_tui.cli.endings import warned
from wildride_tui.cli.terminal import require_terminal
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


def settings_flags(
    speed: Speed | None, ascii_only: bool | None, palette: PaletteName | None
) -> dict[str, object]:
    """The settings that these options overrule, for one run."""
    unicode = None if ascii_only is None else not ascii_only
    flags = {"speed": speed, "ascii": ascii_only, "unicode": unicode, "palette": palette}
    return {name: value for name, value in flags.items() if value is not None}
