"""Ratings, by openskill's Plackett-Luce model, which takes a whole table's finishing order."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, permutations, product
from statistics import fmean
from typing import NamedTuple

FIRST_RATING = 1500
POINTS_PER_MU = 40


class Skill(NamedTuple):
    """The defaults are the model's own, for a newcomer."""

    mu: float = 25.0
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        return round(FIRST_RATING + POINTS_PER_MU * (self.mu - Skill().mu))


def rate(who: Sequence[Hashable], before: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    """Each seat's skill after a game. One player in several seats gets the mean of them.

    A tie gets the mean of every order that it could have been. The model's own way with ties
    can rate joint winners below third place.
    """
    from openskill.models import PlackettLuce

    if len(set(who)) == 1:
        return list(before)
    model, outcomes = PlackettLuce(), defaultdict(list)
    for order in _orders(ranks):
        teams = model.rate([[model.rating(*before[seat])] for seat in order])
        for seat, (after,) in zip(order, teams, strict=True):
            outcomes[who[seat]].append((after.mu, after.sigma))
    return [Skill._make(map(fmean, zip(*outcomes[player], strict=True))) for player in who]


def _orders(ranks: Sequence[int]) -> Iterator[list[int]]:
    """The seats from first to last, with the ties broken in every way."""
    levels = [[seat for seat, own in enumerate(ranks) if own == rank] for rank in sorted({*ranks})]
    return (list(chain(*order)) for order in product(*map(permutations, levels)))
