"""How a seat in a playout weighs one car against another."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wildride_tui.rules.bets import Bet, payouts
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.ruleset import RuleSet
from wildride_tui.rules.teams import Teams

Stakes = Sequence[float]
"""By a car's number, what a step by it is worth to a seat. One by its own car is about 1."""


class Policy(NamedTuple):
    rival: float
    """What a step by a rival's car costs."""
    duel: float
    """What it costs besides, shared among the rivals."""
    stable: float
    """And for each other car that its owner has."""
    stray: float
    """What a step by a car with no owner costs."""
    backing: float
    """What a bet adds that would pay as much as the first prize."""
    crowd: float
    """What such a bet by every rival takes away."""
    cooling: float
    """How fast a rival's car matters less for each step that it is behind the leader."""
    despair: float
    """The same for a car that the seat wishes well."""
    thrift: float
    """The share of a card's usual worth that is lost by not having it later."""
    haste: float
    """The leader's steps to go at which thrift is halved."""
    home: float
    """Steps that getting home is worth, over and above the steps it takes."""

    def interests(self, seat: int, teams: Teams, bets: Iterable[Bet], rules: RuleSet) -> Stakes:
        """A seat's stakes in cars that are level with the leader."""
        rivals, owners = len(teams.powers) - 1, list(teams.owners.values())
        interests = []
        for owner in map(teams.owners.get, CARS):
            if owner is None:
                interests.append(-self.stray)
            elif owner == seat:
                interests.append(1)
            else:
                others = owners.count(owner) - 1
                interests.append(-self.rival - self.duel / rivals - self.stable * others)
        for bet in bets:
            weight = self.backing if bet.seat == seat else -self.crowd / rivals
            paid = max(payouts(bet.number, bet.position, rules))
            interests[CARS.index(bet.car)] += weight * min(2, paid / max(1, *rules.prizes))
        return interests

    def stakes(self, interests: Stakes, to_go: Sequence[float]) -> tuple[Stakes, float]:
        """The stakes as the race stands, and the thrift. A car with nothing to go is home."""
        lead, cooling, despair = min(filter(None, to_go)), self.cooling, self.despair
        stakes = [
            steps and stake / (1 + (despair if stake > 0 else cooling) * (steps - lead))
            for stake, steps in zip(interests, to_go, strict=True)
        ]
        return stakes, self.thrift * lead / (lead + self.haste)
