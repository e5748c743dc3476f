"""Finished games, for those who missed the results and for anyone who would watch one again."""

from __future__ import annotations

import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, Self

from pydantic import model_validator

from wildride_tui.files.reading.model import Added, Model
from wildride_tui.files.saves.format import SaveFile
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.clock import Clock
from wildride_tui.server.guest import Guest
from wildride_tui.server.log import log
from wildride_tui.server.storage import Storage, numbered_files
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.screen_names import screen_names


class Holder(Model):
    """A group that was still seated at the end."""

    seats: tuple[int, ...]
    code: str
    owner: str
    key: str | None = None
    seen: bool = False
    """Whether they have had the results."""


class Outline(Model):
    table: int
    ended: float
    """The date."""
    kept_at: float | None = None
    """By the server's clock."""
    private: bool = False
    stood_in: bool = False
    holders: tuple[Holder, ...] = ()
    resigned: tuple[tuple[int, str], ...] = ()
    """Each a seat that was given up, and on whose record it still goes."""
    winners: tuple[int, ...] = ()
    unrecorded: Added = False


class GameFile(Model):
    format: Literal[1] = 1
    outline: Outline
    game: SaveFile

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        outline = self.outline
        held = (seat for holder in outline.holders for seat in holder.seats)
        named = {*outline.winners, *held, *dict(outline.resigned)}
        if not named.issubset(range(len(self.game.players))):
            raise ValueError("the seats do not fit the players")
        if not self.game.finished:
            raise ValueError("the game is not finished")
        return self


class FinishedGame(NamedTuple):
    number: int
    outline: Outline
    names: tuple[str, ...]
    screen_names: tuple[str, ...]
    boards: tuple[str, ...]
    packed: bytes
    """The save, compressed to about a tenth, so that no guest waits for the disk."""

    def holder(self, guest: Guest) -> Holder | None:
        mine = [h for h in self.outline.holders if guest.holds(h.code, h.owner, h.key)]
        return min(mine, key=lambda holder: holder.seen, default=None)

    @property
    def owners(self) -> dict[int, str]:
        """Whose record each seat's result goes on: a keyboard's owner vouches for all at it."""
        held = {seat: holder.owner for holder in self.outline.holders for seat in holder.seats}
        return dict(self.outline.resigned) | held


class Archive:
    def __init__(self, folder: Path, storage: Storage, clock: Clock) -> None:
        self.folder, self._storage, self._clock = folder, storage, clock
        self.games: dict[int, FinishedGame] = {}
        self._last_number = 0
        for path in numbered_files(folder):
            self._last_number = int(path.stem)
            if kept := storage.load(path, GameFile):
                self._list(self._last_number, kept)

    def add(self, outline: Outline, game: SaveFile) -> FinishedGame:
        self._last_number += 1
        return self._keep(self._last_number, outline, game)

    def open(self, game: FinishedGame) -> SavedTable:
        with suppress(WildRideError):
            if (table := _played_through(game.packed)).finished:
                return table
        log.error("Cannot read %s: it has been edited or damaged", self.path(game.number))
        self.games.pop(game.number, None)
        raise WildRideError("The server has lost that game.")

    def open_to(self, guest: Guest) -> list[FinishedGame]:
        """The latest first."""
        games = reversed(self.games.values())
        return [game for game in games if not game.outline.private or game.holder(guest)]

    def latest_at(self, table: int) -> FinishedGame | None:
        return next((g for g in reversed(self.games.values()) if g.outline.table == table), None)

    def unseen_by(self, guest: Guest) -> list[FinishedGame]:
        games = self.games.values()
        return [game for game in games if (holder := game.holder(guest)) and not holder.seen]

    def mark_seen(self, number: int | None, code: str) -> None:
        game = self.games.get(number or 0)
        if game and any(h.code == code and not h.seen for h in game.outline.holders):
            holders = tuple(
                holder.model_copy(update={"seen": holder.seen or holder.code == code})
                for holder in game.outline.holders
            )
            self._amend(game, holders=holders)

    def unrecorded(self) -> list[FinishedGame]:
        return [game for game in self.games.values() if game.outline.unrecorded]

    def mark_recorded(self, number: int) -> None:
        self._amend(self.games[number], unrecorded=False)

    def forget_older_than(self, seconds: float) -> None:
        for game in list(self.games.values()):
            if not game.outline.unrecorded and self._clock.age(game.outline.kept_at) > seconds:
                del self.games[game.number]
                self._storage.delete(self.path(game.number))

    def _amend(self, game: FinishedGame, **changes: object) -> None:
        self._keep(game.number, game.outline.model_copy(update=changes), _unpacked(game.packed))

    def _keep(self, number: int, outline: Outline, game: SaveFile) -> FinishedGame:
        kept = GameFile(outline=outline, game=game)
        self._storage.save(self.path(number), kept)
        return self._list(number, kept)

    def _list(self, number: int, kept: GameFile) -> FinishedGame:
        names = tuple(player.name for player in kept.game.players)
        animals = (each.name for race in kept.game.races for each in race.board.animals)
        on_screen = screen_names(kept.game.players, animals)
        boards = tuple(race.board.name for race in kept.game.races)
        packed = zlib.compress(kept.game.model_dump_json().encode())
        self.games[number] = FinishedGame(number, kept.outline, names, on_screen, boards, packed)
        return self.games[number]

    def path(self, number: int) -> Path:
        return self.folder / f"{number}.json"


def _unpacked(packed: bytes) -> SaveFile:
    return SaveFile.model_validate_json(zlib.decompress(packed))


@lru_cache(maxsize=4)
def _played_through(packed: bytes) -> SavedTable:
    return SavedTable(_unpacked(packed))
