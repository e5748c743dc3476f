"""Why one choice is better than another, in a line."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf

from wildride_tui.bots.bidding import hand_edge
from wildride_tui.bots.champion.race_trial import RaceTrial
from wildride_tui.bots.champion.trial import Trial
from wildride_tui.bots.pace import held_up, steps_to_go
from wildride_tui.rules.animals import move_animals
from wildride_tui.rules.auction import bid_amounts
from wildride_tui.rules.cards import Car, Card, Power
from wildride_tui.rules.decisions import Bid, Choice, PlaceBet, Play
from wildride_tui.rules.events import CarMoved
from wildride_tui.rules.phrases import counted
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.view import View

SUITS = 3
"""The edge at which a hand is said to suit a car."""


def reason_for(trial: Trial, view: View, better: Choice, given: Choice) -> str:
    if isinstance(view.decision, Bid):
        return _bid_reason(view, view.decision, better, given)
    if isinstance(better, Power):
        return f"{better.title()} wins more often on a track like this."
    if isinstance(better, int) and isinstance(given, int):
        if better < given:
            return "Your bids may win more cars than your cards can drive."
        return "The limit throws away bids that would pay."
    assert isinstance(trial, RaceTrial)
    if isinstance(view.decision, PlaceBet):
        assert isinstance(better, Car) and isinstance(given, Car)
        return _bet_reason(trial, view.decision, better, given)
    gains = sorted(_gains(trial, better, given), reverse=True)
    said = [words for worth, words in gains[:2] if worth > gains[0][0] / 4]
    return f"It {' and '.join(said) or 'leaves the cars better placed for the cards to come'}."


def _bid_reason(view: View, bid: Bid, better: Choice, given: Choice) -> str:
    car, power = bid.lot
    amounts = bid_amounts(view.hand, car)
    high, low = (amounts[card] if isinstance(card, Card) else 0 for card in (better, given))
    lot, edge = (
        name_of(car) + (f" with {power.title()}" if power else ""),
        hand_edge(car, view.hand),
    )
    if high == low:
        return "The same bid on a card with more lines, or fewer wilds, wins a tie."
    if high > low:
        suits = "suits your hand, and " * (edge > SUITS)
        return f"{lot} {suits}is worth ${high}M to you."
    if high:
        return f"${high}M may well buy {lot}, and ${low}M leaves too little profit."
    lacks = ": your hand has little speed for it" * (edge < -SUITS)
    return f"{lot} is not worth ${low}M to you{lacks}."


def _bet_reason(trial: RaceTrial, bet: PlaceBet, better: Car, given: Car) -> str:
    view, name = trial.view, name_of(better)
    pays = trial.planner.forecast.bet_returns(bet.number)
    if pays[better] > pays[given]:
        return f"{name} should pay ${pays[better]:.1f}M, and {name_of(given)} ${pays[given]:.1f}M."
    if view.teams.owners.get(better) == bet.seat:
        return f"You need {name} to do well anyway, and then this bet puts you clear."
    return f"{name_of(given)} pays more, but would not close the gap. {name} could."


def _gains(trial: RaceTrial, better: Choice, given: Choice) -> Iterator[tuple[float, str]]:
    """What the better choice does that the other does not, each with a rough worth."""
    view, stakes = trial.view, trial.outlook.stakes()
    turns = trial.driven(better), trial.driven(given)
    ours, theirs = (move_animals(turn.before, turn.traffic)[0] for turn in turns)
    for car in view.traffic.cars:
        gain = _car_gain(car, stakes[car] > 0, ours, theirs)
        yield from ((abs(stakes[car]) * steps, words) for steps, words in gain)
    if isinstance(better, Play) and isinstance(given, Play) and better.card != given.card:
        for car in view.traffic.cars:
            kept = given.card.speed_of(car) - better.card.speed_of(car)
            if stakes[car] > 0 and kept > 1:
                words = f"keeps your {given.card.speed_of(car)} for {name_of(car)} until later"
                yield stakes[car] * kept / 2, words
            elif stakes[car] < 0 and kept < -1 and (lost := _wasted(car, turns[0].moves)):
                yield -stakes[car] * lost, f"wastes {lost} of {name_of(car)}'s movement"


def _wasted(car: Car, moves: tuple[CarMoved, ...]) -> int:
    return sum(move.route.lost for move in moves if move.car is car)


def _car_gain(
    car: Car, friend: bool, ours: Traffic, theirs: Traffic
) -> Iterator[tuple[float, str]]:
    """In steps."""
    name, to_go = name_of(car), steps_to_go(ours.track)
    here, there = ours.cars.get(car, FINISH), theirs.cars.get(car, FINISH)
    if FINISH in (here, there):
        if ours.position(car) < theirs.position(car) and here == FINISH and friend:
            yield 12, f"gets {name} home" + " sooner" * (there == FINISH)
        elif not friend and here != FINISH:
            yield 12, f"keeps {name} from finishing"
        return
    distance = ours.track.distance
    ahead = distance[there] - distance[here] if max(distance[here], distance[there]) < inf else 0
    jam = held_up(car, 6, theirs) - held_up(car, 6, ours)
    if friend and ahead > 0:
        yield ahead, f"puts {name} {counted(int(ahead), 'step')} further on"
    elif not friend and ahead < 0:
        yield -ahead, f"leaves {name} {counted(int(-ahead), 'step')} further back"
    elif (to_go[there] - to_go[here]) * (1 if friend else -1) > 0.3:
        yield 0.5, f"gives {name} the {'better' if friend else 'worse'} line"
    if friend and jam > 1:
        yield jam / 2, f"leaves {name} an open road"
    elif not friend and jam < -1:
        yield -jam / 2, f"blocks {name}"
