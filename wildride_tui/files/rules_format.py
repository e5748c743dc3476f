"""The rule-set file, format 1: the deck, the payouts and the house rules."""

from __future__ import annotations

from typing import Literal

from wildride_tui.files.board_format import Model
from wildride_tui.rules.cards import WILD, Car, Card, Line
from wildride_tui.rules.ruleset import Betting, RuleSet


def parse_card(text: str) -> Card:
    """The inverse of `str(card)`: 'red 6, wild 2'."""
    lines = (line.split() for line in text.split(","))
    return Card(tuple(Line(None if name == WILD else Car(name), int(n)) for name, n in lines))


class RulesFile(Model):
    format: Literal[1]
    deck: tuple[str, ...]
    prizes: tuple[int, ...]
    bet_payouts: tuple[tuple[int, ...], ...]
    odds_factors: tuple[tuple[int, ...], ...]
    betting: Betting = Betting.STANDARD
    squeeze: bool = False
    powers: bool = True
    quick: bool = False

    def build(self) -> RuleSet:
        return RuleSet(
            tuple(map(parse_card, self.deck)),
            self.prizes,
            self.bet_payouts,
            self.odds_factors,
            self.betting,
            self.squeeze,
            self.powers,
            self.quick,
        )
