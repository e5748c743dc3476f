"""The sheet, format 1. People type it, and the score sheet's pages save it.

A sheet may be half filled in: `scoring` judges whether it can be added up.
"""

from __future__ import annotations

import re
from datetime import datetime
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from wildride_tui.files.boards.format import MOST_BET_LINES
from wildride_tui.files.reading.model import Added, Model, Name, Sentence
from wildride_tui.files.rule_sets import Money, Rows
from wildride_tui.phrases import did_you_mean, quote
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.rules.deal import MAX_PLAYERS
from wildride_tui.rules.ruleset import Betting

NO_BET = "none"
BET = re.compile(r"([^\W\d]+)[\s:@(]*(?:([0-9]{1,9})(?:st|nd|rd|th)?\)?)?")
SUM = re.compile(r"\$?\s*([0-9]+)\s*m?", re.IGNORECASE)


class WrittenBet(NamedTuple):
    car: Car
    position: int | None = None
    """The car's, when the bet was made. Only odds betting needs it."""

    def __str__(self) -> str:
        return f"{self.car} {self.position}" if self.position else str(self.car)


def parse_bet(text: str | None) -> WrittenBet | None:
    """From 'red' or 'red 3'; None for a bet that was not made. Raises ValueError."""
    if text is None or (written := text.strip().casefold()) in (NO_BET, "-", ""):
        return None
    match = BET.fullmatch(written)
    if not match:
        fix = "Write a colour, or under odds betting a colour and its position: red 3."
        raise ValueError(f"The bet {quote(text)} cannot be read. {fix}")
    if match[1] not in CARS:
        fix = did_you_mean(match[1], map(str, CARS))
        raise ValueError(f"There is no car called {quote(match[1])}. {fix}")
    position = int(match[2]) if match[2] else None
    if position is not None and not 1 <= position <= len(CARS):
        raise ValueError(f"No car lies in position {position}. They run from 1 to {len(CARS)}.")
    return WrittenBet(Car(match[1]), position)


def _in_millions(price: object) -> object:
    """The cards say $4M, so people write it."""
    match = SUM.fullmatch(price) if isinstance(price, str) else None
    return match[1] if match else price


def _in_seconds(played: object) -> object:
    """People write a date. One with no time stands for noon, which is safest across time zones."""
    if not isinstance(played, str):
        return played
    if played.lstrip("+-").isdecimal() and not re.fullmatch(r"20\d{6}", played):
        return played  # Seconds, unless it is a date without its dashes.
    try:
        has_time = len(played) > len("2026-03-14")
        return int(datetime.fromisoformat(played if has_time else f"{played} 12:00").timestamp())
    except (ValueError, OverflowError, OSError):
        fix = "Write it as 2026-03-14, or 2026-03-14 20:30."
        raise ValueError(f"{quote(played)} is not a date. {fix}") from None


def _since_1970(seconds: int) -> int:
    if not 0 <= seconds < 2**35:
        raise ValueError("That date is too far off. Write it as 2026-03-14.")
    return seconds


Played = Annotated[int, BeforeValidator(_in_seconds), AfterValidator(_since_1970)]
BetText = Annotated[str | None, AfterValidator(lambda text: str(parse_bet(text) or NO_BET))]
Price = Annotated[Money, BeforeValidator(_in_millions)]
Position = Annotated[int, Field(ge=1, le=len(CARS))]
Prizes = Annotated[tuple[Money, ...], Field(min_length=len(CARS), max_length=len(CARS))]


class SheetPlayer(Model):
    name: Sentence
    cars: dict[Car, Price] | None = None
    bets: tuple[BetText, ...] = ()


class SheetFile(Model):
    """A score sheet for wildride."""

    format: Literal[1]
    track: Name | None = None
    played: Played | None = None
    """In seconds since 1970."""
    betting: Betting | None = None
    bet_lines: int = Field(default=MOST_BET_LINES, ge=0, le=MOST_BET_LINES)
    places: tuple[Car, ...]
    players: tuple[SheetPlayer, ...] = Field(max_length=MAX_PLAYERS)
    prizes: Prizes | None = None
    bet_payouts: Rows | None = None
    odds_factors: Rows | None = None
    """These three are as in a rule set, and the standard ones if left out."""

    # The rest is the pages' own.
    id: str | None = Field(default=None, pattern=r"^[0-9a-f]{32}$")
    positions: tuple[dict[Car, Position], ...] = Field(default=(), max_length=MOST_BET_LINES)
    """The running order at each betting line, which the pages copy into the bets."""
    revealed: Added = False
    """It has been added up once, so the bets are no longer secret."""
    scored: Added = False
    """It has been added up, and not changed since."""
