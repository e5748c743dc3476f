"""The page of money and cards."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.sections import draw_sections
from wildride_tui.rules.view import View
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.words.standing import standing
from wildride_tui.words.text import strong


class StandingPage(Page):
    help_topic = "winning"

    def __init__(self, view: Callable[[], View], names: Sequence[str]) -> None:
        super().__init__()
        self.view, self.names = view, names
        self.top = 0

    def draw(self, canvas: Canvas) -> None:
        view = self.view()
        whose = "what all can see" if view.seat is None else f"as {self.names[view.seat]} sees them"
        draw_bar(canvas, 0, [strong("Money and cards")], whose)
        box = Box(1, 1, canvas.width - 1, canvas.height - 2)
        self.top = draw_sections(canvas, box, standing(view, self.names), self.top)

    def offered_keys(self) -> list[Key]:
        back = self.back_key()
        return [
            *scroll_keys(self._scroll),
            back._replace(names=f"{back.names} t enter"),
            *self.usual_keys(),
        ]

    def _scroll(self, lines: int) -> None:
        self.top += lines


def scroll_keys(scroll: Callable[[int], object]) -> list[Key]:
    return [
        Key("up", "up", lambda: scroll(-3)),
        Key("down", "down", lambda: scroll(3)),
        Key("pageup", "", lambda: scroll(-18)),
        Key("pagedown", "", lambda: scroll(18)),
    ]
