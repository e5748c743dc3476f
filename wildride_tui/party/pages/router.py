"""Keeps the shared screen in step with the party, and the party open for as long as it shows."""

from __future__ import annotations

from collections.abc import Callable

from wildride_tui.party.hosting import Hosting
from wildride_tui.party.pages.game import PartyGame
from wildride_tui.party.pages.gathering import GatheringPage
from wildride_tui.ui.kit.form import FormPage
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.race.page import RacePage


def party_page(hosting: Hosting) -> Page:
    return _Router(hosting).page


class _Router:
    def __init__(self, hosting: Hosting) -> None:
        self.hosting, self.party = hosting, hosting.party
        self._unsubscribe: Callable[[], None] = lambda: None
        self._open_page()
        self.app = self.page.game_app
        self._serving = self.app.run_worker(hosting.serve())
        self.party.listeners.append(self._party_changed)
        hosting.phones.on_news = self._redraw
        self.app.screen_change_signal.subscribe(self.app, self._stop_if_closed)

    def _open_page(self) -> None:
        table = self.party.table
        self._showing = table, self.party.keyboard_seats
        self._game = PartyGame(self.hosting) if table else None
        self.page: Page = RacePage(self._game) if self._game else GatheringPage(self.hosting)
        self._unsubscribe()
        self._unsubscribe = table.subscribe(self._table_changed) if table else lambda: None

    def _party_changed(self) -> None:
        if (self.party.table, self.party.keyboard_seats) == self._showing:
            self._redraw()
        else:
            self.app.call_later(self._replace_page)

    def _replace_page(self) -> None:
        """Not at once, since a menu that asked for the change has yet to close itself."""
        if (self.party.table, self.party.keyboard_seats) != self._showing and self._is_open:
            self._open_page()
            self.app.start_over(self.page)

    def _table_changed(self) -> None:
        self.hosting.table_changed()
        if self._game:
            self.app.call_later(self._game.keep_up_with_phones)

    def _redraw(self) -> None:
        if not self._is_open:
            return
        hosting, page = self.hosting, self.app.screen
        self.app.notice = hosting.warning or hosting.phones.fault or self.app.notice
        hosting.warning = hosting.phones.fault = ""
        if self._game:
            self.app.call_later(self._game.keep_up_with_phones)
        for each in self.app.screen_stack:
            if isinstance(each, FormPage):
                each.mark_outdated()
        if isinstance(page, Page):
            page.redraw()

    @property
    def _is_open(self) -> bool:
        return self.app.is_running and self.page in self.app.screen_stack

    def _stop_if_closed(self, _: object) -> None:
        if not self._is_open:
            self._serving.cancel()
