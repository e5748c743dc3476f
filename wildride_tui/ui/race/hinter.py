"""Looking for a hint without holding up the event loop."""

from __future__ import annotations

import asyncio

from wildride_tui.bots.advice import Advice
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.race.asker import Asker
from wildride_tui.words.prompts import hint_words


class Hinter:
    def __init__(self, page: Page, asker: Asker, local: LocalSeats) -> None:
        self.page, self.asker, self.local = page, asker, local
        self._wanted_for: Advice | None = None
        """Stands for the question: sorting the hand makes a new chooser, but keeps its advice."""

    @property
    def thinking(self) -> bool:
        """About the question that is being asked now."""
        chooser = self.asker.chooser
        return chooser is not None and chooser.advice is self._wanted_for

    def ask(self) -> None:
        from wildride_tui.words.hints import hint  # It loads the champion.

        if self.thinking or not self.asker.chooser:
            return
        local, self._wanted_for = self.local, self.asker.chooser.advice
        search = self.page.game_app.feature.searches.submit(
            hint, local.view(), local.sealed().bids, local.hand_overs
        )

        async def show() -> None:
            found = await asyncio.wrap_future(search)
            if self.thinking and self.asker.chooser:
                self.asker.chooser.highlight(found.choice)
                self.asker.remark = hint_words(found.reason)
            self._wanted_for = None
            self.page.redraw()

        self.page.run_worker(show(), group="hint", exclusive=True)
