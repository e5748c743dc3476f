"""A table as the server keeps it, format 1: an ordinary save, and who may sit where."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from wildride_tui.bots import BOTS
from wildride_tui.files.reading.json_file import read_json
from wildride_tui.files.reading.model import Model
from wildride_tui.files.saves.format import SaveFile
from wildride_tui.files.saves.store import LARGEST_SAVE


class SavedParty(Model):
    seats: tuple[int, ...] = Field(min_length=1)
    code: Annotated[str, Field(pattern=r"^[A-Z0-9]{4}-[A-Z0-9]{4}$")]
    key: str | None = None


class RoomFile(Model):
    format: Literal[1] = 1
    parties: tuple[SavedParty, ...] = Field(min_length=1)
    """The opener's first."""
    stand_ins: tuple[tuple[int, str], ...] = ()
    """Each a seat, and the bot that plays it for now."""
    game: SaveFile

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        humans = {seat for seat, player in enumerate(self.game.players) if not player.bot}
        held = [seat for party in self.parties for seat in party.seats]
        if len(set(held)) < len(held) or {*held, *dict(self.stand_ins)} != humans:
            raise ValueError("the seats do not fit the players")
        if any(bot not in BOTS for _, bot in self.stand_ins):
            raise ValueError("a bot that this version lacks is standing in")
        return self


def read_room(path: Path) -> RoomFile:
    return read_json(path, RoomFile, "a table", LARGEST_SAVE)
