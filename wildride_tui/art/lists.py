"""Lists with one row highlighted."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.targets import RowSpot
from wildride_tui.words.text import Span, Words, spans


def draw_rows(
    canvas: Canvas, box: Box, rows: Sequence[Words], cursor: int | None, first: int = 0
) -> None:
    """A list with one row highlighted. `first` is the number of the top row."""
    for number, words in enumerate(rows[: box.height], first):
        row = Box(box.x, box.y + number - first, box.width, 1)
        parts = spans(words)
        if number == cursor:
            canvas.fill(row, "focus")
            parts = [part if part.paper else part._replace(ink="dark") for part in parts]
        marker = Span("▸" if number == cursor else " ", "dark")
        canvas.write(row.x, row.y, [marker, *parts])
        canvas.target(row, RowSpot(number))


def scrolled(cursor: int, count: int, room: int) -> range:
    """The rows of a long list to show, a page at a time."""
    first = max(0, min(cursor - cursor % max(room, 1), count - room))
    return range(first, min(first + room, count))
