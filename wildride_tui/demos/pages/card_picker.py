"""Picking the sandbox's card: any in the game, or one typed in."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_rows
from wildride_tui.art.targets import RowSpot, Target
from wildride_tui.demos.library import standard_rules
from wildride_tui.files.rule_sets import CardError, parse_card
from wildride_tui.rules.cards import CARS, Card, speed_8
from wildride_tui.ui.kit.keys import Key, arrow_keys
from wildride_tui.ui.kit.page import Page
from wildride_tui.words.text import Span, Words, card_chips, dim, in_order, strong

COLUMNS, COLUMN_WIDTH = 3, 25
LONGEST_TEXT = 60


class CardPicker(Page):
    """The row after the last card is for typing."""

    help_topic = "driving"

    def __init__(self, card: Card, picked: Callable[[Card], object]) -> None:
        super().__init__()
        self.picked = picked
        self.cards = in_order((*dict.fromkeys(standard_rules().deck), *map(speed_8, CARS)))
        self.depth = ceil(len(self.cards) / COLUMNS)
        self.cursor = [*self.cards, card].index(card)
        self.text = str(card) if self.typing else ""
        self.problem = ""

    @property
    def typing(self) -> bool:
        return self.cursor == len(self.cards)

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas, 0, [strong("Sandbox: pick a card")])
        width = COLUMNS * COLUMN_WIDTH
        x, y = (canvas.width - width) // 2, max(1, (canvas.height - self.depth - 3) // 3)
        for column in range(COLUMNS):
            first = column * self.depth
            cards = self.cards[first : first + self.depth]
            rows: list[Words] = [[" ", *card_chips(card)] for card in cards]
            box = Box(x + column * COLUMN_WIDTH, y, COLUMN_WIDTH - 2, self.depth)
            draw_rows(canvas, box, rows, self.cursor, first)
        typed = Span(self.text + "_" * self.typing)
        own: Words = [" Make one up: ", typed if self.text else dim("type it, as in red 3, wild 2")]
        y += self.depth + 1
        draw_rows(canvas, Box(x, y, width, 1), [own], self.cursor, len(self.cards))
        canvas.write_wrapped(Box(x + 2, y + 1, width - 2, 2), self.problem, "warning")

    def offered_keys(self) -> list[Key]:
        keys = [*arrow_keys("pick", self._move, "←↑↓→"), Key("enter", "ok", self._take)]
        if self.typing:
            return [*keys, self.back_key(), Key("f1", "help", self.show_help)]
        return [*keys, Key("t tab", "type one", self._type), *super().offered_keys()]

    def pressed(self, key: str, character: str | None) -> None:
        self.problem = ""
        if self.typing and key == "backspace":
            self.text = self.text[:-1]
        elif self.typing and character and character.isprintable():
            self.pasted(character)
        else:
            super().pressed(key, character)

    def pasted(self, text: str) -> None:
        self._type()
        self.text = (self.text + "".join(filter(str.isprintable, text)))[:LONGEST_TEXT]

    def hovering(self, target: Target | None) -> None:
        if isinstance(target, RowSpot) and target.number < len(self.cards) and not self.typing:
            self.cursor = target.number

    def clicked(self, target: Target | None) -> None:
        if isinstance(target, RowSpot):
            self.cursor = target.number
            if not self.typing:
                self._take()

    def _type(self) -> None:
        self.cursor = len(self.cards)

    def _move(self, dx: int, dy: int) -> None:
        if 0 <= (cursor := self.cursor + dx * self.depth) <= len(self.cards):
            self.cursor = (cursor + dy) % (len(self.cards) + 1)

    def _take(self) -> None:
        try:
            card = parse_card(self.text) if self.typing else self.cards[self.cursor]
        except CardError as error:
            self.problem = str(error)
            return
        self.picked(card)
        self.game_app.go_back()
