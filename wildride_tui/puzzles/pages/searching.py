"""Looking for puzzles without holding up the event loop."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import Future

from textual.worker import Worker

from wildride_tui.demos.format import DemoFile
from wildride_tui.puzzles.grades import Grade
from wildride_tui.puzzles.supply import Order, Puzzle, load_puzzle, search
from wildride_tui.rules.errors import WildRideError
from wildride_tui.ui.kit.page import Page

Search = Future[tuple[Grade, DemoFile]]


class Searcher:
    """A page's searches, one at a time. A new order cancels the last."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self._search: tuple[Order, Search] | None = None
        self._waiter: Worker[None] | None = None

    def prepare(self, order: Order) -> Search:
        """Begin now, so that the puzzle is ready when it is wanted."""
        if not self._search or self._search[0] != order:
            self.cancel()
            self._search = order, self.page.game_app.feature.searches.submit(search, order)
        return self._search[1]

    def fetch(self, order: Order, found: Callable[[Puzzle | None], object]) -> None:
        """Call `found` with the puzzle, or None on failure; only once, even if asked again."""
        future = self.prepare(order)
        if not future.done():
            self.page.say("Looking for a puzzle…")
        self._waiter = self._waiter or self.page.run_worker(self._wait(order, future, found))

    def cancel(self) -> None:
        if self._search:
            self._search[1].cancel()
        if self._waiter:
            self._waiter.cancel()
        self._search = self._waiter = None

    async def _wait(
        self, order: Order, future: Search, found: Callable[[Puzzle | None], object]
    ) -> None:
        puzzle = None
        try:
            puzzle = load_puzzle(order, *await asyncio.wrap_future(future))
        except WildRideError as error:
            self.page.game_app.notice = str(error)
        self._search = self._waiter = None
        self.page.say("")
        found(puzzle)
        self.page.redraw()
