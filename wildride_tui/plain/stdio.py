"""The link to a player at this machine, or to the script at the other end of a pipe."""

from __future__ import annotations

import sys
from contextlib import suppress

from wildride_tui.plain.console import LONGEST_LINE


class StandardStreams:
    """Reading blocks the event loop, which costs nothing: at one keyboard all wait for it."""

    typed_ahead = ""
    """So nothing is read while bots play."""

    def __init__(self) -> None:
        self._at_terminal = bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
        if self._at_terminal and sys.platform != "win32":
            with suppress(ImportError):
                import readline  # With this, `input` edits the line.

                readline.set_auto_history(False)  # Up would show the last player's bid.

    def write(self, text: str) -> None:
        print(text, end="", flush=True)

    async def read(self, prompt: str) -> str | None:
        try:
            line = input(prompt) if self._at_terminal else self._piped_line(prompt)
        except (EOFError, KeyboardInterrupt, OSError):  # Also a terminal that has gone.
            line = None
        if line is None or not self._at_terminal:
            self.write("\n")  # Nothing has echoed the player's own.
        return line

    def _piped_line(self, prompt: str) -> str | None:
        """Of a line that is too long, only enough is kept to show that it was."""
        self.write(prompt)
        line = rest = sys.stdin.readline(LONGEST_LINE + 1) if sys.stdin else ""
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_LINE)
        return line.rstrip("\r\n") if line else None
