"""The champion: each decision is a trial, and it takes the choice that wins most often.

Its budgets count tries, not seconds, so a seed gives the same game on any machine.
"""

from collections.abc import Sequence
from random import Random

from wildride_tui.bots.champion.auction_trial import AuctionTrial
from wildride_tui.bots.champion.race_trial import RaceTrial
from wildride_tui.bots.champion.trial import Trial, best_choice
from wildride_tui.rules.cards import Card
from wildride_tui.rules.decisions import Bid, Choice, Decision, KeepPower, LimitCars
from wildride_tui.rules.view import View


class Champion:
    limits_cars = True

    def __init__(self, rng: Random, effort: float = 1) -> None:
        """`effort` scales every budget."""
        self.rng, self.effort = rng, effort

    def choose(self, view: View, decision: Decision) -> Choice:
        if len(decision.options) == 1:
            return decision.options[0]
        return best_choice(trial_of(view, decision, self.rng), self.rng, self.effort)


def trial_of(
    view: View, decision: Decision, rng: Random, rounds: int = 1, sealed: Sequence[Card | None] = ()
) -> Trial:
    if isinstance(decision, Bid | LimitCars | KeepPower):
        return AuctionTrial(view, decision, sealed)
    return RaceTrial(view, decision, rng, rounds)
