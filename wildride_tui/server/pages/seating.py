"""A table before the start: people sit down, and whoever runs it chooses the race."""

from __future__ import annotations

from functools import partial

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.server import words
from wildride_tui.server.actions.seating import SeatingActions
from wildride_tui.server.pages.chat import chat_key
from wildride_tui.server.pages.context import GuestContext
from wildride_tui.server.pages.guests import guests_key
from wildride_tui.server.pages.news_line import Item, draw_items, last_word
from wildride_tui.server.rooms.room import Room
from wildride_tui.ui.kit.action_page import ActionRows
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.menus.board_map import draw_board_map
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import Span, Words, dim, strong


class SeatingPage(FormPage):
    list_width = 38
    help_topic = "guests"

    def __init__(self, context: GuestContext, room: Room) -> None:
        super().__init__()
        self.context, self.guest, self.room = context, context.guest, room
        self.actions = SeatingActions(room, context.guest)
        self._as_rows = ActionRows(self)

    def rows(self) -> list[Row]:
        return self._as_rows(self.actions())

    def offered_keys(self) -> list[Key]:
        """Leaving loses the seat, so Backspace never does it, nor Esc from within a name."""
        app, context, room = self.game_app, self.context, self.room
        keys = [key for key in super().offered_keys() if "escape" not in key.names]
        if self.row.field:
            return [*keys, Key("escape", "done", partial(setattr, self, "cursor", 0))]
        mine = [
            chat_key(app, context, room),
            guests_key(app, context, room)._replace(spare=True),
            Key("escape", "leave", app.go_home, care=Care.GRAVE),
        ]
        return [*keys[:-2], *mine, *keys[-2:]]

    def situation(self) -> object:
        """Neither the Esc that ends a name nor the Enter that ends a rule may also leave."""
        return self.row.field is None, self.row.care

    def draw(self, canvas: Canvas) -> None:
        room, width = self.room, canvas.width
        draw_bar(canvas, 0, [strong(f"Table {room.number}: taking seats")])
        facts = Box(0, canvas.height - 4, width, 2)
        self.draw_form(canvas, Box(0, 1, width, facts.y - 1))
        draw_items(canvas, facts, self._facts())
        watchers = [Item([dim(words.company(room))], Letter.GUESTS)] if room.watchers else []
        said = last_word(self.context, room.chat)
        draw_items(canvas, Box(0, facts.y + 2, width, 1), said or watchers)

    def draw_beside(self, canvas: Canvas, box: Box) -> None:
        super().draw_beside(canvas, draw_board_map(canvas, box, self.actions.variants, self.row))

    def _facts(self) -> list[Item]:
        room, facts = self.room, list[Words]()
        if group := room.group_of(self.guest):
            facts.append(["Your rejoin code ", _code(group.code), dim(" Note it.")])
            if room.code:
                facts.append(["Friends join with ", _code(room.code)])
        if room.score:
            facts.append([strong("So far: "), words.running_score(room, on_screen=True)])
        return [Item(fact, Letter.GUESTS, may_be_cut=True) for fact in facts]


def _code(code: str) -> Span:
    return Span(f" {code} ", "on focus", "focus", True)
