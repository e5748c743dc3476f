"""Who is here, and what a guest can do about each of them and about their own seat."""

from __future__ import annotations

from functools import partial

from wildride_tui.server import words
from wildride_tui.server.guest import Guest, Party
from wildride_tui.server.pages.context import GuestContext
from wildride_tui.server.pages.menu import Menu, grave_row
from wildride_tui.server.rooms import admission, waiting
from wildride_tui.server.rooms.room import Room
from wildride_tui.server.rooms.services import Services
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.form import Row, switch
from wildride_tui.ui.kit.keys import Care
from wildride_tui.words.text import dim, short_name

NAME_WIDTH = 14


def people_page(app: WildRideApp, context: GuestContext, room: Room | None) -> Menu:
    if room:
        return Menu(f"Guests at table {room.number}", TableRows(app, context.guest, room).rows)

    def rows() -> list[Row]:
        others = [guest for guest in context.lobby.services.guests if guest is not context.guest]
        return [
            mute_row(context.lobby.services, context.guest, other, f"Mute {_short(other.name)}")
            for other in others
        ]

    return Menu("Guests on the server", rows, "Nobody else is here.")


def mute_row(services: Services, guest: Guest, other: Guest, label: str) -> Row:
    about = "You see nothing that they say, and hear no nudge of theirs. They are not told."
    muted = services.moderation.has_muted(guest, other.mark)
    return switch(label, muted, about, partial(services.moderation.mute, guest, other))


def privacy_row(room: Room, guest: Guest) -> Row:
    step = (lambda _: room.set_private(guest, not room.code)) if room.is_run_by(guest) else None
    code = room.code if room.party_of(guest) else room.code and "on"
    return Row("Private", code or "off", words.ABOUT_PRIVATE, step=step)


class TableRows:
    def __init__(self, app: WildRideApp, guest: Guest, room: Room) -> None:
        self.app, self.guest, self.room = app, guest, room

    def rows(self) -> list[Row]:
        room = self.room
        return [
            *self._requests(),
            *self._seats_to_ask_for(),
            *map(self.person_row, room.parties),
            *map(self.person_row, room.watchers),
            *[Row("Score so far", "", words.running_score(room.score))] * bool(room.score),
            privacy_row(room, self.guest),
            *self._code_rows(),
            *self.own_rows(),
        ]

    def _code_rows(self) -> list[Row]:
        party = self.room.party_of(self.guest)
        about = "If you are cut off, it gets your seat back. So it would for anyone who saw it."
        return [Row("Rejoin code", party.code, about)] if party else []

    def own_rows(self) -> list[Row]:
        room, guest = self.room, self.guest
        if not (party := room.party_of(guest)):
            return []
        rows = []
        if room.under_way:
            about = "The pro plays for you. One key, b, takes the seat back."
            standing_in = waiting.has_stand_in(room, party)
            rows.append(switch("Stand-in", standing_in, about, partial(self._stand_in, party)))
        if room.under_way or room.seating.pace.slow:
            about = "You cannot come back to it. In a race, a bot plays on for you."
            give_up = partial(admission.give_up_seat, room, guest)
            rows.append(grave_row(self.app, "Give up your seat", about, give_up))
        return rows

    def person_row(self, who: Party | Guest) -> Row:
        room = self.room
        state = words.presence(room, who) if isinstance(who, Party) else "watching"
        name = self._name(who)
        about = f"{name} runs the table." if who is room.runner else ""
        row = Row(_short(name), [dim(state)], about)
        if self.guest is _guest_of(who):
            return row
        menu = partial(Menu, name, partial(self._dealings, who), "There is nothing to do here.")
        return row._replace(take=lambda: self.app.push_screen(menu()))

    def _name(self, who: Party | Guest) -> str:
        return who.name if isinstance(who, Party) else self.room.name_of(who)

    def _dealings(self, who: Party | Guest) -> list[Row]:
        room, guest, rows = self.room, self.guest, []
        if who not in (*room.parties, *room.watchers):
            return []
        if other := _guest_of(who):
            rows.append(mute_row(room.services, guest, other, "Mute"))
        if isinstance(who, Party) and room.under_way and not waiting.has_stand_in(room, who):
            about = waiting.why_no_stand_in(room, guest, who) or "One key takes the seat back."
            call = partial(waiting.call_stand_in, room, guest, who)
            rows.append(Row("Call in a stand-in", "", about, call))
        if isinstance(who, Party) and admission.may_free(room, guest, who):
            free = partial(admission.free_seat, room, guest, who)
            rows.append(Row("Free the seat", "", "They are away, and may yet come back.", free))
        if admission.may_remove(room, guest, who):
            about = "They cannot come back to this table. A bot plays on in any seat of theirs."
            remove = partial(admission.remove, room, guest, who)
            rows.append(grave_row(self.app, f"Remove {_short(self._name(who))}", about, remove))
        return rows

    def _requests(self) -> list[Row]:
        room, rows = self.room, []
        for latecomer, seat in room.requests.items():
            if room.table and room.is_run_by(self.guest):
                name, seat_name = _short(room.name_of(latecomer)), room.table.names[seat]
                about = f"{name} would play on with {seat_name}'s cars, cards and bets."
                rows += [
                    Row(label, "", about, partial(self._answer, latecomer, agreed), care=Care.GRAVE)
                    for label, agreed in ((f"Let {name} play", True), (f"Say no to {name}", False))
                ]
        return rows

    def _seats_to_ask_for(self) -> list[Row]:
        room = self.room
        if not room.table or self.guest not in room.watchers:
            return []
        about = "If whoever runs the table agrees, you play on with its cars, cards and bets."
        return [
            Row(f"Ask for {_short(room.table.names[n])}'s seat", "", about, partial(self._ask, n))
            for n in admission.open_seats(room)
        ]

    def _ask(self, seat: int) -> None:
        admission.ask_for_seat(self.room, self.guest, seat)
        self.app.go_back()

    def _answer(self, latecomer: Guest, agreed: bool) -> None:
        admission.answer_request(self.room, self.guest, latecomer, agreed=agreed)
        self.app.go_back()

    def _stand_in(self, party: Party, wanted: bool) -> None:
        if wanted:
            waiting.call_stand_in(self.room, self.guest, party)
        else:
            waiting.take_seat_back(self.room, self.guest)


def _guest_of(who: Party | Guest) -> Guest | None:
    return who.guest if isinstance(who, Party) else who


def _short(name: str) -> str:
    return short_name(name, NAME_WIDTH)
