"""The whole road cut into cells, so that spaces touch there as they do in the rules."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, product

from wildride_tui.art.canvas import Box, Spot
from wildride_tui.art.look import Look
from wildride_tui.art.road.surface import Surface
from wildride_tui.layout.board import Board
from wildride_tui.layout.pieces import Bend, Straight
from wildride_tui.layout.road import MARGIN, Road
from wildride_tui.layout.squared import Corner, corners
from wildride_tui.rules.track import FINISH


class Grid:
    """At scale n, a unit of the board is 2n columns by n rows.

    At one and a half, the units along which a straight runs get two rows and the rest one, so
    that lanes side by side are alike.
    """

    def __init__(self, road: Road, scale: float) -> None:
        self.scale, self.unit = scale, round(2 * scale)
        heights = [int(scale)] * road.height
        for leg in road.legs if scale % 1 else ():
            if isinstance(leg.piece, Straight) and leg.start.dx:
                _, top, _, bottom = leg.bounds()
                heights[top:bottom] = [int(scale) + 1] * (bottom - top)
        self.tops = [0, *accumulate(heights)]
        """The first row of each unit."""
        self.width, self.height = road.width * self.unit, self.tops[-1]
        self.road_rows = self.tops[-1 - MARGIN] - self.tops[MARGIN]

    def units_down(self, row: float) -> float:
        unit = max(0, min(bisect_right(self.tops, row), len(self.tops) - 1) - 1)
        return unit + (row - self.tops[unit]) / (self.tops[unit + 1] - self.tops[unit])

    def row_at(self, units: float) -> float:
        unit = max(0, min(int(units), len(self.tops) - 2))
        return self.tops[unit] + (units - unit) * (self.tops[unit + 1] - self.tops[unit])


@lru_cache(maxsize=32)
def grid_of(road: Road, scale: float) -> Grid:
    return Grid(road, scale)


def box_round(road: Road, scale: float, spaces: Iterable[int]) -> Box:
    """The cells that hold these spaces, with a little of the road round them."""
    grid, (xs, ys) = grid_of(road, scale), zip(*map(road.centre, spaces), strict=True)
    left, right = max(MARGIN, min(xs) - 2), min(road.width - MARGIN, max(xs) + 2)
    top, bottom = max(MARGIN, min(ys) - 1.5), min(road.height - MARGIN, max(ys) + 1.5)
    x, y = round(left * grid.unit), round(grid.row_at(top))
    return Box(x, y, round(right * grid.unit) - x, round(grid.row_at(bottom)) - y)


def window_round(road: Road, scale: float, spaces: Iterable[int], room: Box) -> Box:
    """With these spaces as near its middle as may be, and little of it off the board."""

    def start(middle: int, room: int, size: int, overhang: int) -> int:
        if size <= room:
            return (size - room) // 2
        return max(-overhang, min(middle - room // 2, size - room + overhang))

    grid, (x, y, width, height) = grid_of(road, scale), box_round(road, scale, spaces)
    left = start(x + width // 2, room.width, grid.width, 0)
    return room._replace(
        x=left, y=start(y + height // 2, room.height, grid.height, room.height // 6)
    )


def whole_surface(board: Board, grid: Grid, look: Look) -> Surface:
    road = board.road
    outer = [corner.outer for corner in _corners(road)]

    def turns_at(spot: Spot, space: int) -> bool:
        if space == FINISH or road.spaces[space].straight:
            return False
        if road.leg_at(road.spaces[space].back) not in road.squared_bends:
            return True
        x, y = (spot[0] + 0.5) / grid.unit, grid.units_down(spot[1] + 0.5)
        return any(abs(x - cx) < 1 and abs(y - cy) < 1.4 for cx, cy in outer)

    bounds = Box(0, grid.tops[MARGIN], grid.width, grid.road_rows)
    cells = _cells(road, grid)
    return Surface(board.track, cells, bounds, road.heading, look=look, turns_at=turns_at)


def _cells(road: Road, grid: Grid) -> dict[Spot, int]:
    """Bends are squared, where they have room."""
    unit, rows, bends = grid.unit, int(grid.scale), road.squared_bends
    fine = {(s.column, s.row): s.space for s in road.samples(unit, rows) if s.leg not in bends}
    squares = {square: space for bend in bends.values() for square, space in bend.items()}
    for ((x, y), space), i, j in product(squares.items(), range(unit), range(rows)):
        fine[x * unit + i, y * rows + j] = space
    for _, (x, y), (dx, dy) in _corners(road):
        # Round a space that is a corner square alone, its neighbours would meet. It takes a column.
        x, y = x - (dx > 0), y - (dy > 0)
        space, beside = squares[x, y], squares.get((x + dx, y))
        if space not in (beside, squares.get((x, y + dy))) and beside == squares.get(
            (x + 2 * dx, y), FINISH
        ):
            column = (x + 1) * unit if dx > 0 else x * unit - 1
            fine |= {(column, y * rows + j): space for j in range(rows)}
    return {
        (x, row): space
        for (x, y), space in fine.items()
        for row in range(round(grid.row_at(y / rows)), round(grid.row_at((y + 1) / rows)))
    }


def _corners(road: Road) -> Iterator[Corner]:
    for number in road.squared_bends:
        piece, start, _ = road.legs[number]
        assert isinstance(piece, Bend)
        yield from corners(piece, start)
