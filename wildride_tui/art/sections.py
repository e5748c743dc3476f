"""Short tables under headings, in as many columns as fit."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_scrollbar
from wildride_tui.words.standing import Section
from wildride_tui.words.text import Words, strong

COLUMN_WIDTH = 39
MOST_COLUMNS = 3


def in_columns(sections: Sequence[Section], width: int) -> list[list[Words]]:
    count = max(1, min(width // COLUMN_WIDTH, MOST_COLUMNS))
    return _share_out([_lines(section) for section in sections], count)


def draw_columns(canvas: Canvas, box: Box, columns: Sequence[list[Words]], shown: range) -> None:
    longest, pitch = max(map(len, columns)), min(box.width // len(columns), COLUMN_WIDTH + 4)
    x = box.x + (box.width - pitch * len(columns)) // 2
    y = box.y + max(0, box.height - longest) // 4
    for number, column in enumerate(columns):
        for row, line in enumerate(column[shown.start : shown.stop], y):
            canvas.write(x + number * pitch, row, line)
    draw_scrollbar(canvas, box, shown, longest)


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
