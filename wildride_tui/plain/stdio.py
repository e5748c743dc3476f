"""The link to a player at this machine, or to the script at the other end of a pipe."""

from __future__ import annotations

import sys
from select import select

from wildride_tui.plain.console import LONGEST_LINE


class StandardStreams:
    """Reading blocks the event loop, which costs nothing: at one keyboard all wait for it.

    The terminal edits the line. Python's readline can miss a Ctrl+C, and sends escape codes.
    """

    typed_ahead = ""
    """So nothing is read while bots play."""

    def write(self, text: str) -> None:
        print(text, end="", flush=True)

    async def read(self, prompt: str) -> str | None:
        try:
            self.write(prompt)
            _wait_for_the_keyboard()
            # One character too many is kept, to show that the line was too long.
            line = rest = sys.stdin.readline(LONGEST_LINE + 1) if sys.stdin else ""
            while rest and not rest.endswith("\n"):
                rest = sys.stdin.readline(LONGEST_LINE)
        except (KeyboardInterrupt, OSError):  # Ctrl+C, or a terminal that has gone.
            line = ""
        if not (line and sys.stdin.isatty() and sys.stdout.isatty()):
            self.write("\n")  # Nothing has echoed the player's own.
        return line.rstrip("\r\n") if line else None


def _wait_for_the_keyboard() -> None:
    """In short spells: a Ctrl+C that comes just before a read begins would not interrupt it."""
    if sys.platform != "win32" and sys.stdin and sys.stdin.isatty():
        while not select([sys.stdin], [], [], 0.2)[0]:
            pass
