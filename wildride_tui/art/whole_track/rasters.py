"""The road cut into pixels or cells, so that spaces touch there as they do in the rules."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from math import ceil

from wildride_tui.layout.pieces import Bend
from wildride_tui.layout.road import Road
from wildride_tui.layout.squared import Corner, corners
from wildride_tui.rules.track import FINISH, Space

Spot = tuple[int, int]
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
AROUND = (*SIDES, (1, 1), (1, -1), (-1, 1), (-1, -1))


def in_pixels(road: Road, unit: int) -> dict[Spot, int]:
    """`unit` pixels to the unit. The smallest picture has no room for curves."""
    if unit > 2:
        return _parted(road, {(s.column, s.row): s.space for s in road.samples(unit, unit)})
    pixels = {(x, 2 * y + h): s for (x, y), s in in_cells(road, unit).items() for h in (0, 1)}
    for (x, y), _, (dx, dy) in squared_corners(road):  # Any rounder, and spaces lose their shape.
        pixels.pop((x * unit - (dx < 0), y * unit - (dy < 0)), None)
    return pixels


def in_cells(road: Road, unit: int) -> dict[Spot, int]:
    """`unit` columns to the unit, and half as many rows. Bends are squared."""

    def first_row(y: float) -> int:
        return ceil(y * unit / 2)

    rows, bends = unit // 2, road.squared_bends
    fine = {(s.column, s.row): s.space for s in road.samples(unit, rows) if s.leg not in bends}
    squares = {square: space for bend in bends.values() for square, space in bend.items()}
    for ((x, y), space), i, j in product(squares.items(), range(unit), range(rows)):
        fine[x * unit + i, y * rows + j] = space
    for _, (x, y), (dx, dy) in squared_corners(road):
        # Round a space that is a corner square alone, its neighbours would meet. It takes a column.
        x, y = x - (dx > 0), y - (dy > 0)
        space, beside = squares[x, y], squares.get((x + dx, y))
        if space not in (beside, squares.get((x, y + dy))) and beside == squares.get(
            (x + 2 * dx, y), FINISH
        ):
            column = (x + 1) * unit if dx > 0 else x * unit - 1
            fine |= {(column, y * rows + j): space for j in range(rows)}
    # At one and a half times, units are by turns two rows high and one.
    cells = {
        (x, row): space
        for (x, y), space in fine.items()
        for row in range(first_row(y / rows), first_row((y + 1) / rows))
    }
    for (x, y), _, (dx, dy) in squared_corners(road) if unit > 2 else ():
        cells.pop((x * unit - (dx < 0), first_row(y) - (dy < 0)), None)
    return cells


def squared_corners(road: Road) -> Iterator[Corner]:
    for number in road.squared_bends:
        piece, start, _ = road.legs[number]
        assert isinstance(piece, Bend)
        yield from corners(piece, start)


def _parted(road: Road, pixels: dict[Spot, int]) -> dict[Spot, int]:
    """Where rounding makes two spaces of a bend meet, one that lies between takes the pixel."""
    spaces = road.spaces
    for (x, y), space in pixels.items():
        if space == FINISH or spaces[space].straight:
            continue
        near = {pixels.get((x + dx, y + dy), space) for dx, dy in AROUND} - {FINISH}
        if len(near) > 2 and not all(_touch(spaces[space], spaces[other]) for other in near):
            between = (a for a in sorted(near) if all(_touch(spaces[a], spaces[b]) for b in near))
            pixels[x, y] = next(between, space)
    return pixels


def _touch(a: Space, b: Space) -> bool:
    return a.back <= b.front and b.back <= a.front and max(a.left - b.right, b.left - a.right) <= 1
