"""A grid of character cells to draw on, with places to click."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len, split_graphemes
from rich.segment import Segment

from wildride_tui.art.ascii import to_ascii
from wildride_tui.art.look import Look
from wildride_tui.art.palettes import UNDERLINED
from wildride_tui.art.targets import Target
from wildride_tui.words.text import Words, spans, width_of, wrap

UPPER_HALF = "▀"

Spot = tuple[int, int]
Cell = tuple[str, str, str, int]
"""Character, ink, paper, and any of the palettes' BOLD and UNDERLINED.

The cell after a wide character has no character.
"""


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def cells(self) -> Iterator[Spot]:
        for y in range(self.y, self.y + self.height):
            for x in range(self.x, self.x + self.width):
                yield x, y


def two_tone(top: str, bottom: str) -> Cell:
    """A cell as two square pixels."""
    return (" ", "text", top, 0) if top == bottom else (UPPER_HALF, top, bottom, 0)


class Canvas:
    """Drawing outside it does nothing. `left` and `top` are the coordinates of its first cell."""

    def __init__(self, width: int, height: int, look: Look, paper: str = "panel") -> None:
        self.width, self.height = max(width, 0), max(height, 0)
        self.look = look
        self.left = self.top = 0
        self.rows = [[two_tone(paper, paper)] * self.width for _ in range(self.height)]
        self.targets: list[tuple[Box, Target]] = []

    def copy(self) -> Canvas:
        twin = Canvas(0, 0, self.look)
        vars(twin).update(vars(self), rows=[row[:] for row in self.rows], targets=self.targets[:])
        return twin

    def put(self, x: int, y: int, char: str, ink: str, paper: str | None, style: int) -> None:
        x, y = x - self.left, y - self.top
        if 0 <= x < self.width and 0 <= y < self.height:
            row = self.rows[y]
            if char and not row[x][0] and x:  # Half a wide character is no character.
                row[x - 1] = (" ", *row[x - 1][1:])
            if x + 1 < self.width and not row[x + 1][0]:
                row[x + 1] = (" ", *row[x + 1][1:])
            row[x] = (char, ink, paper or row[x][2], style)

    def cell(self, x: int, y: int) -> Cell | None:
        x, y = x - self.left, y - self.top
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else None

    def tint(self, x: int, y: int, paper: str) -> None:
        """Change a cell's paper, and keep what is written on it."""
        if cell := self.cell(x, y):
            self.rows[y - self.top][x - self.left] = (cell[0], cell[1], paper, cell[3])

    def paint(self, x: int, half_row: int, colour: str) -> None:
        """Colour the upper or the lower half of a cell."""
        x, y = x - self.left, half_row // 2 - self.top
        if 0 <= x < self.width and 0 <= y < self.height:
            char, ink, paper, _ = self.rows[y][x]
            top = ink if char == UPPER_HALF else paper
            self.rows[y][x] = two_tone(top, colour) if half_row % 2 else two_tone(colour, paper)

    def fill(self, box: Box, paper: str) -> None:
        start, end = max(box.x - self.left, 0), min(box.x - self.left + box.width, self.width)
        if start >= end:
            return
        for y in range(max(box.y - self.top, 0), min(box.y - self.top + box.height, self.height)):
            for x in (start, end - 1):
                self.put(x + self.left, y + self.top, " ", "text", paper, 0)
            self.rows[y][start:end] = [two_tone(paper, paper)] * (end - start)

    def write(self, x: int, y: int, words: Words | str, ink: str = "text") -> int:
        """Returns the column after the last one written."""
        for text, span_ink, paper, bold in spans(words, ink):
            for char, width in _graphemes(text):
                self.put(x, y, char, span_ink, paper, bold)
                for rest in range(1, width):
                    self.put(x + rest, y, "", span_ink, paper, bold)
                x += width
        return x

    def write_right(self, end: int, y: int, words: Words | str, ink: str = "text") -> None:
        self.write(end - width_of(words), y, words, ink)

    def write_centred(self, y: int, words: Words | str, ink: str = "text") -> None:
        self.write(max(0, (self.width - width_of(words)) // 2), y, words, ink)

    def write_wrapped(self, box: Box, words: Words | str, ink: str = "text") -> int:
        """Returns the row after the last one written."""
        lines = wrap(spans(words, ink), box.width)[: max(box.height, 0)]
        for row, line in enumerate(lines):
            self.write(box.x, box.y + row, line)
        return box.y + len(lines)

    def paste(self, x: int, y: int, other: Canvas) -> None:
        """Copy in a canvas that fits."""
        for row, cells in zip(self.rows[y:], other.rows, strict=False):
            row[x : x + other.width] = cells
        for box, target in other.targets:  # Only what shows of them.
            start = max(box.x - other.left, 0)
            width = min(box.x - other.left + box.width, other.width) - start
            if width >= 0:
                self.target(Box(x + start, y + box.y - other.top, width, box.height), target)

    def target(self, box: Box, target: Target) -> None:
        """Make a box stand for something, for the mouse."""
        self.targets.append((box, target))

    def target_at(self, x: int, y: int) -> Target | None:
        return next((target for box, target in reversed(self.targets) if box.holds(x, y)), None)

    def segments(self, y: int) -> list[Segment]:
        """A row, in as few runs as it can be sent in."""
        style_of = self.look.palette.style
        return [
            Segment(to_ascii(text) if self.look.ascii else text, style_of(ink, paper, style))
            for text, ink, paper, style in _runs(_whole_characters(self.rows[y][:]))
        ]

    def plain(self) -> str:
        lines = ("".join(s.text for s in self.segments(y)).rstrip() for y in range(self.height))
        return "\n".join(lines)

    def __rich_console__(self, console: object, options: object) -> Iterator[Segment]:
        for y in range(self.height):
            yield from self.segments(y)
            yield Segment.line()


def _graphemes(text: str) -> list[tuple[str, int]]:
    if text.isascii():
        return [(char, 1) for char in text]
    return [(text[start:end], width) for start, end, width in split_graphemes(text)[0] if width]


def _whole_characters(cells: list[Cell]) -> list[Cell]:
    if cells and not cells[0][0]:
        cells[0] = (" ", *cells[0][1:])
    if cells and cell_len(cells[-1][0]) > 1:
        cells[-1] = (" ", *cells[-1][1:])
    return cells


def _runs(cells: Sequence[Cell]) -> Iterator[Cell]:
    """Join neighbours of one style. A blank shows no ink, so it joins any run on its paper."""
    text, ink, paper, style = "", "", "", 0
    for cell in cells:
        may_blend = cell[2] == paper and not (cell[3] | style) & UNDERLINED
        if cell[1:] == (ink, paper, style) or (may_blend and cell[0] == " "):
            text += cell[0]
        elif may_blend and text.isspace():
            text, ink, style = text + cell[0], cell[1], cell[3]
        else:
            if text:
                yield text, ink, paper, style
            text, ink, paper, style = cell
    if text:
        yield text, ink, paper, style
