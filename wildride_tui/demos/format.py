"""The demo file, format 1. docs/demos.md teaches it."""

from __future__ import annotations

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from wildride_tui.demos.rulebook import RULES
from wildride_tui.files.boards.format import BoardFile, Place
from wildride_tui.files.names import keyword
from wildride_tui.files.reading.model import Model, Name, PlayerName, Sentence
from wildride_tui.files.rule_sets import CardText, Money, parse_card
from wildride_tui.phrases import quote
from wildride_tui.rules.cards import CARS, Car, Power
from wildride_tui.rules.deal import MAX_PLAYERS, MIN_PLAYERS
from wildride_tui.rules.ruleset import Betting

PASS = "pass"
GONE: Literal["gone"] = "gone"
MOST_SCENES = 100


def _card_or_pass(text: str) -> str:
    return PASS if keyword(text) == PASS else str(parse_card(text))


def _rule_number(text: str) -> str:
    if (number := text.strip().upper()) not in RULES:
        raise ValueError(f"There is no rule {quote(text)}. Rules are numbered as in 'R4' and 'W1'.")
    return number


BidText = Annotated[str, AfterValidator(_card_or_pass)]
PerchNumber = Annotated[int, Field(ge=1)] | Literal["gone"]
RuleNumber = Annotated[str, AfterValidator(_rule_number)]
Count = Annotated[int, Field(ge=0)]


class PlayerEntry(Model):
    name: PlayerName
    cars: tuple[Car, ...] = ()
    power: Power | None = None
    hand: Annotated[tuple[CardText, ...], Field(max_length=20)] | None = None
    paid: Money = 0
    bets: tuple[Car, ...] = ()


class LotEntry(Model):
    car: Car
    power: Power | None = None


class MoveEntry(Model):
    """A card, a round of bids, a round of bets, or the keeping of powers."""

    play: CardText | None = None
    by: PlayerName | None = None
    reversed: bool = False
    skip: Car | None = None
    wilds: tuple[Car, ...] = ()
    stops: dict[Car, tuple[Place, ...]] = Field(default_factory=dict)
    bids: dict[PlayerName, BidText] | None = None
    bets: dict[PlayerName, Car] | None = None
    keep: tuple[Power, ...] | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if [self.play, self.bids, self.bets, self.keep].count(None) != 3:
            raise ValueError("A move takes exactly one of 'play', 'bids', 'bets' and 'keep'.")
        if not self.play and len(self.model_dump(exclude_defaults=True)) > 1:
            raise ValueError("'by', 'reversed', 'skip', 'wilds' and 'stops' go with 'play' only.")
        return self


class ExpectEntry(Model):
    """How things stand after the last move."""

    cars: dict[Car, Place] = Field(default_factory=dict)
    cannot: dict[Car, Place] = Field(default_factory=dict)
    order: tuple[Car, ...] = ()
    position: dict[Car, Annotated[int, Field(ge=1, le=len(CARS))]] = Field(default_factory=dict)
    stuck: dict[Car, Name] = Field(default_factory=dict)
    jumps: dict[Car, Count] = Field(default_factory=dict)
    lost: dict[Car, Count] = Field(default_factory=dict)
    animals: dict[Name, PerchNumber] = Field(default_factory=dict)
    owners: dict[Car, PlayerName] = Field(default_factory=dict)
    prices: dict[Car, Money] = Field(default_factory=dict)
    powers: dict[PlayerName, Power] = Field(default_factory=dict)
    bet_pays: dict[PlayerName, tuple[Count, Count, Count]] = Field(default_factory=dict)
    money: dict[PlayerName, int] = Field(default_factory=dict)


class SceneEntry(Model):
    title: Name
    rules: tuple[RuleNumber, ...] = ()
    answers: tuple[Sentence, ...] = Field(default=(), max_length=20)
    """Questions in players' words, by which the scene is found."""
    say: Sentence = ""
    task: Sentence = ""
    tip: Sentence = ""
    """About the screen or its keys, so it is neither printed nor heard."""
    hint: Sentence = ""
    then: Sentence = ""
    board: Sentence = ""
    betting: Betting = Betting.STANDARD
    squeeze: bool = False
    cars: dict[Car, Place] | None = None
    finished: tuple[Car, ...] = ()
    animals: dict[Name, PerchNumber] = Field(default_factory=dict)
    players: (
        Annotated[tuple[PlayerEntry, ...], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
        | None
    ) = None
    lots: tuple[LotEntry, ...] = Field(default=(), max_length=len(CARS))
    mark: tuple[Place, ...] = ()
    close_up: bool = False
    before: tuple[MoveEntry, ...] = Field(default=(), max_length=100)
    moves: tuple[MoveEntry, ...] = Field(default=(), max_length=100)
    expect: ExpectEntry = Field(default_factory=ExpectEntry)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if bool(self.say) == bool(self.task):
            raise ValueError("A scene takes either 'say', to be watched, or 'task', to be solved.")
        if self.task and not self.moves:
            raise ValueError("A task needs its answer. Add 'moves'.")
        if self.moves and self.expect == ExpectEntry():
            raise ValueError("A scene with moves must state their outcome. Add 'expect'.")
        return self


class DemoFile(Model):
    """A rules demo for wildride."""

    format: Literal[1]
    title: Name
    about: Sentence = ""
    board: Sentence = ""
    board_file: BoardFile | None = None
    """The board itself, for a reader who may not have it."""
    scenes: tuple[SceneEntry, ...] = Field(min_length=1, max_length=MOST_SCENES)

    @model_validator(mode="after")
    def _has_one_board(self) -> Self:
        if self.board and self.board_file:
            raise ValueError("A demo takes either 'board' or 'board_file'. Cut one.")
        return self
