"""A canvas as lines for Textual's Line API. Textual compares no frames, so this does."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache

from rich.console import Console
from rich.style import Style
from textual.geometry import Offset, Region
from textual.strip import Strip
from typing_extensions import override

from wildride_tui.art.canvas import Canvas, Cell
from wildride_tui.art.targets import CursorSpot

ATTRIBUTES = (("bold", "1", "22"), ("underline", "4", "24"), ("reverse", "7", "27"))
"""Those that the palettes use, with the codes that turn each on and off."""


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

    @override
    def crop(self, start: int, end: int | None = None) -> Strip:
        part = super().crop(start, end)
        return self if part is self else _Line(part, part.cell_length)

    @override
    def render(self, console: Console) -> str:
        """A `Strip` states every colour afresh for each run, which doubles what is sent."""
        parts, before = list[str](), Style.null()
        for text, style, _ in self:
            parts += _change(before, style or Style.null()), text
            before = style or Style.null()
        return "".join([*parts, _change(before, Style.null())])


@cache
def _change(before: Style, after: Style) -> str:
    """The escape sequence from one style to the next."""
    if not after:
        return "\x1b[0m" if before else ""
    codes = [
        on if getattr(after, name) else off
        for name, on, off in ATTRIBUTES
        if getattr(after, name) != getattr(before, name)
    ]
    if after.color and after.color != before.color:
        codes += after.color.get_ansi_codes()
    if after.bgcolor and after.bgcolor != before.bgcolor:
        codes += after.bgcolor.get_ansi_codes(foreground=False)
    return f"\x1b[{';'.join(codes)}m" if codes else ""


def _strip(canvas: Canvas, y: int) -> Strip:
    return _Line(canvas.segments(y), canvas.width)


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
