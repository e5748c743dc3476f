"""Saves on disk: reading, listing, and keeping one current."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from wildride_tui.files.atomic import write_private
from wildride_tui.files.folders import saves_folder
from wildride_tui.files.names import is_printable
from wildride_tui.files.save_format import SAVE_FORMAT, SaveFile
from wildride_tui.rules.errors import WildRideError

LARGEST_SAVE = 2_000_000


class SaveError(WildRideError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"Cannot open {path}: {cause}.")
        self.cause = cause


def _read_json(path: Path) -> dict[str, object]:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_SAVE + 1)
    except OSError as error:
        raise SaveError(path, (error.strerror or "it cannot be read").lower()) from None
    if len(raw) > LARGEST_SAVE:
        raise SaveError(path, "it is too large to be a save")
    try:
        data = json.loads(raw)
    except (ValueError, RecursionError):
        raise SaveError(path, "it is cut short, or is not a save") from None
    if not isinstance(data, dict) or "format" not in data:
        raise SaveError(path, "it is not a save")
    if isinstance(data["format"], int) and data["format"] > SAVE_FORMAT:
        raise SaveError(path, "a newer version of wildride wrote it; upgrade to open it")
    return data


def read_save(path: Path) -> SaveFile:
    try:
        return SaveFile.model_validate(_read_json(path))
    except ValidationError as error:
        first = error.errors()[0]
        raise SaveError(path, f"it has been edited or damaged ({first['msg']})") from None


def save_text(save: SaveFile) -> str:
    return save.model_dump_json() + "\n"


class Summary(NamedTuple):
    path: Path
    changed: datetime
    boards: str = ""
    players: str = ""
    progress: str = ""
    finished: bool = False
    error: str = ""


def saved_games(folder: Path | None = None) -> list[Path]:
    """Newest first. No file is opened, so a thousand are as quick as a few."""
    try:
        with os.scandir(folder or saves_folder()) as entries:
            found = [(e.stat().st_mtime_ns, e.path) for e in entries if e.name.endswith(".json")]
    except OSError:
        return []
    return [Path(path) for _, path in sorted(found, reverse=True)]


def summarise(path: Path) -> Summary:
    """What a list shows of a save, without playing it through."""
    changed = datetime.fromtimestamp(path.stat().st_mtime if path.exists() else 0)
    try:
        save = read_save(path)
    except SaveError as error:
        return Summary(path, changed, error=error.cause)
    return Summary(
        path,
        changed,
        " + ".join(race.board.name for race in save.races),
        ", ".join(player.name for player in save.players),
        save.progress if is_printable(save.progress) else "",
        save.finished,
    )


def latest_unfinished(folder: Path | None = None) -> Path | None:
    """The newest save not known to be finished: a damaged one is reported, not passed over."""
    for path in saved_games(folder):
        try:
            with path.open("rb") as file:
                if b'"finished":true' in file.read(120):  # save_text puts it near the start
                    continue
        except OSError:
            return path
        if not summarise(path).finished:
            return path
    return None


class SaveSlot:
    """The file of one running game. It never writes over a file that it did not write itself."""

    def __init__(self, path: Path, *, resumed: bool = False, durable: bool = True) -> None:
        self.path = path
        self.durable = durable
        self._stamp = _stamp(path) if resumed else None

    @classmethod
    def fresh(cls, folder: Path | None = None) -> SaveSlot:
        return cls((folder or saves_folder()) / f"{datetime.now():%Y-%m-%d-%H%M%S}.json")

    def write(self, save: SaveFile) -> None:
        """If another game has taken or changed the file, carry on under a new name."""
        text = save_text(save)
        if self._stamp and self._stamp == _stamp(self.path):
            write_private(self.path.resolve(), text, durable=self.durable)
        else:
            for path in _names_like(self.path):
                try:
                    write_private(path, text, replace=False, durable=self.durable)
                except FileExistsError:
                    if not path.parent.is_dir():
                        raise
                    continue
                self.path = path
                break
        self._stamp = _stamp(self.path)


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_ino, stat.st_mtime_ns, stat.st_size


def _names_like(path: Path) -> Iterator[Path]:
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")
