"""Short tables under headings, in as many columns as fit."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_scrollbar
from wildride_tui.words.standing import Section
from wildride_tui.words.text import Words, strong

COLUMN_WIDTH = 39
MOST_COLUMNS = 3


def draw_sections(canvas: Canvas, box: Box, sections: Sequence[Section], top: int = 0) -> int:
    """Scrolled down by `top` lines, as far as there is more to see. Returns how far that is."""
    count = max(1, min(box.width // COLUMN_WIDTH, MOST_COLUMNS))
    columns = _share_out([_lines(section) for section in sections], count)
    longest = max(map(len, columns))
    top = max(0, min(top, longest - box.height))
    pitch = min(box.width // count, COLUMN_WIDTH + 4)
    x, y = box.x + (box.width - pitch * count) // 2, box.y + max(0, box.height - longest) // 4
    for number, column in enumerate(columns):
        for row, line in enumerate(column[top : top + box.height], y):
            canvas.write(x + number * pitch, row, line)
    draw_scrollbar(canvas, box, range(top, min(top + box.height, longest)), longest)
    return top


def draw_whole_sections(canvas: Canvas, box: Box, sections: Sequence[Section]) -> None:
    """In one column, leaving out those that have no room."""
    y = box.y
    for lines in map(_lines, sections):
        if y + len(lines) - 1 <= box.y + box.height:
            for row, line in enumerate(lines[:-1], y):
                canvas.write(box.x, row, line)
            y += len(lines)


def _lines(section: Section) -> list[Words]:
    return [[strong(section.heading, "accent")], *section.lines, []]


def _share_out(blocks: Sequence[list[Words]], count: int) -> list[list[Words]]:
    """In order, with the tallest column as short as it can be."""
    for height in range(max(map(len, blocks)), sum(map(len, blocks)) + 1):
        columns: list[list[Words]] = [[]]
        for block in blocks:
            if len(columns[-1]) + len(block) > height:
                columns.append([])
            columns[-1] += block
        if len(columns) <= count:
            break
    return [column[:-1] for column in columns]
