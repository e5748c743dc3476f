"""What became of seats that are gone, so that nobody is told that their code is wrong."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

from wildride_tui.files.reading.model import Model, Sentence
from wildride_tui.server.guest import Group, Guest
from wildride_tui.server.storage import Storage

MOST_KEPT = 1000


class LostSeat(Model):
    code: str
    why: Sentence
    untold: str | None = None
    """The identity of its owner, until they have been told."""


class LostSeatsFile(Model):
    format: Literal[1] = 1
    seats: tuple[LostSeat, ...] = ()


class LostSeats:
    def __init__(self, path: Path, storage: Storage) -> None:
        self._path, self._storage = path, storage
        kept = storage.load(path, LostSeatsFile) or LostSeatsFile()
        self._seats = {seat.code: seat for seat in kept.seats}

    def add(self, group: Group, why: str, *, told: bool) -> None:
        self._keep(LostSeat(code=group.code, why=why, untold=None if told else group.owner))

    def why(self, code: str) -> str:
        return seat.why if (seat := self._seats.get(code)) else ""

    def owed_to(self, guest: Guest) -> list[str]:
        """Each is told once."""
        seats = [seat for seat in self._seats.values() if seat.untold == guest.identity]
        for seat in seats:
            self._keep(LostSeat(code=seat.code, why=seat.why))
        return [seat.why for seat in seats]

    def _keep(self, seat: LostSeat) -> None:
        self._seats[seat.code] = seat
        self._seats = dict(list(self._seats.items())[-MOST_KEPT:])
        self._storage.save(self._path, LostSeatsFile(seats=tuple(self._seats.values())))
