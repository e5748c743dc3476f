"""Who may sit down late, and who must go."""

from __future__ import annotations

from wildride_tui.network.codes import new_code
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.guest import Group, Guest, free_name
from wildride_tui.server.log import log
from wildride_tui.server.rooms.room import Room

FOR_THE_OPENER = "Only whoever opened the table can remove a player."


def open_seats(room: Room) -> list[int]:
    """In a game under way: the bots' seats, and those that were given up."""
    if not (room.table and room.under_way):
        return []
    held = {seat for group in room.groups for seat in room.seats_of(group)}
    return [seat for seat in range(len(room.table.players)) if seat not in held]


def ask_for_seat(room: Room, guest: Guest, seat: int) -> None:
    if guest not in room.watchers or seat not in open_seats(room):
        raise WildRideError("That seat is not to be had.")
    assert room.table
    room.services.manners.checked(guest, "")  # Asking is talk, and is limited like any other.
    room.requests[guest] = seat
    plain, on_screen = (
        f"{room.name_of(guest)} asks for {names[seat]}'s seat."
        for names in (room.table.names, room.table.screen_names)
    )
    room.chat.note(plain, guest, on_screen=on_screen)
    room.changed()


def answer_request(room: Room, runner: Guest, latecomer: Guest, *, agreed: bool) -> None:
    room.check_run_by(runner)
    seat = room.requests.pop(latecomer, None)
    if not room.match or seat is None:
        raise WildRideError(f"{latecomer.name} is no longer asking.")
    if agreed and seat in open_seats(room):
        names = room.match.table.names
        name = free_name(latecomer.chosen_name, names[:seat] + names[seat + 1 :])
        room.match.hand_over(seat, name)
        room.match.table.steer([seat], latecomer.steering)
        room.add_group(latecomer, name)
        room.match.table.changed()
        latecomer.notices.publish("The seat is yours.")
    else:
        why = "That seat has gone" if agreed else f"{room.name_of(runner)} says no to that seat"
        latecomer.notices.publish(f"{why}. You are welcome to watch.")
        room.changed()


def give_up_seat(room: Room, guest: Guest) -> None:
    if group := room.group_of(guest):
        room.chat.note(f"{group.name} has left for good.")
        room.release(group, f"You gave up your seat at table {room.number}.", told=True)


def may_remove(room: Room, runner: Guest, who: Group | Guest) -> bool:
    """Somebody who only runs the table in its opener's absence can take nobody's seat away."""
    players = room.groups[1:] if room.runner in room.groups[:1] else []
    return room.is_run_by(runner) and who in (*room.watchers, *players)


def remove(room: Room, runner: Guest, who: Group | Guest) -> None:
    """They cannot come back to this table. A private one gets a new code."""
    if not may_remove(room, runner, who):
        raise WildRideError(FOR_THE_OPENER)
    why = f"{room.name_of(runner)} has removed you from table {room.number}."
    room.barred.add(who.mark if isinstance(who, Guest) else who.last_caller.mark)
    room.code = room.code and new_code()
    room.chat.note(f"{who.name} has been removed.")
    log.info("%s was removed from table %d", who.name, room.number)
    if isinstance(who, Group):
        room.release(who, why)
    else:
        room.show_out(who, why)
        room.changed()


def may_free(room: Room, runner: Guest, group: Group) -> bool:
    """At a slow table it is usual to be away."""
    return room.is_run_by(runner) and not (room.match or group.guest or room.seating.pace.slow)


def free_seat(room: Room, runner: Guest, group: Group) -> None:
    """Before the start, stop holding a seat for somebody who is away. They may join again."""
    if may_free(room, runner, group) and group in room.groups:
        room.release(group, f"Your seat at table {room.number} was freed while you were away.")
