"""Choosing a car to bet on."""

from __future__ import annotations

from wildride_tui.rules.bets import payouts
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import (
    PlaceBet,
)
from wildride_tui.rules.ruleset import Betting
from wildride_tui.ui.race.choosers.chooser import CarChooser
from wildride_tui.words.narration import slashed
from wildride_tui.words.text import (
    ORDINALS,
    Words,
    car_name,
    money,
)


class BetChooser(CarChooser):
    topic = "betting"

    def pays(self, car: Car) -> tuple[int, ...]:
        assert isinstance(self.view.decision, PlaceBet)
        position = self.view.traffic.position(car)
        return payouts(self.view.decision.number, position, self.view.rules)

    def about(self, car: Car) -> Words:
        odds = self.view.rules.betting is Betting.ODDS
        backed = ", ".join(str(bet.number + 1) for bet in self.view.bets if bet.car is car)
        return [
            *super().about(car),
            slashed(self.pays(car)) if odds else backed and f"bet {backed}",
        ]

    def prompt(self) -> Words:
        paying = zip(self.pays(self.choice), ORDINALS, strict=False)
        pays = ", ".join(f"{money(amount)} for {place}" for amount, place in paying if amount)
        return self.asks(["a free, secret bet on ", car_name(self.choice), f"? {pays}."])
