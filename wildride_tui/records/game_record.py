"""A finished game as the records take it. As a result file, this is format 1."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from enum import StrEnum
from hashlib import sha256
from itertools import combinations
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from wildride_tui.files.names import caseless, name_key
from wildride_tui.files.reading.model import Model, Moment, Name, PlayerName
from wildride_tui.files.saves.format import Player, SaveFile
from wildride_tui.rules.deal import MAX_PLAYERS, MIN_PLAYERS
from wildride_tui.rules.scoring import Result, score_tour
from wildride_tui.words.results import ranks

Total = Annotated[int, Field(ge=-100_000, le=100_000)]
GameId = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
SHORT_ID = 8
"""How much of an id is shown."""


class Mark(StrEnum):
    """Why a game is not rated."""

    HELP = "help"
    FREE_UNDO = "free undo"
    STAND_IN = "a stand-in bot"
    RESIGNED = "a seat given up"


class SeatRecord(Model):
    name: PlayerName
    bot: str | None = None
    owner: str | None = ""
    """On a server, a hash of what proved who sat here, or None if nothing did."""
    rank: int = Field(ge=1, le=MAX_PLAYERS)
    races: tuple[tuple[Total, bool], ...]
    """For each, the total and whether it was the best."""

    @property
    def identity(self) -> str | None:
        """Whose record this seat adds to. All the bots of one kind share one."""
        if self.bot:
            return f"bot/{self.bot}"
        return None if self.owner is None else f"person/{self.owner}/{name_key(self.name)}"

    @property
    def record_name(self) -> str:
        """The name, without a bot's number: 'Rookie' for 'Rookie 2'."""
        return re.sub(r" \d$", "", self.name) if self.bot else self.name


class GameRecord(Model):
    format: Literal[1] = 1
    id: GameId
    played: int = Field(ge=0, lt=2**35)
    """In seconds since 1970."""
    boards: tuple[Name, ...] = Field(min_length=1)
    mark: Mark | None = None
    seats: tuple[SeatRecord, ...] = Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)
    moment: Moment | None = None
    """Its place in the order of play: `played` more exactly, or later if the clock went back."""
    revision: int = Field(default=0, ge=0)
    """How often it has been corrected."""
    likenesses: tuple[GameId, ...] = ()
    """Digests of parts of a score sheet. Two sheets that share one may be of the same game."""

    @property
    def when(self) -> float:
        return self.played if self.moment is None else self.moment

    @property
    def namesakes(self) -> set[str]:
        """The identities that two people here would share, as O'Neil and O’Neil would."""
        people = [(s.identity, caseless(s.name)) for s in self.seats if s.identity and not s.bot]
        return {a[0] for a, b in combinations(set(people), 2) if a[0] == b[0]}

    def after(self, moment: float | None) -> GameRecord:
        """Moved, if need be, to come later than `moment` in the order of play."""
        if moment is None or moment < self.when:
            return self
        return self.model_copy(update={"moment": round(moment + 0.0001, 4)})

    def says_the_same_as(self, other: GameRecord) -> bool:
        facts = {"played", "boards", "mark", "seats"}
        return self.model_dump(include=facts) == other.model_dump(include=facts)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if any(len(seat.races) != len(self.boards) for seat in self.seats):
            raise ValueError("the totals do not fit the boards")
        return self


def day_of(played: int) -> str:
    return f"{datetime.fromtimestamp(played):%d %b %Y}"


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:32]


def game_id(save: SaveFile) -> str:
    """The same for every copy of a game. Stores hold it, so what goes into it must not change."""
    players = [(player.name, player.bot) for player in save.players]
    races = [(race.board.name, race.deal.hands, race.answers) for race in save.races]
    rules = save.rules
    payouts = [rules.betting, rules.prizes, rules.bet_payouts, rules.odds_factors]
    return digest(json.dumps([save.seed, players, races, payouts]))


def seat_records(
    players: Sequence[Player], results: Sequence[Result], owners: Mapping[int, str] | None = None
) -> tuple[SeatRecord, ...]:
    """A record of each seat. Without `owners`, players are told apart by name alone."""

    def owner(seat: int) -> str | None:
        if owners is None:
            return ""
        return digest(owners[seat]) if owners.get(seat) else None

    overall = ranks(score_tour(results))
    return tuple(
        SeatRecord(
            name=player.name,
            bot=player.bot,
            owner=owner(seat),
            rank=overall[seat],
            races=tuple((result.totals[seat], seat in result.winners) for result in results),
        )
        for seat, player in enumerate(players)
    )


def record_of(
    save: SaveFile,
    results: Sequence[Result],
    played: float,
    owners: Mapping[int, str] | None = None,
    stood_in: bool = False,
    resigned: Mapping[int, str] | None = None,
) -> GameRecord:
    marks = {
        Mark.RESIGNED: bool(resigned),
        Mark.HELP: save.hinted,
        Mark.FREE_UNDO: save.free_undo,
        Mark.STAND_IN: stood_in or save.stood_in,
    }
    players = list(save.players)
    for seat, name in (resigned or {}).items():
        players[seat] = Player(name=name)
    moment = min(max(0, played), 2**35 - 1)
    return GameRecord(
        id=game_id(save),
        played=int(moment),
        moment=moment,
        boards=tuple(race.board.name for race in save.races),
        mark=next((mark for mark, earned in marks.items() if earned), None),
        seats=seat_records(players, results, owners),
    )
