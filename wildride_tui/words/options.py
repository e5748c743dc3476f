"""What each option of a decision would do, in a line."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.rules.bets import payouts
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import PlaceBet
from wildride_tui.rules.events import CarMoved
from wildride_tui.rules.movement import Route, routes
from wildride_tui.rules.ruleset import Betting
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.words.narration import slashed
from wildride_tui.words.text import ORDINALS, Span, Words, car_name, dim, joined, money, small_chip

USUAL_SPEED = 4
"""A car is said to be blocked if it could not drive so far."""


class StopWorth(NamedTuple):
    gained: int
    """By how much the road left to drive shrinks. The long way round gains less than its steps."""
    to_go: int
    move: CarMoved
    blocks: tuple[Car, ...]
    own: Sequence[Car] = ()
    """The driver's cars, which it is no gain to block."""


def stop_worth(turn: Turn, route: Route) -> StopWorth:
    after = turn.after(route)
    move, distance = after.moves[-1], turn.traffic.track.distance
    to_go = int(distance[route.stop])
    blocks, own = blocked_by(move.car, after.traffic), turn.teams.cars_of(move.driver)
    return StopWorth(int(distance[move.start]) - to_go, to_go, move, blocks, own)


def blocked_by(car: Car, traffic: Traffic) -> tuple[Car, ...]:
    """The cars that would lose movement because this one stands where it does."""
    others = {other: space for other, space in traffic.cars.items() if other is not car}
    clear = Traffic.arrange(traffic.track, others, traffic.perches, squeeze=traffic.squeeze)

    def lost(other: Car, position: Traffic) -> int:
        return min(route.lost for route in routes(other, USUAL_SPEED, position))

    return tuple(other for other in others if lost(other, traffic) > lost(other, clear))


def describe_stop(worth: StopWorth, *, brief: bool = False) -> Words:
    gained, to_go, move, blocks, own = worth
    parts: list[Words] = []
    if move.place:
        parts.append([f"finishes {ORDINALS[move.place - 1]}"])
    else:
        parts.append([f"{gained:+}," if brief else f"gains {gained}"])
        parts.append([f"{to_go} to go"])
    if move.route.lost:
        parts.append([Span(f"loses {move.route.lost}", "warning")])
    if blocks and brief:
        parts.append(["blocks ", *map(small_chip, blocks)])
    elif blocks:
        named: list[Words] = [
            ["your " if car in own else "", car_name(car)]
            for car in sorted(blocks, key=own.__contains__)
        ]
        parts.append(["blocks ", *joined(named, " and ")])
    return joined(parts, " " if brief else ", ")


def brief_moves(moves: Sequence[CarMoved], gap: str = " ") -> Words:
    """Each car's letter and its steps, with ! if it was blocked."""

    def outcome(move: CarMoved) -> Words:
        steps = f" {ORDINALS[move.place - 1]}" if move.place else f"+{len(move.route.path)}"
        return [small_chip(move.car), f"{steps}!" if move.route.lost else steps]

    return joined(map(outcome, moves), gap)


def whose(car: Car, view: View, names: Sequence[str]) -> str:
    owner = view.teams.owners.get(car)
    return "-" if owner is None else "yours" if owner == view.seat else names[owner]


def position_of(car: Car, view: View) -> Span:
    return dim(ORDINALS[view.traffic.position(car) - 1])


def bet_pays(car: Car, view: View) -> tuple[int, ...]:
    assert isinstance(view.decision, PlaceBet)
    return payouts(view.decision.number, view.traffic.position(car), view.rules)


def paying_places(amounts: Sequence[int]) -> list[Words]:
    paying = zip(amounts, ORDINALS, strict=False)
    return [[money(amount), f" for {place}"] for amount, place in paying if amount]


def bet_note(car: Car, view: View) -> str:
    """What tells one car from the next: its odds, or that it has been backed before."""
    if view.rules.betting is Betting.ODDS:
        return slashed(bet_pays(car, view))
    backed = ", ".join(str(bet.number + 1) for bet in view.bets if bet.car is car)
    return backed and f"bet {backed}"
