"""All that the screens need from Textual's internals. Check it at each new version of Textual."""

from __future__ import annotations

import asyncio
import os
import select
import signal
import sys
from contextlib import suppress
from traceback import format_tb
from typing import TYPE_CHECKING, Any

from textual import constants
from textual.app import App
from textual.driver import Driver
from textual.screen import Screen
from textual.worker import WorkerFailed

from wildride_tui.art.canvas import Canvas
from wildride_tui.rules.errors import WildRideError
from wildride_tui.ui.kit.decoder import LONE_ESCAPE, Decoder
from wildride_tui.ui.kit.painter import Painter

if TYPE_CHECKING:
    from rich.console import RenderableType

CRASHED = "Wild Ride has crashed. That is a fault in the program, and this is where it lies:"
FRAME = 1 / 60


def render_nothing(screen: Screen[None]) -> None:
    """For a screen's `_compositor_refresh`, which would only work out a blank picture."""
    screen._dirty_widgets.clear()
    screen._compositor._dirty_regions.clear()


class _Blank(Screen[None], inherit_css=False):
    """Under every page. No style sheet is of any use here, and reading them delays the start."""

    _compositor_refresh = render_nothing


class CarefulApp(App[str], inherit_css=False):
    """Paints canvases, and crashes without showing anyone's hand."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # Pages draw their own notices and hints, and these would add widgets to every screen.
        self._disable_notifications = self._disable_tooltips = True
        self._painter = Painter()
        self._canvas: Canvas | None = None
        self._painted_at = 0.0
        self._holding = False
        self._paint_due: asyncio.TimerHandle | None = None

    def get_default_screen(self) -> Screen[None]:
        return _Blank()

    def get_css_variables(self) -> dict[str, str]:
        return {}

    def show(self, canvas: Canvas) -> None:
        """Of several canvases within one frame's time, only the last is sent."""
        self._canvas = canvas
        if not (self._paint_due or self._holding or self.is_headless):
            due = self._painted_at + FRAME
            self._paint_due = asyncio.get_running_loop().call_at(due, self._paint)

    @property
    def painted(self) -> bool:
        """Whether all that has been shown has been sent."""
        return not self._paint_due

    def hold_frames(self, holding: bool) -> None:
        """While they are held, nothing is sent. Then the latest is."""
        self._holding = holding
        if self._canvas:
            self.show(self._canvas)

    def repaint(self) -> None:
        """Send the whole screen again."""
        self._painter.forget()
        if self._canvas:
            self.show(self._canvas)

    def _paint(self) -> None:
        self._paint_due, self._painted_at = None, asyncio.get_running_loop().time()
        canvas, driver = self._canvas, self._driver
        if canvas and driver and self._running and not self._exit and not self._exception:
            try:
                if frame := self._painter.frame(canvas):
                    self._begin_update()
                    driver.write(frame)
                    self._end_update()
                    driver.flush()
            except Exception as error:
                self._handle_exception(error)

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        """Textual's own picture is blank, since pages hold no widgets."""

    def farewell(self) -> str:
        """What to print once the terminal is restored."""
        return ""

    def leave(self, status: int = 0) -> None:
        self.exit(self.farewell() or None, status)

    @property
    def failure(self) -> BaseException | None:
        """The error that ended the app, if one did."""
        error = self._exception
        return error.error if isinstance(error, WorkerFailed) else error

    @property
    def last_words(self) -> str:
        """A user's error in full. Of a crash only the place: its message may hold secrets."""
        error = self.failure
        if error is None or isinstance(error, WildRideError):
            return str(error or "")
        return "".join([CRASHED, "\n", *format_tb(error.__traceback__), type(error).__name__])

    def panic(self, *renderables: RenderableType) -> None:
        self._return_code = 1
        self._return_value = self._return_value or self.farewell() or None
        super().panic()

    def _fatal_error(self) -> None:
        self.panic()


LOCAL_DRIVER: type[Driver] | None = None
"""For this process's own terminal. None leaves the choice to Textual."""

if sys.platform != "win32":
    import termios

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
            # Under kitty's protocol, terminals send bare modifiers, and input methods' text in
            # code. Not on Windows: Textual's driver always asks for it, and must then parse it.
            vars(constants)["DISABLE_KITTY_KEY"] = True
            self._usual_stop = signal.getsignal(signal.SIGTSTP)
            super().__init__(app, **options)
            self._file = _Output()  # type: ignore[assignment]
            self._leave, self._repaint = app.leave, app.repaint
            for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM):
                self._loop.add_signal_handler(number, app.leave, 128 + number)
            self._loop.add_signal_handler(signal.SIGTSTP, self._suspend)
            signal.signal(signal.SIGCONT, signal.SIG_DFL)

        def _suspend(self) -> None:
            """Stop the whole job, as a terminal would. The system declines if no shell can resume
            it. Textual sends SIGSTOP to this process alone, which nothing can decline.
            """
            self.suspend_application_mode()
            handler = signal.signal(signal.SIGTSTP, self._usual_stop)
            os.killpg(0, signal.SIGTSTP)
            with suppress(termios.error):
                termios.tcdrain(self.fileno)  # After `bg`, this stops the job again until `fg`.
            signal.signal(signal.SIGTSTP, handler)
            self.resume_application_mode()
            self._repaint()

        def _get_terminal_size(self) -> tuple[int, int]:
            """Textual would believe an exported COLUMNS, and so miss every resize."""
            with suppress(OSError):
                if all(size := os.get_terminal_size(self.fileno)):
                    return size
            return 80, 24

        def _query_in_band_window_resize(self) -> None:
            """SIGWINCH will do, and an answer would make Textual ask for the mouse in pixels."""

        def run_input_thread(self) -> None:
            decoder = Decoder()
            while not self.exit_event.is_set():
                wait = LONE_ESCAPE if decoder.pending else 0.05
                if not select.select([self.fileno], [], [], wait)[0]:
                    messages = decoder.flush()
                elif data := self._read():
                    messages = decoder.feed(data)
                else:
                    self._loop.call_soon_threadsafe(self._leave, 128 + signal.SIGHUP)
                    return
                for message in messages:
                    self.process_message(message)

        def _read(self) -> bytes:
            """Empty once the terminal has gone."""
            try:
                return os.read(self.fileno, 4096)
            except OSError:
                return b""

    LOCAL_DRIVER = _LocalDriver
