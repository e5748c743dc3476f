"""The records page, and one player's. The store is read off the event loop."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from functools import partial

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_rows, draw_scrollbar, scrolled
from wildride_tui.records.book import RecordBook
from wildride_tui.records.edit_pages import EditPage
from wildride_tui.records.figures import NO_GAMES, PlayerRecord, Standing
from wildride_tui.records.tables import PROVISIONAL, READING, player_sections, standings_lines
from wildride_tui.rules.errors import WildRideError
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.kit.keys import Key, rare_job
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.kit.scroll import Scroll
from wildride_tui.words.text import Words, fit, strong

WIDEST = 72


def _middle(canvas: Canvas) -> Box:
    """The centred box for the text, with room on its right for a scroll bar."""
    width = min(canvas.width - 2, WIDEST)
    return Box((canvas.width - width) // 2, 2, width, canvas.height - 4)


class RecordsPage(FormPage):
    heading = "Records"

    def __init__(self, book: RecordBook, *, may_edit: bool = False) -> None:
        super().__init__()
        self.book, self.may_edit = book, may_edit
        self._last_correction = ""
        self.standings: list[Standing] = []
        self.status = READING
        """Shown until there are standings."""
        self._rows = [Row("")]
        self._lines: dict[int, list[Words]] = {}
        """By width."""
        self._left = False

    def on_mount(self) -> None:
        self.run_worker(self._load())

    def on_unmount(self) -> None:
        self._left = True

    def rows(self) -> list[Row]:
        return self._rows

    def offered_keys(self) -> list[Key]:
        keys = super().offered_keys() if self.standings else [self.back_key(), *self.usual_keys()]
        if self.may_edit and (self.standings or self._last_correction):
            return [rare_job("edit", self._edit), *keys]
        return keys

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas, 0, [strong(self.heading)])
        box = _middle(canvas)
        if not self.standings:
            canvas.write_wrapped(box, self.status, "dim")
            return
        if box.width not in self._lines:
            self._lines = {box.width: standings_lines(self.standings, box.width - 3)}
        heading, *lines = self._lines[box.width]
        canvas.fill(box._replace(height=1), "bar")
        canvas.write(box.x + 2, box.y, heading)
        table = Box(box.x, box.y + 1, box.width, min(len(lines), box.height - 3))
        shown = scrolled(self.cursor, len(lines), table.height)
        self._page_length = table.height
        draw_rows(canvas, table, [[" ", *lines[n]] for n in shown], self.cursor, shown.start)
        draw_scrollbar(canvas, table, shown, len(lines))
        if any(each.provisional and each.rated_games for each in self.standings):
            below = Box(box.x + 2, table.y + table.height + 1, box.width - 2, 2)
            canvas.write_wrapped(below, PROVISIONAL, "dim")

    async def _load(self) -> None:
        reading = asyncio.ensure_future(asyncio.to_thread(self._read))
        while not (await asyncio.wait([reading], timeout=0.2))[0]:
            self.redraw()
        try:
            self.standings, self._last_correction = reading.result()
            self.status = NO_GAMES
        except WildRideError as error:
            self.status = str(error)
        rows = [Row(each.name, take=partial(self._open, each)) for each in self.standings]
        self._rows, self._lines = rows or [Row("")], {}
        self.cursor = min(self.cursor, len(self._rows) - 1)
        self.game_app.notice = self.book.take_notice() or self.game_app.notice
        self.redraw()

    def _read(self) -> tuple[list[Standing], str]:
        return self.book.standings(self._progress), self.book.last_correction()

    def _edit(self) -> None:
        chosen = self.standings[self.cursor] if self.standings else None
        self.app.push_screen(EditPage(self.book, chosen, self._last_correction, self._correct))

    def _correct(self, change: Callable[[], str]) -> None:
        """Come back to this page, which makes the change and says what came of it."""

        async def work() -> None:
            try:
                self.game_app.notice = await asyncio.to_thread(change)
            except WildRideError as error:
                self.game_app.notice = str(error)
            await self._load()

        while self.app.screen is not self:
            self.app.pop_screen()
        self.standings, self._last_correction, self.status = [], "", READING
        self._rows = [Row("")]
        self.run_worker(work())

    def _progress(self, done: int, of: int) -> bool:
        self.status = f"Taking in saved games: {done:,} of {of:,}. Leaving loses none of the work."
        return not self._left

    def _open(self, standing: Standing) -> None:
        self.app.push_screen(PlayerPage(self.book, standing))


class PlayerPage(Page):
    def __init__(self, book: RecordBook, standing: Standing) -> None:
        super().__init__()
        self.book, self.standing = book, standing
        self.record: PlayerRecord | None = None
        self.status = READING
        self.scroll = Scroll()

    def on_mount(self) -> None:
        self.run_worker(self._load())

    def offered_keys(self) -> list[Key]:
        return [*self.scroll.keys(), *super().offered_keys()]

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas, 0, [strong(fit(self.standing.name, canvas.width - 2))], "Records")
        box = _middle(canvas)
        if not self.record:
            canvas.write_wrapped(box, self.status, "dim")
            return
        summary, *tables = player_sections(self.standing, self.record, box.width - 2)
        lines, headings = list(summary), set()
        for table in tables:
            headings.add(len(lines) + 1)
            lines += [[], *table]
        self.scroll.fit(len(lines), box.height)
        for y, number in enumerate(self.scroll.shown, box.y):
            if number in headings:
                canvas.fill(Box(box.x, y, box.width, 1), "bar")
            canvas.write(box.x + 1, y, lines[number])
        draw_scrollbar(canvas, box, self.scroll.shown, len(lines))

    async def _load(self) -> None:
        try:
            (self.record,) = await asyncio.to_thread(self.book.player_records, self.standing.player)
        except WildRideError as error:
            self.status = str(error)
        self.redraw()
