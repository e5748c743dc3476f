"""Telling players that a table waits for them, wherever they are."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from wildride_tui.server.guest import BROWSER_KEY, Group
from wildride_tui.server.on_turn import OnTurn
from wildride_tui.server.rooms.room import Room
from wildride_tui.server.rooms.waiting import awaited, guests_of


class TurnCaller:
    def __init__(self, on_turn: OnTurn | None) -> None:
        self.on_turn = on_turn
        self._awaited: WeakKeyDictionary[Room, set[Group]] = WeakKeyDictionary()

    def room_changed(self, room: Room) -> None:
        """Call it before the table is saved, since it notes there who has been told."""
        before, now = self._awaited.get(room, set()), set(awaited(room))
        self._awaited[room] = now
        for group in before - now:
            group.nudge = None
        for group in before ^ now:
            for guest in guests_of(room, group):
                if group in now and not group.guest:
                    guest.notices.publish(f"Your turn at table {room.number}.")
                guest.turns.publish()
        self.call_the_absent(room)

    def call_the_absent(self, room: Room) -> bool:
        """Run the host's program, once for each wait. Returns whether it was run."""
        if not (self.on_turn and room.match and room.seating.pace.slow):
            return False
        called = False
        for group in awaited(room):
            seats = room.seats_of(group)
            wait = room.match.answers_by(seats)
            if group.called_for != wait and not guests_of(room, group):
                group.called_for, called = wait, True
                seat = min(room.match.asked_at.keys() & seats)
                key = "" if (group.key or "").startswith(BROWSER_KEY) else group.key
                self.on_turn.run(room.number, room.seat_names[seat], key or "")
        return called
