"""Why a car cannot stop on a space or take a ramp, found by the code that closes the steps."""

from __future__ import annotations

from heapq import heappop, heappush

from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Drive
from wildride_tui.rules.movement import jump_refusal, step_refusal
from wildride_tui.rules.refusals import (
    MustDriveOn,
    NoMovementLeft,
    NotAhead,
    Refusal,
    SpaceTaken,
    TooFar,
)
from wildride_tui.rules.track import Ramp, Step
from wildride_tui.rules.traffic import Traffic

Way = list[tuple[Step, Refusal | None]]
"""Steps in order, each with whatever closes it."""


def stop_refusal(drive: Drive, space: int, traffic: Traffic) -> Refusal | None:
    """Why the car being driven cannot end its move on a space, or None if it can."""
    car, speed = drive.car, drive.speed
    if any(route.stop == space for route in drive.options):
        return None
    if (blocker := traffic.at(space)) and blocker != car:
        return SpaceTaken(space, blocker)
    way = _best_way(car, speed, space, traffic)
    if way is None:
        return NotAhead(car)
    if len(way) <= speed:
        return _first_refusal(way) or MustDriveOn(car, speed - len(way))
    last_step, closed = way[-1]
    if last_step.ramp and len(way) == speed + 1 and not closed:
        return _first_refusal(way) or NoMovementLeft(car, last_step.ramp)
    return _first_refusal(way) or TooFar(car, len(way), speed)


def ramp_refusal(drive: Drive, ramp: Ramp, traffic: Traffic) -> Refusal | None:
    """Why the car being driven cannot jump a ramp in this move, or None if it can."""
    car, speed = drive.car, drive.speed
    way = _best_way(car, speed, ramp.takeoff, traffic)
    if way is None:
        return NotAhead(car)
    if refusal := jump_refusal(car, ramp, speed, traffic) or _first_refusal(way):
        return refusal
    movement = speed
    if bonus := drive.bonus:
        entered = [ramp.landing, *(step.to for step, _ in way)]
        if not bonus.straights_only or all(traffic.track.straight[space] for space in entered):
            movement += bonus.steps
    if len(way) > movement:
        return TooFar(car, len(way), speed)
    return NoMovementLeft(car, ramp) if len(way) == movement else None


def _first_refusal(way: Way) -> Refusal | None:
    return next((refusal for _, refusal in way if refusal), None)


def _best_way(car: Car, speed: int, goal: int, traffic: Traffic) -> Way | None:
    """The way that a player most likely has in mind, closed steps and all.

    That is the one with the fewest closed steps among those within the car's speed,
    and failing that among all.
    """
    return _search(car, speed, goal, traffic, speed) or _search(car, speed, goal, traffic, None)


def _search(car: Car, speed: int, goal: int, traffic: Traffic, limit: int | None) -> Way | None:
    track = traffic.track
    queue: list[tuple[int, int, int, Way]] = [(0, 0, traffic.cars[car], [])]
    seen = {(0, 0, traffic.cars[car])}
    done = set()
    while queue:
        closed, length, space, way = heappop(queue)
        if space == goal:
            return way
        if length == limit or (space, limit and length) in done:
            continue
        done.add((space, limit and length))
        for step in track.steps[space]:
            refusal = step_refusal(car, step, speed, traffic)
            rank = (closed + bool(refusal), length + 1, step.to)
            if rank not in seen and track.fronts[step.to] <= track.fronts[goal]:
                seen.add(rank)
                heappush(queue, (*rank, [*way, (step, refusal)]))
    return None
