"""What a demo adds to the track page: its caption, and a score sheet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.demo_words import score_lines
from wildride_tui.art.text import Words, width_of, wrap
from wildride_tui.rules.scoring import Result

LONGEST_LINE = 72


class Caption(NamedTuple):
    heading: Words
    text: Words


def draw_caption(canvas: Canvas, box: Box, caption: Caption) -> int:
    """Too much text for the box grows upwards, over the track. Returns the row after it."""
    width = min(box.width, LONGEST_LINE)
    lines = [*wrap(caption.heading, width), *wrap(caption.text, width)]
    if (extra := len(lines) - box.height) > 0:
        box = box._replace(y=box.y - extra)
        canvas.fill(Box(box.x - 1, box.y, box.width + 2, extra), "panel")
    for y, line in enumerate(lines, box.y):
        canvas.write(box.x, y, line)
    return box.y + len(lines)


def draw_scores(canvas: Canvas, area: Box, result: Result, names: Sequence[str]) -> None:
    order, *sums = score_lines(result, names)
    lines = [order, [], *sums]
    width, height = min(max(map(width_of, lines)) + 4, area.width), len(lines) + 2
    x, y = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
    box = Box(x, y, width, height)
    canvas.fill(box, "panel")
    canvas.frame(box, "dim")
    canvas.target(box, "scores")
    for row, line in enumerate(lines, y + 1):
        canvas.write(x + 2, row, line)
