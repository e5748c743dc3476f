"""Keeps a guest's screen in step with the lobby: the right page, drawn afresh, and the bell."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from wildride_tui.files.saves.format import SaveFile
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server import words
from wildride_tui.server.actions.lobby import to_results
from wildride_tui.server.guest import Group, Guest
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.news import in_own_visit
from wildride_tui.server.pages.app import GuestApp
from wildride_tui.server.pages.chat import ChatPage
from wildride_tui.server.pages.context import GuestContext
from wildride_tui.server.pages.frames import frames_of
from wildride_tui.server.pages.game import SharedGame, SharedRacePage
from wildride_tui.server.pages.lobby import LobbyPage
from wildride_tui.server.pages.results import kept_results
from wildride_tui.server.pages.seating import SeatingPage
from wildride_tui.server.rooms.match import SharedTable
from wildride_tui.server.rooms.room import Room
from wildride_tui.server.rooms.waiting import awaited
from wildride_tui.ui.kit.action_page import Menu
from wildride_tui.ui.kit.form import FormPage
from wildride_tui.ui.kit.page import Page
from wildride_tui.words.text import width_of


class PageRouter:
    def __init__(self, lobby: Lobby, guest: Guest) -> None:
        self.lobby, self.guest = lobby, guest
        self.context = GuestContext(lobby, guest, frames_of(lobby), self._show_table, self._follow)
        self._room: Room | None = None
        self._table: SharedTable | None = None
        self._group: Group | None = None
        """These three are what the page at the bottom shows."""
        self._subscriptions = ExitStack()
        self._my_turn = False
        self._times: object = None
        self._talk: object = None

    @contextmanager
    def attending(self, app: GuestApp) -> Iterator[None]:
        self.app = app
        try:
            yield
        finally:
            self._subscriptions.close()

    def lobby_page(self) -> Page:
        """To go there is to leave the table."""
        self._subscriptions.close()
        if self.app.in_service:
            self.lobby.leave_table(self.guest, on_purpose=True)
        self._table = self._group = None
        self._listen_to(None)
        return LobbyPage(self.context)

    def page_to_play_on(self, game: SaveFile, seat: int) -> Page:
        self._subscriptions.close()
        try:
            return self._table_page(self.lobby.play_on(self.guest, game, seat))
        except WildRideError:
            self._listen_to(self._room)
            raise

    def _table_page(self, room: Room) -> Page:
        self._table, self._group = room.table, room.group_of(self.guest)
        self._listen_to(room)
        room.follow(self.guest)
        context = self.context
        return (
            SharedRacePage(SharedGame(context, room)) if room.table else SeatingPage(context, room)
        )

    def _listen_to(self, room: Room | None) -> None:
        """Always called from within the app, whose context the listeners need."""
        self._room = room
        self._draw_now = in_own_visit(self._redraw)
        self._draw_if_changed = in_own_visit(self._redraw_if_changed)
        self._subscriptions.close()
        stops: list[Callable[[], None]] = [
            (room or self.lobby).news.subscribe(self._follow),
            self.lobby.ticks.subscribe(self._tick),
            self.guest.notices.subscribe(self._tell),
            self.guest.turns.subscribe(self._signal_turn),
        ]
        for stop in stops:
            self._subscriptions.callback(stop)
        self._signal_turn()

    def _follow(self) -> None:
        if not self.app.in_service:
            return
        page, room = self.app.screen, self._room
        if room and self.guest not in room.guests:
            self.app.go_home()
        elif self._page_is_stale():
            self._show_table()
        else:
            if isinstance(page, FormPage):
                page.mark_outdated()
            if room:
                self.context.frames.add(self._draw_now)
            else:
                self.context.frames.add_for_bystander(self._draw_if_changed)

    def _page_is_stale(self) -> bool:
        """A game that is over stays until the guest moves on, however slow their screen."""
        if not (room := self._room):
            return self.lobby.room_of(self.guest) is not None
        begun = room.table is not None and self._table is None
        stale = begun or room.group_of(self.guest) is not self._group
        # The rest of a sentence must not be taken for keys of the game.
        return stale and not any(isinstance(page, ChatPage) for page in self.app.screen_stack)

    def _show_table(self) -> None:
        app, archive = self.app, self.lobby.services.archive
        if not (room := self.lobby.room_of(self.guest)):
            app.go_home()
            return
        app.start_over(self._table_page(room))
        for game in archive.unseen_by(self.guest):
            if game.outline.table == room.number and game.number != room.archived:
                with suppress(WildRideError):  # Its file has gone.
                    app.push_screen(kept_results(to_results(archive, self.guest, game)))

    def _signal_turn(self) -> None:
        """The bell rings once when play comes round, not at every step of one's own turn."""
        my_turn = any(group in awaited(room) for room, group in self.lobby.tables_of(self.guest))
        self.app.set_window_title(f"Your turn - {self.app.title}" if my_turn else self.app.title)
        if my_turn and not self._my_turn:
            self.app.bell()
        self._my_turn = my_turn

    def _tick(self) -> None:
        """Only if something on show has changed with the time."""
        room = self._room
        chat = room.chat if room else self.lobby.chat
        times: list[object] = [self.context.fresh_line(chat), self.context.just_heard(chat)]
        if room:
            times.append(words.call_to_play(room, self.guest))
            times += [words.presence(room, group) for group in awaited(room)]
        if times != self._times:
            self._times = times
            self._follow()

    def _tell(self, text: str) -> None:
        app = self.app
        if not app.in_service:
            return
        racing = isinstance(app.screen, SharedRacePage) and self.lobby.room_of(self.guest)
        if racing and width_of(text) + 4 <= app.size.width:
            self.context.alert = text  # Where it covers nothing.
        else:
            app.notice = text
        app.bell()
        self.context.frames.add(self._draw_now)

    def _redraw(self) -> None:
        if not (self.app.in_service and isinstance(page := self.app.screen, Page)):
            return
        if isinstance(page, SharedRacePage):
            page.draw_now()
        elif isinstance(page, Menu) and not page.actions():  # It was about somebody who has gone.
            self.app.go_back()
        else:
            page.redraw()

    def _redraw_if_changed(self) -> None:
        """In the lobby, most news changes nothing that a guest can see."""
        if not self.app.in_service:
            return
        page, chat = self.app.screen, self.lobby.chat
        talk: object = None
        if isinstance(page, LobbyPage):
            talk = self.context.fresh_line(chat)
        elif isinstance(page, ChatPage):
            talk = chat.heard_by(self.guest)[-1:], words.lobby_company(self.lobby)
        talked, self._talk = talk != self._talk, talk
        if talked or (isinstance(page, FormPage) and page.looks_outdated()):
            self._redraw()
