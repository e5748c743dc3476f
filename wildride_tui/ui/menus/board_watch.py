"""`board show --watch`: a board that is drawn again on each save, and pans if it does not fit."""

from __future__ import annotations

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.plan import Plan
from wildride_tui.files.boards.draft import POLL_SECONDS, Draft
from wildride_tui.phrases import shown
from wildride_tui.ui.kit.keys import Key, arrow_keys
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.kit.scroll import Scroll
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import Span, Words, dim, fit, strong, wrap

KEY_ROWS = 3
"""For the pieces' letters."""


class BoardWatch(Page):
    def __init__(self, draft: Draft, names: bool, scale: int) -> None:
        super().__init__()
        self.draft, self.names, self.scale = draft, names, scale
        self._across, self._down = Scroll(), Scroll()

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._poll)

    def _poll(self) -> None:
        if self.draft.poll():
            self.redraw()

    def offered_keys(self) -> list[Key]:
        cut_off = any(scroll.length > scroll.room for scroll in (self._across, self._down))
        pan = arrow_keys("pan", self._pan, "←↑↓→") if cut_off else []
        return [*pan, Key(f"{Letter.QUIT} escape", "quit", self.quit)]

    def _pan(self, dx: int, dy: int) -> None:
        self._across.move(dx * (self._across.room // 3))
        self._down.move(dy * (self._down.room // 3))

    def draw(self, canvas: Canvas) -> None:
        draft, width = self.draft, canvas.width
        title = strong(fit(draft.title, width - 2))
        draw_bar(canvas, 0, [title], f"Watching {shown(draft.path.name)}")
        notes = self._notes(width - 2, canvas.height // 3)
        box = Box(0, 1, width, canvas.height - 2 - len(notes))
        if draft.board:
            self._draw_plan(canvas, box, Plan(draft.board, self.names, self.scale))
        for y, line in enumerate(notes, box.y + box.height):
            canvas.write(1, y, line)

    def _notes(self, width: int, rows: int) -> list[Words]:
        ink = "warning" if self.draft.fault else "dim"
        lines: list[Words] = []
        for note in self.draft.notes:
            lines += wrap([Span(note, ink)], width)
        if len(lines) > rows:
            lines[rows - 1 :] = [[dim("`board check` lists the rest.")]]
        return lines

    def _draw_plan(self, canvas: Canvas, box: Box, plan: Plan) -> None:
        key = Box(1, box.y + box.height - KEY_ROWS, box.width - 2, KEY_ROWS)
        across, down = self._across, self._down
        across.fit(plan.size[0], box.width - plan.rulers[0])
        down.fit(plan.size[1], box.height - plan.rulers[1] - (KEY_ROWS if self.names else 0))
        window = Box(across.top, down.top, len(across.shown), len(down.shown))
        canvas.paste(box.x, box.y, plan.draw(window, canvas.look))
        if self.names:
            canvas.write_wrapped(key, ", ".join(plan.pieces_in(window)))
