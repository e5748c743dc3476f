"""Which cell of a picture belongs to which space."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

from wildride_tui.art.canvas import Box, Spot
from wildride_tui.art.look import Look
from wildride_tui.rules.track import FINISH, Track

SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
Cells = frozenset[Spot]


class Surface:
    """A cell holds the border on its left and the one beneath it. In ASCII the left one fills
    the cell, and with no colour it alone parts two cars, so there nothing may cover it."""

    def __init__(
        self,
        track: Track,
        space_at: Mapping[Spot, int],
        bounds: Box,
        heading: Callable[[int], Spot],
        *,
        look: Look,
        turns_at: Callable[[Spot, int], bool] = lambda spot, space: False,
    ) -> None:
        """`bounds` is the part that every window shows. `turns_at` tells a corner of the road."""
        self.track, self.space_at, self.bounds, self.heading = track, space_at, bounds, heading
        self.wide_borders, self.turns_at = look.ascii or not look.coloured, turns_at
        self.spots: defaultdict[int, list[Spot]] = defaultdict(list)
        for spot, space in space_at.items():
            self.spots[space].append(spot)
        self._inside: dict[int, Cells] = {}

    def inside(self, space: int) -> Cells:
        """The cells that can be written in."""
        if space not in self._inside:
            spots, at = self.spots[space], self.space_at.get
            free = [(x, y) for x, y in spots if not self.wide_borders or at((x - 1, y)) == space]
            self._inside[space] = frozenset(free or spots)
        return self._inside[space]

    def centre(self, space: int) -> tuple[float, float]:
        return middle_of(self.inside(space))

    def line(self, line: float) -> Iterator[tuple[Spot, bool]]:
        """The cells whose borders make a line across the road, and whether each is upright.

        It runs behind the first spaces past it: a car that gets to one has crossed it.
        """
        spaces = self.track.spaces
        past = {n: s.back for n, s in enumerate(spaces) if s.back <= line < s.front}
        for index, back in (past or {FINISH: self.track.length}).items():
            for x, y in self.spots[index]:
                for dx, dy in SIDES:
                    other = self.space_at.get((x + dx, y + dy), FINISH)
                    if other != FINISH and back <= spaces[other].front <= line:
                        yield (x + max(dx, 0), y + min(dy, 0)), dy == 0


def middle_of(cells: Cells) -> tuple[float, float]:
    if not cells:  # A space of a very crowded bend may be too small to show.
        return 0, 0
    x, y = (sum(values) / len(cells) + 0.5 for values in zip(*cells, strict=True))
    return x, y


@lru_cache(maxsize=4096)
def fit_in(cells: Cells, sizes: Sequence[Spot]) -> Box | None:
    """The first of these sizes that fits in the cells, as near their middle as it can be."""
    x, y = middle_of(cells)

    def off_centre(box: Box) -> tuple[float, Box]:
        dx, dy = box.x + box.width / 2 - x - 0.1, box.y + box.height / 2 - y + 0.1
        return abs(dx) + 2 * abs(dy), box

    for size in sizes:
        boxes = (Box(*spot, *size) for spot in cells)
        if fitting := [box for box in boxes if cells.issuperset(box.cells())]:
            return min(fitting, key=off_centre)
    return None
