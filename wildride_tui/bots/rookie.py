"""A bot that looks one card ahead."""

from math import ceil
from random import Random

from wildride_tui.bots.default_driving import default_choice, drive_by_default
from wildride_tui.rules.auction import bid_amounts
from wildride_tui.rules.cards import CARS, Car, Card, Power, total_for
from wildride_tui.rules.decisions import (
    Bid,
    Choice,
    Decision,
    KeepPower,
    LimitCars,
    PlaceBet,
    Play,
    PlayCard,
)
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View

FAVOURITE_POWERS = (
    Power.DETERMINED,
    Power.CUNNING,
    Power.AGGRESSIVE,
    Power.UNPREDICTABLE,
    Power.STRATEGIC,
    Power.TRICKY,
)
FINISH_BONUS = 6
"""Steps that getting home is worth, over and above the steps it takes."""
RIVAL_WEIGHT = 0.3
"""What a rival's step costs, in steps of one's own."""


class Rookie:
    limits_cars = True

    def __init__(self, rng: Random | None = None) -> None:
        """It leaves nothing to chance, and takes `rng` only because every bot does."""

    def choose(self, view: View, decision: Decision) -> Choice:
        match decision:
            case Bid():
                return _bid(view, decision)
            case LimitCars():
                return ceil(len(CARS) / len(view.hand_sizes))  # A fair share.
            case KeepPower():
                return min(decision.options, key=FAVOURITE_POWERS.index)
            case PlayCard():
                return max(decision.options, key=lambda play: _worth(play, decision.seat, view))
            case PlaceBet():
                return min(decision.options, key=lambda car: _outlook(car, decision.seat, view))
        assert view.turn
        return default_choice(view.turn)


def _bid(view: View, bid: Bid) -> Card | None:
    """Pay more for a car that the hand can push, and less for each car already owned."""
    car = bid.lot.car
    average = sum(total_for(other, view.hand) for other in CARS) / len(CARS)
    limit = 4 * total_for(car, view.hand) / max(average, 1) - len(view.teams.cars_of(bid.seat))
    amounts = bid_amounts(view.hand, car)
    if affordable := [card for card, amount in amounts.items() if amount <= limit]:
        return max(affordable, key=lambda card: (amounts[card], len(card.lines)))
    return None if None in bid.options else min(amounts, key=amounts.__getitem__)


def _steps_to_go(car: Car, traffic: Traffic) -> float:
    space = traffic.cars.get(car, FINISH)
    return -FINISH_BONUS if space == FINISH else traffic.track.distance[space]


def _worth(play: Play, seat: int, view: View) -> float:
    worth = 0.0
    after = drive_by_default(Turn.begin(seat, play, view.teams, view.traffic)).traffic
    for car in view.traffic.cars:
        gain = _steps_to_go(car, view.traffic) - _steps_to_go(car, after)
        worth += gain if view.teams.owners.get(car) == seat else -RIVAL_WEIGHT * gain
    return worth


def _outlook(car: Car, seat: int, view: View) -> tuple[float, int]:
    """Lower is likelier to win: near the finish, with speed still in hand."""
    to_go = _steps_to_go(car, view.traffic)
    if car in view.traffic.cars:
        to_go -= 0.2 * total_for(car, view.hand)
    return to_go, view.traffic.position(car)
