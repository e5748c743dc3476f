"""Quick steering by stakes: a car that is worth something goes well, and any other badly."""

from collections.abc import Mapping, Sequence

from wildride_tui.bots.pace import steps_to_go
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Drive
from wildride_tui.rules.movement import Route, routes
from wildride_tui.rules.turn import Turn

Stakes = Mapping[Car, float]
"""What one step by each car is worth to a seat."""


def quick_choice(turn: Turn, stakes: Stakes) -> Car | Route:
    """`stakes` are those of the card's player."""
    decision, traffic = turn.decision, turn.traffic
    assert decision
    if len(decision.options) == 1:
        return decision.options[0]
    to_go = steps_to_go(traffic.track)
    if isinstance(decision, Drive):
        cunning = decision.seat != turn.seat
        return _stop(decision.options, cunning or stakes[decision.car] > 0, to_go)

    def gain(car: Car) -> float:
        stop = _stop(routes(car, decision.speed, traffic), stakes[car] > 0, to_go).stop
        return stakes[car] * (to_go[traffic.cars[car]] - to_go[stop])

    return max([car for car in decision.options if stakes[car] > 0] or decision.options, key=gain)


def drive_quickly(turn: Turn, stakes: Stakes) -> Turn:
    while turn.decision:
        turn = turn.after(quick_choice(turn, stakes))
    return turn


def _stop(options: Sequence[Route], friendly: bool, to_go: Sequence[float]) -> Route:
    sign, best = 1 if friendly else -1, options[0]
    for route in options:
        if sign * to_go[route.stop] < sign * to_go[best.stop]:
            best = route
    return best
