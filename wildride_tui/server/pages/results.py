"""Results as a guest has them: at the table, or later, from the server's archive."""

from __future__ import annotations

from collections.abc import Iterator

from wildride_tui.actions.action import ToResults
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.server import words
from wildride_tui.server.pages.chat import chat_key, remark_keys
from wildride_tui.server.pages.context import GuestContext
from wildride_tui.server.pages.guests import guests_key
from wildride_tui.server.pages.news_line import Item, draw_items, last_word, urgent
from wildride_tui.server.rooms.room import Room
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.race.ending import Ending
from wildride_tui.ui.race.results import ResultsPage
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import dim, strong


class TableResults:
    """Its page is the usual one, with chat, the evening's score and the way to a rematch."""

    def __init__(self, ending: Ending, context: GuestContext, room: Room) -> None:
        self.table, self.context, self.room = ending.table, context, room
        self._final = ending.race is ending.table.races[-1]
        self.page = ResultsPage(
            ending._replace(
                rematch_keys=self._rematch_keys,
                more_keys=self._chat_keys,
                draw_news=self._draw_news,
            )
        )

    @property
    def _moved_on(self) -> bool:
        """Whether the others have gone on to the next game."""
        return self.room.table is not self.table

    def _rematch_keys(self) -> list[Key]:
        if not (self._moved_on or self.room.group_of(self.context.guest)):
            return []
        names = f"enter {Letter.NEXT}" if self._moved_on else Letter.NEXT
        return [Key(names, "rematch", self._rematch, care=Care.ANSWER)]

    def _rematch(self) -> None:
        if not self._moved_on:
            self.room.rematch(self.context.guest)
        self.context.move_on()

    def _chat_keys(self) -> list[Key]:
        app, context, room = self.page.game_app, self.context, self.room
        return [
            chat_key(app, context, room),
            *([guests_key(app, context, room)._replace(label="")] if self._final else []),
            *(key._replace(label="") for key in remark_keys(context, room.chat)),
        ]

    def _draw_news(self, canvas: Canvas, box: Box) -> None:
        draw_items(canvas, box, self._news())

    def _news(self) -> Iterator[Item]:
        room = self.room
        if call := words.call_to_play(room, self.context.guest):
            yield urgent(call, "enter")
        elif self._moved_on:
            yield urgent("A rematch is on: press Enter", "enter")
        said, score = last_word(self.context, room.chat), []
        # On an earlier race's page, the score could give away who wins the season.
        if self._final and any(each.games > 1 for each in room.score):
            so_far = words.running_score(room, on_screen=True)
            score = [Item([strong("So far: "), dim(so_far)], Letter.GUESTS, True)]
        yield from [*said, *score] if self.context.just_heard(room.chat) else [*score, *said]


def kept_results(kept: ToResults) -> ResultsPage:
    table, seats = kept
    return ResultsPage(Ending(table, table.races[-1], seats, lambda: None, list, goes_back=True))
