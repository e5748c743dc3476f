"""The lobby in lines: the tables by their numbers, and every action as a command."""

from __future__ import annotations

from wildride_tui.actions.action import Destination, Place, ToResults, ToReview
from wildride_tui.phrases import all_of
from wildride_tui.plain.actions import commands_for
from wildride_tui.plain.commands import Command, obey
from wildride_tui.plain.console import Console, until
from wildride_tui.plain.demo_menu import demo_menu
from wildride_tui.plain.menu import nothing_but_enter, with_default
from wildride_tui.plain.places import puzzle_menu, read_records, read_review
from wildride_tui.puzzles.streak import StreakKeeper
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server import words
from wildride_tui.server.actions.lobby import NO_TABLE, LobbyActions
from wildride_tui.server.guest import Guest
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.news import change_in
from wildride_tui.server.plain.results import read_results, read_unseen_results
from wildride_tui.server.plain.talk import Talk
from wildride_tui.words.reading import NotUnderstood, number_in


class InLobby:
    def __init__(self, console: Console, lobby: Lobby, guest: Guest) -> None:
        self.console, self.lobby, self.guest = console, lobby, guest
        self._actions = LobbyActions(lobby, guest)
        self._talk = Talk(console, lobby.chat, guest)
        self._commands = [
            Command("tables r list", "The tables, and who is here.", self._tables),
            *self._talk.commands(),
        ]
        self._commands += commands_for(console, self._actions, self._set_off, self._commands)
        self._destination: Destination | None = None

    async def stay(self) -> None:
        """Until the guest is at a table, or has been somewhere else, such as the demos."""
        console = self.console
        read_unseen_results(console, self.lobby.services, self.guest)
        console.heading("The lobby")
        self._tables("")
        console.explain("Type a table's number, or open, watch, code or say. Help lists the rest.")
        stop = self.lobby.news.subscribe(self._talk.catch_up)
        try:
            while not (self.lobby.room_of(self.guest) or self._destination):
                await self._ask()
        finally:
            stop()
        try:
            await self._go()
        except WildRideError as error:
            console.say(str(error))

    async def _ask(self) -> None:
        """When Enter would come to mean something else, the prompt changes to say so."""
        default, outdated = self._default(), change_in(self._default, self.lobby.news)
        line = await until(outdated, self.console.ask(with_default("What next?", default)))
        if line is None:
            self._tables("")
        else:
            obey(self.console, line or default, self._commands, self._join_by_number)

    def _default(self) -> str:
        if mine := self.lobby.tables_of(self.guest):
            return f"rejoin {mine[0][0].number}"
        joinable = [room for room in self.lobby.tables_to_watch(self.guest) if room.free_seats]
        return f"join {joinable[0].number}" if joinable else "open a table"

    def _tables(self, _: str) -> None:
        console, groups = self.console, dict(self.lobby.tables_of(self.guest))
        for room in self._actions.rooms():
            group = groups.get(room)
            state = f"yours, {words.state_for(room, group)}" if group else words.state_of(room)
            console.say(f"Table {room.number}, {state}. {words.describe(room)}")
        if not self._actions.rooms():
            console.say(NO_TABLE)
        here = [guest.name for guest in self.lobby.services.guests if guest is not self.guest]
        console.quote(f"You are {self.guest.name}. Also here: {all_of(here) or 'nobody'}.")
        if not self.guest.key:
            console.quote(f"Your guest code is {self.guest.guest_code}.")

    def _join_by_number(self, text: str) -> None:
        if number_in(text.lower().removeprefix("table")) is None:
            raise NotUnderstood(text, "a table's number")
        obey(self.console, f"join {text}", self._commands, nothing_but_enter)

    def _set_off(self, destination: Destination) -> None:
        """What needs no waiting is done at once, with no new heading after it."""
        match destination:
            case ToResults(table):
                read_results(self.console, table)
            case Place.SETTINGS:
                self.console.say("Type brief or full, for the level of talk.")
            case Place.HOME:
                read_unseen_results(self.console, self.lobby.services, self.guest)
                self._tables("")
            case _:
                self._destination = destination

    async def _go(self) -> None:
        console, services = self.console, self.lobby.services
        match self._destination:
            case ToReview(table, seat):
                await read_review(console, table, seat, services.pools.searches)
            case Place.RECORDS:
                await read_records(console, services.records.book)
            case Place.PUZZLES:
                await puzzle_menu(console, StreakKeeper(), services.pools.searches)
            case Place.DEMOS:
                await demo_menu(console, own_files=False)
