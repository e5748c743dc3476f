"""The page of money and cards."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.sections import draw_columns, in_columns
from wildride_tui.rules.view import View
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.kit.scroll import Scroll
from wildride_tui.words.keys import Letter
from wildride_tui.words.standing import standing
from wildride_tui.words.text import strong


class StandingPage(Page):
    help_topic = "winning"

    def __init__(
        self, view: Callable[[], View], names: Sequence[str], levels: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self.view, self.names, self.levels = view, names, levels
        self.scroll = Scroll()

    def draw(self, canvas: Canvas) -> None:
        view = self.view()
        whose = "what all can see" if view.seat is None else f"as {self.names[view.seat]} sees them"
        draw_bar(canvas, 0, [strong("Money and cards")], whose)
        box = Box(1, 1, canvas.width - 2, canvas.height - 2)
        columns = in_columns(standing(view, self.names, self.levels), box.width)
        self.scroll.fit(max(map(len, columns)), box.height)
        draw_columns(canvas, box, columns, self.scroll.shown)

    def offered_keys(self) -> list[Key]:
        back = self.back_key()
        return [
            *self.scroll.keys(),
            back._replace(names=f"{back.names} {Letter.MONEY} enter"),
            *self.usual_keys(),
        ]
