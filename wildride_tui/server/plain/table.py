"""A guest at a table, from the seating through the race to the results and a rematch."""

from __future__ import annotations

import asyncio
from contextlib import ExitStack, suppress

from wildride_tui.actions.action import Alert, Destination, Place
from wildride_tui.phrases import listed
from wildride_tui.plain.actions import commands_for
from wildride_tui.plain.commands import Command, listen, obey
from wildride_tui.plain.console import Console, Quit, until
from wildride_tui.plain.game import PlainGame
from wildride_tui.plain.local_game import SCROLLBACK
from wildride_tui.plain.menu import Entry, choose, nothing_but_enter
from wildride_tui.server import words
from wildride_tui.server.actions.alerts import alerts_for
from wildride_tui.server.actions.company import CompanyActions
from wildride_tui.server.actions.seating import SeatingActions
from wildride_tui.server.guest import Guest
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.news import change_in
from wildride_tui.server.plain.results import read_unseen_results
from wildride_tui.server.plain.talk import Talk
from wildride_tui.server.rooms.match import SharedTable
from wildride_tui.server.rooms.room import Room
from wildride_tui.table.local_seats import LocalSeats


class _Left(Exception):
    """The guest has gone back to the lobby, from whichever prompt."""


class AtTable:
    def __init__(self, console: Console, lobby: Lobby, room: Room, guest: Guest) -> None:
        self.console, self.lobby, self.room, self.guest = console, lobby, room, guest
        self._talk = Talk(console, room.chat, guest)
        self._seating = SeatingActions(room, guest)
        self._commands = [
            Command("who", "Who is at the table, and your rejoin code.", self._who),
            *self._talk.commands(),
            *commands_for(console, CompanyActions(room, guest), self._leave),
        ]
        self._game: PlainGame | None = None
        self._alerted: set[tuple[str, str]] = set()
        self._seating_told: list[str] = []

    async def stay(self) -> None:
        """Until the guest has left, or been given a seat."""
        room, guest = self.room, self.guest
        read_unseen_results(self.console, room.services, guest, but=room.archived)
        self.console.heading(f"Table {room.number}")
        group = room.group_of(guest)
        self.console.quote(f"Your rejoin code is {group.code}." if group else "You are watching.")
        with ExitStack() as subscriptions, suppress(_Left):
            subscriptions.callback(room.news.subscribe(self._on_news))
            subscriptions.callback(self.lobby.ticks.subscribe(self._alert))
            gone = change_in(lambda: (guest in room.guests, room.group_of(guest)), room.news)
            await until(gone, self._game_after_game())

    async def _game_after_game(self) -> None:
        room = self.room
        while True:
            if table := room.table:
                await self._play(table)
                if room.table is table:  # Or else somebody has asked for a rematch already.
                    await until(change_in(lambda: room.table, room.news), self._after_the_race())
            else:
                self._seating_told = []
                self._tell_seating()
                await until(change_in(lambda: (room.table, room.runner), room.news), self._gather())

    def _on_news(self) -> None:
        if self.guest in self.room.guests:
            self._talk.catch_up()
            self._alert()
            if self._seating_told and not self.room.table:
                self._tell_seating()

    def _leave(self, _: Destination) -> None:
        self.lobby.leave_table(self.guest, on_purpose=True)
        raise _Left

    def _who(self, _: str) -> None:
        room, console = self.room, self.console
        for group in room.groups:
            console.say(f"{listed(group.names, 'and')}: {words.presence(room, group)}")
        if room.watchers:
            console.quote(f"Watching: {listed(map(room.name_of, room.watchers), 'and')}.")
        if own := room.group_of(self.guest):
            console.quote(f"Your rejoin code is {own.code}.")

    def _alert(self) -> None:
        """Say once each thing that the screen would keep in sight."""
        due = {
            (alert.kind, alert.subject): _spoken(alert)
            for alert in alerts_for(self.room, self.guest)
        }
        call = words.call_to_play(self.room, self.guest)
        if call and self._game and self._game.between_races:
            due["call", ""] = call
        for key, line in due.items():
            if key not in self._alerted:
                self.console.quote(line)
        self._alerted = set(due)

    # Before the start

    def _tell_seating(self) -> None:
        """Only what has changed."""
        lines = list(self._seating.summary())
        self.console.say_all(line for line in lines if line not in self._seating_told)
        self._seating_told = lines

    async def _gather(self) -> None:
        """A second Enter on 'open a table' must not shut friends out, so it takes a third."""
        console, room = self.console, self.room
        commands = commands_for(console, self._seating, self._leave, self._commands)
        commands += self._commands

        def read_seats(text: str) -> None:
            nothing_but_enter(text)
            console.say_all(self._seating.summary())

        if not room.is_run_by(self.guest):
            console.say(
                f"Waiting for {room.runner.name if room.runner else 'the players'} to start."
            )
            while True:
                obey(console, await listen(console, commands), commands, read_seats)
        console.explain("To change anything, type it, as in: bots pro. Help lists the rest.")
        while not room.table:
            line = await console.ask("Type start when everyone is here")
            obey(console, line, commands, read_seats)
            if not line:
                line = await console.ask("Press Enter again to start now")
                obey(console, line or "start", commands, read_seats)

    # The race, and after it

    async def _play(self, table: SharedTable) -> None:
        room, group = self.room, self.room.group_of(self.guest)
        seats = room.seats_of(group) if group else ()
        self._seating_told = []
        if seats[1:] and not table.finished:
            self.console.say(SCROLLBACK)
        game = self._game = PlainGame(
            self.console,
            LocalSeats(table, seats, can_cover=False),
            self._commands,
            room.services.pools.searches,
        )
        await game.play()
        room.saw_results(self.guest, table.archived)
        self.console.say_all((await asyncio.to_thread(room.services.records.news_of, table)).lines)

    async def _after_the_race(self) -> None:
        console, room, guest = self.console, self.room, self.guest
        if room.score:
            console.say(["At this table: ", words.running_score(room)])
        ways = [Entry("Rematch", "rematch")] if room.group_of(guest) else []
        ways += [Entry("Back to the lobby", "lobby"), Entry("Quit", "quit")]
        way = await choose(console, "What next?", ways, len(ways) - 1, self._commands)
        if way == "quit":
            raise Quit
        if way == "rematch":
            room.rematch(guest)
        else:
            self._leave(Place.HOME)


def _spoken(alert: Alert) -> str:
    command = f"{alert.verb} {alert.subject}".strip()
    return f"{alert.words}. Type {command} to {alert.remedy}." if command else f"{alert.words}."
