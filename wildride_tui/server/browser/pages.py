"""The page for wherever a guest is: the lobby, the seating, a race or its results."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial

from wildride_tui.actions.action import Action, Actions, Destination, Place, ToResults, every, link
from wildride_tui.records.figures import NO_GAMES
from wildride_tui.records.tables import READING, standings_lines
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server import words
from wildride_tui.server.actions.alerts import alerts_for
from wildride_tui.server.actions.company import CompanyActions
from wildride_tui.server.actions.lobby import LobbyActions
from wildride_tui.server.actions.seating import SeatingActions
from wildride_tui.server.chat import REMARKS, Chat
from wildride_tui.server.guest import Group, Guest
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.rooms.room import Room
from wildride_tui.web.menus import menu_page, submenu, text_page
from wildride_tui.web.page import Button, Open, Page, opener
from wildride_tui.web.phone import Phone
from wildride_tui.web.race import PhoneRace
from wildride_tui.web.results import results_page
from wildride_tui.words.standing import Section
from wildride_tui.words.text import Words

NEED_A_TERMINAL = {"review", "puzzles", "demos demo", "settings", "screen", "add", "quit"}
"""The `verbs` of each action that a browser is not offered. "screen" is the screen reader's."""
CHAT = link("Chat", "", Place.CHAT)
LEAVE = Button("leave", "Lobby", lambda: Place.HOME)
CHAT_LINES, FRESH_SECONDS = 12, 30
RECORDS_LISTED, RECORDS_WIDTH = 50, 34


