"""One queue for the frames of every animation, so that no key waits behind a crowd of them."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextvars import Context
from weakref import WeakKeyDictionary

from wildride_tui.server.lobby import Lobby

BREATH = 0.001
"""Between two frames, for keys to come in."""
RIGHT_OF_WAY = 0.004
"""Time for a key to reach its page, or for the page that it changed to be sent."""
LONGEST_WAIT = 0.03
"""However many keys there are."""


class FrameQueue:
    """A page holds one place at most, so a busy server shows fewer frames, not later ones."""

    def __init__(self) -> None:
        self.waiting: dict[Callable[[], None], None] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._drawn_at = self._clear_at = 0.0

    def add(self, draw: Callable[[], None]) -> None:
        self.waiting[draw] = None
        self._go_on(BREATH)

    def discard(self, draw: Callable[[], None]) -> None:
        self.waiting.pop(draw, None)

    def give_way(self) -> None:
        """To a key that is being answered."""
        self._clear_at = asyncio.get_running_loop().time() + RIGHT_OF_WAY

    def _go_on(self, delay: float) -> None:
        if self.waiting and not self._timer:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(delay, self._draw_one, context=Context())

    def _draw_one(self) -> None:
        self._timer, now = None, asyncio.get_running_loop().time()
        if now < self._clear_at and now < self._drawn_at + LONGEST_WAIT:
            self._go_on(self._clear_at - now)
        elif draw := next(iter(self.waiting), None):
            self._drawn_at = now
            self.discard(draw)
            draw()
            self._go_on(BREATH)


_QUEUES: WeakKeyDictionary[Lobby, FrameQueue] = WeakKeyDictionary()


def frames_of(lobby: Lobby) -> FrameQueue:
    return _QUEUES.setdefault(lobby, FrameQueue())
