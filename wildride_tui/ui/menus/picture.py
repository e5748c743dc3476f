"""A race on a board, for the top of a menu."""

from __future__ import annotations

from functools import cache

from wildride_tui.art.areas import window_on
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.diagram import diagram
from wildride_tui.art.scene import Scene
from wildride_tui.files.boards.library import DEFAULT_BOARD, load_board
from wildride_tui.layout.board import Board
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.traffic import Traffic

LEAST_HEIGHT = 4


def draw_picture(canvas: Canvas, top: int, room: int, board: Board | None = None) -> int:
    """Right across the window, in `room` rows at most. Returns the row below it."""
    if room < LEAST_HEIGHT:
        return top
    board = board or _default_board()
    count = len(board.track.spaces)
    cars = {car: count * (number + 1) // 8 for number, car in enumerate(CARS)}
    scene = Scene(Traffic.arrange(board.track, cars if count > 16 else {}))
    columns, rows = 2 * board.road.width, board.road.height
    scale = 2 if canvas.width >= 2 * columns and room >= 2 * rows else 1
    picture = Box(0, 0, columns * scale, rows * scale)
    height = min(room, picture.height + 8)
    window = window_on(picture, Box(0, 0, canvas.width, height), (0, 0))
    canvas.paste(0, top, diagram(board, scene, canvas.look, scale, window))
    return top + height


@cache
def _default_board() -> Board:
    return load_board(DEFAULT_BOARD).board
