"""Adding the game that has just been played, or the sheet that has just been added up."""

from __future__ import annotations

from time import time

from wildride_tui.records.editing import describe, restore
from wildride_tui.records.folder import RecordsFolder
from wildride_tui.records.game_record import GameRecord
from wildride_tui.records.result_files import ResultFiles
from wildride_tui.records.store import Store

JUST_NOW = 60
"""In seconds."""


def add(
    store: Store, folder: RecordsFolder, offered: GameRecord, correcting: bool, restoring: bool
) -> tuple[GameRecord, GameRecord | None]:
    """Within `writing`. Returns the result as it is now kept, and any that stood for it before."""
    earlier = store.result(offered.id) or folder.results.read(offered.id)
    record = _revised(offered, earlier, correcting)
    if earlier is None or record.played != earlier.played:
        record = _in_its_place(store, record)
    folder.results.write(record)
    store.put(record)
    store.use_corrections(folder.corrections(store))
    if record.id in store.corrections().deleted():
        if restoring or (correcting and record != earlier):
            folder.write_corrections(store, restore(store, record))
        return record, None
    return record, earlier


def add_file_alone(results: ResultFiles, offered: GameRecord, correcting: bool) -> bool:
    """Write only the result's file, for a failed store to take in later. True if written."""
    try:
        results.write(_revised(offered, results.read(offered.id), correcting))
    except Exception:
        return False
    return True


def _revised(record: GameRecord, earlier: GameRecord | None, correcting: bool) -> GameRecord:
    """What is to be kept, given any earlier result with the same id."""
    if earlier is None:
        return record
    if not correcting or record.says_the_same_as(earlier):
        return earlier
    moment = earlier.moment if record.played == earlier.played else record.moment
    return record.model_copy(update={"revision": earlier.revision + 1, "moment": moment})


def _in_its_place(store: Store, record: GameRecord) -> GameRecord:
    """A game that has just ended follows all the others, whatever the clock has done since
    them. Any other follows those of the same date and time, such as one night's sheets."""
    just_ended = abs(time() - record.played) < JUST_NOW
    return record.after(store.last_moment(within=None if just_ended else record.played))


def outcome(store: Store, record: GameRecord, earlier: GameRecord | None) -> str:
    """What to say of a sheet, once it is tallied, unless it is simply a new game."""
    if earlier and record.says_the_same_as(earlier):
        return "Recorded already, so nothing has changed."
    if earlier:
        return f"Recorded. It replaces the earlier sheet for {describe(earlier)}."
    for likeness in record.likenesses:
        alike = "instr(record, ?) AND id != ? AND id IN (SELECT id FROM games)"
        if others := list(store.results(alike, likeness, record.id)):
            nearest = min(others, key=lambda other: abs(other.when - record.when))
            return (
                f"Recorded as a new game, but it is much like {describe(nearest)}."
                " If it is a duplicate, delete one from the records."
            )
    return ""
