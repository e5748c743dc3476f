"""Picking the sandbox's card: any in the game, or one typed in."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from math import ceil

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_rows, draw_scrollbar, scrolled
from wildride_tui.art.targets import RowSpot, Target
from wildride_tui.demos.library import standard_rules
from wildride_tui.files.rule_sets import CardError, parse_card
from wildride_tui.rules.cards import CARS, WILD, Card, speed_8
from wildride_tui.ui.kit.keys import Care, Key, arrow_keys
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.kit.text_field import TextField
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import LETTERS, Words, card_chips, in_order, strong

MOST_COLUMNS, COLUMN_WIDTH = 3, 19
LONGEST_TEXT = 60


class CardPicker(Page):
    """The row after the last card is for typing, and a letter typed anywhere goes there."""

    help_topic = "driving"

    def __init__(self, card: Card, picked: Callable[[Card], object]) -> None:
        super().__init__()
        self.picked = picked
        self.cards = in_order((*dict.fromkeys(standard_rules().deck), *map(speed_8, CARS)))
        self.cursor = [*self.cards, card].index(card)
        self.field = TextField(
            str(card) if self.typing else "",
            longest=LONGEST_TEXT,
            placeholder="as in red 3, wild 2",
            replacing=True,
        )
        self.problem = ""
        self._depth = len(self.cards)
        """Of a column, as last drawn."""
        self._shown = range(0)

    @property
    def typing(self) -> bool:
        return self.cursor == len(self.cards)

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas, 0, [strong("Sandbox: pick a card")])
        columns, count = min(MOST_COLUMNS, (canvas.width - 1) // COLUMN_WIDTH), len(self.cards)
        depth = self._depth = min(ceil(count / columns), canvas.height - 6)
        step = min(COLUMN_WIDTH + 6, (canvas.width - 1) // columns)
        width = columns * step
        box = Box(
            (canvas.width - width) // 2, max(1, (canvas.height - depth - 3) // 3), width, depth
        )
        if not (self.typing and self._shown):
            self._shown = scrolled(min(self.cursor, count - 1), count, columns * depth)
        for column, first in enumerate(self._shown[::depth]):
            rows: list[Words] = [card_chips(card) for card in self.cards[first : self._shown.stop]]
            place = Box(box.x + column * step, box.y, step, depth)
            draw_rows(canvas, place, rows, self.cursor, first)
        draw_scrollbar(canvas, box, self._shown, count)
        row, label = Box(box.x, box.y + depth + 1, width, 1), "Type one: "
        draw_rows(canvas, row, [[label]], self.cursor, count)
        typed = Box(row.x + len(label) + 1, row.y, width - len(label) - 1, 1)
        self.field.draw(canvas, typed, "dark" if self.typing else "text", focused=self.typing)
        canvas.write_wrapped(Box(box.x + 1, row.y + 1, width - 1, 2), self.problem, "warning")

    def offered_keys(self) -> list[Key]:
        return [
            *(key._replace(spare=True) for key in arrow_keys("pick", self._move, "←↑↓→")),
            Key("pageup", "", partial(self._go_to, 0)),
            Key("pagedown", "", partial(self._go_to, len(self.cards) - 1)),
            Key("tab", "", partial(self._go_to, len(self.cards))),
            Key("enter", "ok", self._pick, care=Care.ONCE),
            self.back_key(),
            *([Key("f1", "help", self.show_help)] if self.typing else self.usual_keys()),
        ]

    def pressed(self, key: str, character: str | None) -> None:
        """No card begins with q, so that key still quits."""
        self.problem = ""
        if character and character.isalnum() and key != Letter.QUIT:
            self._go_to(len(self.cards))
        if not (self.typing and self.field.pressed(key, character)):
            super().pressed(key, character)

    def pasted(self, text: str) -> None:
        self._go_to(len(self.cards))
        self.field.insert(text)

    def hovering(self, target: Target | None) -> None:
        if isinstance(target, RowSpot) and target.number < len(self.cards) and not self.typing:
            self.cursor = target.number

    def clicked(self, target: Target | None) -> None:
        if isinstance(target, RowSpot):
            self._go_to(target.number)
            if not self.typing:
                self._pick()

    def _go_to(self, cursor: int) -> None:
        if cursor != self.cursor:
            self.field.leave()
        self.cursor = cursor

    def _move(self, dx: int, dy: int) -> None:
        if 0 <= (cursor := self.cursor + dx * self._depth) <= len(self.cards):
            self._go_to((cursor + dy) % (len(self.cards) + 1))

    def _pick(self) -> None:
        try:
            card = (
                parse_card(_spelt_out(self.field.text)) if self.typing else self.cards[self.cursor]
            )
        except CardError as error:
            self.problem = str(error)
            return
        self.picked(card)
        self.game_app.go_back()


def _spelt_out(typed: str) -> str:
    """Cards are typed as the screen shows them too, 'K6 *4', and with no commas."""
    names = {letter.lower(): str(car) for car, letter in LETTERS.items()} | {"*": WILD, "w": WILD}
    line = r"([^\W\d]+|\*)\s*(\d+)[\s,]*"
    if not re.fullmatch(rf"\s*(?:{line})+", typed):
        return typed
    lines = re.findall(line, typed.lower())
    return ", ".join(f"{names.get(name, name)} {speed}" for name, speed in lines)
