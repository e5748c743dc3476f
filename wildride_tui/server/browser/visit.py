"""A browser's time on the server: coming, being sent away, and following its table."""

from __future__ import annotations

import asyncio

from wildride_tui.actions.action import Destination
from wildride_tui.files.settings.values import Steering
from wildride_tui.server.browser.pages import GuestPages
from wildride_tui.server.guest import Caller, Guest
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.log import log
from wildride_tui.web.menus import menu_page
from wildride_tui.web.page import Button, Page
from wildride_tui.web.phone import Phone

AWAY_SECONDS = 15
"""With no tab open. Until then nobody is told, since a reload also closes one."""


class BrowserVisit:
    def __init__(self, lobby: Lobby, caller: Caller) -> None:
        """Raises WildRideError if they may not come in."""
        guest = lobby.enter(caller, self._dismiss)
        log.info("%s came in from %s, in a browser", guest.name, guest.address)
        self._lobby, self._why_gone = lobby, ""
        self.phone = Phone(self._page, self._go_to, self._note_use)
        guest.steering, self.phone.pressed = Steering.BRISK, guest.touch
        self.phone.notice = lobby.greeting(guest)
        self._pages: GuestPages | None = GuestPages(lobby, guest, self.phone)
        self._note_use()
        self._sit_down_again(guest)

    @property
    def is_abandoned(self) -> bool:
        unused = self._lobby.services.clock.now() - self._used_at
        return not self.phone.tabs and unused > AWAY_SECONDS

    def end(self) -> None:
        self._depart()
        self.phone.send_away()

    def _note_use(self) -> None:
        self._used_at = self._lobby.services.clock.now()

    def _sit_down_again(self, guest: Guest) -> None:
        """At a seat from which they were cut off, as when a phone has been locked."""
        for room, group in self._lobby.tables_of(guest):
            if not (group.guest or group.left_on_purpose):
                guest.steering = group.steering or guest.steering
                room.seat(guest, group)
                return

    def _dismiss(self, reason: str) -> None:
        """The lobby may be in the middle of something, so the guest departs a moment later."""
        self._why_gone = reason
        self.phone.close_menus()
        self.phone.refresh()
        asyncio.get_running_loop().call_soon(self._depart)

    def _depart(self) -> None:
        pages, self._pages = self._pages, None
        if pages:
            pages.stop()
            self._lobby.depart(pages.guest, on_purpose=False)
            how = f"was sent away: {self._why_gone}" if self._why_gone else "left"
            log.info("%s %s", pages.guest.name, how)

    def _page(self) -> Page:
        if self._pages and not self._why_gone:
            return self._pages.page()
        page = menu_page("Wild Ride", list, [self._why_gone])
        # The page then connects afresh, so the door decides.
        return page._replace(go=Button("enter", "Come back", self.end))

    def _go_to(self, destination: Destination) -> object:
        return self._pages.go_to(destination) if self._pages else None
