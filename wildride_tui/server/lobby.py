"""All the server's guests and tables. It knows nothing of how a guest connects or sees them."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from wildride_tui.files.saves.format import SaveFile
from wildride_tui.network.codes import CODE_PATTERN, as_code, new_code, same_secret
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.chat import Chat
from wildride_tui.server.guest import HOST, Caller, Group, Guest
from wildride_tui.server.limits import duration
from wildride_tui.server.log import log
from wildride_tui.server.news import News
from wildride_tui.server.on_turn import OnTurn
from wildride_tui.server.rooms.keeping import archive, restore, room_file, seating_for
from wildride_tui.server.rooms.room import Room
from wildride_tui.server.rooms.room_file import read_room
from wildride_tui.server.rooms.services import Services
from wildride_tui.server.rooms.waiting import awaited, has_cause_to_idle
from wildride_tui.server.storage import numbered_files
from wildride_tui.server.turns import TurnCaller
from wildride_tui.table.seating import STAND_IN

REMOVED = "The host has removed you from this server."
DEPARTURES_KEPT = 500
DAY = 24 * 3600
EMPTY_DAYS = 7
"""For a table with no game to lose. Its results outlast it, in the archive."""


class Lobby:
    def __init__(self, services: Services, on_turn: OnTurn | None = None) -> None:
        self.services, self.limits = services, services.limits
        self.rooms: list[Room] = []
        self.news: News[[]] = News()
        """Of any change to any table, or to the lobby's own company and chat."""
        self.ticks: News[[]] = News()
        """About one a second."""
        self.chat = Chat(services.manners, lambda guest: guest.name, self.news.publish)
        self.announcement = ""
        self.departed: deque[tuple[str, Caller]] = deque(maxlen=DEPARTURES_KEPT)
        """Those who have left lately, by name, so that the host can still remove them."""
        self.turns = TurnCaller(on_turn)
        self._guesses = self.limits.guesses()
        self._numbers = count(1)
        self._unreadable: set[int] = set()
        """The numbers of table files that must be left as they are."""

    # Guests

    def admit(self, caller: Caller, dismiss: Callable[[str], None]) -> Guest:
        """A guest who may come in, and has yet to."""
        self.check_not_removed(caller)
        return Guest(next(self._numbers), caller, dismiss, self.services.clock)

    def check_not_removed(self, caller: Caller) -> None:
        if self.services.moderation.is_removed(caller):
            raise WildRideError(REMOVED)

    def enter(self, caller: Caller, dismiss: Callable[[str], None]) -> Guest:
        guest = self.admit(caller, dismiss)
        if len(self.services.guests) >= self.limits.guests:
            raise WildRideError(self.limits.when_full)
        self.services.name_guest(guest, caller.login)
        self.services.guests.append(guest)
        self.chat.note(f"{guest.name} has arrived.", guest)
        self.news.publish()
        return guest

    def greeting(self, guest: Guest) -> str:
        """What a guest should be told on arriving, if anything. Some of it is told only once."""
        nudges = [room.take_nudge(guest, group) for room, group in self.tables_of(guest)]
        lost = self.services.lost_seats.owed_to(guest)
        return " ".join(filter(None, [self.announcement, *lost, *nudges]))

    def depart(self, guest: Guest, *, on_purpose: bool) -> None:
        self.leave_table(guest, on_purpose=on_purpose)
        self.services.guests.remove(guest)
        self.departed.append((guest.name, guest.caller))
        for room, _ in self.tables_of(guest):
            if self.turns.call_the_absent(room):
                self._keep(room)
        self.news.publish()

    def announce(self, text: str) -> None:
        """From the host, to all who are here and all who come."""
        self.announcement = text and f"{HOST}: {text}"
        if text:
            for chat in (self.chat, *(room.chat for room in self.rooms)):
                chat.note(self.announcement)
            for guest in self.services.guests:
                guest.notices.publish(self.announcement)

    # Finding a table

    def room_of(self, guest: Guest) -> Room | None:
        return next((room for room in self.rooms if guest in room.guests), None)

    def tables_of(self, guest: Guest) -> list[tuple[Room, Group]]:
        """First those where it is their turn, then the one used last."""
        mine = [(r, group) for r in self.rooms for group in r.groups if group.belongs_to(guest)]
        return sorted(mine, key=lambda each: (each[1] not in awaited(each[0]), -each[0].used_at))

    def tables_to_watch(self, guest: Guest) -> list[Room]:
        """Those with people at them come first."""
        rooms = [room for room in self.rooms if room.attended or room.has_a_future]
        return sorted((r for r in rooms if r.is_open_to(guest)), key=lambda r: not r.attended)

    def open_table(self, guest: Guest) -> Room:
        room = self._new_room(guest)
        self.chat.note(f"{guest.name} has opened table {room.number}.", guest)
        room.add_group(guest, guest.chosen_name)
        return room

    def play_on(self, guest: Guest, game: SaveFile, seat: int) -> Room:
        """A private table for a game taken up part-way, with bots in all the other seats."""
        room = self._new_room(guest)
        self.leave_table(guest, on_purpose=True)
        room.code, room.seating = new_code(), seating_for(game, self.services)
        others = {n: STAND_IN for n, each in enumerate(game.players) if n != seat and not each.bot}
        room.play(game, others).helped = True
        room.add_group(guest, game.players[seat].name)
        return room

    def _new_room(self, guest: Guest) -> Room:
        opener = guest.key or guest.address
        self._check_room_for_a_table(opener)
        taken = {*(room.number for room in self.rooms), *self._unreadable}
        unwritten = self.services.storage.is_unwritten
        number = next(n for n in count(1) if n not in taken and not unwritten(self._path(n)))
        room = Room(number, self.services, self._keep, self._changed)
        room.opened_by = opener
        self.rooms.append(room)
        return room

    def leave_table(self, guest: Guest, *, on_purpose: bool) -> None:
        if room := self.room_of(guest):
            room.leave(guest, on_purpose=on_purpose)

    def enter_code(self, guest: Guest, typed: str) -> None:
        """A seat's code or a private table's leads to that table. A guest code, or the code of a
        seat in a finished game, only adds to what the lobby lists as theirs."""
        self._guesses.check_may_guess(guest.address)
        code = as_code(typed)
        if self._lead_to_table(guest, code):
            return
        known, why = self._recognise(guest, code), self.services.lost_seats.why(code)
        if why and not (known and self.services.archive.unseen_by(guest)):
            raise WildRideError(why)
        if not known:
            self._guesses.note_wrong(guest.address)
            log.warning("Wrong code from %s", guest.address)
            raise WildRideError("No seat or table has that code. Check it, and try again.")

    def _lead_to_table(self, guest: Guest, code: str) -> bool:
        for room in self.rooms:
            for group in room.groups:
                if same_secret(code, group.code):
                    guest.codes.add(group.code)
                    room.seat(guest, group)
                    return True
            if room.code and same_secret(code, room.code):
                guest.codes.add(room.code)
                if mine := [g for g in room.groups if g.belongs_to(guest) and not g.guest]:
                    room.seat(guest, mine[0])
                else:
                    (room.join if room.free_seats else room.watch)(guest)
                return True
        return False

    def _recognise(self, guest: Guest, code: str) -> bool:
        holders = [h for game in self.services.archive.games.values() for h in game.outline.holders]
        groups = [group for room in self.rooms for group in room.groups]
        owners = {*(group.owner for group in groups), *(holder.owner for holder in holders)}
        if any(code == holder.code for holder in holders):
            guest.codes.add(code)
        elif code in owners or self.services.records.knows(code):
            guest.guest_code = code
        else:
            return False
        return True

    def _check_room_for_a_table(self, opener: str) -> None:
        """No table is ever closed to make room for another."""
        limits, lately = self.limits, self.services.clock.now() - self.limits.resting_seconds
        left = [room for room in self.rooms if not room.attended and not room.finished]
        if sum(room.opened_by == opener for room in left) >= limits.tables_each:
            raise WildRideError(
                f"You have left {limits.tables_each} tables unfinished. "
                "Finish one, or give up your seat at it, before you open another."
            )
        in_use = sum(room.attended for room in self.rooms) + sum(r.used_at > lately for r in left)
        if in_use >= limits.tables or len(self.rooms) >= limits.kept_tables:
            most = limits.tables if in_use >= limits.tables else limits.kept_tables
            raise WildRideError(
                f"The server is at its limit of {most} tables. Join one, or wait for one to end."
            )

    # Time

    def tick(self) -> None:
        now, limits = self.services.clock.now(), self.limits
        for room in list(self.rooms):
            if room.match:
                room.match.tick()
            for guest in room.guests:
                if has_cause_to_idle(room, guest):
                    guest.touch()
            days = limits.keep_days if room.has_a_future else min(limits.keep_days, EMPTY_DAYS)
            if not room.attended and self.services.clock.age(room.used_at) > days * DAY:
                room.close(f"Table {room.number} closed after {days:g} days unused.")
        for guest in list(self.services.guests):
            if now - guest.active_at > limits.idle_seconds:
                guest.dismiss(f"No key was pressed for {duration(limits.idle_seconds)}.")
        self.services.archive.forget_older_than(limits.keep_days * DAY)
        self.services.records.tick()
        self.services.clock.tick()
        self.ticks.publish()

    # Starting, stopping and saving

    def resume_tables(self) -> None:
        """A file that will not do is reported, and left as it is."""
        for path in numbered_files(self.services.folder / "tables"):
            room = Room(int(path.stem), self.services, self._keep, self._changed)
            try:
                restore(room, read_room(path), path.stat().st_mtime)
            except WildRideError as error:
                log.error("Cannot carry on with %s: %s", path, error)
                self._unreadable.add(room.number)
                self._explain_loss(path)
                continue
            self.rooms.append(room)
            if room.plays_out or (room.finished and not room.archived):
                room.changed()
            elif self.turns.call_the_absent(room):
                self._keep(room)
        self.services.records.catch_up()

    def reread_boards(self) -> None:
        self.services.read_boards()
        for room in self.rooms:
            room.seating = room.seating.among(self.services.boards)
            room.news.publish()

    def stop(self) -> None:
        for room in self.rooms:
            if room.match:
                room.match.stop()

    def _explain_loss(self, path: Path) -> None:
        why = f"The server cannot read table {path.stem}'s file. Tell the host, who still has it."
        with suppress(OSError):
            text = path.read_text(errors="replace")
            for code, key in re.findall(f'"code":"({CODE_PATTERN})","key":(?:"(.+?)")?', text):
                self.services.lost_seats.add(Group([], key, code=code), why, told=not key)

    def _changed(self, room: Room) -> None:
        if room not in self.rooms:
            return
        if room.finished and not room.archived:
            archive(room)
            log.info("Table %d finished", room.number)
        self.turns.room_changed(room)
        if room.groups or room.plays_out:
            self._keep(room)
        else:
            self._clear_away(room)
        self.news.publish()

    def _clear_away(self, room: Room) -> None:
        self.rooms.remove(room)
        if room.match:
            room.match.stop()
        if not room.finished:  # Those who watched may go on reading the results.
            for guest in room.watchers:
                room.show_out(guest, "That table has closed.")
        self.services.storage.delete(self._path(room.number), after=self._game_path(room))
        log.info("Table %d closed", room.number)

    def _keep(self, room: Room) -> str:
        """Returns a warning for the players, or ''."""
        if room.attended:
            room.used_at = self.services.clock.now()
        if room not in self.rooms or not (room.groups or (room.match and room.match.resigned)):
            return ""
        storage, path = self.services.storage, self._path(room.number)
        storage.save(path, room_file(room), after=self._game_path(room))
        return "The server cannot save this game. It goes on." if storage.has_failed(path) else ""

    def _game_path(self, room: Room) -> Path | None:
        """Until that is written, the table's own file is the only one with the game in it."""
        return self.services.archive.path(room.archived) if room.archived else None

    def _path(self, number: int) -> Path:
        return self.services.folder / "tables" / f"{number}.json"
