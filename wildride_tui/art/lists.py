"""Lists with one row highlighted."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.targets import CursorSpot, KeySpot, RowSpot
from wildride_tui.words.text import Span, Words, fit, plain, spans, width_of


def draw_rows(
    canvas: Canvas, box: Box, rows: Sequence[Words], cursor: int | None, first: int = 0
) -> None:
    """A list with one row highlighted. `first` is the number of the top row."""
    for number, words in enumerate(rows[: box.height], first):
        row = Box(box.x, box.y + number - first, box.width, 1)
        parts = clipped(words, box.width - 1)
        if number == cursor:
            canvas.fill(row, "focus")
            place_cursor(canvas, row.x, row.y)
            parts = [part if part.paper else part._replace(ink="on focus") for part in parts]
        marker = Span("▸" if number == cursor else " ", "on focus")
        canvas.write(row.x, row.y, [marker, *parts])
        canvas.target(row, RowSpot(number))


def scrolled(cursor: int, count: int, room: int) -> range:
    """The rows of a long list to show, a page at a time."""
    first = max(0, min(cursor - cursor % max(room, 1), count - room))
    return range(first, min(first + room, count))


def draw_scrollbar(canvas: Canvas, box: Box, shown: range, count: int) -> None:
    """In the column right of the box, if rows are out of sight. A tap on it turns the page."""
    if len(shown) >= count or box.height < 2:
        return
    x, travel = box.x + box.width, box.height - 2
    size = max(1, travel * len(shown) // count)
    top = round((travel - size) * shown.start / (count - len(shown)))
    for row in range(travel):
        canvas.write(x, box.y + 1 + row, "█" if 0 <= row - top < size else "│", "dim")
    canvas.write(x, box.y, "▴" if shown.start else "│", "accent" if shown.start else "dim")
    more = shown.stop < count
    canvas.write(x, box.y + box.height - 1, "▾" if more else "│", "accent" if more else "dim")
    half = box.height // 2
    canvas.target(Box(x, box.y, 2, half), KeySpot("pageup"))
    canvas.target(Box(x, box.y + half, 2, box.height - half), KeySpot("pagedown"))


def place_cursor(canvas: Canvas, x: int, y: int, *, in_text: bool = False) -> None:
    """Screen readers, magnifiers and input methods follow the terminal's cursor. The last wins."""
    canvas.target(Box(x, y, 0, 0), CursorSpot(in_text))


def clipped(words: Words | str, width: int) -> list[Span]:
    """Cut to a width, with an ellipsis if more than spaces was lost."""
    parts = spans(words)
    kept: list[Span] = []
    for number, part in enumerate(parts):
        rest = plain(parts[number:]).rstrip()
        if width_of(rest) > width and width_of(part.text) >= width:
            return [*kept, part._replace(text=fit(rest, width))]
        text = part.text if width_of(part.text) <= width else part.text.rstrip()
        kept.append(part._replace(text=text))
        width -= width_of(text)
    return kept
