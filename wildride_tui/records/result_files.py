"""The folder of result files, one for each game. The store can be made again from these."""

from __future__ import annotations

from pathlib import Path

from wildride_tui.files.json_store import JsonStore
from wildride_tui.files.reading.json_file import Unreadable
from wildride_tui.records.game_record import GameRecord

LARGEST_RESULT = 50_000


def result_file(path: Path) -> JsonStore[GameRecord]:
    return JsonStore(path, GameRecord, "a result", LARGEST_RESULT)


class ResultFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, game_id: str) -> Path:
        """A game's own file. A sync or a user may leave copies under other names."""
        return self.folder / f"{game_id}.json"

    def read(self, game_id: str) -> GameRecord | None:
        return _sound(result_file(self.path(game_id)))

    def write(self, record: GameRecord, *, durable: bool = True) -> None:
        """Write the result's file, unless it is up to date. Raises OSError."""
        file = result_file(self.path(record.id))
        if _sound(file) != record:
            file.write(record, durable=durable)


def _sound(file: JsonStore[GameRecord]) -> GameRecord | None:
    try:
        return file.read()
    except Unreadable:
        return None
