"""The folder that holds one set of records: opening its store, and word of trouble with it."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TypeVar

from wildride_tui.files.atomic import real_path
from wildride_tui.files.json_store import JsonStore
from wildride_tui.files.reading.json_file import Unreadable
from wildride_tui.phrases import cause_of, shown
from wildride_tui.records.corrections import LARGEST_CORRECTIONS, Corrections
from wildride_tui.records.result_files import ResultFiles
from wildride_tui.records.store import Damaged, RecordsError, Store, open_store
from wildride_tui.records.upgrade import upgrade
from wildride_tui.rules.errors import WildRideError

T = TypeVar("T")

FILES_NAMED = 5


class RecordsFolder:
    def __init__(self, path: Path, log: Callable[[str], object] | None) -> None:
        self.path, self._log = path, log
        self.store_path = real_path(path / "records.sqlite3")
        self.results = ResultFiles(path / "results")
        self._notices: list[str] = []
        self._files_reported: set[Path] = set()

    def use(self, work: Callable[[Store], T]) -> T:
        """If the store proves damaged, start a new one, which takes in the files afresh."""

        def attempt() -> T:
            with open_store(self.store_path) as store:
                upgrade(store, self.results)
                return work(store)

        tried = _inode(self.store_path)
        try:
            with suppress(Damaged):
                return attempt()
            if _inode(self.store_path) == tried:  # Or else another process has seen to it.
                self._set_store_aside()
            return attempt()
        except RecordsError as error:
            raise WildRideError(self._for_players(error)) from None

    def corrections(self, store: Store) -> Corrections:
        """Read the corrections file, or the store's copy if the file is damaged."""
        file = self._corrections_file()
        try:
            return file.read() or Corrections()
        except Unreadable as error:
            self.report_files({file.path: error})
            return store.corrections()

    def write_corrections(self, store: Store, corrections: Corrections) -> None:
        """Save them to the file and the store. Call it inside `store.writing`."""
        file = self._corrections_file()
        with suppress(Unreadable):
            file.read()  # So that a damaged one is set aside.
        file.write(corrections)
        store.use_corrections(corrections)

    def report_files(self, refused: Mapping[Path, Unreadable]) -> None:
        paths = [path for path in refused if path not in self._files_reported]
        self._files_reported.update(paths)
        for path in paths[:FILES_NAMED]:
            name = shown(str(path.relative_to(self.path)))
            self._report(f"The records pass over {name}: {refused[path]}")
        if len(paths) > FILES_NAMED:
            self._report(f"They pass over {len(paths) - FILES_NAMED:,} more there.")

    def take_notice(self) -> str:
        notices, self._notices = self._notices, []
        return " ".join(notices)

    def explain(self, error: Exception) -> str:
        """A notice for any failure, foreseen or not."""
        if isinstance(error, WildRideError):
            return str(error)
        return self._for_players(RecordsError(self.path, shown(repr(error))))

    def _corrections_file(self) -> JsonStore[Corrections]:
        path = self.path / "corrections.json"
        return JsonStore(path, Corrections, "a list of corrections", LARGEST_CORRECTIONS)

    def _set_store_aside(self) -> None:
        store, stem = self.store_path, f"records-damaged-{datetime.now():%Y-%m-%d}"
        names = (store.with_stem(f"{stem}-{number}") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            with suppress(FileNotFoundError):
                store.rename(aside)
                Path(f"{store}-journal").rename(f"{aside}-journal")
        except OSError as error:
            raise RecordsError(store, f"it is damaged, and {cause_of(error)}") from None
        self._report(
            "The records were damaged, so they are rebuilt from the saved games. "
            f"The old file is now {aside.name}."
        )

    def _report(self, notice: str) -> None:
        (self._log or self._notices.append)(notice)

    def _for_players(self, error: RecordsError) -> str:
        if not self._log:
            return str(error)
        self._log(str(error))
        return "The server cannot use its records. Tell the host."


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None
