"""A canvas as lines for Textual's Line API. Textual compares no frames, so this does."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region
from textual.strip import Strip
from typing_extensions import override

from wildride_tui.art.canvas import Canvas, Cell
from wildride_tui.art.targets import CursorSpot


class CanvasLines:
    def __init__(self) -> None:
        self.cursor: Offset | None = None
        self._canvas: Canvas | None = None
        self._strips: list[Strip] = []

    def update(self, canvas: Canvas) -> list[Region]:
        """Returns the regions to refresh."""
        old, self._canvas = self._canvas, canvas
        regions = []
        if old and (old.width, old.height, old.look) == (canvas.width, canvas.height, canvas.look):
            for y, (before, after) in enumerate(zip(old.rows, canvas.rows, strict=True)):
                if before != after:
                    self._strips[y] = _strip(canvas, y)
                    regions.append(Region(0, y, _end_of_change(before, after, self._strips[y]), 1))
        else:
            self._strips = [_strip(canvas, y) for y in range(canvas.height)]
            regions.append(Region(0, 0, canvas.width, canvas.height))
        cursor, self.cursor = self.cursor, _cursor_on(canvas)
        if cursor != self.cursor and not regions:
            regions.append(Region(0, 0, 1, 1))  # Textual moves the cursor only after a frame.
        return regions

    def line(self, y: int, width: int) -> Strip:
        """In mid-resize, Textual may ask for more than the canvas has."""
        if y >= len(self._strips):
            return Strip.blank(width)
        strip = self._strips[y]
        return strip if strip.cell_length == width else strip.adjust_cell_length(width)


class _Line(Strip):
    @override
    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        """An uncut `Strip` caches itself, and collecting such cycles stalls a busy server."""
        cuts = list(cuts)
        return [self] if cuts == [self.cell_length] else super().divide(cuts)


def _strip(canvas: Canvas, y: int) -> Strip:
    """Textual states the colours afresh for every run, so a blank one is sent without its ink."""
    runs = [
        Segment(run.text, _without_ink(run.style)) if _shows_no_ink(run) else run
        for run in canvas.segments(y)
    ]
    return _Line(runs, canvas.width)


def _shows_no_ink(run: Segment) -> bool:
    return run.text.isspace() and not (run.style and run.style.underline)


@cache
def _without_ink(style: Style) -> Style:
    return Style(bgcolor=style.bgcolor, reverse=style.reverse)


def _end_of_change(before: list[Cell], after: list[Cell], strip: Strip) -> int:
    """Textual resends a row from its left edge, so only the right edge of a change matters."""
    if any(len(cell[0]) != 1 for cell in before + after):
        return len(after)  # Terminals disagree on the width of such text, so a patch could miss.
    end = next(x for x in range(len(after), 0, -1) if before[x - 1] != after[x - 1])
    start = 0
    for run in strip:  # A phrase goes whole, for screen readers and for scripts that watch for it.
        if start < end:
            end = max(end, start + len(run.text.rstrip(" ▀▏│")))
        start += len(run.text)
    return end


def _cursor_on(canvas: Canvas) -> Offset | None:
    places = [(box.x, box.y) for box, target in canvas.targets if isinstance(target, CursorSpot)]
    inside = [(x, y) for x, y in places if 0 <= x < canvas.width and 0 <= y < canvas.height]
    return Offset(*inside[-1]) if inside else None
