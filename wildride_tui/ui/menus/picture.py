"""A race on a board, for the top of a menu."""

from __future__ import annotations

from functools import cache

from wildride_tui.art.areas import NARROW, largest_scale, window_on
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.minimap import small_map
from wildride_tui.art.scene import Scene
from wildride_tui.art.whole_track.picture import diagram
from wildride_tui.art.whole_track.raster import grid_of
from wildride_tui.files.boards.library import DEFAULT_BOARD, load_board
from wildride_tui.layout.board import Board
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.traffic import Traffic

LEAST_HEIGHT, SMALL_MAP_HEIGHT = 4, 10


def draw_picture(
    canvas: Canvas,
    top: int,
    room: int,
    board: Board | None = None,
    scene: Scene | None = None,
    *,
    margin: int = 8,
) -> int:
    """Right across the window, in `room` rows at most. Returns the row below it.

    With no scene, the cars are spread round the track.
    """
    if room < LEAST_HEIGHT:
        return top
    board = board or _default_board()
    if scene is None:
        count = len(board.track.spaces)
        cars = {car: count * (number + 1) // 8 for number, car in enumerate(CARS)}
        scene = Scene(Traffic.arrange(board.track, cars if count > 16 else {}), bet_lines=False)
    if canvas.width < NARROW or room < SMALL_MAP_HEIGHT:
        size = canvas.width, min(room, SMALL_MAP_HEIGHT)
        canvas.paste(0, top, small_map(board, scene, canvas.look, size))
        return top + size[1]
    scale = largest_scale(canvas.width, room, board) or 1
    grid = grid_of(board.road, scale)
    picture = Box(0, 0, grid.width, grid.height)
    height = min(room, picture.height + margin)
    window = window_on(picture, Box(0, 0, canvas.width, height), (0, 0))
    canvas.paste(0, top, diagram(board, scene, canvas.look, scale, window))
    return top + height


@cache
def _default_board() -> Board:
    return load_board(DEFAULT_BOARD).board
