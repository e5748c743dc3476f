"""A bend with square corners, for pictures too coarse to show a curve.

Each lane is a chain of unit squares, and each space a run of them. The runs are chosen so that
spaces touch as they do in the rules, unless the bend is too crowded for that, and are otherwise
as even as they can be.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from math import floor
from typing import NamedTuple

from wildride_tui.layout.pieces import CENTRE, Bend, Pose

Square = tuple[int, int]
LEEWAY = 2
"""How many squares a border may move from its true place."""
WRONG_TOUCH = 100
"""What it costs to have two borders in the wrong order, against uneven spaces."""
BARE_CORNER = 20
"""And to make a space of a corner square alone, so that its neighbours meet at the kerb."""
QUARTER = 1000
"""Longer than any lane of a quarter turn."""


class Corner(NamedTuple):
    """Where the road's two edges turn, and the diagonal from the one to the other."""

    outer: Square
    inner: Square
    inwards: Square


def squared(bend: Bend, start: Pose) -> dict[Square, tuple[int, int]]:
    """The lane of each square, and which of the lane's spaces it is in. Empty if they don't fit."""
    chains = [list(_chain(bend, start, lane)) for lane in bend.lanes]
    cuts = _cuts(bend, [len(chain) for chain in chains])
    return {
        square: (lane, nth)
        for lane, chain, borders in zip(bend.lanes, chains, cuts, strict=False)
        for nth, (back, front) in enumerate(pairwise((*borders, len(chain))))
        for square in chain[back:front]
    }


def corners(bend: Bend, start: Pose) -> Iterator[Corner]:
    reaches = [_reach(bend, lane) for lane in bend.lanes]
    for pose in _quarters(bend, start):
        outer, inner = (
            pose.point(reach, bend.side * (bend.centre_radius - reach))
            for reach in (max(reaches) + 0.5, min(reaches) - 0.5)
        )
        inwards = Pose(0, 0, pose.dx, pose.dy).point(-1, bend.side)
        yield Corner(*((round(x), round(y)) for x, y in (outer, inner, inwards)))


def _quarters(bend: Bend, start: Pose) -> list[Pose]:
    return [start, bend._replace(quarters=1).end(start)][: bend.quarters]


def _reach(bend: Bend, lane: int) -> float:
    """From the bend's centre to the middle of a lane."""
    return bend.centre_radius - bend.side * (lane + 0.5 - CENTRE)


def _chain(bend: Bend, start: Pose, lane: int) -> Iterator[Square]:
    reach = _reach(bend, lane)
    for pose in _quarters(bend, start):
        for step in range(round(2 * reach)):
            ahead, outward = min(step + 0.5, reach), min(2 * reach - step - 0.5, reach)
            x, y = pose.point(ahead, bend.side * (bend.centre_radius - outward))
            yield floor(x), floor(y)


def _cuts(bend: Bend, lengths: list[int]) -> list[tuple[int, ...]]:
    """For each lane, the square at which each space begins. Borders are placed in road order."""
    borders = sorted(
        (back, n, front - back)
        for n, lane in enumerate(bend.lanes)
        for back, front in bend.edges(lane)[1:]
    )
    rows, latest = bend.rows, [0.0] * len(lengths)

    def level(n: int, cut: int) -> int:
        """The same for borders that are in line across the road."""
        size = lengths[n] // bend.quarters
        quarter, part = divmod(cut, size)
        return quarter * QUARTER + (part if 2 * part < size else QUARTER - size + part)

    def cost(n: int, along: float, cut: int, others: tuple[int, ...]) -> float:
        total = (cut - others[n] - (along - latest[n]) * lengths[n] / rows) ** 2
        size = lengths[n] // bend.quarters
        total += BARE_CORNER * (cut - others[n] == 1 and others[n] % size == size // 2)
        for other, lane in enumerate(bend.lanes):
            if abs(lane - bend.lanes[n]) == 1:
                lead = level(n, cut) - level(other, others[other])
                total += WRONG_TOUCH * (lead != 0 if along == latest[other] else lead <= 0)
        return total

    # The cheapest way to each set of latest borders.
    ways: dict[tuple[int, ...], tuple[float, list[tuple[int, ...]]]]
    ways = {(0,) * len(lengths): (0, [(0,)] * len(lengths))}
    for along, n, ahead in borders:
        true, earlier, ways = round(along * lengths[n] / rows), ways, {}
        for last, (spent, cuts) in earlier.items():
            for cut in range(max(last[n] + 1, true - LEEWAY), min(lengths[n], true + LEEWAY + 1)):
                total = spent + cost(n, along, cut, last)
                if along + ahead >= rows:
                    total += (lengths[n] - cut - ahead * lengths[n] / rows) ** 2
                state = (*last[:n], cut, *last[n + 1 :])
                if state not in ways or total < ways[state][0]:
                    ways[state] = total, [*cuts[:n], (*cuts[n], cut), *cuts[n + 1 :]]
        latest[n] = along
    return min(ways.values(), default=(0, []))[1]
