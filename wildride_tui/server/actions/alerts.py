"""What a player in a race should be told at once."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil

from wildride_tui.actions.action import Alert
from wildride_tui.phrases import counted
from wildride_tui.server.guest import Guest
from wildride_tui.server.rooms import waiting
from wildride_tui.server.rooms.room import Room
from wildride_tui.words.text import short_name

LAST_SECONDS = 10


def alerts_for(room: Room, guest: Guest) -> Iterator[Alert]:
    """The most pressing first."""
    if not (room.under_way and (group := room.group_of(guest))):
        return
    left = waiting.time_left(room, group)
    if left is not None and left <= LAST_SECONDS:
        yield Alert("clock", f"{counted(ceil(left), 'second')} left")
    if waiting.has_stand_in(room, group):
        yield Alert("stand-in", "A bot is playing", verb="back", remedy="take over")
    elif waiting.has_lapsed(room, group):
        yield Alert("lapse", "Your time ran out: a bot chose", urgent=False)
    for latecomer in room.requests if room.is_run_by(guest) else ():
        name = room.name_of(latecomer)
        words = f"{short_name(name, 10)} asks to play"
        yield Alert("request", words, verb="allow", subject=name, remedy="agree")
    for other in waiting.overdue(room, guest):
        words = f"{other.name} holds up play"
        yield Alert("overdue", words, False, "standin", other.name, "call in a bot")
