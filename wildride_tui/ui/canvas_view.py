"""Shows a canvas through the Line API, and sends only the parts of it that changed."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from wildride_tui.art.canvas import Canvas

TILES = 5
"""Textual resends a changed row from its widget's left edge, so narrow widgets save bytes."""


class Tile(Widget):
    """One upright slice of the canvas."""

    canvas: Canvas | None = None

    def render_line(self, y: int) -> Strip:
        left, _, width, _ = self.region
        canvas = self.canvas
        if canvas is None or y >= canvas.height or left + width > canvas.width:
            return Strip.blank(width)  # In mid-resize; the next canvas will fit.
        return Strip(canvas.segments(y, left, left + width), width)

    def show(self, canvas: Canvas) -> None:
        old, self.canvas = self.canvas, canvas
        if old is None or _shape(old) != _shape(canvas):
            self.refresh()
            return
        left, _, width, _ = self.region
        changed = [
            Region(0, y, width, 1)
            for y, (before, after) in enumerate(zip(old.rows, canvas.rows, strict=True))
            if before[left : left + width] != after[left : left + width]
        ]
        if changed:
            self.refresh(*changed)


class CanvasView(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.tiles = [Tile() for _ in range(TILES)]

    def compose(self) -> ComposeResult:
        yield from self.tiles

    def show(self, canvas: Canvas) -> None:
        # A wide character could lie across two tiles, so a page that shows one keeps just one.
        if canvas.has_wide_characters:
            for tile in self.tiles[1:]:
                tile.display = False
        for tile in self.tiles:
            tile.show(canvas)


def _shape(canvas: Canvas) -> object:
    return canvas.width, canvas.height, canvas.look
