"""A guest's home page, and the short pages that lead from it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from textual.screen import Screen

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.files.names import name_key
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server import words
from wildride_tui.server.guest import Party
from wildride_tui.server.pages.chat import ChatPage
from wildride_tui.server.pages.context import GuestContext
from wildride_tui.server.pages.menu import Menu
from wildride_tui.server.pages.news_line import Item, draw_items
from wildride_tui.server.pages.results import kept_results
from wildride_tui.server.rooms.admission import open_seats
from wildride_tui.server.rooms.archive import FinishedGame
from wildride_tui.server.rooms.room import Room
from wildride_tui.server.rooms.waiting import awaited
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.text_field import TextField
from wildride_tui.ui.menus.settings import SettingsPage
from wildride_tui.ui.menus.title import draw_title
from wildride_tui.words.text import Span, dim, short_name

SHORTLIST = 3
"""Of more tables than this, the rest go on a page of their own."""
GAMES_LISTED = 100


class LobbyPage(FormPage):
    is_home = True

    def __init__(self, context: GuestContext) -> None:
        super().__init__()
        self.context, self.lobby, self.guest = context, context.lobby, context.guest

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self)
        if line := self.context.fresh_line(self.lobby.chat):
            draw_items(canvas, Box(0, 0, canvas.width, 1), [Item(words.chat_line(line), "c")])

    def rows(self) -> list[Row]:
        lobby, guest = self.lobby, self.guest
        about = "Your rejoin code gets your seat back. A private table's code lets you in."
        by_code = self._link("Rejoin or join with a code", about, partial(CodePage, self.context))
        mine = self._my_rows()
        # A name wins no seat, but it does say what its bearer has probably come for.
        expected = not mine and any(
            not party.guest and name_key(guest.chosen_name) in map(name_key, party.names)
            for room in lobby.rooms
            if room.is_open_to(guest)
            for party in room.parties
        )
        about = "A new game. Friends join from this menu; bots take any seats left."
        opening = Row("Open a table", "", about, partial(lobby.open_table, guest))
        about = "Follow a race, with no hand or bet in sight, or ask for a bot's seat."
        watching = self._menu("Watch a table", about, self._watch_rows, "No table is open.")
        return [
            *self._shortlist("All my tables", mine, self._my_rows),
            *[by_code] * expected,
            *self._shortlist("More tables to join", self._join_rows(), self._join_rows),
            opening,
            watching,
            *[by_code] * (not expected),
            Row(
                self.context.chat_label(lobby.chat).title(),
                "",
                words.lobby_company(lobby),
                self._chat,
            ),
            self._menu(
                "More", "Finished games, records, puzzles, rules demos, settings.", self._more
            ),
            Row("Quit", take=self.quit),
        ]

    def offered_keys(self) -> list[Key]:
        return [*super().offered_keys(), Key("c", "", self._chat)]

    def _chat(self) -> None:
        self.app.push_screen(ChatPage(self.context, None))

    def _my_rows(self) -> list[Row]:
        """Tables where it is my turn, then results that I have missed, then my other tables."""
        mine = self.lobby.tables_of(self.guest)
        turns = sum(party in awaited(room) for room, party in mine)
        rows = [self._own_table(room, party) for room, party in mine]
        missed = [
            self._game_row(game)._replace(
                label=f"Results from table {game.outline.table}", value=""
            )
            for game in self.lobby.services.archive.unseen_by(self.guest)
            if all(room.archived != game.number for room, _ in mine)
        ]
        return [*rows[:turns], *missed, *rows[turns:]]

    def _own_table(self, room: Room, party: Party) -> Row:
        label = f"Back to table {room.number} as {short_name(party.name, 10)}"
        if party in awaited(room):
            label = f"Your turn at table {room.number}"
        elif room.finished:
            label = f"Results from table {room.number}"
        return Row(label, "", words.describe(room), partial(room.seat, self.guest, party))

    def _join_rows(self) -> list[Row]:
        mine = [room for room, party in self.lobby.tables_of(self.guest) if not party.guest]
        return [
            Row(
                f"Join {short_name(room.names[0], 12)} at table {room.number}",
                "",
                words.describe(room),
                partial(room.join, self.guest),
            )
            for room in self.lobby.tables_to_join(self.guest)
            if room not in mine
        ] + [
            Row(
                f"{short_name(room.names[0], 10)} is racing at table {room.number}",
                "",
                "Watch, and ask for a bot's seat if you would like to play.",
                partial(room.watch, self.guest),
            )
            for room in self.lobby.tables_to_watch(self.guest)
            if room.attended and open_seats(room) and room not in mine
        ]

    def _watch_rows(self) -> list[Row]:
        return [
            Row(
                f"Table {room.number}",
                [f"{short_name(room.names[0], 12)}, ", dim(words.state_of(room))],
                words.describe(room),
                partial(room.watch, self.guest),
            )
            for room in self.lobby.tables_to_watch(self.guest)
        ]

    def _more(self) -> list[Row]:
        feature = self.game_app.feature
        about = "The results of each, its replay and its review."
        return [
            self._menu("Finished games", about, self._game_rows, "No game has finished yet."),
            self._link("Records", "Wins and ratings on this server.", feature.records),
            self._link("Puzzles", "One turn, one card that works.", feature.puzzles),
            self._link("Rules demos", "Every rule, played out on the track.", feature.demo_menu),
            self._link("Settings", "Speed, colours and ASCII mode.", SettingsPage),
            Row(
                "Screen reader?", "", "For lines of text, end your ssh command with the word plain."
            ),
            *self._guest_code_rows(),
        ]

    def _guest_code_rows(self) -> list[Row]:
        about = (
            "You came in with no key. Next time, give this code where you would a rejoin code, "
            "and your tables and your record are yours again."
        )
        code = [Span(self.guest.guest_code, bold=True)]
        return [] if self.guest.key else [Row("Guest code", code, about)]

    def _game_rows(self) -> list[Row]:
        return list(
            map(self._game_row, self.lobby.services.archive.open_to(self.guest)[:GAMES_LISTED])
        )

    def _game_row(self, game: FinishedGame) -> Row:
        about = words.describe_game(game)
        row = self._link(f"Game {game.number}", about, partial(kept_results, self.context, game))
        return row._replace(value=words.name_list(game.names, 8))

    def _shortlist(
        self, label: str, rows: list[Row], all_rows: Callable[[], list[Row]]
    ) -> list[Row]:
        if len(rows) <= SHORTLIST:
            return rows
        return [*rows[: SHORTLIST - 1], self._menu(label, f"{len(rows)} in all.", all_rows)]

    def _menu(self, label: str, about: str, rows: Callable[[], list[Row]], empty: str = "") -> Row:
        return self._link(label, about, partial(Menu, label, rows, empty))

    def _link(self, label: str, about: str, page: Callable[[], Screen[None]]) -> Row:
        return Row(label, "", about, lambda: self.app.push_screen(page()))


class CodePage(FormPage):
    heading = "Rejoin or join with a code"
    help_topic = "guests"

    def __init__(self, context: GuestContext) -> None:
        super().__init__()
        self.context, self.field = context, TextField(longest=20)

    def rows(self) -> list[Row]:
        about = (
            "Type your rejoin code, a private table's code or your guest code, then Enter. "
            "Each has eight letters and digits."
        )
        return [Row("Code", "", about, self._try, field=self.field)]

    def _try(self) -> None:
        lobby, guest = self.context.lobby, self.context.guest
        if not self.field.text.strip():
            return
        try:
            lobby.enter_code(guest, self.field.text)
        except WildRideError as error:
            self.problem = str(error)
            return
        if not lobby.room_of(guest):
            self.game_app.go_home()
