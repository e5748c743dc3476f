"""The records as the rest of the product uses them. Every call blocks, and suits any thread."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from time import monotonic, time
from typing import TypeVar

from wildride_tui.files.folders import data_folder, saves_folder
from wildride_tui.files.saves.store import guess_when_played
from wildride_tui.records import adding, editing, figures
from wildride_tui.records.folder import RecordsFolder
from wildride_tui.records.game_record import GameRecord, record_of
from wildride_tui.records.intake import Intake, Progress
from wildride_tui.records.news import news_of
from wildride_tui.records.store import Store
from wildride_tui.records.tally import is_tallied, tally
from wildride_tui.table.saving import SavedTable
from wildride_tui.words.results import RecordNews

T = TypeVar("T")

CATCH_UP_SECONDS = 1.0
"""How long the end of a game waits for older games to be taken in. The rest can follow."""


def _to_the_end(done: int, of: int) -> bool:
    return True


class RecordBook:
    """Adding never raises: trouble becomes a notice. The other calls raise WildRideError."""

    def __init__(
        self, folder: Path, saves: Path | None = None, log: Callable[[str], object] | None = None
    ) -> None:
        """The finished games in `saves` are counted too.

        Word of trouble names files. With a `log` it goes there, and not to the players.
        """
        self._folder, self._saves = RecordsFolder(folder, log), saves
        self.path, self.results = self._folder.store_path, self._folder.results

    @classmethod
    def local(cls) -> RecordBook:
        return cls(data_folder(), saves_folder())

    # Adding

    def add_game(
        self,
        table: SavedTable,
        owners: Mapping[int, str] | None = None,
        stood_in: bool = False,
        *,
        played: float | None = None,
        resigned: Mapping[int, str] | None = None,
    ) -> RecordNews:
        """Count a finished game, however often it is offered, once.

        On a server, `owners` holds what proves who sat in each seat, such as a key's fingerprint.
        `resigned` names those who gave up a seat. It counts for them, and the game is marked.
        """
        if not table.finished:
            return RecordNews()
        try:
            save = table.to_save()
            played = played or save.ended
            played = played or (guess_when_played(table.slot.path) if table.slot else time())
            record = record_of(save, table.results, played, owners, stood_in, resigned)
        except Exception as error:
            return RecordNews(notice=self._folder.explain(error))
        return self._add(record, correcting=False, restoring=False)

    def add_result(self, record: GameRecord, *, restoring: bool = False) -> RecordNews:
        """Count a game that has no save. A later record with the same id corrects it.

        If it was deleted, it comes back once it is corrected, or if `restoring`.
        """
        return self._add(record, correcting=True, restoring=restoring)

    def _add(self, offered: GameRecord, *, correcting: bool, restoring: bool) -> RecordNews:
        def work(store: Store) -> RecordNews:
            deadline = monotonic() + CATCH_UP_SECONDS
            intake = Intake(store, folder, lambda *_: monotonic() < deadline)
            store.check()
            intake.take_results()
            with store.writing():
                record, earlier = adding.add(store, folder, offered, correcting, restoring)
            intake.take_saves(self._saves)
            with store.writing():
                tally(store)
                outcome = adding.outcome(store, record, earlier) if correcting else ""
                return news_of(record, figures.changes(store, record.id), outcome)

        folder = self._folder
        try:
            return folder.use(work)._replace(notice=self.take_notice(), kept=True)
        except Exception as error:
            kept = adding.add_file_alone(self.results, offered, correcting)
            return RecordNews(notice=folder.explain(error), kept=kept)

    # Reading

    def standings(self, progress: Progress = _to_the_end) -> list[figures.Standing]:
        return self._use_up_to_date(figures.standings, progress)

    def games(self, player: int | None = None) -> list[figures.ListedGame]:
        """One player's, or everyone's. Newest first."""
        return self._use_up_to_date(partial(figures.games, player=player))

    def player_records(self, *players: int) -> list[figures.PlayerRecord]:
        return self._folder.use(
            lambda store: [figures.player_record(store, each) for each in players]
        )

    def last_correction(self) -> str:
        """What `undo` would undo, as in 'renaming Amn to Ann'; or ''."""
        made = self._folder.use(Store.corrections).made
        return made[-1].about if made else ""

    def owners(self) -> set[str]:
        """The digests of the keys and codes that have played, even if their record is merged."""

        def work(store: Store) -> set[str]:
            return {seat.owner for game in store.results() for seat in game.seats if seat.owner}

        return self._use_up_to_date(work)

    def take_notice(self) -> str:
        """What has gone wrong since the last call, if anything."""
        return self._folder.take_notice()

    # Putting right. Each returns a sentence that says what it has done.

    def rename(self, old: str, new: str) -> str:
        """The names are as the standings list them. If `new` is there, the two are merged."""
        return self._edit(lambda store: editing.rename(store, old, new))

    def delete(self, game_id: str) -> str:
        return self._edit(lambda store: editing.delete(store, game_id))

    def undo(self) -> str:
        return self._edit(editing.undo)

    def _edit(self, make: Callable[[Store], editing.Edit]) -> str:
        def work(store: Store) -> str:
            with store.writing():
                self._tally(store)  # Another process may just have made a correction.
                edit = make(store)
                self._folder.write_corrections(store, edit.corrections)
                tally(store)
            return edit.said

        return self._use_up_to_date(work)

    def _use_up_to_date(self, work: Callable[[Store], T], progress: Progress = _to_the_end) -> T:
        def catch_up_and_work(store: Store) -> T:
            store.check()
            intake = Intake(store, self._folder, progress)
            intake.take_results()
            intake.take_saves(self._saves)
            if not is_tallied(store) or self._folder.corrections(store) != store.corrections():
                with store.writing():
                    self._tally(store)
            return work(store)

        return self._folder.use(catch_up_and_work)

    def _tally(self, store: Store) -> None:
        store.use_corrections(self._folder.corrections(store))
        tally(store)
