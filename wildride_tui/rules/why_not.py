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
    NotAllowed,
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
    car = drive.car
    if any(route.stop == space for route in drive.options):
        return None
    if (blocker := traffic.at(space)) and blocker != car:
        return SpaceTaken(space, blocker)
    way = _best_way(drive, space, traffic)
    if way is None:
        return NotAhead(car)
    movement = drive.speed if len(way) <= drive.speed else _movement(drive, way, traffic)
    return _way_refusal(drive, way, traffic) or MustDriveOn(car, movement - len(way))


def ramp_refusal(drive: Drive, ramp: Ramp, traffic: Traffic) -> Refusal | None:
    """Why the car being driven cannot jump a ramp in this move, or None if it can."""
    way = _best_way(drive, ramp.takeoff, traffic)
    if way is None:
        return NotAhead(drive.car)
    return (
        jump_refusal(drive.car, ramp, drive.speed, traffic)
        or _way_refusal(drive, way, traffic)
        or _way_refusal(drive, [*way, (Step(ramp.landing, ramp=ramp), None)], traffic)
    )


def _movement(drive: Drive, way: Way, traffic: Traffic) -> int:
    """How many steps the car has if it goes this way, with any bonus (P1, P3)."""
    bonus, straight = drive.bonus, traffic.track.straight
    if not bonus:
        return drive.speed
    entered = way[: drive.speed + bonus.steps]
    lost = bonus.straights_only and not all(straight[step.to] for step, _ in entered)
    return drive.speed + (0 if lost else bonus.steps)


def _way_refusal(drive: Drive, way: Way, traffic: Traffic) -> Refusal | None:
    """The first thing that stops the car from getting to the end of a way."""
    movement = _movement(drive, way, traffic)
    if closed := next((refusal for _, refusal in way[:movement] if refusal), None):
        return closed
    if len(way) <= movement:
        return None
    if drive.bonus and len(way) <= drive.speed + drive.bonus.steps:
        return NotAllowed("P3", "Determined's extra steps need a move made wholly on straights.")
    last_step, closed = way[-1]
    if last_step.ramp and len(way) == movement + 1:
        return closed or NoMovementLeft(drive.car, last_step.ramp)
    return TooFar(drive.car, len(way), movement)


def _best_way(drive: Drive, goal: int, traffic: Traffic) -> Way | None:
    """The way that a player most likely has in mind, closed steps and all.

    That is the one with the fewest closed steps among those within the car's speed,
    failing that within its bonus, and failing that among all.
    """
    with_bonus = [drive.speed + drive.bonus.steps] if drive.bonus else []
    limits = (drive.speed, *with_bonus, None)
    ways = (_search(drive.car, drive.speed, goal, traffic, limit) for limit in limits)
    return next((way for way in ways if way is not None), None)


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
