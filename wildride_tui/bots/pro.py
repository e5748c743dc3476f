"""A bot that judges each choice by the money it can then expect."""

from functools import cached_property
from random import Random
from typing import Protocol

from wildride_tui.bots.bidding import choose_bid
from wildride_tui.bots.evaluation import POWER_WORTH
from wildride_tui.bots.forecast import Forecast
from wildride_tui.bots.steering import Stakes, drive_quickly
from wildride_tui.rules.animals import move_animals
from wildride_tui.rules.cards import Car, Hand, without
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
from wildride_tui.rules.movement import Route
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View

SHORTLIST = 3
"""How many plays get a second, closer look."""


class Pro:
    def __init__(self, rng: Random | None = None) -> None:
        """It leaves nothing to chance, and takes `rng` only because every bot does."""

    def choose(self, view: View, decision: Decision) -> Choice:
        if isinstance(decision, Bid):
            return choose_bid(decision, view.hand, view)
        if isinstance(decision, LimitCars):
            return max(decision.options)  # It bids only where it expects a profit.
        if isinstance(decision, KeepPower):
            return max(decision.options, key=POWER_WORTH.__getitem__)
        planner = Planner(view, decision.seat)
        if isinstance(decision, PlayCard):
            return planner.best_plays(decision, SHORTLIST)[0][1].play
        if isinstance(decision, PlaceBet):
            returns = planner.forecast.bet_returns(decision.number)
            return max(returns, key=returns.__getitem__)
        assert view.turn
        return planner.steering(view.turn)[0][1]


class Judge(Protocol):
    def worth(self, traffic: Traffic, hand: Hand) -> float: ...

    def stakes(self) -> Stakes: ...


class Planner:
    """Looks ahead to the end of one card. Its lists come best first, each item with its worth."""

    def __init__(self, view: View, seat: int, judge: Judge | None = None) -> None:
        """Positions are judged by the pro's forecast, unless another judge is given."""
        self.view, self.seat = view, seat
        self.judge = judge or self.forecast
        self._worths: dict[object, float] = {}

    @cached_property
    def forecast(self) -> Forecast:
        player = self.seat if self.view.to_play is None else self.view.to_play
        return Forecast(self.view, self.seat, (player + 1) % len(self.view.hand_sizes))

    @cached_property
    def stakes(self) -> Stakes:
        turn = self.view.turn
        if turn and turn.seat != self.seat:
            # Cunning on a rival's card: expect the rival to favour their own cars.
            return {car: 1 if turn.teams.owners.get(car) == turn.seat else -1 for car in Car}
        return self.judge.stakes()

    def worth(self, turn: Turn) -> float:
        """What a turn is worth if the rest of it is driven quickly."""
        done = drive_quickly(turn, self.stakes)
        ending = (turn.play.card, done.traffic.places, *done.traffic.cars.values())
        if ending not in self._worths:
            traffic, _ = move_animals(done.before, done.traffic)
            hand = self.view.hand if self.view.turn else without(self.view.hand, turn.play.card)
            self._worths[ending] = self.judge.worth(traffic, hand)
        return self._worths[ending]

    def begin(self, play: Play) -> Turn:
        return Turn.begin(self.seat, play, self.view.teams, self.view.traffic)

    def best_plays(self, decision: PlayCard, count: int) -> list[tuple[float, Turn]]:
        """The most promising plays, each driven to its end with care."""
        turns = sorted(map(self.begin, decision.options), key=self.worth, reverse=True)
        driven = [self.drive(turn) for turn in turns[:count]]
        return sorted(((self.worth(turn), turn) for turn in driven), key=_worth, reverse=True)

    def drive(self, turn: Turn) -> Turn:
        while decision := turn.decision:
            choice = decision.options[0] if len(decision.options) == 1 else None
            turn = turn.after(choice or self.steering(turn)[0][1])
        return turn

    def steering(self, turn: Turn) -> list[tuple[float, Car | Route]]:
        """The answers to the turn's decision, as whoever must give one would rank them."""
        assert turn.decision
        options: tuple[Car | Route, ...] = turn.decision.options
        ranked = [(self.worth(turn.after(option)), option) for option in options]
        return sorted(ranked, key=_worth, reverse=turn.decision.seat == self.seat)


def _worth(ranked: tuple[float, object]) -> float:
    return ranked[0]
