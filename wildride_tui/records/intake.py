"""Taking in the games that lie in files: saves, and the result files of games that have none."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from wildride_tui.files.reading.json_file import read_json
from wildride_tui.files.saves.store import read_save, saved_games
from wildride_tui.records.game_record import GameRecord, game_id, record_of
from wildride_tui.records.store import Store
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.saving import SavedTable

LARGEST_RESULT = 50_000
BATCH = 20
"""Files to a transaction. Each waits for the disk, and holds up other writers."""

Progress = Callable[[int, int], bool]
"""Told how many files have been read, and of how many. Returns whether to go on."""


class Source(NamedTuple):
    changed: int
    """In nanoseconds."""
    size: int
    path: Path
    is_save: bool

    @property
    def stamp(self) -> str:
        return f"{self.changed}/{self.size}"


def take_in(store: Store, saves: Path | None, results: Path, progress: Progress) -> None:
    """Oldest first, and only what is new or changed, so it can stop and carry on another time."""
    read = store.files_read()
    sources = [*_sources(results, is_save=False), *(_sources(saves, is_save=True) if saves else ())]
    unread = sorted(each for each in sources if read.get(os.fsencode(each.path)) != each.stamp)
    for done in range(0, len(unread), BATCH):
        if not progress(done, len(unread)):
            return
        _take(store, unread[done : done + BATCH])


def take_in_result(store: Store, path: Path) -> None:
    stat = path.stat()
    source = Source(stat.st_mtime_ns, stat.st_size, path, is_save=False)
    if not store.has_read(path, source.stamp):
        _take(store, [source])


def _sources(folder: Path, *, is_save: bool) -> Iterator[Source]:
    for path in saved_games(folder):
        try:
            stat = path.stat()
        except OSError:
            continue
        yield Source(stat.st_mtime_ns, stat.st_size, path, is_save)


def _take(store: Store, sources: list[Source]) -> None:
    found = []
    for source in sources:
        try:
            found.append((source, _read(store, source)))
        except WildRideError:
            continue  # It is not noted as read: a later version may be able to open it.
    with store.writing():
        for source, record in found:
            if record:
                store.add(record, correcting=not source.is_save)
            store.note_read(source.path, source.stamp)


def _read(store: Store, source: Source) -> GameRecord | None:
    if not source.is_save:
        return read_json(source.path, GameRecord, "a result", LARGEST_RESULT)
    save = read_save(source.path)
    if not save.finished or store.number_of(game_id(save)):
        return None
    table = SavedTable(save)
    return record_of(save, table.results, source.changed / 1e9) if table.finished else None
