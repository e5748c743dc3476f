"""Shows a canvas through the Line API. Textual compares no frames, so this finds what changed."""

from __future__ import annotations

from collections.abc import Sequence

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from wildride_tui.art.canvas import Canvas, Cell


class CanvasView(Widget):
    canvas: Canvas | None = None

    def show(self, canvas: Canvas) -> None:
        old, self.canvas = self.canvas, canvas
        if not old or (old.width, old.height, old.look) != (
            canvas.width,
            canvas.height,
            canvas.look,
        ):
            self.refresh()
            return
        rows = enumerate(zip(old.rows, canvas.rows, strict=True))
        # Textual resends a row from the widget's left edge, so only a region's right edge matters.
        if regions := [Region(0, y, _reach(*row), 1) for y, row in rows if row[0] != row[1]]:
            self.refresh(*regions)

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        if canvas is None or (canvas.width, canvas.height) != self.size:
            return Strip.blank(self.size.width)  # In mid-resize; the next canvas will fit.
        return Strip(canvas.segments(y), canvas.width)


def _reach(before: Sequence[Cell], after: Sequence[Cell]) -> int:
    """The column after the last change, never in the middle of a wide character."""
    end = next(x for x in range(len(after), 0, -1) if before[x - 1] != after[x - 1])
    return end + (end < len(after) and not after[end][0])
