"""What may differ from one table to the next: the deck, the payouts and the variants."""

from enum import StrEnum
from typing import NamedTuple, TypeVar

from wildride_tui.rules.cards import Card
from wildride_tui.rules.errors import WildRideError

Way = TypeVar("Way", bound=StrEnum)
PODIUM = 3
"""The places on which bets pay."""

Payouts = tuple[tuple[int, ...], ...]
"""A row for each betting line, a column for each paying place."""


class Betting(StrEnum):
    STANDARD = "standard"
    ODDS = "odds"


class Bidding(StrEnum):
    LOT_BY_LOT = "lot-by-lot"
    ONE_PASS = "one-pass"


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


def checked(rules: RuleSet) -> RuleSet:
    """A program may name the betting by a plain word, as in `_replace(betting="odds")`."""
    for switch in ("squeeze", "powers", "quick"):
        if isinstance(value := getattr(rules, switch), str):
            raise WildRideError(f"The rule {switch} is True or False, not {value!r}.")
    betting = named(Betting, rules.betting)
    return rules if betting is rules.betting else rules._replace(betting=betting)


def named(kind: type[Way], word: str) -> Way:
    try:
        return kind("-".join(str(word).lower().replace("_", " ").split()))
    except ValueError:
        known = " or ".join(kind)
        raise WildRideError(f"The {kind.__name__.lower()} is {known}, not {word!r}.") from None
