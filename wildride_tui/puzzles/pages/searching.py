"""Looking for puzzles without holding up the event loop."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from wildride_tui.puzzles.supply import Order, Puzzle, make_puzzle
from wildride_tui.rules.errors import WildRideError
from wildride_tui.ui.kit.page import Page

_SEARCHER = ThreadPoolExecutor(1, "puzzles")
"""One thread for all, so that no number of guests can crowd out the races on a server."""


class Search:
    """It begins at once, so that a puzzle ordered ahead is ready when it is wanted."""

    def __init__(self, order: Order) -> None:
        self.order = order
        self._future = _SEARCHER.submit(make_puzzle, order)
        self._awaited = False

    def cancel(self) -> None:
        self._future.cancel()

    @property
    def failed(self) -> bool:
        return self._future.done() and bool(self._future.cancelled() or self._future.exception())

    def deliver(self, page: Page, found: Callable[[Puzzle], object]) -> None:
        """However often this is asked, the puzzle is delivered once."""
        if self._future.done() and not self._awaited:
            self._awaited = True
            found(self._future.result())
            return
        page.say("Looking for a puzzle…")
        if not self._awaited:
            self._awaited = True
            page.run_worker(self._wait(page, found), group="puzzle", exclusive=True)

    async def _wait(self, page: Page, found: Callable[[Puzzle], object]) -> None:
        try:
            puzzle = await asyncio.wrap_future(self._future)
        except WildRideError as error:
            page.game_app.notice = str(error)
        else:
            found(puzzle)
        page.say("")
        page.redraw()
