"""Driving one car: which steps are open, and where it may stop (R3 to R5, W1 to W4, P1, P3)."""

from __future__ import annotations

from typing import NamedTuple

from wildride_tui.rules.cards import Car
from wildride_tui.rules.refusals import LandingTaken, Refusal, SpaceTaken, Squeezed, TooSlow
from wildride_tui.rules.track import FINISH, Ramp, Step
from wildride_tui.rules.traffic import Blocker, Traffic

Path = tuple[int, ...]
"""The spaces entered, in order."""
MEMO_SIZE = 20_000
"""How many moves a track remembers, at about a kilobyte each."""


class Bonus(NamedTuple):
    """Extra steps that a power offers."""

    steps: int
    straights_only: bool


class Route(NamedTuple):
    """One way to end a car's move."""

    stop: int
    path: Path
    bonus: int = 0
    """The extra steps claimed, however many of them were driven."""
    lost: int = 0
    """Printed movement left unused because no step was open."""


def jump_refusal(car: Car, ramp: Ramp, speed: int, traffic: Traffic) -> Refusal | None:
    """Why a car on the take-off space cannot jump, or None if it can (W1, W4)."""
    if speed < ramp.min_speed:
        return TooSlow(car, ramp, speed)
    if blocker := traffic.at(ramp.landing):
        return LandingTaken(ramp, blocker)
    return None


def step_refusal(car: Car, step: Step, speed: int, traffic: Traffic) -> Refusal | None:
    """Why a step is closed, or None if it is open (R4, W5)."""
    if step.ramp:
        return jump_refusal(car, step.ramp, speed, traffic)
    if blocker := traffic.at(step.to):
        return SpaceTaken(step.to, blocker)
    if step.corner and not traffic.squeeze:
        ahead, beside = map(traffic.at, step.corner)
        if ahead and beside and car not in (ahead, beside):
            return Squeezed(car, (ahead, beside))
    return None


def open_steps(car: Car, space: int, speed: int, traffic: Traffic) -> tuple[int, ...]:
    """Where a car that has got to `space` may step next."""
    steps = traffic.track.steps[space]
    return tuple([step.to for step in steps if not step_refusal(car, step, speed, traffic)])


def routes(car: Car, speed: int, traffic: Traffic, bonus: Bonus | None = None) -> tuple[Route, ...]:
    """One route to each space where the car may stop, furthest first."""
    track, space = traffic.track, traffic.cars[car]
    # Only the traffic within reach matters, and the same cases keep coming up.
    watched = track.watched_within(speed + bonus.steps if bonus else speed)[space]
    case = (space, speed, bonus, traffic.taken & watched, traffic.squeeze)
    found: tuple[Route, ...] | None = track.route_memo.get(case)
    if found is None:
        if len(track.route_memo) >= MEMO_SIZE:
            track.route_memo.clear()
        found = track.route_memo[case] = _find_routes(car, speed, traffic, bonus)
    return found


def _find_routes(car: Car, speed: int, traffic: Traffic, bonus: Bonus | None) -> tuple[Route, ...]:
    found = {}
    for stop, path in _stops(car, speed, traffic, speed).items():
        found[stop] = Route(stop, path, 0, 0 if stop == FINISH else speed - len(path))
    if bonus:
        further = _stops(car, speed, traffic, speed + bonus.steps, bonus.straights_only)
        for stop, path in further.items():
            if len(path) > speed and stop not in found:
                found[stop] = Route(stop, path, bonus.steps)
    order = sorted(found, key=traffic.track.fronts.__getitem__, reverse=True)
    return tuple([found[stop] for stop in order])


def _stops(
    car: Car, speed: int, traffic: Traffic, movement: int, straights_only: bool = False
) -> dict[int, Path]:
    """R5: a car stops when its movement is spent, or sooner where no step is open."""
    track, start, squeeze = traffic.track, traffic.cars[car], traffic.squeeze
    straight, watched, memo = track.straight, track.watched, track.step_memo
    others = traffic.taken & ~(1 << start)
    stops: dict[int, Path] = {}
    reached: dict[int, Path] = {start: ()}
    for _ in range(movement):
        ahead: dict[int, Path] = {}
        for space, path in reached.items():
            # A step turns on a handful of spaces, so each case is judged once and remembered.
            case = (space, speed, others & watched[space], squeeze)
            steps = memo.get(case)
            if steps is None:
                steps = memo[case] = open_steps(car, space, speed, traffic)
            if straights_only:
                steps = tuple([to for to in steps if straight[to]])
            if not steps and (not straights_only or len(path) > speed):
                stops.setdefault(space, path)
            for to in steps:
                if to not in ahead:
                    ahead[to] = (*path, to)
        reached = ahead
    return reached | stops


def blockers(space: int, traffic: Traffic) -> tuple[Blocker, ...]:
    """Whoever stands on the road just ahead of a space."""
    steps = traffic.track.steps[space]
    return tuple([blocker for step in steps if not step.ramp and (blocker := traffic.at(step.to))])
