"""What may differ from one table to the next: the deck, the payouts and the variants."""

from enum import StrEnum
from typing import NamedTuple

from wildride_tui.rules.cards import Card

Payouts = tuple[tuple[int, ...], ...]
"""A row for each betting line, a column for each paying place."""


class Betting(StrEnum):
    STANDARD = "standard"
    ODDS = "odds"


class RuleSet(NamedTuple):
    deck: tuple[Card, ...]
    prizes: tuple[int, ...]
    bet_payouts: Payouts
    odds_factors: Payouts
    betting: Betting = Betting.STANDARD
    squeeze: bool = False
    powers: bool = True
    quick: bool = False

    @property
    def with_powers(self) -> bool:
        """V1, V4."""
        return self.powers and not self.quick
