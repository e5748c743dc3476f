"""The app: one player's terminal, settings and stack of pages."""

from __future__ import annotations

import gc
from collections.abc import Callable, Mapping
from typing import Protocol, TypedDict, Unpack, cast

from textual import events
from textual.binding import Binding
from textual.driver import Driver
from textual.screen import Screen
from typing_extensions import override

from wildride_tui.art.look import Look, look_for
from wildride_tui.files.settings.store import Settings
from wildride_tui.files.settings.values import PaletteName, Speed, Steering
from wildride_tui.ui.kit.features import Features
from wildride_tui.ui.kit.input_layer import InputLayer, Listener
from wildride_tui.ui.kit.internals import CarefulApp

APP_KEYS = {"ctrl+c": "quit", "ctrl+q": "quit", "ctrl+z": "suspend_process"}


class SettingChanges(TypedDict, total=False):
    """Those of the settings that a page may change."""

    speed: Speed
    palette: PaletteName
    ascii: bool
    unicode: bool
    close_up: bool
    neutral_highlight: bool
    plain: bool
    open_hands: bool
    steering: Steering
    last_players: tuple[str, ...]


class OpenPage(Listener, Protocol):
    """What the app needs of a page."""

    opened: bool

    def objection(self) -> str: ...

    def farewell(self) -> str: ...

    def page_behind(self) -> Screen[None] | None: ...


class WildRideApp(CarefulApp):
    """Exits with a line to print once the terminal is restored, or with none."""

    TITLE = "Wild Ride"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    BINDINGS = [Binding(key, action, priority=True) for key, action in APP_KEYS.items()]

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
        self.first_page, self.feature = first_page, features  # `features` is Textual's.
        self.environ = environ
        self.settings = settings
        self.store = store
        self.notice = notice
        """Shown on any page until the next key."""
        self.input = InputLayer(self._listener, lambda: self.settings.speed is Speed.INSTANT)

    @property
    def look(self) -> Look:
        return look_for(self.environ, self.settings)

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self.repaint(), immediate=True)
        self.push_screen(self.first_page())
        self.run_worker(self.input.run())
        self.set_timer(1, gc.enable)  # A command may have paused it, for a quick start.

    @override
    async def on_event(self, event: events.Event) -> None:
        """All input goes through one layer, and none through Textual's widgets."""
        key = event.key if isinstance(event, events.Key) else ""
        same_size = isinstance(event, events.Resize) and event.size == self.size
        if same_size and (page := self._listener()):
            page.redraw()  # Textual tells no page, but a server that clamps sizes has a notice.
        if key == "ctrl+l":
            self.repaint()
        elif isinstance(event, events.InputEvent | events.Paste) and key not in APP_KEYS:
            self.input.add(event)
        else:
            await super().on_event(event)

    def change_settings(self, **changes: Unpack[SettingChanges]) -> None:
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

    @override
    async def action_quit(self) -> None:
        if self.may_leave():
            self.leave()
        else:
            self._pages()[-1].redraw()

    @override
    def farewell(self) -> str:
        return next(filter(None, (page.farewell() for page in self._pages())), "")

    def _pages(self) -> list[OpenPage]:
        return cast(list[OpenPage], self.screen_stack[1:])  # Textual's own blank screen is first.

    def _listener(self) -> OpenPage | None:
        return next((page for page in self._pages()[-1:] if page.opened), None)
