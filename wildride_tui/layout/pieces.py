"""Straights and bends, and the ground that each covers once it is laid."""

from __future__ import annotations

from itertools import accumulate, pairwise
from math import atan2, cos, hypot, pi, sin
from typing import NamedTuple

LANES = ("left", "middle", "right")
CENTRE = len(LANES) / 2
ROW_LENGTH = 2

Point = tuple[float, float]
Edges = list[tuple[float, float]]
"""The back and front edge of each space in a lane, in rows from the start of the piece."""
Division = int | tuple[int, ...]
"""A lane's spaces: how many of equal length, or their lengths in proportion to one another."""


class Pose(NamedTuple):
    """A point on the road's centre line, and the direction of travel there."""

    x: float
    y: float
    dx: int
    dy: int

    def point(self, ahead: float, right: float) -> Point:
        return (
            self.x + ahead * self.dx - right * self.dy,
            self.y + ahead * self.dy + right * self.dx,
        )

    def offsets(self, x: float, y: float) -> tuple[float, float]:
        """How far ahead and how far to the right a point lies."""
        x, y = x - self.x, y - self.y
        return x * self.dx + y * self.dy, y * self.dx - x * self.dy


class Straight(NamedTuple):
    name: str
    rows: int
    lanes: tuple[int, ...]
    stagger: tuple[int, ...] = ()
    """Lanes that are half a space out of step, and so begin and end with a half space."""
    stretch: int = 0
    """Units added to the picture alone."""
    spaces: tuple[Division, ...] = ()
    """For each of `lanes`; or empty, for one space to a row."""
    curved: bool = False
    """Drawn straight, but a bend to the rules."""

    @property
    def length(self) -> float:
        return self.rows * ROW_LENGTH + self.stretch

    def edges(self, lane: int) -> Edges:
        if lane in self.stagger:
            return _divide(self.rows, (1, *[2] * (self.rows - 1), 1))
        return _divide(self.rows, self.spaces[self.lanes.index(lane)] if self.spaces else self.rows)

    def point(self, start: Pose, part: float, across: float) -> Point:
        """The point `part` of the way along, `across` lanes from the road's left edge."""
        return start.point(part * self.length, across - CENTRE)

    def locate(self, start: Pose, x: float, y: float) -> tuple[float, float]:
        """The inverse of `point`."""
        ahead, right = start.offsets(x, y)
        return ahead / self.length, right + CENTRE

    def end(self, start: Pose) -> Pose:
        return Pose(*start.point(self.length, 0), start.dx, start.dy)


class Bend(NamedTuple):
    name: str
    side: int
    """1 turns right, -1 left."""
    quarters: int
    lanes: tuple[int, ...]
    spaces: tuple[Division, ...]
    """For each of `lanes`."""
    radius: int
    """Of the inside edge of the innermost open lane."""

    @property
    def rows(self) -> int:
        return max(len(_shares(lane)) for lane in self.spaces)

    @property
    def centre_radius(self) -> float:
        inside = max(self.lanes) + 1 - CENTRE if self.side > 0 else CENTRE - min(self.lanes)
        return self.radius + inside

    @property
    def length(self) -> float:
        return self.centre_radius * self.quarters * pi / 2

    def edges(self, lane: int) -> Edges:
        return _divide(self.rows, self.spaces[self.lanes.index(lane)])

    def point(self, start: Pose, part: float, across: float) -> Point:
        angle = part * self.quarters * pi / 2
        reach = self.centre_radius - self.side * (across - CENTRE)
        return start.point(
            reach * sin(angle), self.side * (self.centre_radius - reach * cos(angle))
        )

    def locate(self, start: Pose, x: float, y: float) -> tuple[float, float]:
        ahead, right = start.offsets(x, y)
        outward = self.centre_radius - self.side * right
        part = atan2(ahead, outward) / (self.quarters * pi / 2)
        return part, CENTRE + self.side * (self.centre_radius - hypot(ahead, outward))

    def end(self, start: Pose) -> Pose:
        x, y = self.point(start, 1, CENTRE)
        dx, dy = start.dx, start.dy
        for _ in range(self.quarters):
            dx, dy = -dy * self.side, dx * self.side
        return Pose(round(x * 2) / 2, round(y * 2) / 2, dx, dy)


Piece = Straight | Bend


def _shares(lane: Division) -> tuple[int, ...]:
    return (1,) * lane if isinstance(lane, int) else lane


def _divide(rows: int, lane: Division) -> Edges:
    cuts = list(accumulate(_shares(lane), initial=0))
    # One division of whole numbers each, so that edges which are level come out exactly equal.
    return list(pairwise(cut * rows / (cuts[-1] or 1) for cut in cuts))
