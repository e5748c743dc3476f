"""A guest's bytes, let through as events no faster than a person types."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable

from textual import events
from textual.message import Message

from wildride_tui.server.limits import Allowance, Limits
from wildride_tui.ui.kit.decoder import LONE_ESCAPE, Decoder

LONGEST_MOUSE_REPORT = 16
_GLIDING = (events.MouseMove, events.MouseScrollUp, events.MouseScrollDown)
"""A hand can make hundreds of these in a second."""


class Keyboard:
    def __init__(self, limits: Limits, used: Callable[[], None]) -> None:
        """`used` is told of each key, click and paste, but not of a mouse that only moves."""
        self.limits, self._used = limits, used
        self._decoder = Decoder()
        self._allowance = Allowance(limits.typed_bytes)
        self._waiting: deque[Message] = deque()
        self._ready = asyncio.Event()
        self._escape: asyncio.TimerHandle | None = None

    def feed(self, data: bytes) -> bool:
        """False for a flood."""
        messages = self._decoder.feed(data)
        glided = LONGEST_MOUSE_REPORT * sum(isinstance(each, _GLIDING) for each in messages)
        if not self._allowance.spend(max(0, len(data) - glided)):
            return False
        self._take(messages)
        return True

    def add(self, event: Message) -> None:
        """Of several moves, turns of the wheel or sizes that wait in a row, the last will do."""
        waiting = self._waiting
        passing = isinstance(event, (*_GLIDING, events.Resize))
        if passing and waiting and type(waiting[-1]) is type(event):
            waiting.pop()
        if len(waiting) < self.limits.keys_waiting or isinstance(event, events.Resize):
            waiting.append(event)
            self._ready.set()

    async def pass_on(self, deliver: Callable[[Message], None]) -> None:
        clock, gap = asyncio.get_running_loop().time, 1 / self.limits.keys_a_second
        while await self._ready.wait():
            while self._waiting:
                began = clock()
                deliver(self._waiting.popleft())
                await asyncio.sleep(gap)
                # If that key kept the server busy, the others now get as long again, and more,
                # but never so long that a held key would pass for separate presses.
                await asyncio.sleep(min(2 * (clock() - began - gap), 0.05))
            self._ready.clear()

    def _take(self, messages: list[Message]) -> None:
        for message in messages:
            if isinstance(message, events.Key | events.MouseDown | events.Paste):
                self._used()
            self.add(message)
        if self._escape:
            self._escape.cancel()
        if self._decoder.pending:
            loop = asyncio.get_running_loop()
            self._escape = loop.call_later(LONE_ESCAPE, lambda: self._take(self._decoder.flush()))
