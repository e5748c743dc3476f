"""The server's own files. Trouble with one is logged, and stops no game."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from wildride_tui.files.atomic import write_private
from wildride_tui.files.reading.faults import cause_of
from wildride_tui.files.reading.json_file import Unreadable, read_json
from wildride_tui.files.reading.model import Model
from wildride_tui.files.saves.store import LARGEST_SAVE
from wildride_tui.server.log import log

M = TypeVar("M", bound=Model)


def load(path: Path, model: type[M]) -> M | None:
    """None if it is missing, or will not do."""
    try:
        return read_json(path, model, "a file of the server's", LARGEST_SAVE)
    except Unreadable as error:
        if path.exists():
            log.error("Cannot read %s: %s", path, error)
        return None


def store(path: Path, content: Model, *, quietly: bool = False) -> bool:
    try:
        # Waiting for the disk would hold up every table.
        write_private(path, content.model_dump_json() + "\n", durable=False)
    except OSError as error:
        if not quietly:
            log.error("Cannot save %s: %s", path, cause_of(error))
        return False
    return True


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def numbered_files(folder: Path) -> list[Path]:
    paths = [path for path in folder.glob("*.json") if path.stem.isdecimal()]
    return sorted(paths, key=lambda path: int(path.stem))
