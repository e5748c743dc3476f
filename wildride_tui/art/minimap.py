"""A board at a glance: one pixel to the unit, or fewer."""

from functools import lru_cache
from math import ceil

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.scenery import ground_at
from wildride_tui.art.sprites import animal_colour
from wildride_tui.art.surface import Spot
from wildride_tui.layout.board import Board
from wildride_tui.rules.track import FINISH


def draw_minimap(canvas: Canvas, box: Box, board: Board) -> int:
    """Returns the row below it."""
    road = board.road
    shrink = ceil(max(road.width / box.width, road.height / (2 * box.height)))
    colours = _road_colours(board, shrink)
    height = ceil(road.height / shrink / 2)
    for x, y in Box(0, 0, ceil(road.width / shrink), height).cells():
        halves = [colours.get((x, half_row)) for half_row in (2 * y, 2 * y + 1)]
        if canvas.look.outlined:
            canvas.write(box.x + x, box.y + y, " '.:"[bool(halves[0]) + 2 * bool(halves[1])])
            continue
        for half, colour in enumerate(halves):
            ground = ground_at(board.scenery, (x + 0.5) * shrink, (2 * y + half + 0.5) * shrink)
            canvas.paint(box.x + x, 2 * (box.y + y) + half, colour or ground)
    return box.y + height


@lru_cache(maxsize=8)
def _road_colours(board: Board, shrink: int) -> dict[Spot, str]:
    marked = {FINISH: "light"}
    marked |= {end: "ramp" for ramp in board.track.ramps for end in (ramp.takeoff, ramp.landing)}
    marked |= {
        animal.perches[0].space: animal_colour(animal.name) for animal in board.track.animals
    }
    return {
        (sample.column // shrink, sample.row // shrink): marked.get(sample.space, "road 0")
        for sample in board.road.samples(1, 1)
    }
