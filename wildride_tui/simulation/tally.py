"""What a run of games adds up to. Every count is a whole number, so order never matters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from math import lcm, sqrt
from typing import NamedTuple

from wildride_tui.rules.cards import Car, Power
from wildride_tui.rules.deal import MAX_PLAYERS
from wildride_tui.rules.events import AnimalMoved, CarMoved, Event
from wildride_tui.rules.game import Game
from wildride_tui.rules.ruleset import PODIUM
from wildride_tui.rules.track import Animal, Ramp

WHOLE_WIN = lcm(*range(1, MAX_PLAYERS + 1))
"""Wins are counted in parts so small that any number of winners can share one."""


class Share(NamedTuple):
    """So many games, of so many."""

    part: float
    whole: int

    @property
    def rate(self) -> float:
        return self.part / self.whole if self.whole else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the true rate."""
        z, trials = 1.96, max(self.whole, 1)
        middle = self.part + z * z / 2
        spread = z * sqrt(self.part * (1 - self.rate) + z * z / 4)
        low, high = ((middle + side * spread) / (trials + z * z) for side in (-1, 1))
        return max(0.0, low), min(1.0, high)


class Tally:
    def __init__(self) -> None:
        self.finishers: Counter[int] = Counter()
        """Games, by how many cars finished."""
        self.entry_wins: Counter[int] = Counter()
        self.mistakes: Counter[int] = Counter()
        """Decisions that a user's bot failed, by its place in the list of players."""
        # The rest are for a board's designer.
        self.cards_played: Counter[int] = Counter()
        self.seat_wins: Counter[int] = Counter()
        self.power_wins: Counter[Power] = Counter()
        self.powers_kept: Counter[Power] = Counter()
        self.grid_wins: Counter[int] = Counter()
        self.colour_wins: Counter[Car] = Counter()
        self.times: Counter[Ramp | Animal] = Counter()
        """Jumps of a ramp, and moves that an animal cut short."""
        self.games_with: Counter[Ramp | Animal] = Counter()
        self.leaps: Counter[Animal] = Counter()
        """Times an animal passed over an occupied space of its own (W7)."""
        self.lost: Counter[int] = Counter()
        """Movement lost, by the space on which the car was stopped."""

    def add(self, other: Tally) -> None:
        for name, counter in vars(other).items():
            if counter:
                getattr(self, name).update(counter)

    def count_result(self, game: Game, entries: Sequence[int]) -> None:
        """`entries` has, for each seat, its player's place in the list of players."""
        assert game.result
        self.finishers[len(game.result.places)] += 1
        for seat, share in _shares_of_win(game):
            self.entry_wins[entries[seat]] += share

    def count_race(self, game: Game, events: Iterable[Event]) -> None:
        self.cards_played[len(game.played)] += 1
        self.powers_kept.update(filter(None, game.teams.powers))
        for seat, share in _shares_of_win(game):
            self.seat_wins[seat] += share
            if power := game.teams.powers[seat]:
                self.power_wins[power] += share
        for car in game.traffic.places[:1]:
            self.grid_wins[game.deal.grid.index(car)] += 1
            self.colour_wins[car] += 1

        track = game.traffic.track
        met: list[Ramp | Animal] = []
        for event in events:
            if isinstance(event, CarMoved):
                route = event.route
                met += event.ramps_jumped(track)
                met += [blocker for blocker in event.blockers if isinstance(blocker, Animal)]
                if route.lost:
                    self.lost[route.stop] += route.lost
            elif isinstance(event, AnimalMoved):
                to = len(event.animal.perches) if event.to is None else event.to
                self.leaps[event.animal] += to > event.start + 1
        self.times.update(met)
        self.games_with.update(set(met))

    @property
    def games(self) -> int:
        return self.finishers.total()

    def wins(self, entry: int) -> Share:
        return Share(self.entry_wins[entry] / WHOLE_WIN, self.games)

    @property
    def full_podiums(self) -> Share:
        return Share(sum(n for cars, n in self.finishers.items() if cars >= PODIUM), self.games)


def mean(counts: Counter[int]) -> float:
    return sum(value * times for value, times in counts.items()) / max(counts.total(), 1)


def _shares_of_win(game: Game) -> list[tuple[int, int]]:
    assert game.result
    winners = game.result.winners
    return [(seat, WHOLE_WIN // len(winners)) for seat in winners]
