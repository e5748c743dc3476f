"""A table before the start: people sit down, and whoever runs it chooses the race."""

from __future__ import annotations

from functools import partial

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.bots import BOTS
from wildride_tui.files.names import LONGEST_NAME
from wildride_tui.rules.deal import MAX_PLAYERS
from wildride_tui.server import words
from wildride_tui.server.guest import Party
from wildride_tui.server.pages.chat import ChatPage
from wildride_tui.server.pages.context import GuestContext
from wildride_tui.server.pages.news_line import Item, draw_items, last_word
from wildride_tui.server.pages.people import TableRows, people_page, privacy_row
from wildride_tui.server.rooms.room import Room
from wildride_tui.server.rooms.seating import PACES, Seating
from wildride_tui.ui.kit.form import FormPage, Row, next_of
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.kit.text_field import TextField
from wildride_tui.ui.menus.rules_form import RulesRows
from wildride_tui.words.text import Span, Words, dim, short_name, strong
from wildride_tui.words.variants import ABOUT_BOTS


class SeatingPage(FormPage):
    list_width = 38
    help_topic = "guests"

    def __init__(self, context: GuestContext, room: Room) -> None:
        super().__init__()
        self.context, self.guest, self.room = context, context.guest, room
        self._fields = [
            TextField(longest=LONGEST_NAME, replacing=True, changed=partial(self._rename, number))
            for number in range(MAX_PLAYERS)
        ]

    def rows(self) -> list[Row]:
        room, seating = self.room, self.room.seating
        about_seats = "How many play, people and bots together."
        about_pace = words.about_pace(seating.pace, room.services.limits.stand_in_seconds)
        free = [self._free_seat(seat) for seat in range(len(room.names), len(seating.bots))]
        choices = [
            Row("Seats", str(len(seating.bots)), about_seats, step=self._step_seats),
            Row("Pace", words.pace_name(seating.pace), about_pace, step=self._step_pace),
            privacy_row(room, self.guest),
            *self._rules.board_rows(),
            *self._rules.variant_rows(),
        ]
        if not room.is_run_by(self.guest):
            choices, free = ([row._replace(step=None) for row in rows] for rows in (choices, free))
        kept = "Your seat is kept." if seating.pace.slow else ""
        return [
            *self._start_rows(),
            *self._taken_seats(),
            *free,
            *self._keyboard_rows(),
            *choices,
            Row("Leave the table", "", kept, self.game_app.go_home),
        ]

    def offered_keys(self) -> list[Key]:
        """Leaving loses the seat, so Backspace never does it, nor Esc from within a name."""
        app, context, room = self.game_app, self.context, self.room
        keys = [key for key in super().offered_keys() if "escape" not in key.names]
        if self.row.field:
            return [*keys, Key("escape", "done", partial(setattr, self, "cursor", 0))]
        mine = [
            Key(
                "c", context.chat_label(room.chat), lambda: app.push_screen(ChatPage(context, room))
            ),
            Key(
                "g", "guests", lambda: app.push_screen(people_page(app, context, room)), spare=True
            ),
            Key("escape", "leave", app.go_home, care=Care.GRAVE),
        ]
        return [*keys[:-2], *mine, *keys[-2:]]

    def draw(self, canvas: Canvas) -> None:
        room, width = self.room, canvas.width
        draw_bar(canvas, 0, [strong(f"Table {room.number}: taking seats")])
        facts = Box(0, canvas.height - 4, width, 2)
        self.draw_form(canvas, Box(0, 1, width, facts.y - 1))
        draw_items(canvas, facts, self._facts())
        watchers = [Item([dim(words.company(room))], "g")] * bool(room.watchers)
        draw_items(canvas, Box(0, facts.y + 2, width, 1), last_word(self.context, room) or watchers)

    def draw_beside(self, canvas: Canvas, box: Box) -> None:
        super().draw_beside(canvas, self._rules.draw_board(canvas, box, self.row))

    def _facts(self) -> list[Item]:
        room, facts = self.room, list[Words]()
        if party := room.party_of(self.guest):
            facts.append(["Your rejoin code ", _code(party.code), dim(" Note it.")])
            if room.code:
                facts.append(["Friends join with ", _code(room.code)])
        if room.score:
            facts.append([strong("So far: "), words.running_score(room.score)])
        return [Item(fact, "g", may_be_cut=True) for fact in facts]

    def _start_rows(self) -> list[Row]:
        """The highlight begins on the first, so that no stray Enter shuts friends out."""
        room, start = self.room, partial(self.room.start, self.guest)
        if not room.is_run_by(self.guest):
            runner = room.runner.name if room.runner else "somebody"
            about = f"The race begins when {runner} starts it."
            about += " Go down to your seat to change your name." * bool(room.party_of(self.guest))
            return [Row("Waiting for the start", "", about)]
        reading = words.name_list(party.name for party in room.parties if room.lags(party.guest))
        warning = f"Still reading the results: {reading}. " * bool(reading)
        if not (free := room.free_seats):
            return [
                Row("Start the race", "", f"{warning}Every seat is taken.", start, care=Care.GRAVE)
            ]
        way_in = (
            "They join with the table's code." if room.code else "Their lobby offers this table."
        )
        label = f"Start now, with {free} bot{'s' * (free > 1)}"
        return [
            Row("Waiting for friends", "", f"{way_in} When all are here, go down to Start."),
            Row(label, "", f"{warning}Bots take the free seats.", start, care=Care.GRAVE),
        ]

    def _taken_seats(self) -> list[Row]:
        people = [(party, n) for party in self.room.parties for n in range(len(party.names))]
        return [self._taken_seat(f"Seat {seat}", *who) for seat, who in enumerate(people, 1)]

    def _taken_seat(self, label: str, party: Party, number: int) -> Row:
        name, field = party.names[number], self._fields[number]
        if party.guest is self.guest:
            if not field.editing:
                field.set(name)
            value = [strong(short_name(name, 14)), dim(" (you)")]
            return Row(label, value, "Your seat. Type to change the name.", field=field)
        row = TableRows(self.game_app, self.guest, self.room).person_row(party)
        state = "results" if self.room.lags(party.guest) else "" if party.guest else "away"
        away = [Span(f" ({state})", "warning")] if state else []
        return row._replace(
            label=label, value=[strong(short_name(name, 10 if away else 24)), *away]
        )

    def _free_seat(self, seat: int) -> Row:
        seating = self.room.seating
        bot = seating.bots[seat]
        return Row(
            f"Seat {seat + 1}",
            [dim("free, or "), bot],
            f"If nobody joins here, the {bot} plays. {ABOUT_BOTS.get(bot, '')}",
            step=lambda by: self._arrange(seating.with_bot(seat, next_of(list(BOTS), bot, by))),
        )

    def _keyboard_rows(self) -> list[Row]:
        room, guest, rows = self.room, self.guest, []
        if (party := room.party_of(guest)) and room.free_seats:
            about = "For someone beside you. Hands are covered as you pass the keyboard."
            rows.append(Row("Add a player at this keyboard", "", about, partial(room.join, guest)))
        elif room.free_seats:
            rows.append(Row("Take a seat", "", "You are only watching.", partial(room.join, guest)))
        if party and party.names[1:]:
            drop = partial(room.drop_last_player, guest)
            rows.append(Row("Remove the last player added", take=drop))
        return rows

    @property
    def _rules(self) -> RulesRows:
        seating = self.room.seating
        return RulesRows(
            seating.setup,
            self.room.services.boards,
            lambda setup: self._arrange(seating._replace(setup=setup)),
        )

    def _arrange(self, seating: Seating) -> None:
        self.room.arrange(self.guest, seating)

    def _step_seats(self, by: int) -> None:
        seating = self.room.seating
        self._arrange(seating.with_seats(len(seating.bots) + by, len(self.room.names)))

    def _step_pace(self, by: int) -> None:
        pace = self.room.seating.pace
        pace = next_of(PACES, pace, by) if pace in PACES else PACES[0]
        self._arrange(self.room.seating._replace(pace=pace))

    def _rename(self, number: int, typed: str) -> None:
        if typed.strip():
            self.room.rename(self.guest, number, typed)


def _code(code: str) -> Span:
    return Span(f" {code} ", "dark", "focus", True)
