"""The score sheet (E2, E3, V3, V6)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.rules.bets import Bet, winnings
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.rules.ruleset import RuleSet
from wildride_tui.rules.teams import Teams

LONGEST_SEASON = 8


class Score(NamedTuple):
    """One player's row. Every sum is in $M."""

    prizes: int
    bets: tuple[tuple[Bet, int], ...]
    """Each bet, and what it paid."""
    prices: int
    best_place: int
    """From 1; one past the last place if no car of theirs finished."""

    @property
    def winnings(self) -> int:
        """From all the bets."""
        return sum(paid for _, paid in self.bets)

    @property
    def total(self) -> int:
        return self.prizes + self.winnings - self.prices

    @property
    def standing(self) -> tuple[int, int]:
        """E3: most money wins, then the best-placed car."""
        return self.total, -self.best_place


class Result(NamedTuple):
    places: tuple[Car, ...]
    scores: tuple[Score, ...]

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(score.total for score in self.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return winners(self.scores)


def winners(scores: Sequence[Score]) -> tuple[int, ...]:
    best = max(score.standing for score in scores)
    return tuple(seat for seat, score in enumerate(scores) if score.standing == best)


def score_race(
    places: tuple[Car, ...], teams: Teams, bets: Sequence[Bet], rules: RuleSet
) -> Result:
    prizes = dict(zip(places, rules.prizes, strict=False))

    def score(seat: int) -> Score:
        cars = teams.cars_of(seat)
        finishes = [place for place, car in enumerate(places, 1) if car in cars]
        return Score(
            prizes=sum(prizes.get(car, 0) for car in cars),
            bets=tuple((bet, winnings(bet, places, rules)) for bet in bets if bet.seat == seat),
            prices=sum(teams.prices.get(car, 0) for car in cars),
            best_place=min(finishes, default=len(CARS) + 1),
        )

    return Result(places, tuple(map(score, range(len(teams.powers)))))


def score_tour(results: Sequence[Result]) -> tuple[Score, ...]:
    """V3: each seat's races added up."""
    return tuple(
        Score(
            prizes=sum(score.prizes for score in scores),
            bets=tuple(bet for score in scores for bet in score.bets),
            prices=sum(score.prices for score in scores),
            best_place=min(score.best_place for score in scores),
        )
        for scores in zip(*(result.scores for result in results), strict=True)
    )
