"""Which cell of the picture belongs to which space, at one scale."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from math import ceil

from wildride_tui.art.canvas import Box
from wildride_tui.layout.board import Board
from wildride_tui.layout.pieces import Bend
from wildride_tui.layout.road import Road
from wildride_tui.layout.squared import Corner, corners
from wildride_tui.rules.track import FINISH, Track

Spot = tuple[int, int]
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
SHADES = 4


def picture_size(board: Board, scale: float) -> Spot:
    """At scale n a unit is 2n columns by n rows, or 2n by 2n half-block pixels."""
    return round(board.road.width * 2 * scale), ceil(board.road.height * scale)


class Raster:
    """The road on a grid: the space at each spot, and the spots of each space."""

    def __init__(self, track: Track, space_at: Mapping[Spot, int]) -> None:
        self.track = track
        self.space_at = space_at
        self.spots: defaultdict[int, list[Spot]] = defaultdict(list)
        for spot, space in space_at.items():
            self.spots[space].append(spot)
        self._lines: dict[float, list[Spot]] = {}

    def neighbours(self, spot: Spot) -> Iterator[int]:
        for dx, dy in SIDES:
            if (space := self.space_at.get((spot[0] + dx, spot[1] + dy))) is not None:
                yield space

    def line(self, line: float) -> list[Spot]:
        """The back edge of the first spaces past a line: a car that gets there has crossed it."""
        spaces = self.track.spaces
        if line not in self._lines:
            self._lines[line] = [
                spot
                for index, space in enumerate(spaces)
                if space.back <= line < space.front
                for spot in self.spots[index]
                if any(
                    other != FINISH and space.back <= spaces[other].front <= line
                    for other in self.neighbours(spot)
                )
            ]
        return self._lines[line]


class Surface:
    """An `outlined` road is drawn in whole cells, whose first column is a space's border."""

    def __init__(self, board: Board, scale: float, outlined: bool = False) -> None:
        self.board, self.scale, self.outlined = board, scale, outlined
        self.unit = round(2 * scale)
        self.width, self.height = picture_size(board, scale)
        self._boxes: dict[tuple[int, tuple[Spot, ...]], Box] = {}
        if outlined:
            cells = _in_cells(board.road, self.unit)
            pixels = {(x, 2 * y + half): s for (x, y), s in cells.items() for half in (0, 1)}
        else:
            pixels = _in_pixels(board.road, self.unit)
            cells = {(x, y // 2): pixels.get((x, y | 1), s) for (x, y), s in pixels.items()}
        self.cells, self.pixels = Raster(board.track, cells), Raster(board.track, pixels)

    @cached_property
    def shades(self) -> Mapping[int, int]:
        """A shade for each space, unlike those of the spaces beside it."""
        at, beside = self.pixels.space_at, defaultdict[int, list[int]](list)
        for (x, y), space in at.items():
            for other in (at.get((x + 1, y), space), at.get((x, y + 1), space)):
                if other != space:
                    beside[max(space, other)].append(min(space, other))
        shades: dict[int, int] = {}
        for space in range(len(self.board.track.spaces)):
            taken = [shades.get(other) for other in beside[space]]
            shades[space] = min(range(SHADES), key=taken.count)
        return shades

    def centre(self, space: int) -> tuple[float, float]:
        spots = self.pixels.spots[space]
        if not spots:
            x, y = self.board.road.centre(space)
            return x * self.unit, y * self.scale
        x, y = (sum(values) / len(spots) + 0.5 for values in zip(*spots, strict=True))
        return x, y / 2

    def inside(self, space: int) -> list[Spot]:
        """The cells that can be written in: neither a border nor shared with another space."""
        at = self.pixels.space_at.get
        return [
            (x, y)
            for x, y in self.cells.spots[space]
            if at((x, 2 * y)) == at((x, 2 * y + 1)) == at((x - self.outlined, 2 * y)) == space
        ]

    def box(self, space: int, sizes: Sequence[Spot]) -> Box:
        """The first of these sizes that fits inside a space, as near its middle as it can be."""
        key = space, tuple(sizes)
        if key not in self._boxes:
            self._boxes[key] = self._find_box(space, sizes)
        return self._boxes[key]

    def _find_box(self, space: int, sizes: Sequence[Spot]) -> Box:
        (cx, cy), own = self.centre(space), set(self.inside(space))

        def off_centre(box: Box) -> tuple[float, Box]:
            dx, dy = box.x + box.width / 2 - cx - 0.1, box.y + box.height / 2 - cy + 0.1
            return abs(dx) + 2 * abs(dy), box

        for size in sizes:
            boxes = (Box(*spot, *size) for spot in own)
            if fitting := [box for box in boxes if own.issuperset(box.cells())]:
                return min(fitting, key=off_centre)
        width, height = sizes[-1]
        return Box(round(cx - width / 2), int(cy - height / 2 + 0.5), width, height)

    def label_spot(self, space: int) -> Spot:
        """Where two characters sit best on a space."""
        return self.box(space, [(2, 1)])[:2]


def _in_pixels(road: Road, unit: int) -> dict[Spot, int]:
    """The smallest picture has no room for curves, nor for a cell that two spaces share."""
    if unit > 2:
        return {(s.column, s.row): s.space for s in road.samples(unit, unit)}
    pixels = {(x, 2 * y + h): s for (x, y), s in _in_cells(road, unit).items() for h in (0, 1)}
    for outer, inner, (dx, dy) in _corners(road):  # Round them off, inside and out.
        x, y = inner[0] * unit - (dx < 0), inner[1] * unit - (dy < 0)
        pixels.setdefault((x, y), pixels[x - dx, y - dy])
        x, y = outer[0] * unit - (dx < 0), outer[1] * unit - (dy < 0)
        space = pixels.pop((x, y), None)
        if space in (pixels.get((x + 2 * dx, y)), pixels.get((x, y + 2 * dy))):
            pixels.pop((x + dx, y), None)
            pixels.pop((x, y + dy), None)
    return pixels


def _in_cells(road: Road, unit: int) -> dict[Spot, int]:
    def first_row(y: float) -> int:
        return ceil(y * unit / 2)

    rows, bends = unit // 2, road.squared_bends
    fine = {(s.column, s.row): s.space for s in road.samples(unit, rows) if s.leg not in bends}
    for squares in bends.values():
        for ((x, y), space), i, j in product(squares.items(), range(unit), range(rows)):
            fine[x * unit + i, y * rows + j] = space
    # At one and a half times, units are by turns two rows high and one.
    cells = {
        (x, row): space
        for (x, y), space in fine.items()
        for row in range(first_row(y / rows), first_row((y + 1) / rows))
    }
    for (x, y), _, (dx, dy) in _corners(road) if unit > 2 else ():
        cells.pop((x * unit - (dx < 0), first_row(y) - (dy < 0)), None)
    return cells


def _corners(road: Road) -> Iterator[Corner]:
    for number in road.squared_bends:
        piece, start, _ = road.legs[number]
        assert isinstance(piece, Bend)
        yield from corners(piece, start)
