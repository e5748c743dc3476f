"""The sheets kept on this machine."""

from __future__ import annotations

from datetime import datetime
from pathlib import Path

from wildride_tui.files.folders import data_folder
from wildride_tui.files.json_store import JsonStore
from wildride_tui.files.reading.json_file import Unreadable
from wildride_tui.files.reading.yaml_file import LARGEST_YAML
from wildride_tui.files.saves.store import saved_games
from wildride_tui.phrases import cause_of, shown
from wildride_tui.rules.errors import WildRideError
from wildride_tui.scoresheet.draft import Draft, new_id
from wildride_tui.scoresheet.format import SheetFile


def sheets_folder() -> Path:
    return data_folder() / "sheets"


def kept_sheets() -> list[Path]:
    """Newest first."""
    return saved_games(sheets_folder())


def _file(path: Path) -> JsonStore[SheetFile]:
    return JsonStore(path, SheetFile, "a score sheet", LARGEST_YAML)


def read_kept(path: Path) -> SheetFile:
    try:
        sheet = _file(path).read()
    except Unreadable as error:
        raise WildRideError(f"Cannot open {shown(str(path))}: {error}") from None
    if sheet is None:
        raise WildRideError(f"Cannot open {shown(str(path))}: it has gone.")
    return sheet


class KeptSheet:
    """A draft and its file. Nothing is written until something is entered."""

    def __init__(self, draft: Draft, path: Path | None = None) -> None:
        self.draft, self.path = draft, path
        self.warning = ""
        """Why the last entry was not saved."""
        self._written = _contents(path)

    @classmethod
    def open(cls, path: Path) -> KeptSheet:
        return cls(Draft.of(read_kept(path)), path)

    def changed(self) -> None:
        self.draft.scored = False
        self.save()

    def save(self) -> None:
        """Write the sheet. If another window has changed its file, write a new one."""
        draft = self.draft
        if self.path and _contents(self.path) not in (self._written, None):
            self.path, draft.id = None, new_id()
        name = f"{datetime.fromtimestamp(draft.played):%Y-%m-%d}-{draft.id[:8]}.json"
        path = self.path or sheets_folder() / name
        try:
            _file(path).write(draft.to_file())
        except OSError as error:
            self.warning = f"The sheet is not saved: {cause_of(error)}."
        else:
            self.path, self._written, self.warning = path, _contents(path), ""


def _contents(path: Path | None) -> bytes | None:
    try:
        return path.read_bytes() if path else None
    except OSError:
        return None
