"""A small map beside the rows that choose a race's boards."""

from __future__ import annotations

from wildride_tui.actions.variants import Variants
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.minimap import draw_minimap
from wildride_tui.ui.kit.form import Row

MAP_HEIGHT = 8


def draw_board_map(canvas: Canvas, box: Box, variants: Variants, row: Row) -> Box:
    """Of the board that `row` chooses, or else of the first. Returns the room left."""
    keys = {variants.board_label(race): key for race, key in enumerate(variants.setup.boards)}
    loaded = variants.boards[keys.get(row.label, variants.setup.board)].loaded
    if not loaded or box.height < MAP_HEIGHT + 3:
        return box
    y = draw_minimap(canvas, box._replace(height=MAP_HEIGHT), loaded.board) + 1
    return Box(box.x, y, box.width, box.y + box.height - y)
