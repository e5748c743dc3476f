"""What has been put right by hand, in order, and its file, format 1.

No result is changed or removed. The corrections are laid over them, so any can be undone.
"""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from wildride_tui.files.names import caseless
from wildride_tui.files.reading.model import Model, PlayerName, Sentence
from wildride_tui.records.game_record import GameId, SeatRecord

LARGEST_CORRECTIONS = 50_000_000


class Person(Model):
    name: PlayerName
    owner: str = ""
    """As in a result."""


class Rename(Model):
    action: Literal["rename"] = "rename"
    about: Sentence
    """As in 'renaming Amn to Ann'."""
    seats: tuple[str, ...]
    """Each as `seat_label` gives it."""
    to: Person


class Deletion(Model):
    action: Literal["delete", "restore"] = "delete"
    about: Sentence
    game: GameId


Correction = Annotated[Rename | Deletion, Field(discriminator="action")]


class Corrections(Model):
    format: Literal[1] = 1
    made: tuple[Correction, ...] = ()

    def plus(self, correction: Correction) -> Corrections:
        return Corrections(made=(*self.made, correction))

    def deleted(self) -> set[str]:
        latest = {each.game: each.action for each in self.made if isinstance(each, Deletion)}
        return {game for game, action in latest.items() if action == "delete"}

    def renamed(self) -> dict[str, Person]:
        """The person that each renamed seat now counts for, by `seat_label`."""
        renames = (each for each in self.made if isinstance(each, Rename))
        return {seat: rename.to for rename in renames for seat in rename.seats}


def seat_label(game_id: str, seat: SeatRecord) -> str:
    """The key by which a rename finds a seat.

    A guest's key proves who they are, so their later games follow. A bare name covers one game.
    """
    return f"{seat.owner or game_id}/{caseless(seat.name)}"
