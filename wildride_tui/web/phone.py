"""One browser's place in the pages. It outlasts any connection, and all its tabs show the same."""

from __future__ import annotations

import asyncio
from collections.abc import Callable

from wildride_tui.actions.action import Destination, Reply
from wildride_tui.network.rates import Allowance
from wildride_tui.rules.errors import WildRideError
from wildride_tui.web.page import BACK, Button, Open, Page
from wildride_tui.web.rendering import render_page

PRESSES = 60
"""In two seconds, page loads included."""
MOST_MENUS = 8


class Phone:
    def __init__(
        self,
        home: Callable[[], Page],
        go_to: Callable[[Destination], object] = lambda destination: None,
        on_use: Callable[[], object] = lambda: None,
    ) -> None:
        """`go_to` may return what a press may. `on_use` is told when a tab opens or closes."""
        self._home, self._go_to, self._on_use = home, go_to, on_use
        self._menus: list[Callable[[], Page]] = []
        self.notice = ""
        """Shown until the next press."""
        self.pressed: Callable[[], object] = lambda: None
        self.allowance = Allowance(PRESSES)
        self.tabs: list[asyncio.Event] = []
        """Each is set when the page may have changed. The oldest is first."""
        self.shut_out = False

    def page(self) -> Page:
        home = self._home()
        if not self._menus:
            return home
        if (page := self._menus[-1]()).gone and self._menus[1:]:
            self._menus.pop()
            return self.page()
        back = Button("back", f"Back. {home.call}" if home.call else "Back", lambda: BACK)
        question = f"{len(self._menus)} {page.title}"
        return page._replace(question=question, tools=[back], call=home.call)

    def html(self) -> str:
        return render_page(self.page(), self.notice)

    def press(self, question: str, button: str, text: str) -> None:
        """One that was meant for an earlier page does nothing."""
        self.pressed()
        page = self.page()
        if question == page.question and (press := page.press_named(button)):
            self.notice = ""
            try:
                self._follow(press(text))
            except WildRideError as error:
                self.notice = str(error)
        self.refresh()

    def _follow(self, outcome: object) -> None:
        if isinstance(outcome, Destination):
            self._follow(self._go_to(outcome))
        elif isinstance(outcome, Reply):
            self.notice = " ".join(outcome.lines)
        elif isinstance(outcome, Open):
            self._menus = [*self._menus, outcome.page][-MOST_MENUS:]
        elif outcome is BACK:
            del self._menus[-1:]
        elif type(outcome) is tuple:
            for each in outcome:
                self._follow(each)

    def close_menus(self) -> None:
        self._menus.clear()

    def tell(self, notice: str) -> None:
        self.notice = notice
        self.refresh()

    def refresh(self) -> None:
        for tab in self.tabs:
            tab.set()

    def open_tab(self) -> asyncio.Event:
        self.tabs.append(tab := asyncio.Event())
        tab.set()
        self._on_use()
        return tab

    def close_tab(self, tab: asyncio.Event) -> None:
        if tab in self.tabs:
            self.tabs.remove(tab)
            tab.set()
            self._on_use()

    def send_away(self) -> None:
        """Its tabs go back to the page for joining."""
        self.shut_out = True
        self.refresh()