class GuestPages:
    def __init__(self, lobby: Lobby, guest: Guest, phone: Phone) -> None:
        self.lobby, self.guest, self.phone = lobby, guest, phone
        self._room: Room | None = None
        self._group: Group | None = None
        self._race: PhoneRace | None = None
        self._subscriptions = ExitStack()
        self._last_alerts: object = None
        self._reading: asyncio.Future[list[Words]] | None = None
        self._move_on()

    def stop(self) -> None:
        self._subscriptions.close()

    def page(self) -> Page:
        self._follow()
        room, guest = self._room, self.guest
        if not room:
            actions = _in_a_browser(LobbyActions(self.lobby, guest, on_screen=True))
            page = menu_page("The lobby", actions, leads=True)
        elif self._race:
            page = self._race_page(room, self._race)
        else:
            actions = _in_a_browser(SeatingActions(room, guest))
            page = menu_page(f"Table {room.number}", actions, leads=room.is_run_by(guest))
            page = page._replace(tools=self._company_tools(room))
        return page._replace(alerts=[*page.alerts, *self._alerts()])

    def go_to(self, destination: Destination) -> object:
        match destination:
            case Place.HOME:
                self.phone.close_menus()
                self.lobby.leave_table(self.guest, on_purpose=True)
            case Place.CHAT:
                return Open(self._chat_page)
            case Place.RECORDS:
                return Open(self._records_page())
            case ToResults(table, seats):
                return Open(partial(results_page, table, table.races[-1], seats))
        return None

    # Keeping up

    def _follow(self) -> None:
        """A game that is over stays until the guest moves on."""
        room = self.lobby.room_of(self.guest)
        begun = room and room.table and not self._race
        if begun or (room, room and room.group_of(self.guest)) != (self._room, self._group):
            self._move_on()

    def _move_on(self) -> None:
        guest, phone = self.guest, self.phone
        self._subscriptions.close()
        room = self._room = self.lobby.room_of(guest)
        self._group, self._race = room.group_of(guest) if room else None, None
        stops = [
            (room or self.lobby).news.subscribe(self._on_news),
            self.lobby.ticks.subscribe(self._tick),
            guest.notices.subscribe(phone.tell),
        ]
        if room and room.table:
            seats = room.seats_of(self._group) if self._group else ()
            menu = partial(self._table_actions, room)
            self._race = PhoneRace(room.table, seats, phone.refresh, menu_actions=menu)
            stops.append(self._race.stop)
        for stop in stops:
            self._subscriptions.callback(stop)
        phone.close_menus()
        if room:
            room.follow(guest)

    def _on_news(self) -> None:
        self._follow()
        self.phone.refresh()

    def _tick(self) -> None:
        if (alerts := list(self._alerts())) != self._last_alerts:
            self._last_alerts = alerts
            self.phone.refresh()

    def _alerts(self) -> Iterator[Words | str]:
        since = self.lobby.services.clock.now() - FRESH_SECONDS
        said = [line for line in self._chat.heard_by(self.guest, since) if line.speaker]
        yield from map(words.chat_line, said[-1:])
        if self._room:
            yield from (f"{alert.words}." for alert in alerts_for(self._room, self.guest))

    # At a table

    def _race_page(self, room: Room, race: PhoneRace) -> Page:
        page = race.page()
        if not (race.table.finished and race.local.race is race.table.races[-1]):
            return page._replace(tools=[*self._remedies(room), *page.tools])
        if race.table is not room.table:  # The others have gone on to a rematch.
            go = Button("move on", "Rematch", self._move_on)
            call = words.call_to_play(room, self.guest) or "A rematch is being set up."
            return page._replace(go=go, tools=[*self._company_tools(room), LEAVE], alerts=[call])
        room.saw_results(self.guest, room.archived)
        tools = [Button("rematch", "Rematch", partial(self._rematch, room))] if self._group else []
        return page._replace(tools=[*tools, *self._company_tools(room), LEAVE])

    def _rematch(self, room: Room) -> None:
        room.rematch(self.guest)
        self._move_on()

    def _remedies(self, room: Room) -> Iterator[Button]:
        for alert in (alert for alert in alerts_for(room, self.guest) if alert.verb):
            for action in every(self._table_actions(room)):
                meant = alert.verb in action.verbs.split() and action.subject == alert.subject
                if meant and action.do:
                    yield Button(
                        f"{alert.verb} {alert.subject}", alert.remedy.capitalize(), action.do
                    )
                    break

    def _table_actions(self, room: Room) -> list[Action]:
        return [CHAT, *CompanyActions(room, self.guest, on_screen=True)()]

    def _company_tools(self, room: Room) -> list[Button]:
        company = CompanyActions(room, self.guest, on_screen=True)
        return [
            opener("Chat", self._chat_page),
            opener("Guests", partial(submenu, "Guests", company)),
        ]

    # Chat and records

    @property
    def _chat(self) -> Chat:
        return (self._room or self.lobby).chat

    def _chat_page(self) -> Page:
        say = partial(self._chat.say, self.guest)
        actions = [
            Action("Say", read=say),
            *(Action(each, do=partial(say, each)) for each in REMARKS),
        ]
        lines = self._chat.heard_by(self.guest)[-CHAT_LINES:]
        return menu_page("Chat", lambda: actions, list(map(words.chat_line, lines)))

    def _records_page(self) -> Callable[[], Page]:
        """They are read off the event loop, since they may be locked."""
        book = self.lobby.services.records.book

        def read() -> list[Words]:
            try:
                standings = book.standings()[:RECORDS_LISTED]
            except WildRideError as error:
                return [[str(error)]]
            return standings_lines(standings, RECORDS_WIDTH) if standings else [[NO_GAMES]]

        if not self._reading or self._reading.done():
            self._reading = asyncio.get_running_loop().run_in_executor(None, read)
            self._reading.add_done_callback(lambda _: self.phone.refresh())
        reading = self._reading

        def sections() -> list[Section]:
            return [Section("", reading.result() if reading.done() else [[READING]])]

        return partial(text_page, "Records", sections, columns=True)


def _in_a_browser(actions: Actions) -> Actions:
    def offered() -> list[Action]:
        return [
            action._replace(parts=_in_a_browser(action.parts)) if action.parts else action
            for action in actions()
            if action.verbs not in NEED_A_TERMINAL
        ]

    return offered
