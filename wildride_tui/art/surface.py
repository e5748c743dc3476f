"""Which cell of the picture belongs to which space, at one scale."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from wildride_tui.art.canvas import Box
from wildride_tui.layout.board import Board
from wildride_tui.rules.track import FINISH, Track

Spot = tuple[int, int]
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Raster:
    """The road on a grid: the space at each spot, and the spots of each space."""

    def __init__(self, track: Track, space_at: Mapping[Spot, int]) -> None:
        self.track = track
        self.space_at = space_at
        self.spots: defaultdict[int, list[Spot]] = defaultdict(list)
        for spot, space in space_at.items():
            self.spots[space].append(spot)

    def neighbours(self, spot: Spot) -> Iterator[int]:
        for dx, dy in SIDES:
            if (space := self.space_at.get((spot[0] + dx, spot[1] + dy))) is not None:
                yield space

    def line(self, line: float) -> list[Spot]:
        """The back edge of the first spaces past a line: a car that gets there has crossed it."""
        spaces = self.track.spaces
        return [
            spot
            for index, space in enumerate(spaces)
            if space.back <= line < space.front
            for spot in self.spots[index]
            if any(
                other != FINISH and space.back <= spaces[other].front <= line
                for other in self.neighbours(spot)
            )
        ]


class Surface:
    """At scale n a unit is 2n columns by n rows, or 2n by 2n half-block pixels."""

    def __init__(self, board: Board, scale: int) -> None:
        self.board, self.scale = board, scale
        self.width, self.height = board.road.width * 2 * scale, board.road.height * scale
        samples = board.road.samples(2 * scale, scale)
        self.cells = Raster(board.track, {(s.column, s.row): s.space for s in samples})
        self.legs = {s.space: board.road.legs[s.leg] for s in samples}
        self._boxes: dict[tuple[int, tuple[Spot, ...]], Box] = {}

    @cached_property
    def pixels(self) -> Raster:
        samples = self.board.road.samples(2 * self.scale, 2 * self.scale)
        space_at = {(s.column, s.row): s.space for s in samples}
        if self.scale == 1:
            # So small, spaces read best as whole cells; only the road's edge stays smooth.
            for (x, y), space in self.cells.space_at.items():
                if (x, 2 * y) in space_at and (x, 2 * y + 1) in space_at:
                    space_at[x, 2 * y] = space_at[x, 2 * y + 1] = space
        return Raster(self.board.track, space_at)

    @cached_property
    def shades(self) -> Mapping[int, int]:
        """One of three shades for each space, unlike those of the spaces beside it."""
        track, pixels = self.board.track, self.pixels
        shades: dict[int, int] = {}
        clashes = [[0, 0, 0] for _ in track.names]
        for space, here in enumerate(track.spaces):
            shade = shades[space] = clashes[space].index(min(clashes[space]))
            for x, y in pixels.spots[space]:
                for dx, dy in SIDES:
                    clashes[pixels.space_at.get((x + dx, y + dy), space)][shade] += 1
            # Where three shades are not enough, the spaces of one lane still differ.
            for to, *_ in track.steps[space]:
                if track.spaces[to].left <= here.right and here.left <= track.spaces[to].right:
                    clashes[to][shade] += 100
        return shades

    def centre(self, space: int) -> tuple[float, float]:
        x, y = self.board.road.centre(space)
        return x * 2 * self.scale, y * self.scale

    def box(self, space: int, sizes: Sequence[Spot]) -> Box:
        """The first of these sizes that fits inside a space, as near its middle as it can be."""
        key = space, tuple(sizes)
        if key not in self._boxes:
            self._boxes[key] = self._find_box(space, sizes)
        return self._boxes[key]

    def _find_box(self, space: int, sizes: Sequence[Spot]) -> Box:
        cx, cy = self.centre(space)
        own = self.cells.spots[space]

        def off_centre(box: Box) -> float:
            return abs(box.x + box.width / 2 - cx - 0.1) + 2 * abs(
                box.y + box.height / 2 - cy - 0.1
            )

        for size in sizes:
            boxes = (Box(*spot, *size) for spot in own)
            inside = [
                b for b in boxes if all(self.cells.space_at.get(c) == space for c in b.cells())
            ]
            if inside:
                return min(inside, key=off_centre)
        width, height = sizes[-1]
        return Box(round(cx - width / 2), int(cy - height / 2 + 0.5), width, height)

    def label_spot(self, space: int) -> Spot:
        """Where two characters sit best on a space."""
        return self.box(space, [(2, 1)])[:2]
