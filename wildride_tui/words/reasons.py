"""Why one choice is better than another, in a line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf
from random import Random
from typing import NamedTuple

from wildride_tui.bots.bidding import hand_edge
from wildride_tui.bots.champion.outlook import TurnEnd
from wildride_tui.bots.champion.race_trial import RaceTrial
from wildride_tui.bots.champion.trial import Trial
from wildride_tui.bots.pace import held_up
from wildride_tui.phrases import counted
from wildride_tui.rules.auction import bid_amounts
from wildride_tui.rules.cards import CARS, Car, Card, Power
from wildride_tui.rules.decisions import Bid, Choice, PlaceBet, PlayCard
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.words.text import as_text, expected_money, money

SUITS = 3
"""The edge at which a hand is said to suit a car."""
DEALS = 60

Found = tuple[float, str]
"""A gain's size in steps, and its words."""


class Gain(NamedTuple):
    """Something that the better choice does for a car, and the other does not."""

    worth: float
    words: str
    """With `{}` for the car."""
    car: Car
    later: bool = False
    """Whether it is only likely, and comes with the next cards."""


def reason_for(trial: Trial, view: View, better: Choice, given: Choice) -> str:
    if isinstance(view.decision, Bid):
        return _bid_reason(view, view.decision, better, given)
    if isinstance(better, Power):
        return f"{better.title()} wins more often on a track like this."
    if isinstance(better, int) and isinstance(given, int):
        if better < given:
            return "Your bids may win more cars than your cards can drive."
        return "A lower limit can only lose you cars that you bid for."
    assert isinstance(trial, RaceTrial)
    if isinstance(view.decision, PlaceBet):
        assert isinstance(better, Car) and isinstance(given, Car)
        return _bet_reason(trial, view.decision, better, given)
    return driving_reason(trial, trial.driven(better), trial.driven(given))


def driving_reason(trial: RaceTrial, better: Turn, given: Turn, subject: str = "It") -> str:
    """For two cards, or two ways with one, each driven to its end."""
    return _sentence(sorted(_gains(trial, better, given), reverse=True), subject)


def _bid_reason(view: View, bid: Bid, better: Choice, given: Choice) -> str:
    car, power = bid.lot
    amounts = bid_amounts(view.hand, car)
    high, low = (amounts[card] if isinstance(card, Card) else 0 for card in (better, given))
    lot = name_of(car) + (f" with {power.title()}" if power else "")
    edge = hand_edge(car, view.hand)
    if high == low:
        return "The same bid on a card with more lines, or fewer wilds, wins a tie."
    if high > low:
        suits = "suits your hand, and " if edge > SUITS else ""
        return as_text([f"{lot} {suits}is worth ", money(high), " to you."])
    if high:
        buys = [money(high), f" may well buy {lot}, and "]
        return as_text([*buys, money(low), " leaves too little profit."])
    lacks = ": your hand has little speed for it" if edge < -SUITS else ""
    return as_text([f"{lot} is not worth ", money(low), f" to you{lacks}."])


def _bet_reason(trial: RaceTrial, bet: PlaceBet, better: Car, given: Car) -> str:
    view, name = trial.view, name_of(better)
    pays = trial.planner.forecast.bet_returns(bet.number)
    more, less = expected_money(pays[better]), expected_money(pays[given])
    if round(pays[better], 1) > round(pays[given], 1):
        return as_text([f"{name} should pay ", more, f", and {name_of(given)} ", less, "."])
    own = "your own " if view.teams.owners.get(better) == bet.seat else ""
    return f"{name_of(given)} should pay no less, but backing {own}{name} wins more often."


def _sentence(gains: Sequence[Gain], subject: str) -> str:
    """Tell the two biggest gains, or only the first if the second hardly counts."""
    said = [gain for gain in gains[:2] if gain.worth > gains[0].worth / 4]
    if not said:
        return "No one car shows why, but the search gives it the better chance."
    first, last = said[0], said[-1]
    if first.words == last.words:
        parts = [first.words.format(" and ".join(name_of(gain.car) for gain in said))]
    else:
        parts = [gain.words.format(name_of(gain.car)) for gain in said]
    if first.later and last.later:
        return f"{subject} {_later(' and '.join(parts))}."
    parts = [_later(part) if gain.later else part for gain, part in zip(said, parts, strict=False)]
    return f"{subject} {' and '.join(parts)}."


def _later(gain: str) -> str:
    return f"should {gain} over the next cards"


def _gains(trial: RaceTrial, better: Turn, given: Turn) -> Iterator[Gain]:
    ours, theirs = trial.ending(better), trial.ending(given)
    stakes, later = trial.outlook.stakes(), _steps_gained_later(trial, ours, theirs)
    for car in trial.view.traffic.cars:
        friend = stakes[car] > 0
        found = list(_on_the_track(car, friend, ours.traffic, theirs.traffic))
        if not found and (steps := later[car] * (1 if friend else -1)) > 0.3:
            about = f"about {counted(round(steps), 'step')}" if steps > 0.5 else "ground"
            verb = "gain" if friend else "cost"
            yield Gain(abs(stakes[car]) * steps, f"{verb} {{}} {about}", car, later=True)
        if isinstance(trial.decision, PlayCard):
            found += _in_the_hand(car, friend, better, given.play.card)
        yield from (Gain(abs(stakes[car]) * steps, words, car) for steps, words in found)


def _steps_gained_later(trial: RaceTrial, better: TurnEnd, given: TurnEnd) -> dict[Car, float]:
    """How much further on each car usually is, two rounds after the better choice."""
    outlook, rng, gained = trial.outlook, Random(0), dict.fromkeys(CARS, 0.0)
    for _ in range(DEALS):
        deal = outlook.guess(rng)
        for sign, ending in (-1, better), (1, given):
            playout = outlook.played_on(ending, deal, 2 * trial.turns)
            for car, space in zip(CARS, playout.at, strict=True):
                gained[car] += sign * outlook.field.to_go[space] / DEALS
    return gained


def _on_the_track(car: Car, friend: bool, ours: Traffic, theirs: Traffic) -> Iterator[Found]:
    here, there = ours.cars.get(car, FINISH), theirs.cars.get(car, FINISH)
    if FINISH in (here, there):
        if friend and here == FINISH and there != FINISH:
            yield 12, "gets {} home"
        elif friend and here == FINISH and ours.position(car) < theirs.position(car):
            yield 12, "gets {} home sooner"
        elif not friend and here != FINISH:
            yield 12, "keeps {} from finishing"
        return
    distance = ours.track.distance
    ahead = distance[there] - distance[here] if max(distance[here], distance[there]) < inf else 0
    jam = held_up(car, 6, theirs) - held_up(car, 6, ours)
    if friend and ahead > 0:
        yield ahead, f"puts {{}} {counted(int(ahead), 'step')} further on"
    elif not friend and ahead < 0:
        yield -ahead, f"leaves {{}} {counted(int(-ahead), 'step')} further back"
    if friend and jam > 1:
        yield jam / 2, "gives {} a clearer road"
    elif not friend and jam < -1:
        yield -jam / 2, "blocks {}"


def _in_the_hand(car: Car, friend: bool, turn: Turn, kept: Card) -> Iterator[Found]:
    saved = kept.speed_of(car) - turn.play.card.speed_of(car)
    lost = sum(move.route.lost for move in turn.moves if move.car is car)
    if friend and saved > 1:
        yield saved / 2, f"keeps your {kept.speed_of(car)} for {{}} until later"
    elif not friend and saved < -1 and lost:
        yield lost, f"wastes {lost} of {{}}'s movement"
