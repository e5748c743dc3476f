"""A table as the server keeps it. Format 1 had only `parties`, `stand_ins` and `game`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from wildride_tui.bots import BOTS
from wildride_tui.files.reading.json_file import read_json
from wildride_tui.files.reading.model import Model, PlayerName
from wildride_tui.files.rule_sets import RulesFile
from wildride_tui.files.saves.format import SaveFile
from wildride_tui.files.saves.store import LARGEST_SAVE
from wildride_tui.network.codes import CODE_PATTERN
from wildride_tui.rules.deal import MAX_PLAYERS, MIN_PLAYERS
from wildride_tui.rules.scoring import LONGEST_SEASON
from wildride_tui.server.guest import Caller, Nudge
from wildride_tui.server.rooms.score import Standing

Code = Annotated[str, Field(pattern=f"^{CODE_PATTERN}$")]


class SavedGroup(Model):
    seats: tuple[int, ...] = Field(min_length=1)
    code: Code
    key: str | None = None
    owner: str | None = None
    caller: Caller | None = None
    nudge: Nudge | None = None
    called_for: int | None = None


class SavedSeating(Model):
    names: tuple[PlayerName, ...]
    """The people's, by seat. Empty once there is a game to say."""
    bots: tuple[str, ...] = Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)
    boards: tuple[str, ...] = Field(min_length=1, max_length=LONGEST_SEASON)
    rules: RulesFile
    clock: int = Field(default=0, ge=0)
    slow: bool = False


class SavedLine(Model):
    at: float
    text: str
    speaker: str
    mark: str


class RoomFile(Model):
    format: Literal[1, 2] = 2
    parties: tuple[SavedGroup, ...]
    """The opener's first."""
    stand_ins: tuple[tuple[int, str], ...] = ()
    """Each a seat, and the bot that plays it for now."""
    resigned: tuple[tuple[int, str], ...] = ()
    game: SaveFile | None = None
    seating: SavedSeating | None = None
    opened_by: str = ""
    used_at: float | None = None
    asked_at: tuple[tuple[int, float], ...] = ()
    code: Code | None = None
    barred: tuple[str, ...] = ()
    helped: bool = False
    archived: int | None = None
    score: tuple[Standing, ...] = ()
    chat: tuple[SavedLine, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        if self.game:
            return tuple(player.name for player in self.game.players)
        return self.seating.names if self.seating else ()

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        players = self.game.players if self.game else ()
        humans = set(range(len(self.names))) - {n for n, each in enumerate(players) if each.bot}
        held = [seat for group in self.parties for seat in group.seats]
        free = self.seating.bots if self.seating else ()
        if len(set(held)) < len(held) or {*held, *dict(self.stand_ins)} != humans:
            raise ValueError("the seats do not fit the players")
        if not (held or self.resigned) or not humans.issuperset(dict(self.resigned)):
            raise ValueError("the seats do not fit the people")
        if self.seating and len(held) > len(free):
            raise ValueError("there are more people than seats")
        bots = {*free, *dict(self.stand_ins).values(), *(each.bot for each in players if each.bot)}
        if not bots <= set(BOTS):
            raise ValueError("it seats a bot that this version lacks")
        return self


def read_room(path: Path) -> RoomFile:
    return read_json(path, RoomFile, "a table", LARGEST_SAVE)
