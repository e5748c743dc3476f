"""The link to a player at this machine, or to the script at the other end of a pipe."""

from __future__ import annotations

import io
import sys

from wildride_tui.plain.console import LONGEST_LINE


class StandardStreams:
    """Reading blocks the event loop, which costs nothing: at one keyboard all wait for it."""

    typed_ahead = ""
    """So nothing is read while bots play."""

    def __init__(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
            sys.stdin.reconfigure(errors="replace")

    def write(self, text: str) -> None:
        print(text, end="", flush=True)

    async def read(self, prompt: str) -> str | None:
        self.write(prompt)
        try:
            line = rest = sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
            while rest and not rest.endswith("\n"):
                rest = sys.stdin.readline(LONGEST_LINE)
        except (KeyboardInterrupt, OSError):  # Ctrl+C, or a terminal that has gone.
            line = ""
        if not (line and sys.stdin.isatty() and sys.stdout.isatty()):
            self.write("\n")  # Nothing has echoed the player's own.
        return line or None
