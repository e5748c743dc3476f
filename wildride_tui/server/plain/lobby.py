"""The lobby in lines: the tables by their numbers, codes, past results and the demos."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from wildride_tui.plain.commands import Command, obey
from wildride_tui.plain.console import Console
from wildride_tui.plain.demo_menu import demo_menu
from wildride_tui.plain.menu import with_default
from wildride_tui.plain.reading import NotUnderstood, Unclear, number_in, numbered
from wildride_tui.plain.speech import all_of
from wildride_tui.server import words
from wildride_tui.server.guest import Guest
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.plain.results import read_results, read_unseen_results
from wildride_tui.server.plain.talk import Talk
from wildride_tui.server.rooms.room import Room

GAMES_LISTED = 5


class InLobby:
    def __init__(self, console: Console, lobby: Lobby, guest: Guest) -> None:
        self.console, self.lobby, self.guest = console, lobby, guest
        self._talk = Talk(
            console,
            lobby.chat,
            guest,
            lobby.services.moderation,
            lambda: {each.name: each for each in lobby.services.guests},
        )
        self._news = asyncio.Event()
        self._errand: Callable[[], Awaitable[None]] | None = None

    async def stay(self) -> None:
        """Until the guest is at a table, or has been to the demos."""
        console = self.console
        read_unseen_results(console, self.lobby.services, self.guest)
        console.heading("The lobby")
        self._tables("")
        console.explain("Type a table's number, or open, watch, code, demos or say.")
        stop = self.lobby.news.subscribe(self._on_news)
        try:
            while not (self.lobby.room_of(self.guest) or self._errand):
                await self._ask()
        finally:
            stop()
        if self._errand:
            await self._errand()

    def _on_news(self) -> None:
        self._talk.catch_up()
        self._news.set()

    async def _ask(self) -> None:
        """When Enter would come to mean something else, the prompt changes to say so."""
        default = self._default()

        async def outdated() -> None:
            while self._default() == default:
                self._news.clear()
                await self._news.wait()

        line = await self.console.ask_until(with_default("What next?", default), outdated())
        if line is None:
            self._tables("")
        else:
            obey(self.console, line or default, self._commands(), self._go_to)

    def _default(self) -> str:
        if mine := self.lobby.tables_of(self.guest):
            return f"rejoin {mine[0][0].number}"
        joinable = self.lobby.tables_to_join(self.guest)
        return f"join {joinable[0].number}" if joinable else "open a table"

    def _commands(self) -> list[Command]:
        lobby, guest = self.lobby, self.guest
        return [
            Command("tables r list", "The tables, and who is here.", self._tables),
            Command("open", "Open a table.", lambda _: lobby.open_table(guest), "a table"),
            Command("join rejoin", "Sit down at a table.", self._go_to, "1"),
            Command("watch", "Watch a table.", lambda text: self._room(text).watch(guest), "1"),
            Command("code", "Enter a seat's code, or a table's.", self._code, "and the code"),
            Command("name", "Change your name.", self._rename, "Ann"),
            Command("results", "List the latest games, or hear one's results.", self._results, "1"),
            Command("demos demo", "Hear any rule played out.", self._demos),
            *self._talk.commands(),
        ]

    def _rooms(self) -> dict[int, Room]:
        mine = [room for room, _ in self.lobby.tables_of(self.guest)]
        return {room.number: room for room in (*mine, *self.lobby.tables_to_watch(self.guest))}

    def _tables(self, _: str) -> None:
        console, parties = self.console, dict(self.lobby.tables_of(self.guest))
        for number, room in self._rooms().items():
            party = parties.get(room)
            state = f"yours, {words.state_for(room, party)}" if party else words.state_of(room)
            console.say(f"Table {number}, {state}. {words.describe(room)}")
        if not self._rooms():
            console.say("No table is open.")
        here = [guest.name for guest in self.lobby.services.guests if guest is not self.guest]
        console.quote(f"You are {self.guest.name}. Also here: {all_of(here) or 'nobody'}.")
        if not self.guest.key:
            console.quote(f"Your guest code is {self.guest.guest_code}.")

    def _room(self, text: str) -> Room:
        rooms, number = self._rooms(), number_in(text.lower().removeprefix("table"))
        if not text and len(rooms) == 1:
            return next(iter(rooms.values()))
        if number is None:
            raise NotUnderstood(text, "a table's number")
        if number not in rooms:
            raise Unclear(f"There is no table {number}. Type tables to hear them.")
        return rooms[number]

    def _go_to(self, text: str) -> None:
        room = self._room(text)
        if party := dict(self.lobby.tables_of(self.guest)).get(room):
            room.seat(self.guest, party)
        elif room.free_seats:
            room.join(self.guest)
        else:
            advice = f"Watch it, and you can ask for a bot's. Type: watch {room.number}."
            raise Unclear(f"Table {room.number} has no free seat. {advice}")

    def _code(self, text: str) -> None:
        if not text:
            raise Unclear("Type the word code, and then the code.")
        self.lobby.enter_code(self.guest, text)
        if not self.lobby.room_of(self.guest):
            read_unseen_results(self.console, self.lobby.services, self.guest)
            self._tables("")

    def _rename(self, text: str) -> None:
        self.lobby.services.name_guest(self.guest, text or self.guest.chosen_name)
        self.console.quote(f"You are {self.guest.name}.")

    def _results(self, text: str) -> None:
        services = self.lobby.services
        if not (games := services.archive.open_to(self.guest)[:GAMES_LISTED]):
            raise Unclear("No game has been finished here yet.")
        if (number := number_in(text)) is not None:
            read_results(
                self.console, services.archive.open(games[numbered(number, len(games), "game")])
            )
            return
        for number, game in enumerate(games, 1):
            self.console.say(f"Results {number}: {words.describe_game(game)}")

    def _demos(self, _: str) -> None:
        self._errand = partial(demo_menu, self.console, own_files=False)
