"""A table before the start: people sit down, and the opener chooses the race."""

from __future__ import annotations

from functools import partial

from wildride_tui.art.canvas import Canvas
from wildride_tui.bots import BOTS
from wildride_tui.files.names import LONGEST_NAME
from wildride_tui.server.guest import Guest, Party, free_name
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.pages.game import back_to_lobby, shared_game_page
from wildride_tui.server.pages.live import LiveForm
from wildride_tui.server.room import Room
from wildride_tui.ui.kit.form import BACKSPACE, Row, next_of
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.menus.rules_form import ABOUT_BOTS, RulesForm
from wildride_tui.words.text import Span, Words, dim, short_name, strong, width_of


def page_for(lobby: Lobby, room: Room, guest: Guest) -> Page:
    return (shared_game_page if room.table else SeatingPage)(lobby, guest, room)


class SeatingPage(LiveForm, RulesForm):
    def __init__(self, lobby: Lobby, guest: Guest, room: Room) -> None:
        super().__init__(lobby, guest, room)
        self.room, self.boards, self.setup = room, lobby.boards, room.setup
        self.heading = f"Table {room.number}: taking seats"
        self.party = room.party_of(guest)
        self._typing_in: tuple[int, int] | None = None
        """The row and the name, once a letter has been typed there."""
        self._moved_on = False

    def follow(self) -> None:
        self.setup = self.room.setup
        if self._moved_on:
            return
        self._moved_on = self.room.abandoned or self.room.table is not None
        if self.room.abandoned:
            back_to_lobby(self.game_app)
        elif self.room.table:
            self.game_app.start_over(page_for(self.lobby, self.room, self.guest))
        else:
            super().follow()

    def change(self, **changes: object) -> None:
        super().change(**changes)
        self.room.setup = self.setup
        self.room.changed()

    def rows(self) -> list[Row]:
        room, party = self.room, self.party
        if self._moved_on:
            return [Row("")]
        about_seats = "How many play, people and bots together. Left and right change it."
        choices = [
            Row("Seats", str(len(room.bots)), about_seats, step=room.resize),
            *self.board_rows(),
            *self.variant_rows(),
        ]
        free = [self._free_seat(seat) for seat in range(len(room.names), len(room.bots))]
        if party is not room.opener:
            choices, free = ([row._replace(step=None) for row in rows] for rows in (choices, free))
        return [
            self._start_row(room.opener or room.parties[0]),
            *self._taken_seats(),
            *free,
            *self._keyboard_rows(),
            *choices,
            Row("Leave the table", take=self.game_app.go_home),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.party:
            code = Span(f" {self.party.code} ", "dark", "focus", True)
            words: Words = ["Your rejoin code ", code, dim(" gets your seat back. Note it down.")]
            canvas.write_centred(canvas.height - 3, words)

    def _start_row(self, opener: Party) -> Row:
        if opener is not self.party:
            about = f"The race begins when {opener.names[0]} starts it."
            if self.party:
                about += " Meanwhile, go down to your seat to change your name."
            return Row("Waiting for the start", "", about)
        label, about = "Start the race", "Every seat is taken. Press Enter to start."
        if free := self.room.free_seats:
            label = f"Start now, with {free} bot{'s' * (free > 1)}"
            about = (
                "Wait here for your friends: when they connect, their menu offers this table. "
                "Then press Enter, and bots take any seats that are still free."
            )
        return Row(label, "", about, partial(self.room.start, self.lobby.boards))

    def _taken_seats(self) -> list[Row]:
        people = [(party, n) for party in self.room.parties for n in range(len(party.names))]
        return [self._taken_seat(seat, *person) for seat, person in enumerate(people)]

    def _taken_seat(self, seat: int, party: Party, number: int) -> Row:
        label, name = f"Seat {seat + 1}", party.names[number]
        if party is self.party:
            caret = "_" * (self.cursor == seat + 1)
            about = "Your seat. Type to change the name."
            value = [strong(name + caret), dim(" (you)" * (width_of(name) < 12))]
            return Row(label, value, about, type=partial(self._type_name, party, number))
        if party.guest:
            return Row(label, [strong(name)])
        row = Row(
            label,
            [strong(short_name(name, 12)), Span(" (away)", "warning")],
            "They may yet rejoin.",
        )
        if self.party is not self.room.opener:
            return row
        about = f"{row.about} Enter frees the seat."
        return row._replace(about=about, take=partial(self.room.release, party))

    def _free_seat(self, seat: int) -> Row:
        bot = self.room.bots[seat]

        def step(by: int) -> None:
            self.room.bots[seat] = next_of(list(BOTS), bot, by)
            self.room.changed()

        about = f"If nobody joins here, the {bot} plays. {ABOUT_BOTS.get(bot, '')}"
        return Row(f"Seat {seat + 1}", [dim("free, or "), bot], about, step=step)

    def _keyboard_rows(self) -> list[Row]:
        party, rows = self.party, []
        if party and self.room.free_seats:
            about = "For someone beside you. Hands are covered as you pass the keyboard."
            rows.append(
                Row("Add a player at this keyboard", "", about, lambda: self.room.join(self.guest))
            )
        if party and party.names[1:]:
            rows.append(Row("Remove the last player added", take=partial(self._remove, party)))
        return rows

    def _remove(self, party: Party) -> None:
        party.names.pop()
        self.room.changed()

    def _type_name(self, party: Party, number: int, text: str) -> None:
        """The first letter typed replaces the name; Backspace edits it."""
        name, here = party.names[number], (self.cursor, number)
        kept = name if self._typing_in == here else ""
        party.names[number] = name[:-1] if text == BACKSPACE else (kept + text)[:LONGEST_NAME]
        self._typing_in = here
        self.guest.name = free_name(party.names[0])
        self.room.changed()
