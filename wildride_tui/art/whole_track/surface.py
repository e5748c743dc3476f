"""Which cell of the picture belongs to which space, at one scale."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import ceil

from wildride_tui.art.canvas import Box
from wildride_tui.art.whole_track.rasters import SIDES, Spot, in_cells, in_pixels, squared_corners
from wildride_tui.layout.board import Board
from wildride_tui.rules.track import FINISH, Track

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
            cells = in_cells(board.road, self.unit)
            pixels = {(x, 2 * y + half): s for (x, y), s in cells.items() for half in (0, 1)}
        else:
            pixels = in_pixels(board.road, self.unit)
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

    def leans(self, spot: Spot, space: int) -> bool:
        """Whether the road's edge is turning at this cell of an outlined bend."""
        road = self.board.road
        if space == FINISH or road.spaces[space].straight:
            return False
        if road.leg_at(road.spaces[space].back) not in road.squared_bends:
            return True
        x, y = (spot[0] + 0.5) / self.unit, (spot[1] + 0.5) / self.scale
        return any(abs(x - cx) < 1 and abs(y - cy) < 1.4 for cx, cy in self._outer_corners)

    @cached_property
    def _outer_corners(self) -> list[Spot]:
        return [corner.outer for corner in squared_corners(self.board.road)]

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
