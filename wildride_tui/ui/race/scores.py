"""The results screen, for a game played here or on cardboard."""

from __future__ import annotations

import asyncio

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_scrollbar
from wildride_tui.art.results import draw_results
from wildride_tui.art.targets import Target
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.kit.scroll import Scroll
from wildride_tui.words.results import RecordNews, Results
from wildride_tui.words.text import strong

FRAMES = 18
RETRY_SECONDS = 10


class ScoresPage(Page):
    """Each kind of game overrides `ways_on` and `record`."""

    help_topic = "winning"

    def __init__(self, results: Results) -> None:
        super().__init__()
        self.results = results
        self.news = RecordNews()
        self.scroll = Scroll()
        self.counted_up = 0.0 if self.pace else 1.0

    def ways_on(self) -> list[Key]:
        """The keys that leave the page."""
        raise NotImplementedError

    def record(self) -> RecordNews:
        """Put a finished game in the records. It is called in a thread."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.run_worker(self._count_up())
        if self.results.final:
            self.run_worker(self._record())

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas, 0, [strong(self.results.heading)], self.results.board)
        self.draw_scores(canvas, Box(0, 1, canvas.width, canvas.height - 2))

    def draw_scores(self, canvas: Canvas, area: Box) -> None:
        length = draw_results(
            canvas, area, self.results, self.counted_up, self.news.on_screen, self.scroll.top
        )
        self.scroll.fit(length, area.height)
        draw_scrollbar(canvas, area._replace(width=area.width - 1), self.scroll.shown, length)

    def offered_keys(self) -> list[Key]:
        return [*self.ways_on(), *self.scroll.keys(), *self.usual_keys()]

    def situation(self) -> object:
        return self.counted_up < 1

    def pressed(self, key: str, character: str | None) -> None:
        """A key that hurries the count does not also go on, or leave."""
        counting = self.counted_up < 1
        self.skipped.set()
        if not (counting and key in ("enter", "space", "escape", "backspace")):
            super().pressed(key, character)

    def clicked(self, target: Target | None) -> None:
        self.skipped.set()

    async def _count_up(self) -> None:
        for frame in range(FRAMES if self.pace else 0):
            self.counted_up = frame / FRAMES
            await self.pause(0.11)
        self.counted_up = 1
        self.redraw()

    async def _record(self) -> None:
        """While the page is open, a game that could not be written is offered again."""
        while True:
            told = self.news.notice
            try:
                self.news = await asyncio.to_thread(self.record)
            except Exception as error:  # Whatever ails the records, the results stay up.
                self.news = RecordNews(notice=f"The records failed: {type(error).__name__}.")
            if self.news.notice != told:
                self.game_app.notice = self.news.notice
            self.redraw()
            if self.news.kept or not self.news.notice:
                return
            await asyncio.sleep(RETRY_SECONDS)
