"""Taking in the games that lie in files: results, and finished saves that have no result yet."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from wildride_tui.files.reading.json_file import Unreadable
from wildride_tui.files.saves.store import guess_when_played, read_save, saved_games
from wildride_tui.records.folder import RecordsFolder
from wildride_tui.records.game_record import GameRecord, game_id, record_of
from wildride_tui.records.result_files import result_file
from wildride_tui.records.store import Store
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.saving import SavedTable

BATCH = 50
"""Files to a transaction. Each waits for the disk, and holds up other writers."""

Progress = Callable[[int, int], bool]
"""Told how many files have been read, and of how many. Returns whether to go on."""


class Intake:
    """It reads only what is new or changed, so it can stop and carry on another time."""

    def __init__(self, store: Store, folder: RecordsFolder, progress: Progress) -> None:
        self._store, self._folder, self._progress = store, folder, progress
        self._results = folder.results

    def take_results(self) -> None:
        """A file that will not do is reported, and tried again next time."""
        store, refused = self._store, {}
        for batch in self._unread(self._results.folder):
            with store.writing():
                for path, stamp in batch:
                    try:
                        record = result_file(path).read()
                    except Unreadable as error:
                        refused[path] = error
                        continue
                    if record and self._stands(record, path):
                        store.put(record)
                    self._note_read(path, stamp)
        self._folder.report_files(refused)

    def take_saves(self, folder: Path | None) -> None:
        store = self._store
        for batch in self._unread(folder) if folder else ():
            found = []
            for path, stamp in batch:  # Playing them through is slow, so it holds no lock.
                with suppress(WildRideError):  # A later version may be able to open it.
                    found.append((path, stamp, self._new_game_in(path)))
            with store.writing():
                for path, stamp, record in found:
                    if record and not store.result(record.id):
                        record = self._results.read(record.id) or record
                        self._results.write(record, durable=False)
                        store.put(record)
                    self._note_read(path, stamp)

    def _stands(self, record: GameRecord, path: Path) -> bool:
        """Whether this copy wins: the later revision does, or else the game's own file."""
        known = self._store.result(record.id)
        if known is None or record.revision > known.revision:
            return True
        return record.revision == known.revision and path == self._results.path(record.id)

    def _new_game_in(self, path: Path) -> GameRecord | None:
        save = read_save(path)
        if not save.finished or self._store.result(game_id(save)):
            return None
        table, played = SavedTable(save), save.ended or guess_when_played(path)
        return record_of(save, table.results, played) if table.finished else None

    def _unread(self, folder: Path) -> Iterator[list[tuple[Path, str]]]:
        read = dict(self._store.db.execute("SELECT name, stamp FROM files"))
        stamps = ((path, _stamp(path)) for path in sorted(saved_games(folder), key=str))
        unread = [(path, stamp) for path, stamp in stamps if read.get(_name(path)) != stamp]
        for done in range(0, len(unread), BATCH):
            if not self._progress(done, len(unread)):
                return
            yield unread[done : done + BATCH]

    def _note_read(self, path: Path, stamp: str) -> None:
        self._store.db.execute("REPLACE INTO files VALUES (?, ?)", (_name(path), stamp))


def _name(path: Path) -> bytes:
    """The path from the data folder, so that the folder can be moved."""
    return os.fsencode("/".join(path.parts[-2:]))


def _stamp(path: Path) -> str:
    try:
        stat = path.stat()
    except OSError:
        return ""
    return f"{stat.st_mtime_ns}/{stat.st_size}"
