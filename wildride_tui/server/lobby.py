"""All the server's tables."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from itertools import count
from math import ceil
from pathlib import Path
from time import time

from wildride_tui.files.boards.library import list_boards
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.guest import Guest, Party
from wildride_tui.server.limits import Guesses, Limits
from wildride_tui.server.log import log
from wildride_tui.server.pages.frames import FrameQueue
from wildride_tui.server.room import Room
from wildride_tui.server.room_file import read_room
from wildride_tui.server.ssh.driver import in_own_app
from wildride_tui.server.ssh.entry import same_secret
from wildride_tui.table.game_setup import GameSetup


class Lobby:
    def __init__(self, folder: Path, limits: Limits, bot_pool: Executor) -> None:
        self.folder, self.limits, self.bot_pool = folder, limits, bot_pool
        self.rooms: list[Room] = []
        # Read once, so that nothing a guest does opens a file or hears of a broken one.
        self.boards = {listing.key: listing for listing in list_boards() if listing.loaded}
        self.frames = FrameQueue()
        self._setup = GameSetup(load_rules())
        self._guesses = Guesses(limits)
        self._subscribers: list[tuple[Room | None, Callable[[], None]]] = []

    def subscribe(self, on_change: Callable[[], None], room: Room | None) -> Callable[[], None]:
        """Call back when one room changes, or with None when any does. Returns the way to stop."""
        entry = (room, in_own_app(on_change))
        self._subscribers.append(entry)
        return lambda: self._subscribers.remove(entry)

    def resume_tables(self) -> None:
        """A file that will not do is reported, and left as it is."""
        paths = [path for path in self.folder.glob("*.json") if path.stem.isdecimal()]
        for path in sorted(paths, key=lambda path: int(path.stem)):
            room = Room(path, self._setup, self.bot_pool, self._changed)
            try:
                room.resume(read_room(path))
            except WildRideError as error:
                log.error("Cannot carry on with %s: %s", path, error)
                continue
            self.rooms.append(room)
            if room.finished:
                self._close(room)

    def open_table(self, guest: Guest) -> None:
        if len(self.rooms) >= self.limits.tables:
            self._close(self._least_missed())
        taken = {room.path for room in self.rooms}
        paths = (self.folder / f"{number}.json" for number in count(1))
        path = next(path for path in paths if path not in taken and not path.exists())
        room = Room(path, self._setup, self.bot_pool, self._changed)
        self.rooms.append(room)
        room.join(guest)

    def room_of(self, guest: Guest) -> Room | None:
        return next((room for room in self.rooms if guest in room.guests), None)

    def leave_table(self, guest: Guest, *, on_purpose: bool) -> None:
        if room := self.room_of(guest):
            room.leave(guest, on_purpose=on_purpose)

    @property
    def parties(self) -> list[tuple[Room, Party]]:
        return [(room, party) for room in self.rooms for party in room.parties]

    def rejoin(self, guest: Guest, code: str) -> None:
        if wait := self._guesses.wait(guest.address):
            raise WildRideError(f"Too many wrong codes. Try again in {ceil(wait)} s.")
        for room, party in self.parties:
            if same_secret(code, party.code):
                room.seat(guest, party)
                return
        self._guesses.note_wrong(guest.address)
        log.warning("Wrong rejoin code from %s", guest.address)
        raise WildRideError("No seat has that code. Check it, and try again.")

    def _least_missed(self) -> Room:
        long_ago = time() - self.limits.deserted_seconds
        spare = [
            room
            for room in self.rooms
            if not room.opener and (not room.under_way or room.last_attended < long_ago)
        ]
        if not spare:
            raise WildRideError(
                f"The server is at its limit of {self.limits.tables} tables. "
                "Join one, or wait for one to end."
            )
        return min(spare, key=lambda room: (room.under_way, room.last_attended))

    def _close(self, room: Room) -> None:
        room.parties.clear()
        room.changed()

    def _changed(self, room: Room) -> None:
        if room.abandoned and room in self.rooms:
            self.rooms.remove(room)
            room.stop()
            with suppress(OSError):
                room.path.unlink()
            log.info("Table %d closed", room.number)
        for watched, on_change in list(self._subscribers):
            if watched in (None, room):
                on_change()
