"""What players can do about somebody who keeps them waiting."""

from __future__ import annotations

from math import ceil

from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.guest import Group, Guest, Nudge
from wildride_tui.server.limits import duration
from wildride_tui.server.rooms.room import Room

FOR_THE_PLAYERS = "That is for the players, during a race."
NUDGE_SECONDS = 20
"""Between two nudges for one player."""


def awaited(room: Room) -> list[Group]:
    """Those who owe an answer, with no bot to give it."""
    asked = room.match.asked_at if room.match else {}
    return [group for group in room.groups if not asked.keys().isdisjoint(room.seats_of(group))]


def guests_of(room: Room, group: Group) -> list[Guest]:
    """The connections whose seat it is, wherever on the server they are."""
    return [guest for guest in room.services.guests if group.belongs_to(guest)]


def waited_for(room: Room, group: Group) -> float:
    return max(map(room.match.waited, room.seats_of(group))) if room.match else 0


def time_left(room: Room, group: Group) -> float | None:
    times = map(room.match.time_left, room.seats_of(group)) if room.match else ()
    return min((time for time in times if time is not None), default=None)


def has_stand_in(room: Room, group: Group) -> bool:
    return room.table is not None and room.seats_of(group)[0] in room.table.stand_ins


def has_lapsed(room: Room, group: Group) -> bool:
    """Whether the clock gave their last answer."""
    return room.match is not None and not room.match.lapsed.isdisjoint(room.seats_of(group))


def has_cause_to_idle(room: Room, guest: Guest) -> bool:
    """Whether it is somebody else, and somebody who is here, who holds the table up."""
    holding_up = awaited(room) if room.match else [room.runner] if room.runner else []
    here = [group.guest for group in holding_up if group.guest]
    return bool(here) and guest not in here


def nudge(room: Room, guest: Guest) -> None:
    """Ring for all who are keeping this player waiting, wherever on the server they are."""
    me, now = _player(room, guest), room.services.clock.now()
    room.services.manners.check_not_silenced(guest)
    if not (others := [group for group in awaited(room) if group is not me]):
        raise WildRideError("Nobody is keeping you waiting.")
    due = [each for each in others if now - room.nudged_at.get(each, 0) >= NUDGE_SECONDS]
    if not due:
        raise WildRideError("They have just been nudged.")
    for group in due:
        room.nudged_at[group] = now
        guests = [group.guest] if group.guest else guests_of(room, group)
        for other in guests:
            if not room.services.moderation.has_muted(other, guest.mark):
                other.notices.publish(f"{me.name} nudges you at table {room.number}.")
        if guests:
            room.chat.note(f"{me.name} nudges {group.name}.")
        else:
            group.nudge = Nudge(by=me.name, mark=guest.mark)
            room.chat.note(f"{me.name} leaves a nudge for {group.name}.")
    room.changed()


def why_no_stand_in(room: Room, guest: Guest, group: Group) -> str:
    """Why this guest may not have a bot play for that group now, or ''."""
    patience = room.services.limits.stand_in_seconds
    if not (room.match and room.under_way and room.group_of(guest)):
        return FOR_THE_PLAYERS
    if group.guest is guest:
        return ""
    if room.seating.pace.slow:
        return "At a slow table, only a seat's owner can ask for a stand-in."
    late = has_lapsed(room, group) or waited_for(room, group) >= patience
    if late or (not group.guest and room.is_run_by(guest)):
        return ""
    if group not in awaited(room):
        return f"{group.name} is not keeping you waiting."
    wait = patience - waited_for(room, group)
    if (on_the_clock := time_left(room, group)) is not None:
        wait = min(wait, on_the_clock)
    return f"A bot can stand in for {group.name} in {duration(max(1, ceil(wait)))}."


def overdue(room: Room, guest: Guest) -> list[Group]:
    """Those who hold up play, and for whom this guest may call in a bot."""
    others = [group for group in awaited(room) if group.guest is not guest]
    return [group for group in others if not why_no_stand_in(room, guest, group)]


def call_stand_in(room: Room, guest: Guest, group: Group) -> None:
    if objection := why_no_stand_in(room, guest, group):
        raise WildRideError(objection)
    assert room.match
    room.chat.note(f"A bot stands in for {group.name}.")
    if group.guest and group.guest is not guest:
        group.guest.notices.publish(f"{room.name_of(guest)} has called in a bot for you.")
    room.match.stand_in(room.seats_of(group), True)
    room.changed()


def take_seat_back(room: Room, guest: Guest) -> None:
    group = _player(room, guest)
    if room.match and has_stand_in(room, group):
        room.chat.note(f"{group.name} is back.")
        room.match.stand_in(room.seats_of(group), False)
        room.changed()


def _player(room: Room, guest: Guest) -> Group:
    if group := room.group_of(guest):
        return group
    raise WildRideError("That is for the players.")
