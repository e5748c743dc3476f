"""The save file, format 1. It holds the boards and rules themselves, so it outlives their files."""

from __future__ import annotations

from collections import Counter
from typing import Literal, Self

from pydantic import Field, model_validator

from wildride_tui.files.boards.format import BoardFile
from wildride_tui.files.names import check_distinct
from wildride_tui.files.reading.model import Added, Model, Moment, PlayerName
from wildride_tui.files.rule_sets import CardText, RulesFile, parse_card
from wildride_tui.rules.cards import CARS, Car, Power
from wildride_tui.rules.deal import MAX_PLAYERS, MIN_PLAYERS, Deal, Lot, deal_sizes
from wildride_tui.rules.decisions import Choice, Play
from wildride_tui.rules.movement import Route
from wildride_tui.rules.ruleset import RuleSet
from wildride_tui.rules.scoring import LONGEST_SEASON
from wildride_tui.rules.track import Track


def spell(choice: Choice, track: Track) -> str:
    """An answer as a save writes it. These spellings are part of the format."""
    match choice:
        case None:
            return "no card"
        case Route(stop):
            return track.names[stop]
        case Play(card, reversed=True):
            return f"{card} (reversed)"
        case Play(card, skipped=line):
            return str(card) if line is None else f"{card} (skipping line {line + 1})"
    return str(choice)


class Player(Model):
    name: PlayerName
    bot: str | None = None

    @property
    def own_bot(self) -> bool:
        """Whether a user's bot had the seat. `bot` is then `FILE.py:Class`: a label, never run."""
        return ":" in (self.bot or "")


class SavedDeal(Model):
    grid: tuple[Car, ...]
    hands: tuple[tuple[CardText, ...], ...]
    piles: tuple[tuple[CardText, ...], ...]
    lots: tuple[tuple[Car, Power | None], ...]

    @classmethod
    def of(cls, deal: Deal) -> SavedDeal:
        return cls(
            grid=deal.grid,
            hands=tuple(tuple(map(str, hand)) for hand in deal.hands),
            piles=tuple(tuple(map(str, pile)) for pile in deal.piles),
            lots=deal.lots,
        )

    def build(self) -> Deal:
        return Deal(
            self.grid,
            tuple(tuple(map(parse_card, hand)) for hand in self.hands),
            tuple(tuple(map(parse_card, pile)) for pile in self.piles),
            tuple(Lot(*lot) for lot in self.lots),
        )

    def check(self, rules: RuleSet, players: int) -> None:
        """Raise ValueError unless a shuffle could have given this deal."""
        deal = self.build()
        if sorted(deal.grid) != list(CARS) or sorted(lot.car for lot in deal.lots) != list(CARS):
            raise ValueError("the deal does not hold each of the six cars once")
        powers = {lot.power for lot in deal.lots} - {None}
        if len(powers) != (len(CARS) if rules.with_powers else 0):
            raise ValueError("the powers in the deal do not fit the rules")
        hand, pile = deal_sizes(rules, players)
        if [*map(len, deal.hands), *map(len, deal.piles)] != [hand] * players + [pile] * players:
            raise ValueError(f"the hands are not those of a deal for {players} players")
        dealt = Counter(card for cards in deal.hands + deal.piles for card in cards)
        if extra := dealt - Counter(rules.deck):
            raise ValueError(f"the deal holds a card that the deck lacks: {next(iter(extra))}")


class SavedRace(Model):
    board: BoardFile
    deal: SavedDeal
    answers: tuple[tuple[int, str], ...] = ()
    """Each a seat, and its answer as `spell` writes it."""


class SaveFile(Model):
    format: Literal[1] = 1
    progress: str = ""
    finished: bool = False
    """With `progress`, a summary for lists of saves. The answers are the truth."""
    players: tuple[Player, ...] = Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)
    seed: int
    """It made the deal, so it is as secret as the hands. Bots still draw on it."""
    open_hands: bool = False
    free_undo: bool = False
    hinted: Added = False
    stood_in: Added = False
    brisk: tuple[int, ...] = Field(default=(), exclude_if=lambda seats: not seats)
    """The seats whose players have chosen brisk steering."""
    ended: Moment | None = Field(default=None, exclude_if=lambda ended: ended is None)
    """When the last answer was given. Older saves and simulated games do not say."""
    rules: RulesFile
    races: tuple[SavedRace, ...] = Field(min_length=1, max_length=LONGEST_SEASON)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        check_distinct(player.name for player in self.players)
        if not set(self.brisk) <= set(range(len(self.players))):
            raise ValueError("brisk steering is set for a seat that the game lacks")
        rules = self.rules.build()
        for race in self.races:
            race.deal.check(rules, len(self.players))
        return self
