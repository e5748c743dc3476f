"""Runs a program on a real pseudo-terminal, types at it, and reads its screen through pyte."""

import fcntl
import os
import re
import select
import struct
import subprocess
import sys
import termios
from contextlib import suppress
from pathlib import Path
from time import monotonic

import pyte

ROOT = Path(__file__).parents[1]
WILDRIDE = (sys.executable, "-m", "wildride_tui")
ENTER, ESCAPE, BACKSPACE = "\r", "\x1b", "\x7f"
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
HAND_OVER = "Pass the keyboard"
END_OF_FRAME = re.compile(rb"\x1b\[(\d+;\d+H|\?25[hl])\Z")
"""After each, the cursor is placed, shown or hidden."""
PATIENCE = 15
"""Seconds before any wait gives up."""


class Terminal:
    """An xterm with 256 colours and UTF-8, unless `environ` differs; None there unsets a name.

    `streams` replaces stdin, stdout or stderr, as for Popen.
    """

    def __init__(self, command, home, *, size=(80, 24), environ=None, **streams):
        self.sent = bytearray()
        """Everything that the program has written."""
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._shown = 0
        self._master, self._slave = os.openpty()
        self._modes = termios.tcgetattr(self._slave)
        self.resize(*size)
        environ = {
            "PATH": os.environ["PATH"],
            "HOME": home,
            "WILDRIDE_HOME": home,
            "WILDRIDE_PARTY_HOST": "127.0.0.1",
            "TERM": "xterm-256color",
            "LANG": "C.UTF-8",
            **(environ or {}),
        }
        self.started = monotonic()
        self.process = subprocess.Popen(
            [str(word) for word in command],
            cwd=ROOT,
            env={name: str(value) for name, value in environ.items() if value is not None},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(self._slave, termios.TIOCSCTTY, 0),
            **dict.fromkeys(("stdin", "stdout", "stderr"), self._slave) | streams,
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.hang_up()
        self.process.wait(PATIENCE)

    def type(self, keys):
        os.write(self._master, keys if isinstance(keys, bytes) else keys.encode())

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def hang_up(self):
        """Close the terminal's end, as when a window is shut or a link drops."""
        if self._master is not None:
            os.close(self._master)
            os.close(self._slave)
            self._master = None

    def read(self, seconds):
        """The next bytes to arrive within this time, if any."""
        data = b""
        if self._master is not None and select.select([self._master], [], [], seconds)[0]:
            with suppress(OSError):
                data = os.read(self._master, 1 << 16)
        self.sent += data
        return data

    def settle(self, quiet=0.05):
        """Read until nothing has come for so long. Returns what came."""
        start, deadline = len(self.sent), monotonic() + PATIENCE
        while self.read(quiet):
            assert monotonic() < deadline, "The program never fell quiet."
        return bytes(self.sent[start:])

    def press(self, keys):
        """Type something that changes the screen, and return what that sent."""
        start = len(self.sent)
        self.type(keys)
        assert self.read(PATIENCE), f"{keys!r} changed nothing on:\n{self.text}"
        self._finish_frame()
        return bytes(self.sent[start:])

    def wait_until(self, condition, what="the screen"):
        deadline = monotonic() + PATIENCE
        while not condition():
            alive = self.process.poll() is None
            going = self.read(0.02) or alive or condition()
            assert going and monotonic() < deadline, f"Waited in vain for {what}:\n{self.text}"

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text, repr(text))
        self._finish_frame()

    def _finish_frame(self):
        """Silence alone could be a busy machine."""
        self.settle()
        self.wait_until(lambda: END_OF_FRAME.search(self.sent[-32:]), "the end of a frame")

    def wait_for_exit(self):
        """Returns the status; minus the signal's number if one killed it."""
        self.wait_until(lambda: self.process.poll() is not None, "the program to end")
        self.settle(0)
        return self.process.returncode

    @property
    def screen(self):
        """Brought up to date only when asked for, so that timings leave pyte out."""
        self._stream.feed(bytes(self.sent[self._shown :]))
        self._shown = len(self.sent)
        return self._screen

    @property
    def cells(self):
        screen = self.screen
        return [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]

    @property
    def text(self):
        return "\n".join("".join(cell.data for cell in row).rstrip() for row in self.cells)

    @property
    def parting_words(self):
        """What was printed after the full screen closed; or everything, if it never opened."""
        return self.sent.decode(errors="replace").rpartition("\x1b[?1049l")[2]

    @property
    def restored(self):
        """Whether echo, the cursor, the mouse and the main screen are as they were at the start."""

        def left_on(mode):
            return self.sent.rfind(b"\x1b[?%dh" % mode) > self.sent.rfind(b"\x1b[?%dl" % mode)

        return (
            termios.tcgetattr(self._master) == self._modes
            and not self.screen.cursor.hidden
            and not any(map(left_on, (1000, 1003, 1004, 1006, 1049, 2004)))
        )
