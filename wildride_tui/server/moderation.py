"""Whom the host has removed or muted, and who has muted whom. All of it outlasts a restart."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

from wildride_tui.files.reading.model import Model
from wildride_tui.server.guest import Caller, Guest
from wildride_tui.server.storage import Storage

MOST_MUTES = 5000


class ModerationFile(Model):
    format: Literal[1] = 1
    removed: tuple[Caller, ...] = ()
    silenced: tuple[str, ...] = ()
    """The marks of those whom the host has muted."""
    mutes: tuple[tuple[str, str], ...] = ()
    """Each a guest's mark, and the mark of one whom they would rather not hear."""


class Moderation:
    def __init__(self, path: Path, storage: Storage) -> None:
        self._path, self._storage = path, storage
        kept = storage.load(path, ModerationFile) or ModerationFile()
        self.removed = list(kept.removed)
        self._silenced = set(kept.silenced)
        self._mutes = dict.fromkeys(kept.mutes)

    @property
    def unsaved(self) -> bool:
        return self._storage.has_failed(self._path)

    def is_removed(self, caller: Caller) -> bool:
        return any(map(caller.may_be, self.removed))

    def remove(self, caller: Caller) -> None:
        if caller not in self.removed:
            self.removed.append(caller)
            self._save()

    def lift_removals(self) -> None:
        self.removed = []
        self._save()

    def is_silenced(self, guest: Guest) -> bool:
        return guest.mark in self._silenced

    def toggle_silence(self, guest: Guest) -> bool:
        """Returns whether they are now silenced."""
        self._silenced ^= {guest.mark}
        self._save()
        return self.is_silenced(guest)

    def has_muted(self, guest: Guest, mark: str) -> bool:
        return (guest.mark, mark) in self._mutes

    def mute(self, guest: Guest, other: Guest, on: bool) -> None:
        if on:
            self._mutes[guest.mark, other.mark] = None
        else:
            self._mutes.pop((guest.mark, other.mark), None)
        self._mutes = dict.fromkeys(list(self._mutes)[-MOST_MUTES:])
        self._save()

    def _save(self) -> None:
        silenced, mutes = tuple(sorted(self._silenced)), tuple(self._mutes)
        kept = ModerationFile(removed=tuple(self.removed), silenced=silenced, mutes=mutes)
        self._storage.save(self._path, kept)
