"""Tables, as lines of text."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.words.text import Span, Words, dim, width_of

WIDEST_GAP = 7

Column = Sequence[Words | str]
"""A heading, then a cell for each row."""


def table_lines(left: Sequence[Column], right: Sequence[Column], width: int) -> list[Words]:
    """Columns of text from the left, and of figures up to the right. The first line heads them."""
    columns = [*left, *right]
    sizes = [max(map(width_of, column)) for column in columns]
    spare = width - sum(sizes)
    gap = max(1, min(WIDEST_GAP, spare // len(columns)))
    lines: list[Words] = []
    for row, cells in enumerate(zip(*columns, strict=True)):
        line: list[Span | str] = []
        for number, (cell, size) in enumerate(zip(cells, sizes, strict=True)):
            words = [cell if row else dim(cell)] if isinstance(cell, str) else cell
            padding = " " * (size - width_of(words))
            before = gap + (spare - gap * (len(columns) - 1) if number == len(left) else 0)
            line.append(" " * (max(before, 1) if number else 0))
            line += [*words, padding] if number < len(left) else [padding, *words]
        lines.append(line)
    return lines


def room_beside(columns: Sequence[Column], width: int) -> int:
    """How wide one more column could be."""
    return width - sum(max(map(width_of, column)) + 1 for column in columns)
