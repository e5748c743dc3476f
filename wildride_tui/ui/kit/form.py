"""A page that is a list of rows: a menu, or a form whose values the arrows change."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import clipped, draw_rows, draw_scrollbar, scrolled
from wildride_tui.art.targets import KeySpot, RowSpot, Target
from wildride_tui.ui.kit.key_bar import share_keys
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.kit.text_field import TextField
from wildride_tui.words.text import Words, dim, fit, padded, spans, strong, width_of

T = TypeVar("T")
LEAST_BESIDE = 26
"""With fewer columns beside the list, what would go there goes below it."""


class Row(NamedTuple):
    label: str
    value: Words | str = ""
    about: str = ""
    take: Callable[[], object] | None = None
    """On Enter or a click. Without it, they step the value."""
    step: Callable[[int], object] | None = None
    """On left and right, with -1 and 1."""
    field: TextField | None = None
    """For a row that takes text. A `value` stands in for it until it is edited."""
    care: Care = Care.ONCE


def next_of(values: Sequence[T], value: T, step: int) -> T:
    return values[(values.index(value) + step) % len(values)]


def switch(label: str, on: bool, about: str, turn: Callable[[bool], object]) -> Row:
    return Row(label, "on" if on else "off", about, step=lambda _: turn(not on))


class FormPage(Page):
    """A page overrides `rows`, which is asked again after every key."""

    heading = ""
    list_width = 46
    cursor = 0
    problem = ""
    """Why the last thing tried did not work."""
    _field: TextField | None = None
    _typed_here = _stepped = False
    _page_length = 1
    _drawn: Sequence[Row] = ()
    _outdated = False

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def _rows_in_sight(self) -> Sequence[Row]:
        """A key acts on what the player saw, even if somebody else has changed the rows since."""
        return self._drawn if self._outdated else self.rows()

    @property
    def row(self) -> Row:
        """The highlighted one."""
        rows = self._rows_in_sight()
        self.cursor = min(self.cursor, len(rows) - 1)
        row = rows[self.cursor]
        if self._field and self._field is not row.field:
            self._field.leave()
        self._field = row.field
        return row

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas, 0, [strong(fit(self.heading, canvas.width - 2))])
        self.draw_form(canvas, Box(0, 1, canvas.width, canvas.height - 2))

    def draw_form(self, canvas: Canvas, room: Box) -> None:
        """The list, and `draw_beside` to its right, or under it in a narrow window."""
        count, bottom = len(self._rows_in_sight()), room.y + room.height
        width = min(room.width - 2, 96)
        x = room.x + (room.width - width) // 2
        if (beside := width - self.list_width - 3) >= LEAST_BESIDE:
            height = min(count, room.height - 2)
            y = room.y + max(1, (room.height - max(height, 12)) // 3)
            self.draw_list(canvas, Box(x, y, self.list_width, height))
            self.draw_beside(canvas, Box(x + self.list_width + 3, y, beside, bottom - y - 1))
        else:
            height = min(count, room.height - 6)
            y = room.y + (height < room.height - 6)
            self.draw_list(canvas, Box(x - 1, y, width + 1, height))
            self.draw_beside(canvas, Box(x, y + height + 1, width, bottom - y - height - 1))

    def draw_beside(self, canvas: Canvas, box: Box) -> None:
        bottom = box.y + box.height
        y = canvas.write_wrapped(box, self.problem, "warning") + 1 if self.problem else box.y
        canvas.write_wrapped(Box(box.x, y, box.width, bottom - y), self.row.about, "dim")

    def draw_list(self, canvas: Canvas, box: Box) -> None:
        rows, row = self._rows_in_sight(), self.row
        labels = (width_of(each.label) + 2 for each in rows if each.value or each.field)
        column = min(max(labels, default=0), box.width - 12)
        shown = scrolled(self.cursor, len(rows), box.height)
        self._page_length, self._drawn = max(1, box.height), rows
        room = box.width - column - 6
        lines = [_line(rows[number], column, room, number == self.cursor) for number in shown]
        draw_rows(canvas, box, lines, self.cursor, shown.start)
        draw_scrollbar(canvas, box, shown, len(rows))
        value = Box(box.x + column + 4, box.y + self.cursor - shown.start, room, 1)
        if row.field and _typing(row):
            row.field.draw(canvas, value._replace(width=room + 1), "on focus")
        elif row.step:
            canvas.target(Box(value.x - 3, value.y, 3, 1), KeySpot("left"))
            end = value.x + min(width_of(row.value), room)
            canvas.target(Box(end, value.y, box.x + box.width - end, 1), KeySpot("right"))

    def offered_keys(self) -> list[Key]:
        row, last = self.row, len(self._rows_in_sight()) - 1
        keys = [
            Key("down tab", "pick", lambda: self._move(0, 1), "↑↓", spare=True),
            Key("up shift+tab", "", lambda: self._move(0, -1)),
            Key("home", "", lambda: self._go_to(0)),
            Key("end", "", lambda: self._go_to(last)),
            Key("pageup", "", lambda: self._go_to(max(0, self.cursor - self._page_length))),
            Key("pagedown", "", lambda: self._go_to(min(last, self.cursor + self._page_length))),
        ]
        if row.step and not _typing(row):
            keys += [
                Key("right", "change", lambda: self._move(1, 0), "←→", spare=True),
                Key("left", "", lambda: self._move(-1, 0)),
            ]
        label = "ok" if row.take or not (row.field or row.step) else "next"
        label = "change" if self._enter_steps(row) else label
        keys.append(Key("enter" if row.field else "enter space", label, self._take, care=row.care))
        if row.field:
            back = self.back_key()._replace(names="escape")
            keys += [back, Key("f1", "help", self.show_help, spare=True)]
            # The key for "more" would be typed into the field, so what does not fit goes unsaid.
            unsaid = share_keys(keys, self.app.size.width)[1]
            return [key._replace(label="") if key in unsaid else key for key in keys]
        if self._typed_here:  # One Backspace too many must not leave.
            return [*keys, self.back_key()._replace(names="escape"), *self.usual_keys()]
        return [*keys, *super().offered_keys()]

    def mark_outdated(self) -> None:
        """Call it when somebody else may have changed the rows."""
        self._outdated = bool(self._drawn)

    def looks_outdated(self) -> bool:
        def faces(rows: Sequence[Row]) -> list[object]:
            return [(r.label, r.value, n == self.cursor and r.about) for n, r in enumerate(rows)]

        return faces(self.rows()) != faces(self._drawn)

    def redraw(self) -> None:
        """If rows have come or gone, the highlight stays with its label."""
        if self._outdated and self.cursor:
            labels = [row.label for row in self.rows()]
            if (label := self.row.label) in labels:
                self.cursor = labels.index(label)
        self._outdated = False
        super().redraw()

    def pressed(self, key: str, character: str | None) -> None:
        self.problem = ""
        row = self.row
        steps = row.step and not _typing(row) and key in ("left", "right")
        if row.field and not steps and row.field.pressed(key, character):
            self._typed_here = True
            return
        if len(key) == 1 and key in "123456789"[: len(self._rows_in_sight())]:
            self._go_to(int(key) - 1)
        else:
            super().pressed(key, character)

    def pasted(self, text: str) -> None:
        if field := self.row.field:
            self._typed_here = True
            field.insert(text)

    def clicked(self, target: Target | None) -> None:
        if isinstance(target, RowSpot) and target.number < len(self._rows_in_sight()):
            self.problem = ""
            again = self.cursor == target.number
            self._go_to(target.number)
            if not self.row.field:
                self._take()
            elif again and not _typing(self.row):
                self._move(1, 0)

    def hovering(self, target: Target | None) -> None:
        # The mouse must not steal the cursor from a name being typed.
        if isinstance(target, RowSpot) and not self.row.field:
            rows = self._rows_in_sight()
            if target.number < len(rows) and not rows[target.number].field:
                self._go_to(target.number)

    def _go_to(self, number: int) -> None:
        self.cursor, self._stepped = number, False

    def _move(self, dx: int, dy: int) -> None:
        self.cursor = (self.cursor + dy) % len(self._rows_in_sight())
        if dx and (step := self.row.step):
            step(dx)
        self._stepped = bool(dx)

    def _enter_steps(self, row: Row) -> bool:
        """After the arrows have chosen a value, Enter keeps it and goes on."""
        return bool(row.step and not (row.take or row.field or self._stepped))

    def _take(self) -> None:
        row = self.row
        if row.take:
            row.take()
        elif row.step and self._enter_steps(row):
            row.step(1)
        elif row.field or row.step:
            self._move(0, 1)


def _typing(row: Row) -> bool:
    """Whether the highlighted row shows its field, and so gives it the arrows."""
    return bool(row.field and (row.field.editing or not row.value))


def _line(row: Row, column: int, room: int, highlighted: bool) -> Words:
    if not (row.value or row.field):
        return [" ", row.label]
    value = row.value
    if row.field and not value:
        value = [strong(row.field.text) if row.field.text else dim(row.field.placeholder)]
    if highlighted and _typing(row):
        value = ""
    arrows = highlighted and row.step and value
    return [
        f" {padded(row.label, column)}",
        dim("◂ " if arrows else "  "),
        *clipped(spans(value, "accent"), room),
        dim(" ▸" if arrows else ""),
    ]
