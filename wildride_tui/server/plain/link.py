"""Lines to and from a guest, made of the bytes that a connection carries."""

from __future__ import annotations

import asyncio
import codecs
import re
from collections import deque
from collections.abc import Callable

from rich.cells import cell_len

from wildride_tui.files.names import is_printable
from wildride_tui.plain.console import LONGEST_LINE

LINES_WAITING = 2000
"""Enough for a script that sends a whole season's answers at once."""
ENDS_INPUT, RUBS_OUT, RUBS_OUT_WORD, RUBS_OUT_LINE = "\x03\x04", "\x08\x7f", "\x17", "\x15"
SPECIAL_KEY = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)?")


class GuestLink:
    """A guest with a terminal sends each key as it is pressed, so `echo` edits the line here."""

    def __init__(self, send: Callable[[str], None], *, echo: bool, pace: float) -> None:
        """`pace` is the least time that a line takes, so that no script hogs the server."""
        self.ended = False
        """Whether the input has run out."""
        self._send, self._echo, self._pace = send, echo, pace
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._lines: deque[str] = deque()
        self._arrived = asyncio.Event()
        self._typing = ""
        self._previous = ""
        self._closed = False
        self._prompt: str | None = None
        """None unless a line is being waited for."""

    @property
    def typed_ahead(self) -> str | None:
        """At a terminal, a spare Enter is a slip and no answer to the next question."""
        return self._lines[0] if self._lines and not self._echo else None

    def write(self, text: str) -> None:
        """News that breaks into a prompt gets a line of its own, and the prompt comes again."""
        begun = self._line_so_far()
        self._put(f"\n{text}{begun}" if begun else text)

    async def read(self, prompt: str) -> str | None:
        await asyncio.sleep(self._pace)
        self._prompt = prompt
        self._put(prompt + (self._typing if self._echo and not self._lines else ""))
        try:
            while not (self._lines or self._closed):
                self._arrived.clear()
                await self._arrived.wait()
        except asyncio.CancelledError:
            self._typing = (
                "" if prompt and self._echo else self._typing
            )  # It was for this question.
            self._put("\n" * bool(prompt or self._line_so_far()))
            raise
        finally:
            self._prompt = None
        self._put("\n" * bool(prompt or self._echo))
        self.ended = not self._lines
        return self._lines.popleft() if self._lines else None

    def feed(self, data: bytes) -> bool:
        """False for a flood."""
        for key in SPECIAL_KEY.sub("", self._decoder.decode(data)):
            if not self._closed and self._previous + key != "\r\n":
                self._take(key)
            self._previous = key
        return len(self._lines) <= LINES_WAITING

    def close(self) -> None:
        """The lines that have come are still read."""
        if self._typing and not self._echo:
            self._lines.append(self._typing)
        self._closed, self._typing = True, ""
        self._arrived.set()

    def _take(self, key: str) -> None:
        if key in "\r\n":
            self._lines.append(self._typing)
            self._typing = ""
            self._arrived.set()
        elif key in ENDS_INPUT:
            self.close()
        elif key in RUBS_OUT:
            self._edit(self._typing[:-1])
        elif key == RUBS_OUT_WORD:
            self._edit(re.sub(r"\S*\s*$", "", self._typing, count=1))
        elif key == RUBS_OUT_LINE:
            self._edit("")
        elif (is_printable(key) or key == "\t") and len(self._typing) < LONGEST_LINE:
            self._edit(self._typing + key.replace("\t", " "))

    def _edit(self, text: str) -> None:
        if self._echo and self._prompt is not None and not self._lines:
            rubbed_out = "\b \b" * cell_len(self._typing[len(text) :])
            self._put(rubbed_out + text[len(self._typing) :])
        self._typing = text

    def _line_so_far(self) -> str:
        return "" if self._prompt is None else self._prompt + self._typing * self._echo

    def _put(self, text: str) -> None:
        if text:
            self._send(text.replace("\n", "\r\n") if self._echo else text)
