"""Shows a canvas, and sends only the cells of it that changed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import cast

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from wildride_tui.art.canvas import Canvas, Cell
from wildride_tui.ui.internals import CarefulApp

BRIDGE = 3
"""So few unchanged cells between two changes are cheaper to resend than to step over."""


class CanvasView(Widget):
    """Textual paints it whole. It compares no frames, so changes go straight to the terminal."""

    canvas: Canvas | None = None
    _painted = False
    """Whether the terminal is showing `canvas`."""

    def show(self, canvas: Canvas) -> None:
        old, self.canvas = self.canvas, canvas
        if not (
            old and self._painted and _shape(old) == _shape(canvas) and self._patch(old, canvas)
        ):
            self.forget()
            self.refresh()

    def forget(self) -> None:
        """Something else has been drawn in its place."""
        self._painted = False

    def render_lines(self, crop: Region) -> list[Strip]:
        canvas = self.canvas
        if canvas is None or (canvas.width, canvas.height) != self.size:
            self.forget()  # In mid-resize; the next canvas will fit.
            return [Strip.blank(crop.width)] * crop.height
        self._painted |= crop.size == self.size
        return [Strip(canvas.segments(y, *crop.column_span), crop.width) for y in crop.line_range]

    def _patch(self, old: Canvas, new: Canvas) -> bool:
        app = cast(CarefulApp, self.app)
        sequences = "".join(
            f"\x1b[{y + 1};{start + 1}H" + Strip(new.segments(y, start, end)).render(app.console)
            for y, (before, after) in enumerate(zip(old.rows, new.rows, strict=True))
            if before != after
            for start, end in _changes(before, after)
        )
        return not sequences or app.paint(sequences)


def _shape(canvas: Canvas) -> object:
    return canvas.width, canvas.height, canvas.look


def _changes(before: Sequence[Cell], after: Sequence[Cell]) -> Iterator[tuple[int, int]]:
    """The stretches of a row that differ."""
    columns = [x for x, (old, new) in enumerate(zip(before, after, strict=True)) if old != new]
    start = columns[0]
    for x, following in zip(columns, [*columns[1:], None], strict=True):
        if following is None or following - x > BRIDGE + 1:
            # The cell with no character is the second half of a wide one: never part the two.
            end = x + 1 + (x + 1 < len(after) and not after[x + 1][0])
            yield max(0, start - (not after[start][0])), end
            start = following or 0
