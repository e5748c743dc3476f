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
from wildride_tui.words.text import ORDINALS, Span, Words, car_name, dim, joined, money

USUAL_SPEED = 4
"""A car is said to be blocked if it could not drive so far."""


class StopWorth(NamedTuple):
    gained: int
    """By how much the road left to drive shrinks. The long way round gains less than its steps."""
    to_go: int
    move: CarMoved
    blocks: tuple[Car, ...]
    own: Sequence[Car]
    """The driver's cars, which it is no gain to block."""
    jumps: bool


def stop_worth(turn: Turn, route: Route) -> StopWorth:
    after = turn.after(route)
    move, distance = after.moves[-1], turn.traffic.track.distance
    to_go = int(distance[route.stop])
    blocks, own = blocked_by(move.car, after.traffic), turn.teams.cars_of(move.driver)
    jumps = bool(move.ramps_jumped(turn.traffic.track))
    return StopWorth(int(distance[move.start]) - to_go, to_go, move, blocks, own, jumps)


def blocked_by(car: Car, traffic: Traffic) -> tuple[Car, ...]:
    """The cars that would lose movement because this one stands where it does."""
    others = {other: space for other, space in traffic.cars.items() if other is not car}
    clear = Traffic.arrange(traffic.track, others, traffic.perches, squeeze=traffic.squeeze)

    def lost(other: Car, position: Traffic) -> int:
        return min(route.lost for route in routes(other, USUAL_SPEED, position))

    return tuple(other for other in others if lost(other, traffic) > lost(other, clear))


def describe_stop(worth: StopWorth) -> Words:
    """For plain mode, which has no track to show how far is left."""
    to_go: list[Words] = [] if worth.move.place else [[f"{worth.to_go} to go"]]
    return joined([_progress(worth), *to_go, *_loss(worth)], ", ")


def stop_row(worth: StopWorth, *, brief: bool = False) -> Words:
    """What tells one stop from the next."""
    parts, power = [_progress(worth), *_loss(worth)], worth.move.power
    if worth.jumps:
        parts.append(["jumps"])
    if worth.move.route.bonus and power and not brief:
        parts.append([f"uses {power.title()}"])
    if len(worth.blocks) > (1 if brief else 2):
        parts.append([f"blocks {len(worth.blocks)} cars"])
    elif worth.blocks:
        named: list[Words] = [
            ["your " if car in worth.own and not brief else "", car_name(car)]
            for car in sorted(worth.blocks, key=worth.own.__contains__)
        ]
        parts.append(["blocks ", *joined(named, " and ")])
    return joined(parts, ", ")


def _progress(worth: StopWorth) -> Words:
    place = worth.move.place
    return [f"finishes {ORDINALS[place - 1]}" if place else gains(worth.gained)]


def gains(steps: int, verb: str = "gains") -> str:
    """A car that is sent wide can end with more steps to go than it had."""
    return f"{verb} {steps}" if steps >= 0 else f"set back {-steps}"


def _loss(worth: StopWorth) -> list[Words]:
    lost = worth.move.route.lost
    return [[Span(f"loses {lost}", "warning")]] if lost else []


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
