"""One seat's chance of winning the game, summed over every order in which the cars may finish."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import permutations
from math import sqrt, tanh
from operator import itemgetter, mul, truediv
from typing import NamedTuple

from wildride_tui.rules.bets import Bet, payouts
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.ruleset import RuleSet

Order = tuple[int, ...]
"""Cars by their numbers, winner first."""
OWN_LOYALTY, RIVAL_LOYALTY = 0.3, 0.15
"""The share of a bet still to come that is counted as placed on a seat's own best car."""
SPREAD = 0.33
"""How far two seats' takings from such a bet may differ, as a share of its top payout."""
PRIDE = 0.02
"""The share of the answer that follows the margin, so that a settled game is still played well."""


class Ledger(NamedTuple):
    """All that turns a finishing order into money, as one seat knows it."""

    seat: int
    rules: RuleSet
    owners: tuple[int | None, ...]
    debts: tuple[int, ...]
    bets: tuple[tuple[tuple[Bet, float], ...], ...]
    """Each bet made: what it may have been, with the chance of each."""
    bets_to_come: range


class Standings:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self._to_come = [payouts(number, 2, ledger.rules) for number in ledger.bets_to_come]
        self._takings = cache(self._takings_from_bets)
        self._levels = cache(self._chances_by_level)

    def chance(self, places: Order, strengths: Mapping[int, float]) -> float:
        """`strengths` has the cars still racing, in order of number; none if the race is over."""
        if not strengths:
            return self.chance_after(places)
        each, totals = list(strengths.values()), [1.0]
        for strength in each:
            totals += [total + strength for total in totals]
        levels = self._levels(places, tuple(strengths))
        # From the last place back to the first, a whole level of the tree of orders at a time.
        chances = levels[-1]
        for depth in reversed(range(len(levels) - 1)):
            next_car, still_racing = _branches(len(each), depth)
            weighted = [map(mul, next_car(each), chances)] * (len(each) - depth)
            sums = map(sum, zip(*weighted, levels[depth], strict=False))
            chances = list(map(truediv, sums, still_racing(totals)))
        return chances[0]

    def chance_after(self, order: Order) -> float:
        """If just these cars finish. What doubt is left is in the rivals' bets."""
        seat, rules, owners = self.ledger[:3]
        takings, doubts = self._takings(order[: len(rules.bet_payouts[0])])
        money, best = takings[:], [len(CARS)] * len(takings)
        for place in reversed(range(len(order))):
            if (owner := owners[order[place]]) is not None:
                money[owner] += rules.prizes[place]
                best[owner] = place
        chance, least = 1.0, 99.0
        for rival, doubt in doubts:
            tie = (best[seat] < best[rival]) - (best[seat] > best[rival])  # E3
            lead = money[seat] - money[rival] + tie / 2
            chance *= (1 + tanh(lead / doubt)) / 2
            least = min(least, lead)
        return (1 - PRIDE) * chance + PRIDE * (1 + tanh(least / 12)) / 2

    def _chances_by_level(self, places: Order, racing: Order) -> list[list[float]]:
        """For each count of cars still to finish, the chance after each order of so many."""
        # The sixth car is taken to finish, which halves the work: its prize is seldom anything.
        deepest = min(len(racing), len(CARS) - 1 - len(places))
        levels = [
            [self.chance_after(places + order) for order in permutations(racing, depth)]
            for depth in range(deepest)
        ]
        return [*levels, [self.chance_after(places + order) for order in permutations(racing)]]

    def _takings_from_bets(self, podium: Order) -> tuple[list[float], list[tuple[int, float]]]:
        """Each seat's likely takings less its debts, and each rival with the doubt about theirs."""
        seat, rules, owners, debts, bets, _ = self.ledger
        takings = [-float(debt) for debt in debts]
        unsure = 0.1 + sum((SPREAD * max(paid)) ** 2 for paid in self._to_come)
        variances = [unsure] * len(debts)
        places = {CARS[car]: place for place, car in enumerate(podium)}
        for maybe in bets:
            mean = square = 0.0
            for bet, chance in maybe:
                if bet.car in places:
                    paid = payouts(bet.number, bet.position, rules)[places[bet.car]]
                    mean, square = mean + chance * paid, square + chance * paid * paid
            takings[bet.seat] += mean
            variances[bet.seat] += square - mean * mean
        placed = [owners[car] for car in podium]
        for place, owner in enumerate(placed):
            if owner is not None and owner not in placed[:place]:
                loyalty = OWN_LOYALTY if owner == seat else RIVAL_LOYALTY
                takings[owner] += loyalty * sum(paid[place] for paid in self._to_come)
        return takings, [(s, 1.1 * sqrt(v)) for s, v in enumerate(variances) if s != seat]


standings_of = lru_cache(maxsize=16)(Standings)
"""A ledger changes only when bets are made, so most decisions find their standings ready."""

Picker = Callable[[Sequence[float]], Sequence[float]]


@cache
def _branches(cars: int, depth: int) -> tuple[Picker, Picker]:
    """Pickers of the last car of each order one deeper, and of the set left by each at this depth.

    Each picks one item too many, which is never read, so that it always gives a tuple.
    """
    last = [order[-1] for order in permutations(range(cars), depth + 1)]
    everyone = 2**cars - 1
    left = [everyone - sum(2**car for car in order) for order in permutations(range(cars), depth)]
    return itemgetter(*last, 0), itemgetter(*left, 0)
