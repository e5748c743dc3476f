"""Many Textual apps in one process, each on a remote terminal."""

from __future__ import annotations

import asyncio
import codecs
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext, suppress
from contextvars import copy_context
from pathlib import Path
from typing import Any, cast

import textual.app
from textual import events
from textual._context import active_app
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message
from textual.worker import WorkerFailed

from wildride_tui.files.settings.store import Settings
from wildride_tui.server.limits import Allowance, Limits
from wildride_tui.server.pages.features import GuestFeatures
from wildride_tui.ui import kit
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.page import Page

# The other screen, the mouse in three dialects, bracketed paste; then no cursor and no wrapping.
_ON, _OFF = (1049, 1000, 1003, 1015, 1006, 2004), (25, 7)
TAKE_OVER = "".join([*(f"\x1b[?{n}h" for n in _ON), *(f"\x1b[?{n}l" for n in _OFF)])
RESTORE = "".join([*(f"\x1b[?{n}h" for n in _OFF), *(f"\x1b[?{n}l" for n in reversed(_ON))])
PUSH_TITLE, POP_TITLE = "\x1b[22;0t", "\x1b]2;\a\x1b[23;0t"
LONE_ESCAPE = 0.11

# Each app would capture the whole process's output, and hand it back in the wrong order.
vars(textual.app).update(redirect_stdout=nullcontext, redirect_stderr=nullcontext)


class Keyboard:
    """Turns a guest's bytes into events, and lets them through no faster than a person types."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.last_used = asyncio.get_running_loop().time()
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._parser = XTermParser()
        self._allowance = Allowance(limits.typed_bytes)
        self._unfinished = 0
        self._waiting: deque[Message] = deque()
        self._ready = asyncio.Event()
        self._escape: asyncio.TimerHandle | None = None

    def feed(self, data: bytes) -> bool:
        """False for a flood, which includes a paste that never ends."""
        self._unfinished += len(data)
        if not self._allowance.spend(len(data)) or self._unfinished > self.limits.typed_bytes:
            return False
        if text := self._decoder.decode(data):
            self._take(self._parser.feed(text))
        if self._escape:
            self._escape.cancel()
        self._escape = asyncio.get_running_loop().call_later(
            LONE_ESCAPE, lambda: self._take(self._parser.tick())
        )
        return True

    def add(self, event: Message) -> None:
        """Of several moves or sizes in a row, only the last matters."""
        waiting = self._waiting
        passing = isinstance(event, events.MouseMove | events.Resize)
        if passing and waiting and type(waiting[-1]) is type(event):
            waiting.pop()
        if len(waiting) < self.limits.keys_waiting or isinstance(event, events.Resize):
            waiting.append(event)
            self._ready.set()

    async def pass_on(self, deliver: Callable[[Message], None]) -> None:
        clock, gap = asyncio.get_running_loop().time, 1 / self.limits.keys_a_second
        while await self._ready.wait():
            while self._waiting:
                began = clock()
                deliver(self._waiting.popleft())
                await asyncio.sleep(gap)
                # If that key kept the server busy, the others now get as long again, and more.
                await asyncio.sleep(min(2 * (clock() - began - gap), 0.5))
            self._ready.clear()

    def _take(self, parsed: Iterable[Message]) -> None:
        try:
            for event in parsed:
                self._unfinished = 0
                # A size sent among the keys is dropped: ssh has its own way to say that.
                if isinstance(event, events.Key | events.MouseEvent | events.Paste):
                    self.last_used = asyncio.get_running_loop().time()
                    self.add(event)
        except (ValueError, OverflowError, ZeroDivisionError):  # A sequence with absurd numbers.
            self._parser = XTermParser()
        self._parser.mouse_pixels = False


class GuestApp(WildRideApp):
    """Its settings last as long as the connection."""

    CSS_PATH = Path(kit.__file__).with_name(WildRideApp.CSS_PATH)  # type: ignore[assignment]

    def __init__(
        self,
        home_page: Callable[[], Page],
        environ: Mapping[str, str],
        keyboard: Keyboard,
        send: Callable[[str], None],
    ) -> None:
        super().__init__(
            home_page,
            GuestFeatures(home_page),
            environ=environ,
            settings=Settings(),
            driver_class=_RemoteDriver,
        )
        self.keyboard, self.send = keyboard, send
        self.has_title_bar = not environ["TERM"].startswith(("vt", "linux"))
        self._window_title = ""

    async def run_at(self, size: tuple[int, int]) -> None:
        """Raises whatever ended it."""
        try:
            await self.run_async(size=size)
        finally:
            # Both are keyed on parts of an app, and so would keep it long after it has gone.
            XTermParser._parse_extended_key.cache_clear()
            StylesCache.get_inner_outer.cache_clear()
        if error := self._exception:
            raise error.error if isinstance(error, WorkerFailed) else error

    def resize(self, size: tuple[int, int]) -> None:
        self.keyboard.add(events.Resize(Size(*size), Size(*size)))

    def repaint(self) -> None:
        if self.is_running and self.screen_stack:
            self.screen.refresh()

    def set_window_title(self, title: str) -> None:
        if self.has_title_bar and self.is_running and title != self._window_title:
            self._window_title = title
            self.send(f"\x1b]2;{title}\a")

    def _set_pointer_shape(self, shape: str) -> None:
        """It never changes, and a terminal that does not know the sequence would ring."""


class _RemoteDriver(Driver):
    """The session takes over the terminal and restores it, so that no crash can skip that."""

    def start_application_mode(self) -> None:
        # From Python 3.12 Textual makes the loop's tasks eager, which asyncssh does not expect.
        self._loop.set_task_factory(None)
        size = self._app.size
        self.send_message(events.Resize(size, size))
        keyboard = cast(GuestApp, self._app).keyboard
        self._typing = asyncio.create_task(keyboard.pass_on(self.process_message))

    def send_message(self, message: Message) -> None:
        self._app.post_message(message)

    def write(self, data: str) -> None:
        cast(GuestApp, self._app).send(data)

    def disable_input(self) -> None:
        with suppress(AttributeError):  # It may have been stopped before it started.
            self._typing.cancel()

    def stop_application_mode(self) -> None:
        self.disable_input()

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """Never: it would open on the host's machine."""

    def deliver_binary(self, *args: Any, **kwargs: Any) -> None:
        """Never: it would be written to the host's disk."""


def in_own_app(callback: Callable[[], None]) -> Callable[[], None]:
    """Make a page's callback safe for another guest's app to call.

    Textual takes `self.app` from whoever is running, and an error would end the caller's app.
    """
    context = copy_context()
    app = context.get(active_app)
    if app is None:
        return callback

    def guarded() -> None:
        try:
            if app.is_running and not app._exit and not app._exception:
                callback()
        except Exception as error:
            app._handle_exception(error)

    return lambda: context.copy().run(guarded)
