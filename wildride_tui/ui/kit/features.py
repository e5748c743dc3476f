"""The rest of the product, as a page sees it. The app is handed this, so no page imports another
that leads back to it."""

from __future__ import annotations

from concurrent.futures import Executor
from typing import TYPE_CHECKING, Protocol

from textual.screen import Screen

if TYPE_CHECKING:
    from wildride_tui.actions.action import Destination
    from wildride_tui.table.saving import SavedTable
    from wildride_tui.words.results import RecordNews


class Features(Protocol):
    @property
    def searches(self) -> Executor:
        """Where a page's long searches run."""

    def home(self) -> Screen[None]: ...

    def page_for(self, destination: Destination) -> Screen[None]: ...

    def help(self, topic: str) -> Screen[None]: ...

    def demo(self, topic: str) -> Screen[None]: ...

    def questions(self) -> Screen[None]: ...

    def review(self, table: SavedTable, seat: int | None = None) -> Screen[None]: ...

    def record_game(self, table: SavedTable) -> RecordNews: ...
