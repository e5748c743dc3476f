"""A list of pieces laid end to end: the spaces they make, and where each one lies."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import ceil, floor
from typing import NamedTuple

from wildride_tui.layout.pieces import LANES, Bend, Piece, Point, Pose, Straight
from wildride_tui.layout.squared import Square, squared
from wildride_tui.rules.track import FINISH, Space

HEADINGS = {"east": (1, 0), "south": (0, 1), "west": (-1, 0), "north": (0, -1)}
MARGIN = 1
"""Units of scenery round the road."""


class Leg(NamedTuple):
    """A piece in its place."""

    piece: Piece
    start: Pose
    back: int
    """How far along the road it begins, in rows."""

    def bounds(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom, in whole units."""
        sides = (min(self.piece.lanes), max(self.piece.lanes) + 1)
        points = [self.piece.point(self.start, t, side) for t in (0, 0.5, 1) for side in sides]
        xs, ys = ([round(value, 6) for value in values] for values in zip(*points, strict=True))
        return floor(min(xs)), floor(min(ys)), ceil(max(xs)), ceil(max(ys))


class Sample(NamedTuple):
    """One point of the road's surface, on a grid of columns and rows."""

    column: int
    row: int
    leg: int
    space: int
    """FINISH on the chequered line."""


class Road:
    """`large` joins spaces into one: each pair names its first and its last corner.

    The chequered line is a last leg, 1 unit long, so that no car ever hides it.
    """

    def __init__(
        self,
        pieces: Sequence[Piece],
        large: Sequence[tuple[str, str]] = (),
        heading: str = "east",
    ) -> None:
        pieces = [*pieces, Straight("finish", 0, pieces[-1].lanes, stretch=1)]
        dx, dy = HEADINGS[heading]
        # Half a unit off, so that the edges of the lanes fall on whole units.
        first = Pose(abs(dy) / 2, abs(dx) / 2, dx, dy)
        lefts, tops, rights, bottoms = zip(
            *(leg.bounds() for leg in _lay(pieces, first)), strict=True
        )
        left, top = min(lefts) - MARGIN, min(tops) - MARGIN
        self.width: int = max(rights) + MARGIN - left
        self.height: int = max(bottoms) + MARGIN - top
        self.legs = _lay(pieces, Pose(first.x - left, first.y - top, dx, dy))
        self.end = pieces[-1].end(self.legs[-1].start)

        self._backs = [leg.back for leg in self.legs]
        self._samples: dict[tuple[int, int], list[Sample]] = {}
        self._parts_by_leg = [list(_parts(leg)) for leg in self.legs[:-1]]
        self.parts = {part.name: part for parts in self._parts_by_leg for part in parts}
        """Every named space before any are joined."""
        self.join(self.span(*corners) for corners in large)

    def join(self, large: Iterable[Space]) -> None:
        """Make each of these one space, in place of the parts that it covers."""
        joined = {part.name: whole for whole in large for part in self.parts_under(whole)}
        wholes = {name: joined.get(name, part) for name, part in self.parts.items()}
        self.spaces = sorted(dict.fromkeys(wholes.values()), key=lambda s: (s.front, s.left))
        index = {space: number for number, space in enumerate(self.spaces)}
        self.ids = {name: index[whole] for name, whole in wholes.items()}
        """The space that each name stands for. Every part of a large space names it."""

    def span(self, first: str, last: str) -> Space:
        """The large space that has these two parts at opposite corners."""
        a, b = self.parts[first], self.parts[last]
        left, right = min(a.left, b.left), max(a.right, b.right)
        whole = Space(first, left, right, min(a.back, b.back), max(a.front, b.front), True)
        return whole._replace(straight=all(part.straight for part in self.parts_under(whole)))

    def parts_under(self, whole: Space) -> list[Space]:
        """The parts that a large space covers, wholly or not."""
        legs = self._parts_by_leg[self.leg_at(whole.back) : self.leg_at(whole.front) + 1]
        return [
            part
            for parts in legs
            for part in parts
            if whole.left <= part.left <= whole.right
            and part.back < whole.front
            and part.front > whole.back
        ]

    def leg_at(self, along: float) -> int:
        """The index of the leg that lies `along` rows down the road."""
        return min(bisect_right(self._backs, along), len(self.legs) - 1) - 1

    @property
    def gap(self) -> Point:
        """From the far side of the chequered line to the start of the road."""
        start = self.legs[0].start
        return start.x - self.end.x, start.y - self.end.y

    def point(self, along: float, across: float) -> Point:
        """The point `along` rows down the road, `across` lanes from its left edge."""
        leg = self.legs[self.leg_at(along)]
        return leg.piece.point(leg.start, (along - leg.back) / leg.piece.rows, across)

    def centre(self, space: int) -> Point:
        if space == FINISH:
            piece, start, _ = self.legs[-1]
            return piece.point(start, 0.5, (min(piece.lanes) + max(piece.lanes) + 1) / 2)
        _, left, right, back, front, _ = self.spaces[space]
        return self.point((back + front) / 2, (left + right + 1) / 2)

    def heading(self, space: int) -> tuple[int, int]:
        """The nearest of the four directions to the direction of travel."""
        if space == FINISH:
            return self.end.dx, self.end.dy
        _, left, _, back, front, _ = self.spaces[space]
        (x0, y0), (x1, y1) = (self.point(back + (front - back) * t, left + 0.5) for t in (0.4, 0.7))
        if abs(x1 - x0) >= abs(y1 - y0):
            return (1 if x1 > x0 else -1), 0
        return 0, (1 if y1 > y0 else -1)

    def samples(self, columns: int, rows: int) -> Sequence[Sample]:
        """The road's surface on a grid of so many columns and rows to the unit."""
        if (columns, rows) not in self._samples:
            legs = (self._sample_leg(number, columns, rows) for number in range(len(self.legs)))
            self._samples[columns, rows] = [sample for leg in legs for sample in leg]
        return self._samples[columns, rows]

    @cached_property
    def squared_bends(self) -> dict[int, dict[Square, int]]:
        """By leg, the space in each unit square, for the bends that have room for corners."""
        legs = {(sample.column // 2, sample.row): sample.leg for sample in self.samples(2, 1)}
        bends = {}
        for number, (piece, start, _) in enumerate(self.legs):
            squares = squared(piece, start) if isinstance(piece, Bend) else {}
            if squares and all(legs.get(square, number) == number for square in squares):
                legs.update(dict.fromkeys(squares, number))
                bends[number] = {
                    square: self.ids[space_name(piece, lane, nth + 1)]
                    for square, (lane, nth) in squares.items()
                }
        return bends

    def _sample_leg(self, number: int, columns: int, rows: int) -> Iterator[Sample]:
        piece, start, _ = leg = self.legs[number]
        length, locate = piece.rows, piece.locate
        fronts = {lane: [front for _, front in piece.edges(lane)] for lane in piece.lanes}
        spaces = {
            lane: [self.ids[space_name(piece, lane, nth + 1)] for nth in range(len(edges))]
            for lane, edges in (fronts.items() if length else ())
        }
        left, top, right, bottom = leg.bounds()
        for row in range(top * rows, bottom * rows):
            y = (row + 0.5) / rows
            for column in range(left * columns, right * columns):
                part, across = locate(start, (column + 0.5) / columns, y)
                lane = floor(across)
                if 0 <= part < 1 and lane in fronts:
                    nth = bisect_right(fronts[lane], part * length)
                    yield Sample(column, row, number, spaces[lane][nth] if length else FINISH)


def space_name(piece: Piece, lane: int, nth: int) -> str:
    return f"{piece.name} {LANES[lane]} {nth}"


def _lay(pieces: Sequence[Piece], pose: Pose) -> list[Leg]:
    legs, back = [], 0
    for piece in pieces:
        legs.append(Leg(piece, pose, back))
        pose, back = piece.end(pose), back + piece.rows
    return legs


def _parts(leg: Leg) -> Iterator[Space]:
    piece = leg.piece
    straight = isinstance(piece, Straight) and not piece.curved
    for lane in piece.lanes:
        for nth, (back, front) in enumerate(piece.edges(lane), 1):
            edges = leg.back + back, leg.back + front
            yield Space(space_name(piece, lane, nth), lane, lane, *edges, straight)
