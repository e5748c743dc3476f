"""Positions from seeded games, the same on every machine."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from random import Random
from typing import NamedTuple, TypeVar

from wildride_tui.demos.library import standard_rules
from wildride_tui.demos.scene_run import VIEWER
from wildride_tui.rules.cards import CARS, Car, Power
from wildride_tui.rules.deal import Deal, Lot, deal_sizes
from wildride_tui.rules.decisions import Choice, Play, PlayCard
from wildride_tui.rules.game import Game
from wildride_tui.rules.teams import Teams
from wildride_tui.rules.track import Track
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.turn import Turn

T = TypeVar("T")

PLAYERS = 2
"""Two draw from piles, so a hand is still full when the finish is near."""


class Dice:
    """Built on `Random.random` alone, which is all that Python keeps alike across versions."""

    def __init__(self, seed: str) -> None:
        self._random = Random(int.from_bytes(sha256(seed.encode()).digest())).random

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._random() * len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())


class Position(NamedTuple):
    """The solver owns one car, and a rival with no power has all the others."""

    traffic: Traffic
    own: Car
    power: Power | None = None

    @property
    def rivals(self) -> list[Car]:
        """Those still racing."""
        return [car for car in CARS if car in self.traffic.cars and car is not self.own]

    def begin(self, play: Play) -> Turn:
        owners = dict.fromkeys(CARS, VIEWER + 1) | {self.own: VIEWER}
        return Turn.begin(VIEWER, play, Teams(owners, {}, (self.power, None)), self.traffic)


def games(track: Track, dice: Dice) -> Iterator[list[Position]]:
    """One game after another, each as its turns, from every car's side, in a random order."""
    while True:
        yield dice.shuffled(list(_turns(track, dice)))


def _turns(track: Track, dice: Dice) -> Iterator[Position]:
    """No bot plays, so that no change to one changes a puzzle. Cars are steered by chance, and
    each card favours a straggler, as a close race has more in it to think about."""
    game = _quick_race(track, dice)
    while game.pending:
        decision, traffic = game.pending[0], game.traffic
        choice: Choice
        if isinstance(decision, PlayCard):
            if game.played:
                yield from (Position(traffic, car) for car in CARS if car in traffic.cars)
            choice = min(decision.options, key=partial(_front_of_top_car, traffic))
        else:
            options: tuple[Choice, ...] = decision.options
            choice = dice.pick(options)
        game.answer(decision.seat, choice)


def _front_of_top_car(traffic: Traffic, play: Play) -> float:
    return traffic.front(play.card.lines[0].car or traffic.running_order()[-1])


def _quick_race(track: Track, dice: Dice) -> Game:
    rules = standard_rules()._replace(quick=True)
    deck, (held, _) = dice.shuffled(rules.deck), deal_sizes(rules, PLAYERS)
    shares = [tuple(deck[seat::PLAYERS]) for seat in range(PLAYERS)]
    deal = Deal(
        grid=tuple(dice.shuffled(CARS)),
        hands=tuple(share[:held] for share in shares),
        piles=tuple(share[held:] for share in shares),
        lots=tuple(Lot(car, None) for car in dice.shuffled(CARS)),
    )
    return Game(track, rules, deal)
