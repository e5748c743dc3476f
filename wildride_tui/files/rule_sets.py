"""The rule-set file, format 1: the deck, the payouts and the house rules."""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from wildride_tui.files.boards.format import MOST_BET_LINES, TOP_SPEED
from wildride_tui.files.folders import shipped_folder
from wildride_tui.files.reading.faults import Faults, Faulty
from wildride_tui.files.reading.model import Model
from wildride_tui.files.reading.schema import any_case
from wildride_tui.files.reading.validation import validate
from wildride_tui.files.reading.yaml_file import SUFFIXES, read_yaml
from wildride_tui.files.typed import find_file
from wildride_tui.phrases import did_you_mean, quote
from wildride_tui.rules.cards import CARS, WILD, Car, Card, Line
from wildride_tui.rules.deal import MAX_PLAYERS
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.ruleset import PODIUM, Betting, Bidding, RuleSet, checked

STANDARD_RULES = shipped_folder() / "rules" / "standard.yaml"
LARGEST_DECK = 60
"""Three players then hold 20 cards each, before their speed-8 cards."""
LINE = re.compile(r"\s*([^\W\d]+)\s*(-?[0-9]{1,9})\s*")


class CardError(WildRideError, ValueError):
    """Also a ValueError, so that a model reports it as a fault of the field."""

    def __init__(self, text: str, cause: str, fix: str) -> None:
        super().__init__(f"The card {quote(text)} {cause}. {fix}")


@lru_cache(maxsize=256)
def parse_card(text: str) -> Card:
    """The inverse of `str(card)`: 'red 6, wild 2'. Raises CardError."""
    written = text.rstrip(", ").split(",")
    if len(written) > len(CARS):
        raise CardError(text, f"has {len(written)} lines", f"A card holds {len(CARS)} at most.")
    lines = tuple(_parse_line(line, text) for line in written)
    cars = [line.car for line in lines if line.car]
    if twice := next((car for car in cars if cars.count(car) > 1), None):
        raise CardError(text, f"has {twice} twice", "Give each colour one line at most.")
    return Card(lines)


def _parse_line(line: str, card: str) -> Line:
    match = LINE.fullmatch(line.casefold())
    if not match:
        fix = "Write colours and speeds, with commas between: 'red 6, wild 2'."
        raise CardError(card, "cannot be read", fix)
    name, speed = match[1], int(match[2])
    if name not in (*CARS, WILD):
        raise CardError(
            card, f"names no car {quote(name)}", did_you_mean(name, map(str, (*CARS, WILD)))
        )
    if not 1 <= speed <= TOP_SPEED:
        raise CardError(card, f"has a speed of {speed}", f"Speeds run from 1 to {TOP_SPEED}.")
    return Line(None if name == WILD else Car(name), speed)


_WRITTEN_LINE = rf"\s*{any_case((*CARS, WILD))}\s*[1-{TOP_SPEED}]\s*"
_WRITTEN_CARD = rf"^{_WRITTEN_LINE}(,{_WRITTEN_LINE}){{0,{len(CARS) - 1}}}[, ]*$"
CardText = Annotated[
    str,
    Field(json_schema_extra={"pattern": _WRITTEN_CARD}),
    AfterValidator(lambda text: str(parse_card(text))),
]
"""A card that `parse_card` takes, in its usual spelling."""
Money = Annotated[int, Field(ge=0, le=99)]
Row = Annotated[tuple[Money, ...], Field(min_length=PODIUM, max_length=PODIUM)]
Rows = Annotated[tuple[Row, ...], Field(min_length=MOST_BET_LINES, max_length=MOST_BET_LINES)]


class RulesFile(Model):
    """A rule set for wildride."""

    format: Literal[1]
    deck: tuple[CardText, ...] = Field(
        min_length=MAX_PLAYERS, max_length=LARGEST_DECK, description="Cards: 'red 6, wild 2'."
    )
    prizes: tuple[Money, ...] = Field(
        min_length=len(CARS), max_length=len(CARS), description="By finishing place."
    )
    bet_payouts: Rows = Field(description="For each betting line, what 1st, 2nd and 3rd pay.")
    odds_factors: Rows = Field(description="The same under odds betting, times race position.")
    betting: Betting = Betting.STANDARD
    squeeze: bool = False
    powers: bool = True
    quick: bool = False
    auction: Bidding = Field(
        default=Bidding.LOT_BY_LOT, exclude_if=lambda way: way is Bidding.LOT_BY_LOT
    )

    @classmethod
    def of(cls, rules: RuleSet, auction: Bidding) -> RulesFile:
        """Raises WildRideError for rules that no file could hold."""
        values = checked(rules)._asdict() | {
            "format": 1,
            "auction": auction,
            "deck": tuple(map(str, rules.deck)),
        }
        faults = Faults()
        if file := validate(values, cls, faults):
            return file
        raise Faulty(faults)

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


def load_rules(path: Path | None = None) -> RulesFile:
    path = find_file(path, SUFFIXES, STANDARD_RULES.parent) if path else STANDARD_RULES
    return read_yaml(path, RulesFile, lambda file: file)
