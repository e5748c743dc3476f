"""A page that is a list of rows: a menu, or a form whose values the arrows change."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_rows, scrolled
from wildride_tui.art.targets import RowSpot, Target
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.words.text import Words, dim, fit, spans, strong, width_of

T = TypeVar("T")


class Row(NamedTuple):
    label: str
    value: Words | str = ""
    about: str = ""
    take: Callable[[], object] | None = None
    """On Enter or a click. Without it, they step the value."""
    step: Callable[[int], object] | None = None
    """On left and right, with -1 and 1."""
    type: Callable[[str], object] | None = None
    """For a row that takes text: called with what is typed or pasted, or with BACKSPACE."""


BACKSPACE = "\b"


def next_of(values: Sequence[T], value: T, step: int) -> T:
    return values[(values.index(value) + step) % len(values)]


def switch(label: str, on: bool, about: str, turn: Callable[[bool], object]) -> Row:
    return Row(label, "on" if on else "off", about, step=lambda _: turn(not on))


class FormPage(Page):
    heading = ""
    list_width = 46
    cursor = 0
    problem = ""
    """Why the last thing tried did not work."""

    def rows(self) -> list[Row]:
        raise NotImplementedError

    @property
    def row(self) -> Row:
        rows = self.rows()
        self.cursor = min(self.cursor, len(rows) - 1)
        return rows[self.cursor]

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas, 0, [strong(self.heading)])
        width = min(canvas.width - 2, 96)
        height = min(len(self.rows()), canvas.height - 4)
        box = Box((canvas.width - width) // 2, max(2, (canvas.height - height) // 3), width, height)
        self.draw_list(canvas, box._replace(width=self.list_width))
        beside = Box(
            box.x + self.list_width + 3,
            box.y,
            width - self.list_width - 3,
            canvas.height - box.y - 2,
        )
        self.draw_beside(canvas, beside)

    def draw_beside(self, canvas: Canvas, box: Box) -> None:
        y = canvas.write_wrapped(box, self.row.about, "dim") + 1
        canvas.write_wrapped(
            Box(box.x, y, box.width, box.y + box.height - y), self.problem, "warning"
        )

    def draw_list(self, canvas: Canvas, box: Box) -> None:
        rows = self.rows()
        column = max((width_of(row.label) + 2 for row in rows if row.value), default=0)
        lines: list[Words] = []
        shown = scrolled(self.cursor, len(rows), box.height)
        for number in shown:
            row = rows[number]
            arrows = row.step and number == self.cursor
            label = fit(row.label, box.width - 2)
            words: Words = [
                " ",
                label,
                " " * (column - width_of(label)),
                dim("◂ " if arrows else "  "),
            ]
            room = box.width - column - 6
            value = [
                span._replace(text=fit(span.text, room)) for span in spans(row.value, "accent")
            ]
            lines.append([*words, *value, dim(" ▸" if arrows else "")] if row.value else words[:2])
        draw_rows(canvas, box, lines, self.cursor, shown.start)

    def offered_keys(self) -> list[Key]:
        row = self.row
        keys = [
            Key("down tab", "pick", lambda: self._move(0, 1), "↑↓"),
            Key("up shift+tab", "", lambda: self._move(0, -1)),
            Key("right", "change" if row.step else "", lambda: self._move(1, 0), "←→"),
            Key("home", "", lambda: self._move(0, -self.cursor)),
            Key("end", "", lambda: self._move(0, len(self.rows()) - 1 - self.cursor)),
            Key("left", "", lambda: self._move(-1, 0)),
            Key("enter space", "next" if row.type and not row.take else "ok", self._take),
        ]
        if row.type:
            return [
                *keys,
                Key("escape", "back", self.game_app.go_back),
                Key("f1", "help", self.show_help),
            ]
        return [*keys, *super().offered_keys()]

    def pressed(self, key: str, character: str | None) -> None:
        self.problem = ""
        typing = self.row.type
        if typing and key == "backspace":
            typing(BACKSPACE)
        elif typing and character and character.isprintable():
            typing(character)
        elif character and character in "123456789"[: len(self.rows())]:
            self.cursor = int(character) - 1
        else:
            super().pressed(key, character)

    def pasted(self, text: str) -> None:
        if typing := self.row.type:
            typing("".join(char for char in text[:200] if char.isprintable()))

    def clicked(self, target: Target | None) -> None:
        if isinstance(target, RowSpot) and target.number < len(self.rows()):
            self.problem = ""
            again, self.cursor = self.cursor == target.number, target.number
            if not self.row.type:
                self._take()
            elif again:
                self._move(1, 0)

    def hovering(self, target: Target | None) -> None:
        # The mouse must not steal the cursor from a name being typed.
        if isinstance(target, RowSpot) and not self.row.type:
            rows = self.rows()
            if target.number < len(rows) and not rows[target.number].type:
                self.cursor = target.number

    def _move(self, dx: int, dy: int) -> None:
        self.cursor = (self.cursor + dy) % len(self.rows())
        if dx and (step := self.row.step):
            step(dx)

    def _take(self) -> None:
        row = self.row
        if row.take:
            row.take()
        else:
            self._move(*((0, 1) if row.type else (1, 0)))
