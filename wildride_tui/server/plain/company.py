"""The other people at a table: who is here, who holds it up, and who may sit down or must go."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from wildride_tui.plain.commands import Command
from wildride_tui.plain.console import Console
from wildride_tui.plain.game import PlainGame
from wildride_tui.plain.reading import Unclear, named
from wildride_tui.plain.speech import all_of
from wildride_tui.server import words
from wildride_tui.server.guest import Guest, Party
from wildride_tui.server.rooms import admission, waiting
from wildride_tui.server.rooms.room import Room

LAST_SECONDS = 10


class Company:
    def __init__(self, console: Console, room: Room, guest: Guest) -> None:
        self.console, self.room, self.guest = console, room, guest
        self.game: PlainGame | None = None
        self._reminded: set[str] = set()

    def commands(self) -> list[Command]:
        room, guest = self.room, self.guest
        return [
            Command("who", "Who is at the table, and your rejoin code.", self._who),
            Command("nudge", "Ring for whoever keeps you waiting.", self._nudge),
            Command("standin away", "Have a bot play for you, or another.", self._stand_in, "Ben"),
            Command(
                "back", "Take over from your bot.", lambda _: waiting.take_seat_back(room, guest)
            ),
            Command("sit", "Take a free seat, or ask for a bot's.", self._sit, "Rookie 1"),
            Command("allow", "Give a latecomer the seat.", partial(self._answer, True), "Cy"),
            Command("refuse", "Refuse them.", partial(self._answer, False), "Cy"),
            Command("remove", "Send somebody from your table.", self._remove, "Cy"),
            Command("resign", "Give up your seat for good.", self._resign, "for good"),
        ]

    def remind(self) -> None:
        """Say once each thing that the screen would keep in sight."""
        due = list(self._reminders())
        for reminder in due:
            if reminder not in self._reminded:
                self.console.quote(reminder)
        self._reminded = set(due)

    def _reminders(self) -> Iterator[str]:
        room, guest = self.room, self.guest
        if not (room.under_way and (party := room.party_of(guest))):
            return
        if self.game and self.game.between_races and (call := words.call_to_play(room, guest)):
            yield call
        left = waiting.time_left(room, party)
        if left is not None and left <= LAST_SECONDS:
            yield f"You have {LAST_SECONDS} seconds left."
        if waiting.has_lapsed(room, party):
            yield "Your time ran out, so the pro answered for you."
        if waiting.has_stand_in(room, party):
            yield "A bot is playing for you. Type back to take over."
        for other in waiting.overdue(room, guest):
            yield f"{other.name} holds up play. For a bot to stand in, type: standin {other.name}"
        for latecomer in room.requests if room.is_run_by(guest) else ():
            name = room.name_of(latecomer)
            yield f"Type allow {name}, or refuse {name}."

    def _who(self, _: str) -> None:
        room, console = self.room, self.console
        for party in room.parties:
            console.say(f"{all_of(party.names)}: {words.presence(room, party)}")
        if room.watchers:
            console.quote(f"Watching: {all_of(map(room.name_of, room.watchers))}.")
        if own := room.party_of(self.guest):
            console.quote(f"Your rejoin code is {own.code}.")

    def _nudge(self, _: str) -> None:
        waiting.nudge(self.room, self.guest)

    def _stand_in(self, text: str) -> None:
        parties = {party.name: party for party in self.room.parties}
        party = named(text, parties, "a player here") if text else self.room.party_of(self.guest)
        if not party:
            raise Unclear("That is for the players.")
        waiting.call_stand_in(self.room, self.guest, party)

    def _sit(self, text: str) -> None:
        room = self.room
        if room.party_of(self.guest):
            raise Unclear("You have a seat.")
        if not room.table:
            room.join(self.guest)
            return
        if not (seats := {room.table.names[seat]: seat for seat in admission.open_seats(room)}):
            raise Unclear("No seat is to be had.")
        seat = named(text, seats, "a bot's seat") if text else min(seats.values())
        admission.ask_for_seat(room, self.guest, seat)
        self.console.say(f"You have asked for {room.table.names[seat]}'s seat.")

    def _answer(self, agreed: bool, text: str) -> None:
        if not (asking := {self.room.name_of(guest): guest for guest in self.room.requests}):
            raise Unclear("Nobody is asking for a seat.")
        latecomer = named(text, asking, "asking") if text else next(iter(asking.values()))
        admission.answer_request(self.room, self.guest, latecomer, agreed=agreed)

    def _remove(self, text: str) -> None:
        room, guest = self.room, self.guest
        people: dict[str, Party | Guest] = {room.name_of(each): each for each in room.watchers}
        people |= {party.name: party for party in room.parties}
        who = named(text, people, "at this table")
        if isinstance(who, Party) and admission.may_free(room, guest, who):
            admission.free_seat(room, guest, who)
        else:
            admission.remove(room, guest, who)

    def _resign(self, text: str) -> None:
        if text.lower() != "for good":
            raise Unclear(
                "A bot would have your seat to the end. To be sure, type: resign for good"
            )
        admission.give_up_seat(self.room, self.guest)
