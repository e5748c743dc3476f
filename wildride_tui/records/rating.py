"""Ratings, by openskill's Plackett-Luce model, which takes a whole table's finishing order."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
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
    """Each seat's skill after a game. One bot in several seats gets the mean of their changes."""
    from openskill.models import PlackettLuce

    if len(set(who)) == 1:
        return list(before)
    model = PlackettLuce()
    teams = model.rate([[model.rating(*skill)] for skill in before], ranks=list(ranks))

    def after(player: Hashable) -> Skill:
        own = [team[0] for other, team in zip(who, teams, strict=True) if other == player]
        return Skill(fmean(each.mu for each in own), fmean(each.sigma for each in own))

    return list(map(after, who))
