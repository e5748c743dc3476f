"""Saves on disk: reading, listing, and keeping one current."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from time import time
from typing import NamedTuple

from wildride_tui.files.atomic import file_stamp, write_private
from wildride_tui.files.folders import saves_folder
from wildride_tui.files.reading.json_file import Unreadable, read_json
from wildride_tui.files.saves.format import SaveFile
from wildride_tui.phrases import is_printable, shown
from wildride_tui.rules.errors import WildRideError

LARGEST_SAVE = 2_000_000
NAMED_BY_TIME = "%Y-%m-%d-%H%M%S"
CLOCKS_DIFFER = 300
"""By up to so many seconds, between machines that share a folder."""


class SaveError(WildRideError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"Cannot open {shown(str(path))}: {cause}")
        self.cause = cause


def read_save(path: Path) -> SaveFile:
    try:
        return read_json(path, SaveFile, "a save", LARGEST_SAVE)
    except Unreadable as error:
        raise SaveError(path, str(error)) from None


def save_text(save: SaveFile) -> str:
    return save.model_dump_json() + "\n"


class Summary(NamedTuple):
    path: Path
    changed: datetime
    boards: tuple[str, ...] = ()
    players: str = ""
    progress: str = ""
    finished: bool = False
    error: str = ""


def saved_games(folder: Path | None = None) -> list[Path]:
    """Newest first, and last of all those dated in the future. No file is opened."""
    try:
        with os.scandir(folder or saves_folder()) as entries:
            named = [e for e in entries if e.name.endswith(".json") and e.name[0] != "."]
            found = [(changed, e.path) for e in named if (changed := _changed(e)) is not None]
    except OSError:
        return []
    latest = (time() + CLOCKS_DIFFER) * 1e9
    found.sort(key=lambda each: (each[0] <= latest, each), reverse=True)
    return [Path(path) for _, path in found]


def guess_when_played(path: Path) -> float:
    """Date a save that has no date, by the earlier of its file's time and its name."""
    times = [time()]
    with suppress(OSError):
        times.append(path.stat().st_mtime)
    with suppress(ValueError, OSError, OverflowError):
        times.append(datetime.strptime(path.name[:17], NAMED_BY_TIME).timestamp())
    return min(times)


def _changed(file: Path | os.DirEntry[str]) -> int | None:
    """When the file last changed, in nanoseconds. None if it is gone or not a plain file."""
    try:
        return file.stat().st_mtime_ns if file.is_file() else None
    except OSError:
        return None


def summarise(path: Path) -> Summary:
    """What a list shows of a save, without playing it through."""
    changed = datetime.fromtimestamp((_changed(path) or 0) / 1e9)
    try:
        save = read_save(path)
    except SaveError as error:
        return Summary(path, changed, error=error.cause)
    return Summary(
        path,
        changed,
        tuple(race.board.name for race in save.races),
        ", ".join(player.name for player in save.players),
        save.progress if is_printable(save.progress) else "",
        save.finished,
    )


def to_continue() -> tuple[Summary | None, str]:
    """The newest unfinished save that can be read, and a notice if a newer file cannot."""
    notice = ""
    for path in saved_games():
        if _says_finished(path):
            continue
        summary = summarise(path)
        if summary.error:
            notice = notice or f"The save {shown(path.name)} was passed over: {summary.error}"
        elif not summary.finished:
            return summary, notice
    return None, notice


def _says_finished(path: Path) -> bool:
    """Whether the save is finished, judged from its first bytes alone."""
    with suppress(OSError), path.open("rb") as file:
        return b'"finished":true' in file.read(120)
    return False


class SaveSlot:
    """The file of one running game. It never writes over a file that it did not write itself."""

    def __init__(
        self, path: Path, *, resumed: bool = False, durable: bool = True, linked: bool = False
    ) -> None:
        """A `linked` file gets a link in the saves folder, so that a bare `resume` finds it."""
        self._linked = linked
        self.path, self.resumed, self.durable = path, resumed, durable
        self._stamp = file_stamp(path) if resumed else None

    @classmethod
    def fresh(cls) -> SaveSlot:
        return cls(saves_folder() / f"{datetime.now():{NAMED_BY_TIME}}.json")

    def write(self, save: SaveFile) -> None:
        """If another game has taken or changed the file, carry on under a new name."""
        text = save_text(save)
        if self._stamp and self._stamp == file_stamp(self.path):
            write_private(self.path, text, durable=self.durable)
        else:
            for path in _names_like(self.path):
                try:
                    write_private(path, text, replace=False, durable=self.durable)
                except FileExistsError:
                    continue
                self.path = path
                break
            if self._linked:
                _link_among_saves(self.path.resolve())
        self._stamp = file_stamp(self.path)


def _link_among_saves(path: Path) -> None:
    with suppress(OSError):  # A convenience only, and Windows may not allow it.
        folder = saves_folder()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if path.parent != folder.resolve():
            free = (
                link for link in _names_like(SaveSlot.fresh().path) if not os.path.lexists(link)
            )
            next(free).symlink_to(path)


def _names_like(path: Path) -> Iterator[Path]:
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")
