"""All that the screens need from Textual's internals. Check it at each new version of Textual."""

from __future__ import annotations

import os
import select
import signal
import sys
from codecs import getincrementaldecoder
from contextlib import suppress
from traceback import format_tb
from typing import TYPE_CHECKING, Any

from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.worker import WorkerFailed

if TYPE_CHECKING:
    from rich.console import RenderableType


class CarefulApp(App[str]):
    """Crashes without showing anyone's hand."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # Pages draw their own notices and hints, and these would add widgets to every screen.
        self._disable_notifications = self._disable_tooltips = True

    def farewell(self) -> str:
        """What to print once the terminal is restored."""
        return ""

    def leave(self, status: int = 0) -> None:
        self.exit(self.farewell() or None, status)

    @property
    def crash_report(self) -> str:
        """Where it failed, or ''. Variables and the error's own message may hold secrets."""
        error: BaseException | None = self._exception
        if isinstance(error, WorkerFailed):
            error = error.error
        return "".join([*format_tb(error.__traceback__), type(error).__name__]) if error else ""

    def panic(self, *renderables: RenderableType) -> None:
        self._return_code = 1
        self._return_value = self._return_value or self.farewell() or None
        super().panic()

    def _fatal_error(self) -> None:
        self.panic()


LOCAL_DRIVER: type[Driver] | None = None
"""For this process's own terminal. None leaves the choice to Textual."""

if sys.platform != "win32":
    from textual.drivers.linux_driver import LinuxDriver

    class _Output:
        """Textual's writer would die with the terminal, and leave the app stuck on its queue."""

        def write(self, text: str) -> None:
            data = text.encode(errors="replace")
            with suppress(OSError):
                while data:
                    data = data[os.write(2, data) :]

        def flush(self) -> None:
            """Nothing is held back."""

    class _LocalDriver(LinuxDriver):
        """Leaves in good order on a signal or a dead terminal, and takes any bytes as input."""

        def __init__(self, app: CarefulApp, **options: Any) -> None:
            super().__init__(app, **options)
            self._file = _Output()  # type: ignore[assignment]
            self._leave = app.leave
            for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM):
                self._loop.add_signal_handler(number, app.leave, 128 + number)
            app.app_resume_signal.subscribe(app, lambda _: app.refresh())  # After Ctrl+Z.

        def _get_terminal_size(self) -> tuple[int, int]:
            """Textual would believe an exported COLUMNS, and so miss every resize."""
            with suppress(OSError):
                if all(size := os.get_terminal_size(self.fileno)):
                    return size
            return 80, 24

        def run_input_thread(self) -> None:
            parser = XTermParser()
            decode = getincrementaldecoder("utf-8")(errors="replace").decode
            while not self.exit_event.is_set():
                if select.select([self.fileno], [], [], 0.05)[0]:
                    if not (data := self._read()):
                        self._loop.call_soon_threadsafe(self._leave, 128 + signal.SIGHUP)
                        return
                    if text := decode(data):  # To the parser, no text is the end of the input.
                        for message in parser.feed(text):
                            self.process_message(message)
                for message in parser.tick():
                    self.process_message(message)

        def _read(self) -> bytes:
            """Empty once the terminal has gone."""
            try:
                return os.read(self.fileno, 4096)
            except OSError:
                return b""

    LOCAL_DRIVER = _LocalDriver
