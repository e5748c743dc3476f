"""All that the screens need from Textual's internals. Check it at each new version of Textual."""

from __future__ import annotations

import os
import select
import signal
import sys
from contextlib import ExitStack, suppress
from traceback import format_tb
from typing import TYPE_CHECKING, Any

from rich.console import Console
from textual import constants
from textual.app import App
from textual.driver import Driver
from textual.geometry import Offset
from textual.screen import Screen
from textual.worker import WorkerFailed
from typing_extensions import override

from wildride_tui.rules.errors import WildRideError
from wildride_tui.ui.kit.decoder import LONE_ESCAPE, Decoder

if TYPE_CHECKING:
    from rich.console import RenderableType

CRASHED = "Wild Ride has crashed. That is a fault in the program, and this is where it lies:"
SHOW_CURSOR, HIDE_CURSOR = "\x1b[?25h", "\x1b[?25l"


class _Blank(Screen[None], inherit_css=False):
    """Under every page. No style sheet is of any use here, and reading them delays the start."""

    @property
    @override
    def is_current(self) -> bool:
        """Never seen, so never painted."""
        return False


class CarefulApp(App[str], inherit_css=False):
    """Shows the cursor, can hold frames back, and crashes without showing anyone's hand."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # Pages draw their own notices and hints, and these would add widgets to every screen.
        self._disable_notifications = self._disable_tooltips = True
        # A palette already suits its terminal, so Textual must convert no colour.
        self.console = Console(color_system="truecolor", quiet=True, legacy_windows=False)
        self.painted = True
        """Whether all that has been drawn has been sent."""
        self._cursor_wanted = False
        self._cursor_shown: bool | None = False
        self._link_hold, self._layout_hold = ExitStack(), ExitStack()
        self._repaint_due: object = None

    @override
    def get_default_screen(self) -> Screen[None]:
        return _Blank()

    @override
    def get_css_variables(self) -> dict[str, str]:
        return {}

    def place_cursor(self, place: Offset | None) -> None:
        """From the next frame on. None hides it."""
        self.cursor_position, self._cursor_wanted = place or Offset(), place is not None

    @override
    def post_display_hook(self) -> None:
        """Textual moves the cursor, but never shows it."""
        if self._repaint_due or not (self._driver and self.is_running):
            return
        self.painted = True
        if self._cursor_shown != self._cursor_wanted:
            self._cursor_shown = self._cursor_wanted
            self._driver.write(SHOW_CURSOR if self._cursor_shown else HIDE_CURSOR)

    def hold_frames(self, holding: bool) -> None:
        """While they are held, nothing is sent. Then all that has changed is, as one frame."""
        self._link_hold.close()
        if holding:
            self._link_hold.enter_context(self.batch_update())
        for screen in self.screen_stack[-1:]:
            screen.check_idle()  # Textual does not look again when a batch ends.

    def repaint(self) -> None:
        """Send the whole screen again, once it is laid out.

        Left alone, Textual sends a page two or three times as it opens.
        """
        self._repaint_due, self.painted = object(), False
        self._layout_hold.enter_context(self.batch_update())
        # Textual refreshes in each of the two rounds after a page closes, so this waits for both.
        self.call_next(self.call_next, self.call_after_refresh, self._laid_out, self._repaint_due)

    def _laid_out(self, repaint: object) -> None:
        if repaint is self._repaint_due:  # Of several, only the last is sent.
            self._layout_hold.close()
            self._repaint_due = self._cursor_shown = None
            self.refresh()
            self.screen._on_timer_update()  # A new page's timer would first wait a whole frame.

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

    @override
    def panic(self, *renderables: RenderableType) -> None:
        self._return_code = 1
        self._return_value = self._return_value or self.farewell() or None
        super().panic()

    @override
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

        @override
        def _get_terminal_size(self) -> tuple[int, int]:
            """Textual would believe an exported COLUMNS, and so miss every resize."""
            with suppress(OSError):
                if all(size := os.get_terminal_size(self.fileno)):
                    return size
            return 80, 24

        @override
        def _query_in_band_window_resize(self) -> None:
            """SIGWINCH will do, and an answer would make Textual ask for the mouse in pixels."""

        @override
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
