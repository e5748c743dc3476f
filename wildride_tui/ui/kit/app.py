"""The app: one player's terminal, settings and stack of pages."""

from __future__ import annotations

import gc
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, runtime_checkable

from rich.console import Console
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen

from wildride_tui.art.look import Look, detect_look
from wildride_tui.files.settings.store import Settings
from wildride_tui.ui.kit.features import Features
from wildride_tui.ui.kit.internals import CarefulApp


@runtime_checkable
class Closable(Protocol):
    """What the app asks of a page before it closes it."""

    def objection(self) -> str: ...

    def farewell(self) -> str: ...

    def page_behind(self) -> Screen[None] | None: ...

    def redraw(self) -> None: ...


class WildRideApp(CarefulApp):
    """Exits with a line to print once the terminal is restored, or with none."""

    TITLE = "Wild Ride"
    CSS_PATH = "wildride.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    BINDINGS = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(
        self,
        first_page: Callable[[], Screen[None]],
        features: Features,
        *,
        environ: Mapping[str, str],
        settings: Settings,
        store: Callable[[Mapping[str, object]], str] = lambda changes: "",
        notice: str = "",
        driver_class: type[Driver] | None = None,
    ) -> None:
        """`environ` is the terminal's. `store` keeps changed settings, and may return a warning."""
        super().__init__(driver_class=driver_class, ansi_color=True)
        # Palettes are already exact for their terminals, so no colour may be converted again.
        self.console = Console(
            file=self.console.file, color_system="truecolor", force_terminal=True
        )
        self.first_page, self.feature = first_page, features
        self.environ = environ
        self.settings = settings
        self.store = store
        self.notice = notice
        """Shown on any page until the next key."""

    @property
    def look(self) -> Look:
        return detect_look(self.environ, self.settings.palette, self.settings.ascii)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return []

    def on_mount(self) -> None:
        self.push_screen(self.first_page())
        self.set_timer(1, gc.enable)  # A command may have paused it, for a quick start.

    def change_settings(self, **changes: object) -> None:
        self.settings = self.settings.model_copy(update=changes)
        self.notice = self.store(changes) or self.notice

    def start_over(self, page: Screen[None]) -> None:
        """Show a page in place of all those now open."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        self.switch_screen(page)

    def may_leave(self) -> bool:
        """False if an open page objects, in which case its reason is now the notice."""
        objection = next(filter(None, (page.objection() for page in self._pages())), "")
        self.notice = objection or self.notice
        return not objection

    def go_home(self) -> None:
        if self.may_leave():
            self.start_over(self.feature.home())

    def go_back(self) -> None:
        if len(self.screen_stack) > 2:
            self.pop_screen()
        elif page := self._pages()[-1].page_behind():
            self.start_over(page)
        else:
            self.go_home()

    async def action_quit(self) -> None:
        if self.may_leave():
            self.leave()
        else:
            self._pages()[-1].redraw()

    def farewell(self) -> str:
        return next(filter(None, (page.farewell() for page in self._pages())), "")

    def _pages(self) -> list[Closable]:
        return [screen for screen in self.screen_stack if isinstance(screen, Closable)]
