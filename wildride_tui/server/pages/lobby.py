"""A guest's home page, and the two short pages that lead from it to a table."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import ClassVar

from wildride_tui.art.scene import Scene
from wildride_tui.demos.pages.menu import DemoMenu
from wildride_tui.layout.board import Board
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.guest import Guest
from wildride_tui.server.pages.live import LiveForm
from wildride_tui.server.pages.seating import page_for
from wildride_tui.server.room import Room
from wildride_tui.ui.kit.form import BACKSPACE, Row
from wildride_tui.ui.menus.home import TitlePage
from wildride_tui.ui.menus.settings import SettingsPage
from wildride_tui.words.text import Span, dim, short_name


class WayIn(LiveForm):
    def go_to_table(self, arrive: Callable[[Guest], object]) -> None:
        try:
            arrive(self.guest)
        except WildRideError as error:
            self.problem = str(error)
        if room := self.lobby.room_of(self.guest):
            self.game_app.start_over(page_for(self.lobby, room, self.guest))

    def describe(self, room: Room) -> str:
        if table := room.table:
            return f"{table.race.board.track.name}, {table.progress()}: {', '.join(table.names)}."
        board = self.lobby.boards[room.setup.board].loaded
        assert board
        seats = f"{len(room.names)} of {len(room.bots)} seats taken"
        return f"{board.file.name}, {seats}: {', '.join(room.names)}."


class LobbyPage(WayIn, TitlePage):
    _backdrop: ClassVar[tuple[Board, Scene] | None] = None

    @cached_property
    def backdrop(self) -> tuple[Board, Scene]:
        """Read and drawn once for all guests."""
        backdrop = LobbyPage._backdrop = LobbyPage._backdrop or super().backdrop
        return backdrop

    def rows(self) -> list[Row]:
        lobby, show = self.lobby, self.app.push_screen
        own = [
            Row(
                f"Back to table {room.number} as {short_name(party.names[0], 12)}",
                "",
                self.describe(room),
                partial(self.go_to_table, partial(room.seat, party=party)),
            )
            for room, party in lobby.parties
            if party.belongs_to(self.guest)
        ]
        joinable = [
            Row(
                f"Join {short_name(room.names[0], 12)} at table {room.number}",
                "",
                self.describe(room),
                partial(self.go_to_table, room.join),
            )
            for room in lobby.rooms
            if room.free_seats and room.opener
        ]
        rejoin = Row(
            "Rejoin with a code",
            "",
            "Cut off? The code that you were shown gives you your seat back.",
            lambda: show(RejoinPage(lobby, self.guest)),
        )
        about_opening = "A new game. Friends join from this menu; bots take any seats left."
        # A name wins no seat, but it does say what its bearer has probably come for.
        expected = not own and any(
            not party.guest and self.guest.name in party.names and not room.finished
            for room, party in lobby.parties
        )
        return [
            *own,
            *[rejoin] * expected,
            *joinable,
            Row("Open a table", "", about_opening, partial(self.go_to_table, lobby.open_table)),
            Row(
                "Watch a table",
                "",
                "Follow a race as it is run. Spectators see no hands and no bets.",
                lambda: show(WatchPage(lobby, self.guest)),
            ),
            *[rejoin] * (not expected),
            Row(
                "Rules demos",
                "",
                "Short demos of every rule, on the real track.",
                lambda: show(DemoMenu(may_save=False)),
            ),
            Row(
                "Settings",
                "",
                "Speed, colours, and ASCII mode if the picture looks garbled.",
                lambda: show(SettingsPage()),
            ),
            Row("Quit", take=self.quit),
        ]


class WatchPage(WayIn):
    heading = "Watch a table"

    def rows(self) -> list[Row]:
        rows = [
            Row(
                f"Table {room.number}",
                [f"{short_name(room.names[0], 12)}, ", dim(self._state(room))],
                self.describe(room),
                partial(self.go_to_table, room.admit),
            )
            for room in self.lobby.rooms
            if room.opener or room.under_way
        ]
        about = "" if rows else "No table is open. New ones appear here."
        return [*rows, Row("Back", "", about, self.game_app.go_back)]

    def _state(self, room: Room) -> str:
        if not room.table:
            return "gathering"
        return "finished" if room.finished else "racing" if room.opener else "paused"


class RejoinPage(WayIn):
    heading = "Rejoin with a code"
    code = ""

    def rows(self) -> list[Row]:
        about = (
            "Type your rejoin code, then Enter. It has eight letters and digits, and was shown "
            "when you sat down, under the track, and when you left."
        )
        typed = [Span(f"{self.code}_", bold=True)]
        return [Row("Code", typed, about, self._rejoin, type=self._type)]

    def _type(self, text: str) -> None:
        self.code = self.code[:-1] if text == BACKSPACE else (self.code + text.strip().upper())[:12]

    def _rejoin(self) -> None:
        if self.code:
            self.go_to_table(partial(self.lobby.rejoin, code=self.code))
