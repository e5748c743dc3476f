"""The news beside the hand: which stretch of the race it tells, and to whom."""

from __future__ import annotations

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.news import LEAST_WIDTH, draw_news
from wildride_tui.ui.race.shown import Shown
from wildride_tui.words.changes import last_turn, since_turn_of
from wildride_tui.words.commentary import commentary
from wildride_tui.words.narration import own_affairs
from wildride_tui.words.text import Words


class Commentator:
    def __init__(self, shown: Shown) -> None:
        self.shown = shown
        self._told: object = None
        self._sentences: list[Words] = []

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        *,
        since_turn: int | None = None,
        reader: int | None = None,
        secrets: bool = False,
        first: Words = (),
    ) -> None:
        """The latest turn, or all since a seat's last. With `secrets`, the view's bets too."""
        if box.width < LEAST_WIDTH:
            return
        shown, events = self.shown, self.shown.events
        asked_for = len(events), events[-1:], shown.names, since_turn, reader
        if asked_for != self._told:  # Too slow to do for every frame.
            self._told = asked_for
            stretch = last_turn(events) if since_turn is None else since_turn_of(since_turn, events)
            self._sentences = commentary(stretch, shown.view, shown.names, reader)
        footer = own_affairs(shown.view, box.width) if secrets else ()
        draw_news(canvas, box, [first, *self._sentences] if first else self._sentences, footer)
