"""How far a car really has to go, given bends, ramps and the traffic in its way."""

from functools import lru_cache
from math import inf

from wildride_tui.rules.cards import Car
from wildride_tui.rules.movement import routes
from wildride_tui.rules.track import Track
from wildride_tui.rules.traffic import Traffic

FRIENDLY = 0.6
"""The share of a car's steps that are steered by someone who wishes it well."""
TOO_FAST = 9
"""A ramp's chance of being in reach of the card falls evenly, to nothing at this number."""


@lru_cache(maxsize=8)
def steps_to_go(track: Track) -> tuple[float, ...]:
    """For each space, the steps that a car can expect to need on an empty track."""
    to_go = [0.0] * (len(track.spaces) + 1)
    for space in sorted(range(len(track.spaces)), key=track.fronts.__getitem__, reverse=True):
        if track.distance[space] == inf:
            to_go[space] = len(track.spaces)
            continue
        steps = [step for step in track.steps[space] if track.distance[step.to] < inf]
        road = [to_go[step.to] for step in steps if not step.ramp]
        best, worst = min(road), max(road)
        for step in steps:
            if step.ramp:
                fast_enough = max(0, 1 - step.ramp.min_speed / TOO_FAST)
                best -= fast_enough * max(0, best - to_go[step.to])
        to_go[space] = 1 + FRIENDLY * best + (1 - FRIENDLY) * worst
    return tuple(to_go)


def held_up(car: Car, speed: int, traffic: Traffic) -> int:
    """The movement that a car would lose now at this speed, however well it was steered."""
    return routes(car, speed, traffic)[0].lost


def ramp_savings(track: Track, space: int, speed: int) -> float:
    """The steps saved by jumping every ramp from here on that this speed is enough for."""
    return sum(
        track.saved_by(ramp)
        for ramp in track.ramps
        if ramp.min_speed <= speed and track.fronts[ramp.takeoff] >= track.fronts[space]
    )
