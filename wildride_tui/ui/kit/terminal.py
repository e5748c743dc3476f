"""Running the app on this process's own terminal."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Mapping

from wildride_tui.files.settings.store import change_stored, load_settings
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.features import Features
from wildride_tui.ui.kit.internals import LOCAL_DRIVER
from wildride_tui.ui.kit.page import Page


def run_here(
    first_page: Callable[[], Page] | None,
    features: Features,
    flags: Mapping[str, object],
    notice: str = "",
) -> None:
    """Open at a page, or at home. `flags` override the stored settings for this run alone."""
    settings, warning = load_settings()
    app = WildRideApp(
        first_page or features.home,
        features,
        environ=os.environ,
        settings=settings.model_copy(update=flags),
        store=change_stored,
        notice=f"{notice} {warning}".strip(),
        driver_class=LOCAL_DRIVER,
    )
    farewell = app.run()
    try:
        if app.last_words:
            print(app.last_words, file=sys.stderr)
        if farewell:
            print(farewell, flush=True)
    except OSError:
        sys.stdout = sys.stderr = None  # The terminal has gone, and a last flush would fail too.
    if app.return_code:
        sys.exit(app.return_code)
