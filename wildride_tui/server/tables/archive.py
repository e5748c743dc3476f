"""Finished games, for those who missed the results and for anyone who would watch one again."""

from __future__ import annotations

from pathlib import Path
from typing import Literal, NamedTuple

from wildride_tui.files.reading.model import Model
from wildride_tui.files.saves.format import SaveFile
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.guest import Guest
from wildride_tui.server.storage import discard, load, numbered_files, store
from wildride_tui.table.saving import SavedTable


class Holder(Model):
    """A party that was still seated at the end."""

    seats: tuple[int, ...]
    code: str
    owner: str
    key: str | None = None
    seen: bool = False
    """Whether they have had the results."""


class Outline(Model):
    table: int
    ended: float
    private: bool = False
    stood_in: bool = False
    holders: tuple[Holder, ...] = ()
    winners: tuple[int, ...] = ()


class GameFile(Model):
    format: Literal[1] = 1
    outline: Outline
    game: SaveFile


class FinishedGame(NamedTuple):
    """As much as a list needs. The game itself stays on disk."""

    number: int
    outline: Outline
    names: tuple[str, ...]
    boards: tuple[str, ...]

    def holder(self, guest: Guest) -> Holder | None:
        mine = [h for h in self.outline.holders if guest.holds(h.code, h.owner, h.key)]
        return min(mine, key=lambda holder: holder.seen, default=None)

    @property
    def owners(self) -> dict[int, str]:
        """Whose record each seat's result goes on: a keyboard's owner vouches for all at it."""
        return {seat: holder.owner for holder in self.outline.holders for seat in holder.seats}


class Archive:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.games: dict[int, FinishedGame] = {}
        self._last_number = 0
        for path in numbered_files(folder):
            self._last_number = int(path.stem)
            if kept := load(path, GameFile):
                self._list(self._last_number, kept)

    def add(self, outline: Outline, game: SaveFile) -> FinishedGame:
        self._last_number += 1
        kept = GameFile(outline=outline, game=game)
        store(self._path(self._last_number), kept)
        return self._list(self._last_number, kept)

    def open(self, game: FinishedGame) -> SavedTable:
        if kept := load(self._path(game.number), GameFile):
            return SavedTable(kept.game)
        self.games.pop(game.number, None)
        raise WildRideError("The server has lost that game.")

    def open_to(self, guest: Guest) -> list[FinishedGame]:
        """The latest first."""
        games = reversed(self.games.values())
        return [game for game in games if not game.outline.private or game.holder(guest)]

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
            outline = game.outline.model_copy(update={"holders": holders})
            self.games[game.number] = game._replace(outline=outline)
            if kept := load(self._path(game.number), GameFile):
                store(self._path(game.number), GameFile(outline=outline, game=kept.game))

    def forget_before(self, moment: float) -> None:
        for game in [game for game in self.games.values() if game.outline.ended < moment]:
            discard(self._path(self.games.pop(game.number).number))

    def _list(self, number: int, kept: GameFile) -> FinishedGame:
        names = tuple(player.name for player in kept.game.players)
        boards = tuple(race.board.name for race in kept.game.races)
        self.games[number] = FinishedGame(number, kept.outline, names, boards)
        return self.games[number]

    def _path(self, number: int) -> Path:
        return self.folder / f"{number}.json"
