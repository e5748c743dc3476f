"""Many Textual apps in one process, each on a remote terminal.

This is all that the server needs of Textual's internals. Check it at each new version of Textual.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
from typing import Any, cast

import textual.app
from textual import events
from textual.driver import Driver
from textual.message import Message
from typing_extensions import override

from wildride_tui.files.settings.store import Settings
from wildride_tui.server.pages.keyboard import Keyboard
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.features import Features

# Each app would capture the whole process's output, and hand it back in the wrong order.
vars(textual.app).update(redirect_stdout=nullcontext, redirect_stderr=nullcontext)


class GuestApp(WildRideApp):
    """Its settings last as long as the connection."""

    def __init__(
        self,
        features: Features,
        environ: Mapping[str, str],
        keyboard: Keyboard,
        send: Callable[[str], None],
    ) -> None:
        super().__init__(
            features.home,
            features,
            environ=environ,
            settings=Settings(),
            driver_class=_RemoteDriver,
        )
        self.keyboard, self.send = keyboard, send
        self.has_title_bar = not environ["TERM"].startswith(("vt", "linux"))
        self._window_title = ""

    @property
    def in_service(self) -> bool:
        return self.is_running and not self._exit and not self.failure

    async def run_at(self, size: tuple[int, int]) -> None:
        """Raises whatever ended it."""
        await self.run_async(size=size)
        if self.failure:
            raise self.failure

    def set_window_title(self, title: str) -> None:
        if self.has_title_bar and title != self._window_title:
            self._window_title = title
            self.send(f"\x1b]2;{title}\a")

    @override
    def _set_pointer_shape(self, shape: str) -> None:
        """It never changes, and a terminal that does not know the sequence would ring."""


class _RemoteDriver(Driver):
    """The visit takes over the terminal and restores it, so that no crash can skip that."""

    @override
    def start_application_mode(self) -> None:
        # From Python 3.12 Textual makes the loop's tasks eager, which asyncssh does not expect.
        self._loop.set_task_factory(None)
        size = self._app.size
        self.send_message(events.Resize(size, size))
        keyboard = cast(GuestApp, self._app).keyboard
        self._typing = asyncio.create_task(keyboard.pass_on(self.process_message))

    @override
    def send_message(self, message: Message) -> None:
        self._app.post_message(message)

    @override
    def write(self, data: str) -> None:
        cast(GuestApp, self._app).send(data)

    @override
    def disable_input(self) -> None:
        with suppress(AttributeError):  # It may have been stopped before it started.
            self._typing.cancel()

    @override
    def stop_application_mode(self) -> None:
        self.disable_input()

    @override
    def open_url(self, url: str, new_tab: bool = True) -> None:
        """Never: it would open on the host's machine."""

    @override
    def deliver_binary(self, *args: Any, **kwargs: Any) -> None:
        """Never: it would be written to the host's disk."""
