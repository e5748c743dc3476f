"""Lines to and from a guest, made of the bytes that a connection carries."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable

from wildride_tui.server.limits import FairShare
from wildride_tui.server.plain.line_editor import LineEditor

LINES_WAITING = 2000
"""Enough for a script that sends a whole season's answers at once."""
BYTES_WAITING = 1_000_000
IDLE_KEY = "That key does nothing in plain mode.\n"
_END_OF_INPUT = re.compile(rb"[\x03\x04]")
_STROKE = re.compile(rb"[^\n][^\x00-\x1f\x7f]{0,255}")
"""One editing key at most, and some text."""


class GuestLink:
    def __init__(
        self, send: Callable[[str], None], *, columns: Callable[[], int] | None, pace: float
    ) -> None:
        """`columns` gives the width of the guest's terminal; with none, whole lines come.

        `pace` is the least time that a line or an editing key takes, so that no script hogs
        the server.
        """
        self.ended = False
        """Whether the input has run out."""
        self._send, self._share = send, FairShare(pace)
        self._resting: asyncio.Task[None] | None = None
        self._editor = LineEditor(columns) if columns else None
        self._unread = b""
        self._arrived = asyncio.Event()
        self._after_return = self._closed = False
        self._prompt: str | None = None
        """None unless a line is being waited for."""

    @property
    def typed_ahead(self) -> str | None:
        """At a terminal, a spare Enter is a slip and no answer to the next question."""
        line, ended, _ = self._unread.partition(b"\n")
        return line.decode(errors="replace") if ended and not self._editor else None

    def write(self, text: str) -> None:
        """News that breaks into a prompt gets a line of its own, and the prompt comes again."""
        self._leave_line()
        self._put(text)
        self._show_line()

    async def read(self, prompt: str) -> str | None:
        if self._resting:
            await asyncio.shield(self._resting)
        self._prompt, line = prompt, None
        self._show_line()
        try:
            line = await (self._edited_line(self._editor) if self._editor else self._whole_line())
        finally:
            self._leave_line()
            self._prompt = None
            lapsed = prompt and not self._unread  # Half an answer is no answer to the next.
            if self._editor and (line is not None or lapsed):
                self._editor.clear()
        self.ended, self._resting = line is None, self._share.rest()
        return line

    def feed(self, data: bytes) -> bool:
        """False for a flood."""
        if self._closed:
            return True
        typed, *ended = _END_OF_INPUT.split(data, 1)
        typed = typed.removeprefix(b"\n") if self._after_return else typed
        self._after_return = typed.endswith(b"\r")
        self._unread += re.sub(rb"\r[\n\0]?", b"\n", typed)
        self._arrived.set()
        if ended:
            self.close()
        return self._unread.count(b"\n") <= LINES_WAITING and len(self._unread) <= BYTES_WAITING

    def close(self) -> None:
        """The lines that have come are still read."""
        if self._unread and not self._unread.endswith(b"\n") and not self._editor:
            self._unread += b"\n"
        self._closed = True
        self._arrived.set()

    async def _whole_line(self) -> str | None:
        while b"\n" not in self._unread:
            if not await self._more():
                return None
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode(errors="replace")

    async def _edited_line(self, editor: LineEditor) -> str | None:
        warned = False
        while not self._unread.startswith(b"\n"):
            if stroke := _STROKE.match(self._unread):
                self._unread = self._unread[stroke.end() :]
                resting = self._share.rest()
                understood = editor.type(stroke[0])
                self._show_line()
                if not (understood or warned):
                    self.write(IDLE_KEY)
                    warned = True
                if _STROKE.match(self._unread):
                    await resting
            elif not await self._more():
                return None
        self._unread = self._unread[1:]
        editor.go_to_end()
        self._show_line()
        return editor.text

    async def _more(self) -> bool:
        """Wait for more input. False if none can come."""
        if self._closed:
            return False
        self._arrived.clear()
        await self._arrived.wait()
        return True

    def _show_line(self) -> None:
        if self._prompt is not None:
            self._put(self._editor.echo(self._prompt) if self._editor else self._prompt)

    def _leave_line(self) -> None:
        editor = self._editor
        if self._prompt or (self._prompt is not None and editor and editor.text):
            self._put("\n")
        if editor:
            editor.forget_echo()

    def _put(self, text: str) -> None:
        if text:
            self._send(text.replace("\n", "\r\n") if self._editor else text)
