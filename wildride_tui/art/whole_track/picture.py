"""The whole track, with a scene on it."""

from __future__ import annotations

from functools import lru_cache, partial
from math import ceil

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.look import Look
from wildride_tui.art.road.painter import paint
from wildride_tui.art.road.terrain import Terrain
from wildride_tui.art.scene import Scene
from wildride_tui.art.sprites import ARROWS
from wildride_tui.art.whole_track.raster import grid_of, whole_surface
from wildride_tui.art.whole_track.scenery import ground_row, props_beside
from wildride_tui.layout.board import Board
from wildride_tui.layout.pieces import Straight
from wildride_tui.words.text import Span


def diagram(
    board: Board, scene: Scene, look: Look, scale: float = 1, window: Box | None = None
) -> Canvas:
    """The whole board, or the part of it in `window`."""
    grid, terrain = grid_of(board.road, scale), terrain_of(board, scale, look, scene.bet_lines)
    return paint(terrain, window or Box(0, 0, grid.width, grid.height), scene)


@lru_cache(maxsize=24)
def terrain_of(board: Board, scale: float, look: Look, bet_lines: bool = True) -> Terrain:
    grid, road = grid_of(board.road, scale), board.road
    surface = whole_surface(board, grid, look)
    ground = partial(ground_row, board.scenery, grid, look)
    terrain = Terrain(surface, look, ground, bet_lines=bet_lines)
    terrain.glyphs |= props_beside(board.scenery, grid, look, {*terrain.taken, *terrain.glyphs})
    # One faint arrow on each straight of any length shows the way round.
    middles = {
        back + piece.rows // 2
        for piece, _, back in road.legs
        if isinstance(piece, Straight) and piece.rows > 2
    }
    for index, space in enumerate(board.track.spaces):
        if space.left <= 1 <= space.right and ceil(space.back) in middles:
            terrain.signs.setdefault(index, Span(ARROWS[road.heading(index)], "border"))
    return terrain
