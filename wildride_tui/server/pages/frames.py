"""One queue for the frames of every animation, so that no key waits behind a crowd of them."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextvars import Context

BREATH = 0.001
"""A key takes several turns of the event loop to reach its page. This is time for them all."""


class FrameQueue:
    """A page holds one place at most, so a busy server shows fewer frames, not later ones."""

    def __init__(self) -> None:
        self.waiting: dict[Callable[[], None], None] = {}
        self._timer: asyncio.TimerHandle | None = None

    def add(self, draw: Callable[[], None]) -> None:
        self.waiting[draw] = None
        self._go_on()

    def discard(self, draw: Callable[[], None]) -> None:
        self.waiting.pop(draw, None)

    def _go_on(self) -> None:
        if self.waiting and not self._timer:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(BREATH, self._draw_one, context=Context())

    def _draw_one(self) -> None:
        self._timer = None
        if draw := next(iter(self.waiting), None):
            self.discard(draw)
            draw()
        self._go_on()
