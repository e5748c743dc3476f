"""The track as the rules see it: spaces, the steps between them, lines, ramps and animals."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from math import inf
from operator import or_
from typing import Any, NamedTuple

from wildride_tui.rules.frozen import Frozen

FINISH = -1
"""Stands in for a space: the step that crosses the finish line."""


class Space(NamedTuple):
    """A stretch of road from `back` to `front`, over the lanes `left` to `right`."""

    name: str
    left: int
    right: int
    back: float
    front: float
    straight: bool


class Ramp(NamedTuple):
    takeoff: int
    landing: int
    min_speed: int


class Perch(NamedTuple):
    """One of an animal's numbered spaces, and the line beside it."""

    space: int
    line: float


class Animal(NamedTuple):
    name: str
    perches: tuple[Perch, ...]


class Step(NamedTuple):
    to: int
    corner: tuple[int, int] | None = None
    """The two spaces that meet at the corner which a diagonal step crosses (R4)."""
    ramp: Ramp | None = None


class Track:
    """Spaces are known by their index in `spaces`. Never changed once built.

    Tables by space have one extra entry at the end, so that FINISH indexes them too.
    """

    def __init__(
        self,
        name: str,
        spaces: Sequence[Space],
        grid: Sequence[int],
        bet_lines: Sequence[float] = (),
        ramps: Sequence[Ramp] = (),
        animals: Sequence[Animal] = (),
    ) -> None:
        self.name = name
        self.spaces = tuple(spaces)
        self.grid = tuple(grid)
        self.bet_lines = tuple(bet_lines)
        self.ramps = tuple(ramps)
        self.animals = tuple(animals)
        self.length = max(space.front for space in spaces)
        self.names = (*(space.name for space in spaces), "finish")
        self.ids = Frozen(zip(self.names, (*range(len(spaces)), FINISH), strict=True))
        self.fronts = (*(space.front for space in spaces), inf)
        self.straight = (*(space.straight for space in spaces), True)  # P3: the finish counts
        steps = _road_steps(self.spaces, self.length)
        for ramp in ramps:
            steps[ramp.takeoff].append(Step(ramp.landing, ramp=ramp))
        self.steps = (*map(tuple, steps), ())
        self.distance = self._distances()
        """The fewest steps by road to the finish, on an empty track; inf from a dead end."""
        self.watched = tuple(map(_spaces_that_matter, self.steps))
        """For each space, a bit mask of the spaces on which a blocker could close a step."""
        self.step_memo: dict[tuple[int, int, int, bool], tuple[int, ...]] = {}
        self.route_memo: dict[object, Any] = {}
        """Answers already worked out; see movement.py."""
        self._watched_within: dict[int, tuple[int, ...]] = {0: (0,) * len(self.steps)}
        self._shared = True

    def __setattr__(self, name: str, value: object) -> None:
        if getattr(self, "_shared", False):
            raise TypeError("A track cannot be changed: every view shares it. Work on a copy.")
        super().__setattr__(name, value)

    def __copy__(self) -> Track:
        twin = Track.__new__(Track)
        vars(twin).update(vars(self), step_memo={}, route_memo={}, _shared=False)
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process builds each track once, so its caches see one track and not many."""
        parts = self.spaces, self.grid, self.bet_lines, self.ramps, self.animals
        return _track_of, (self.name, *parts)

    def watched_within(self, movement: int) -> tuple[int, ...]:
        """Like `watched`, for every step of a move so long."""
        if movement not in self._watched_within:
            later = self.watched_within(movement - 1)
            self._watched_within[movement] = tuple(
                reduce(or_, (later[step.to] for step in steps), watched)
                for steps, watched in zip(self.steps, self.watched, strict=True)
            )
        return self._watched_within[movement]

    def ramp_between(self, takeoff: int, landing: int) -> Ramp | None:
        return next((step.ramp for step in self.steps[takeoff] if step.to == landing), None)

    def saved_by(self, ramp: Ramp) -> float:
        """The steps that a jump saves over the road."""
        return self.distance[ramp.takeoff] - self.distance[ramp.landing] - 1

    def _distances(self) -> tuple[float, ...]:
        distance = [inf] * len(self.spaces) + [0.0]
        for space in sorted(range(len(self.spaces)), key=self.fronts.__getitem__, reverse=True):
            ahead = [distance[step.to] for step in self.steps[space] if not step.ramp]
            distance[space] = 1 + min(ahead, default=inf)
        return tuple(distance)


@lru_cache(maxsize=8)
def _track_of(*parts: Any) -> Track:
    return Track(*parts)


def _spaces_that_matter(steps: Sequence[Step]) -> int:
    spaces = {space for step in steps for space in (step.to, *(step.corner or ()))}
    return sum(1 << space for space in spaces if space != FINISH)


def _road_steps(spaces: Sequence[Space], length: float) -> list[list[Step]]:
    """R3: a step goes to a touching space whose front edge is further along the road."""
    starting = {(lane, s.back): index for index, s in enumerate(spaces) for lane in _lanes(s)}
    ending = {(lane, s.front): index for index, s in enumerate(spaces) for lane in _lanes(s)}
    # Only spaces near one point of the road can touch, which keeps long tracks cheap.
    near: defaultdict[int, list[int]] = defaultdict(list)
    for index, space in enumerate(spaces):
        for row in range(int(space.back), int(space.front) + 1):
            near[row].append(index)

    def corner(here: Space, there: Space) -> tuple[int, int] | None:
        if there.back != here.front or _lane_gap(here, there) != 1:
            return None
        own, other = (
            (here.right, there.left) if there.left > here.right else (here.left, there.right)
        )
        ahead, beside = starting.get((own, here.front)), ending.get((other, here.front))
        return None if ahead is None or beside is None else (ahead, beside)

    def steps_from(here: Space) -> Iterator[Step]:
        if here.front == length:
            yield Step(FINISH)
        # Straight on comes first, so that a route weaves only when it must.
        for index in sorted(near[int(here.front)], key=lambda i: _lane_gap(here, spaces[i])):
            there = spaces[index]
            if there.back <= here.front < there.front and _lane_gap(here, there) <= 1:
                yield Step(index, corner(here, there))

    return [list(steps_from(space)) for space in spaces]


def _lanes(space: Space) -> range:
    return range(space.left, space.right + 1)


def _lane_gap(a: Space, b: Space) -> int:
    """0 for spaces that share a lane, 1 for neighbours."""
    return max(0, a.left - b.right, b.left - a.right)
