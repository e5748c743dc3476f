"""The records as the rest of the product uses them. Every call blocks, and suits any thread."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from time import monotonic, time
from typing import TypeVar

from wildride_tui.files.atomic import write_private
from wildride_tui.files.folders import data_folder, saves_folder
from wildride_tui.files.reading.faults import cause_of
from wildride_tui.records import figures
from wildride_tui.records.game_record import GameRecord, record_of
from wildride_tui.records.intake import Progress, take_in, take_in_result
from wildride_tui.records.news import news_of
from wildride_tui.records.store import Damaged, RecordsError, Store, open_store
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.saving import SavedTable
from wildride_tui.words.results import RecordNews

T = TypeVar("T")

CATCH_UP_SECONDS = 1.0
"""How long the end of a game waits for older games to be taken in. The rest can follow."""


class RecordBook:
    def __init__(
        self, folder: Path, saves: Path | None = None, log: Callable[[str], object] | None = None
    ) -> None:
        """Without `saves` to rebuild from, it keeps a result file for every game.

        Word of trouble names files. With a `log` it goes there, and not to the players.
        """
        self.path = folder / "records.sqlite3"
        self._results, self._saves, self._log = folder / "results", saves, log
        self._notice = ""

    @classmethod
    def local(cls) -> RecordBook:
        return cls(data_folder(), saves_folder())

    def add_game(
        self,
        table: SavedTable,
        owners: Mapping[int, str] | None = None,
        stood_in: bool = False,
        *,
        played: float | None = None,
        resigned: Mapping[int, str] | None = None,
    ) -> RecordNews:
        """Count a finished game, however often it is offered, once. It never raises: trouble
        becomes a notice, and `kept` says whether the game is safe all the same.

        On a server, `owners` holds what proves who sat in each seat, such as a key's fingerprint.
        `resigned` names those who gave up a seat. It counts for them, and the game is marked.
        """
        if not table.finished:
            return RecordNews()
        try:
            when = time() if played is None else played
            record = record_of(table.to_save(), table.results, when, owners, stood_in, resigned)
        except Exception as error:
            return RecordNews(notice=self._trouble(error))
        return self._add(record, correcting=False)

    def add_result(self, record: GameRecord) -> RecordNews:
        """Count a game that has no save. A later record with the same id corrects it."""
        return self._add(record, correcting=True)

    def standings(self, progress: Progress = lambda done, of: True) -> list[figures.Standing]:
        """After taking in whatever is new. Raises WildRideError."""

        def work(store: Store) -> list[figures.Standing]:
            store.check()
            take_in(store, self._saves, self._results, progress)
            return figures.standings(store)

        return self._use(work)

    def player_records(self, *players: int) -> list[figures.PlayerRecord]:
        return self._use(lambda store: [figures.player_record(store, each) for each in players])

    def owners(self) -> set[str]:
        """The digests of the keys and codes to which records belong."""
        query = "SELECT DISTINCT owner FROM players"
        return self._use(lambda store: {owner for (owner,) in store.db.execute(query)})

    def take_notice(self) -> str:
        """What has gone wrong since the last call, if anything."""
        notice, self._notice = self._notice, ""
        return notice

    def _add(self, record: GameRecord, *, correcting: bool) -> RecordNews:
        def work(store: Store) -> RecordNews:
            store.check()
            deadline = monotonic() + CATCH_UP_SECONDS
            take_in(store, self._saves, self._results, lambda *_: monotonic() < deadline)
            take_in_result(store, path)
            with store.writing():
                store.add(record)
                return news_of(record, figures.changes(store, store.number_of(record.id) or 0))

        path = self._results / f"{record.id}.json"
        kept = False
        try:
            with suppress(FileExistsError):  # First, so that no fault of the store's loses it.
                write_private(path, record.model_dump_json() + "\n", replace=correcting)
            kept = True
            return self._use(work)._replace(notice=self.take_notice(), kept=True)
        except Exception as error:
            return RecordNews(notice=self._trouble(error), kept=kept)

    def _trouble(self, error: Exception) -> str:
        if isinstance(error, WildRideError):
            return str(error)
        cause = cause_of(error) if isinstance(error, OSError) else repr(error)
        return self._for_players(RecordsError(self._results, cause))

    def _for_players(self, error: RecordsError) -> str:
        if not self._log:
            return str(error)
        self._log(str(error))
        return "The server cannot use its records. Tell the host."

    def _use(self, work: Callable[[Store], T]) -> T:
        try:
            return self._use_or_rebuild(work)
        except RecordsError as error:
            raise WildRideError(self._for_players(error)) from None

    def _use_or_rebuild(self, work: Callable[[Store], T]) -> T:
        """If the store proves damaged, start a new one, which takes in the files afresh."""
        tried = _inode(self.path)
        try:
            with open_store(self.path) as store:
                return work(store)
        except Damaged:
            if _inode(self.path) == tried:  # Or else another process has seen to it.
                self._set_aside()
        with open_store(self.path) as store:
            return work(store)

    def _set_aside(self) -> None:
        stem = f"records-damaged-{datetime.now():%Y-%m-%d}"
        names = (self.path.with_stem(f"{stem}-{number}") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            with suppress(FileNotFoundError):
                self.path.rename(aside)
                Path(f"{self.path}-journal").rename(f"{aside}-journal")
        except OSError as error:
            raise RecordsError(self.path, f"it is damaged, and {cause_of(error)}") from None
        notice = (
            "The records were damaged, so they are rebuilt from the saved games. "
            f"The old file is now {aside.name}."
        )
        if self._log:
            self._log(notice)
        else:
            self._notice = notice


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None
