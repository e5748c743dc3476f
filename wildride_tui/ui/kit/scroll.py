"""For a page whose content may be longer than the window."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_scrollbar
from wildride_tui.ui.kit.keys import Key
from wildride_tui.words.text import Words


class Scroll:
    def __init__(self) -> None:
        self.top = self.length = self.room = 0

    @property
    def shown(self) -> range:
        return range(self.top, min(self.top + self.room, self.length))

    def fit(self, length: int, room: int) -> None:
        """A page calls this as it draws."""
        self.length, self.room = length, room
        self.move(0)

    def draw(self, canvas: Canvas, box: Box, lines: Sequence[Words]) -> None:
        self.fit(len(lines), box.height)
        for y, number in enumerate(self.shown, box.y):
            canvas.write(box.x, y, lines[number])
        draw_scrollbar(canvas, box, self.shown, len(lines))

    def move(self, rows: int) -> None:
        self.top = max(0, min(self.top + rows, self.length - self.room))

    def keys(self) -> list[Key]:
        steps = {"down": 1, "up": -1, "pagedown": self.room - 2, "pageup": 2 - self.room}
        steps |= {"end": self.length, "home": -self.length}
        label = "scroll" if self.length > self.room else ""
        return [
            Key(name, label if name == "down" else "", partial(self.move, rows), "↑↓", spare=True)
            for name, rows in steps.items()
        ]
