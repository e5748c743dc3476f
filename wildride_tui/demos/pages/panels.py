"""What demos add to the race page: a caption, a score sheet, the sandbox's tray and settings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import clipped
from wildride_tui.art.targets import Backdrop
from wildride_tui.demos.pages.playlist import Pager
from wildride_tui.demos.words import score_lines
from wildride_tui.rules.scoring import Result
from wildride_tui.ui.kit.keys import Key
from wildride_tui.words.text import Span, Words, dim, fit, strong, width_of, wrap

LONGEST_LINE = 96
SETTINGS_WIDTH = 26


class Caption(NamedTuple):
    badge: Span | None
    title: str
    text: Words


def draw_caption(canvas: Canvas, box: Box, caption: Caption, pager: Pager) -> None:
    """Too much text for the box grows upwards, over the track."""
    width = min(box.width, LONGEST_LINE)
    lines = wrap(caption.text, width)
    if (extra := 1 + len(lines) - box.height) > 0:
        box = box._replace(y=box.y - extra)
        canvas.fill(Box(box.x - 1, box.y, box.width + 2, extra), "panel")
        canvas.target(Box(box.x - 1, box.y, box.width + 2, extra), Backdrop())
    x = box.x + width - sum(width_of(words) for words, _ in pager)
    start = canvas.write(box.x, box.y, [caption.badge, " "] if caption.badge else [])
    canvas.write(start, box.y, [strong(fit(caption.title, x - start - 1), "accent")])
    for words, target in pager:
        canvas.target(Box(x, box.y, width_of(words), 1), target)
        x = canvas.write(x, box.y, words)
    for y, line in enumerate(lines, box.y + 1):
        canvas.write(box.x, y, line)


def draw_scores(canvas: Canvas, area: Box, result: Result, names: Sequence[str]) -> None:
    """On a card if there is room. If not, it fills the area, with each sum on two lines."""
    order, *sums = score_lines(result, names)
    lines = [order, [], *sums]
    width, height = max(map(width_of, lines)) + 4, len(lines) + 2
    if framed := width <= area.width:
        x, y = area.x + (area.width - width) // 2, area.y + max(0, area.height - height) // 2
        box = Box(x, y, width, height)
    else:
        halves = [half for name, *figures, won in sums for half in ([name, won], figures)]
        lines = [line for row in (order, *halves) for line in wrap(row, area.width - 1)]
        height = max(area.height, len(lines))
        box = area._replace(y=area.y + area.height - height, height=height)
    canvas.fill(box, "card" if framed else "panel")
    canvas.target(box, Backdrop())
    for row, line in enumerate(lines, box.y + framed):
        canvas.write(box.x + 1 + framed, row, line)


def draw_tray(canvas: Canvas, box: Box, pieces: Sequence[tuple[Key, Span]]) -> Box:
    """Each piece after the digit that picks it up. Returns the room under them."""
    x, y = box.x, box.y
    for key, badge in pieces:
        if x + width_of([badge]) >= box.x + box.width:
            x, y = box.x, y + 1
        end = canvas.write(x, y, [strong(key.names, "accent"), badge])
        canvas.target(Box(x, y, end - x, 1), key.spot)
        x = end + 1
    return box._replace(y=y + 1, height=max(0, box.y + box.height - y - 1))


def draw_settings(canvas: Canvas, box: Box, settings: Sequence[tuple[Key, Words]]) -> int:
    """A row for each, which a click changes. Returns the next column."""
    width = min(box.width, SETTINGS_WIDTH)
    for y, (key, value) in enumerate(settings, box.y):
        row = [dim(f"{key.label:<8}"), *value]
        canvas.write(box.x, y, clipped(row, width))
        canvas.target(Box(box.x, y, width, 1), key.spot)
    return box.x + width + 1
