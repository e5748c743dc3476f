"""A guest's bytes, let through as events no faster than a person types."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable
from time import monotonic

from textual import events
from textual.message import Message

from wildride_tui.network.rates import Allowance
from wildride_tui.server.limits import FairShare, Limits
from wildride_tui.ui.kit.decoder import LONE_ESCAPE, Decoder

LONGEST_MOUSE_REPORT = 16
END_OF_A_FLOOD = 0.3
"""Seconds of silence."""
PIECE = 512
"""The bytes that are decoded at a time."""
_GLIDING = (events.MouseMove, events.MouseScrollUp, events.MouseScrollDown)
"""A hand can make hundreds of these in a second."""


class Keyboard:
    def __init__(
        self, limits: Limits, used: Callable[[], None], dropped: Callable[[], None]
    ) -> None:
        """`used` is told of each key, click and paste, but not of a mouse that only moves.

        `dropped` is told when some keys came too fast, once the rest have been passed on.
        """
        self.limits, self._used, self._tell_of_loss = limits, used, dropped
        self._lost_keys = False
        self._deaf_until = 0.0
        self._decoder = Decoder()
        self._allowance = Allowance(limits.typed_bytes)
        self._waiting: deque[Message] = deque()
        self._ready = asyncio.Event()
        self._escape: asyncio.TimerHandle | None = None

    def feed(self, data: bytes) -> None:
        """A paste counts as one key. A flood is dropped until it ends, so no half key is left."""
        for start in range(0, len(data), PIECE):
            if monotonic() < self._deaf_until or not self._allowance.spend(0):
                self._deaf_until, self._decoder = monotonic() + END_OF_A_FLOOD, Decoder()
                self._lost_keys = True
                self._ready.set()
                return
            piece = data[start : start + PIECE]
            messages = self._decoder.feed(piece)
            glided = LONGEST_MOUSE_REPORT * sum(isinstance(each, _GLIDING) for each in messages)
            if messages or not self._decoder.pasting:
                self._allowance.spend(max(0, len(piece) - glided))
            self._take(messages)

    def add(self, event: Message) -> None:
        """Of several moves, turns of the wheel or sizes that wait in a row, the last will do."""
        waiting = self._waiting
        passing = isinstance(event, (*_GLIDING, events.Resize))
        if passing and waiting and type(waiting[-1]) is type(event):
            waiting.pop()
        if len(waiting) < self.limits.keys_waiting or isinstance(event, events.Resize):
            waiting.append(event)
            self._ready.set()
        elif not passing:
            self._lost_keys = True

    async def pass_on(self, deliver: Callable[[Message], None]) -> None:
        share = FairShare(1 / self.limits.keys_a_second)
        while await self._ready.wait():
            while self._waiting:
                deliver(self._waiting.popleft())
                await share.rest()
            self._ready.clear()
            if self._lost_keys:
                self._lost_keys = False
                self._tell_of_loss()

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
