"""What players can do about somebody who keeps them waiting."""

from __future__ import annotations

from math import ceil

from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.guest import Guest, Nudge, Party
from wildride_tui.server.limits import duration
from wildride_tui.server.rooms.room import Room

NUDGE_SECONDS = 20
"""Between two nudges for one player."""


def awaited(room: Room) -> list[Party]:
    """Those who owe an answer, with no bot to give it."""
    asked = room.match.asked_at if room.match else {}
    return [party for party in room.parties if not asked.keys().isdisjoint(room.seats_of(party))]


def guests_of(room: Room, party: Party) -> list[Guest]:
    """The connections whose seat it is, wherever on the server they are."""
    return [guest for guest in room.services.guests if party.belongs_to(guest)]


def waited_for(room: Room, party: Party) -> float:
    return max(map(room.match.waited, room.seats_of(party))) if room.match else 0


def time_left(room: Room, party: Party) -> float | None:
    times = map(room.match.time_left, room.seats_of(party)) if room.match else ()
    return min((time for time in times if time is not None), default=None)


def has_stand_in(room: Room, party: Party) -> bool:
    return room.table is not None and room.seats_of(party)[0] in room.table.stand_ins


def has_lapsed(room: Room, party: Party) -> bool:
    """Whether the clock gave their last answer."""
    return room.match is not None and not room.match.lapsed.isdisjoint(room.seats_of(party))


def has_cause_to_idle(room: Room, guest: Guest) -> bool:
    """Whether it is somebody else, and somebody who is here, who holds the table up."""
    holding_up = awaited(room) if room.match else [room.runner] if room.runner else []
    here = [party.guest for party in holding_up if party.guest]
    return bool(here) and guest not in here


def nudge(room: Room, guest: Guest) -> list[Party]:
    """Ring for all who are keeping this player waiting, wherever on the server they are."""
    me, now = _player(room, guest), room.services.clock.now()
    room.services.manners.check_not_silenced(guest)
    if not (others := [party for party in awaited(room) if party is not me]):
        raise WildRideError("Nobody is keeping you waiting.")
    due = [each for each in others if now - room.nudged_at.get(each, 0) >= NUDGE_SECONDS]
    if not due:
        raise WildRideError("They have just been nudged.")
    for party in due:
        room.nudged_at[party] = now
        guests = [party.guest] if party.guest else guests_of(room, party)
        for other in guests:
            if not room.services.moderation.has_muted(other, guest.mark):
                other.notices.publish(f"{me.name} nudges you at table {room.number}.")
        if guests:
            room.chat.note(f"{me.name} nudges {party.name}.")
        else:
            party.nudge = Nudge(by=me.name, mark=guest.mark)
            room.chat.note(f"{me.name} leaves a nudge for {party.name}.")
    room.changed()
    return due


def why_no_stand_in(room: Room, guest: Guest, party: Party) -> str:
    """Why this guest may not have a bot play for that party now, or ''."""
    patience = room.services.limits.stand_in_seconds
    if not (room.match and room.under_way and room.party_of(guest)):
        return "That is for the players, during a race."
    if party.guest is guest:
        return ""
    if room.seating.pace.slow:
        return "At a slow table, only a seat's owner can ask for a stand-in."
    late = has_lapsed(room, party) or waited_for(room, party) >= patience
    if late or (not party.guest and room.is_run_by(guest)):
        return ""
    if party not in awaited(room):
        return f"{party.name} is not keeping you waiting."
    wait = patience - waited_for(room, party)
    if (on_the_clock := time_left(room, party)) is not None:
        wait = min(wait, on_the_clock)
    return f"A bot can stand in for {party.name} in {duration(max(1, ceil(wait)))}."


def overdue(room: Room, guest: Guest) -> list[Party]:
    """Those who hold up play, and for whom this guest may call in a bot."""
    others = [party for party in awaited(room) if party.guest is not guest]
    return [party for party in others if not why_no_stand_in(room, guest, party)]


def call_stand_in(room: Room, guest: Guest, party: Party) -> None:
    if objection := why_no_stand_in(room, guest, party):
        raise WildRideError(objection)
    assert room.match
    room.chat.note(f"A bot stands in for {party.name}.")
    if party.guest and party.guest is not guest:
        party.guest.notices.publish(f"{room.name_of(guest)} has called in a bot for you.")
    room.match.stand_in(room.seats_of(party), True)
    room.changed()


def take_seat_back(room: Room, guest: Guest) -> None:
    party = _player(room, guest)
    if room.match and has_stand_in(room, party):
        room.chat.note(f"{party.name} is back.")
        room.match.stand_in(room.seats_of(party), False)
        room.changed()


def _player(room: Room, guest: Guest) -> Party:
    if party := room.party_of(guest):
        return party
    raise WildRideError("That is for the players.")
