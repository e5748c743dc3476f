"""Results as a guest has them: at the table, or later, from the server's archive."""

from __future__ import annotations

from collections.abc import Iterator

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.server import words
from wildride_tui.server.pages.chat import ChatPage, remark_keys
from wildride_tui.server.pages.news_line import Item, draw_items, last_word, urgent
from wildride_tui.server.pages.stay import Stay
from wildride_tui.server.tables.archive import FinishedGame
from wildride_tui.server.tables.room import Room
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.race.ending import Ending
from wildride_tui.ui.race.results import ResultsPage
from wildride_tui.words.text import dim, strong


class TableResults(ResultsPage):
    def __init__(self, ending: Ending, stay: Stay, room: Room) -> None:
        super().__init__(ending._replace(rematch_keys=self._rematch_keys))
        self.stay, self.room = stay, room

    @property
    def _moved_on(self) -> bool:
        """Whether the others have gone on to the next game."""
        return self.room.table is not self.ending.table

    def _rematch_keys(self) -> list[Key]:
        if not (self._moved_on or self.room.party_of(self.stay.guest)):
            return []
        label = "join the rematch" if self._moved_on else "rematch"
        return [Key("n", label, self._rematch, care=Care.ANSWER)]

    def _rematch(self) -> None:
        if not self._moved_on:
            self.room.rematch(self.stay.guest)
        self.stay.move_on()

    def offered_keys(self) -> list[Key]:
        stay, room = self.stay, self.room
        chat = Key(
            "c", stay.chat_label(room.chat), lambda: self.app.push_screen(ChatPage(stay, room))
        )
        first, *rest = super().offered_keys()
        return [first, chat, *rest, *remark_keys(stay, room.chat)]

    def draw(self, canvas: Canvas) -> None:
        """The results are laid out for a window one row shorter, to leave room for the news."""
        above = Canvas(canvas.width, canvas.height - 1, canvas.look)
        super().draw(above)
        canvas.paste(0, 0, above)
        draw_items(canvas, Box(0, canvas.height - 2, canvas.width, 1), self._news())

    def _news(self) -> Iterator[Item]:
        room = self.room
        if call := words.call_to_play(room, self.stay.guest):
            yield urgent(call, "n" if self._moved_on else "enter")
        elif self._moved_on:
            yield urgent("A rematch is on: press n", "n")
        yield from last_word(self.stay, room)
        if any(each.games > 1 for each in room.score):
            yield Item([strong("So far: "), dim(words.running_score(room.score))], may_be_cut=True)


class KeptResults(ResultsPage):
    def ways_on(self) -> list[Key]:
        return [*(key for key in super().ways_on() if "escape" not in key.names), self.back_key()]


def kept_results(stay: Stay, game: FinishedGame) -> KeptResults:
    archive, holder = stay.lobby.house.archive, game.holder(stay.guest)
    table = archive.open(game)
    if holder:
        archive.mark_seen(game.number, holder.code)
    seats = holder.seats if holder else ()
    return KeptResults(Ending(table, table.races[-1], seats, lambda: None, list))
