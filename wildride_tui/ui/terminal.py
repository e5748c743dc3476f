"""Running the app on this process's own terminal."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping

from wildride_tui.files.settings import load_settings, store_settings
from wildride_tui.ui.app import WildRideApp
from wildride_tui.ui.page import Page


def run_here(first_page: Callable[[], Page] | None, flags: Mapping[str, object]) -> None:
    """Open at a page, or at home. `flags` override the stored settings for this run alone."""
    settings, notice = load_settings()
    app = WildRideApp(
        first_page or _home,
        _home,
        environ=os.environ,
        settings=settings.model_copy(update=flags),
        store=_store,
        notice=notice,
    )
    if farewell := app.run():
        print(farewell)


def _home() -> Page:
    from wildride_tui.ui.home import HomePage

    return HomePage()


def _store(changes: Mapping[str, object]) -> str:
    return store_settings(load_settings()[0].model_copy(update=changes))
