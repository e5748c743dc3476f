"""What a demo adds to the track page: its caption, and a score sheet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.targets import Backdrop, Target
from wildride_tui.demos.words import score_lines
from wildride_tui.rules.scoring import Result
from wildride_tui.words.text import Span, Words, fit, strong, width_of, wrap

LONGEST_LINE = 72


class Caption(NamedTuple):
    badge: Span | None
    title: str
    text: Words


def draw_caption(
    canvas: Canvas, box: Box, caption: Caption, pager: Sequence[tuple[Words, Target]]
) -> None:
    """`pager` ends the heading: each part, and what a click on it means.

    Too much text for the box grows upwards, over the track.
    """
    width = min(box.width, LONGEST_LINE)
    lines = wrap(caption.text, width)
    if (extra := 1 + len(lines) - box.height) > 0:
        box = box._replace(y=box.y - extra)
        canvas.fill(Box(box.x - 1, box.y, box.width + 2, extra), "panel")
    x = box.x + width - sum(width_of(words) for words, _ in pager)
    start = canvas.write(box.x, box.y, [caption.badge, " "] if caption.badge else [])
    canvas.write(start, box.y, [strong(fit(caption.title, x - start - 1), "accent")])
    for words, target in pager:
        canvas.target(Box(x, box.y, width_of(words), 1), target)
        x = canvas.write(x, box.y, words)
    for y, line in enumerate(lines, box.y + 1 + (extra < -2 and box.height > 8)):
        canvas.write(box.x, y, line)


def draw_scores(canvas: Canvas, area: Box, result: Result, names: Sequence[str]) -> None:
    order, *sums = score_lines(result, names)
    lines = [order, [], *sums]
    width, height = min(max(map(width_of, lines)) + 4, area.width), len(lines) + 2
    x, y = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
    box = Box(x, y, width, height)
    canvas.fill(box, "panel")
    canvas.frame(box, "dim")
    canvas.target(box, Backdrop())
    for row, line in enumerate(lines, y + 1):
        canvas.write(x + 2, row, line)
