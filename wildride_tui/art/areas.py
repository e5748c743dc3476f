"""How the window is shared out round the track."""

from __future__ import annotations

from typing import NamedTuple

from wildride_tui.art.canvas import Box
from wildride_tui.layout.board import Board

SMALLEST_WINDOW = (40, 22)
"""A phone held upright, less the status line of a multiplexer."""
SIDE_WIDTH = 38
STANDINGS_HEIGHT = 7


class Areas(NamedTuple):
    """The title has the top row and the keys the bottom one."""

    scale: int
    track: Box
    prompt: Box
    desk: Box
    """Under the track: the hand, and whatever else has no place of its own."""
    standings: Box | None
    log: Box | None


def share_out(width: int, height: int, board: Board) -> Areas:
    columns, rows = 2 * board.road.width, board.road.height
    scale = 2 if width >= max(2 * columns, 160) and height >= max(2 * rows, 30) + 12 else 1
    columns, rows = max(columns, 80) * scale, max(rows, 15) * scale
    side = min(width - columns, 56) if width - columns >= SIDE_WIDTH else 0
    desk_height = max(6, min(height - 3 - rows, 12 if scale > 1 else 9))
    track = Box(0, 1, width - side, height - 3 - desk_height)
    prompt = Box(0, 1 + track.height, width, 1)
    desk = Box(0, prompt.y + 1, width, desk_height)
    if side:
        standings = Box(track.width + 1, 1, side - 2, STANDINGS_HEIGHT)
        log = standings._replace(y=2 + standings.height, height=track.height - standings.height - 1)
        return Areas(scale, track, prompt, desk, standings, log)
    if scale > 1:
        standings = Box(width - SIDE_WIDTH, desk.y, SIDE_WIDTH - 1, STANDINGS_HEIGHT)
        log = standings._replace(y=desk.y + standings.height, height=desk.height - standings.height)
        return Areas(scale, track, prompt, desk._replace(width=standings.x - 1), standings, log)
    return Areas(scale, track, prompt, desk, None, None)


def window_on(picture: Box, view: Box, follow: tuple[float, float]) -> Box:
    """The part of a picture to show: all of it if it fits, else `view` moved to keep up."""

    def start(size: int, room: int, old: int, point: float) -> int:
        if size <= room:
            return (size - room) // 2
        # Moving repaints everything, so stay put until the action nears the edge.
        if not old + room / 5 <= point <= old + room * 4 / 5:
            old = round(point - room / 2)
        return max(0, min(old, size - room))

    x = start(picture.width, view.width, view.x, follow[0])
    return view._replace(x=x, y=start(picture.height, view.height, view.y, follow[1]))
