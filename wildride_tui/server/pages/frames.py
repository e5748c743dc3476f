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
BYSTANDERS_SHARE = 0.2
"""Of the server's time, for those who are at no table."""


class FrameQueue:
    """A page holds one place at most, so a busy server shows fewer frames, not later ones."""

    def __init__(self) -> None:
        self.waiting: dict[Callable[[], None], None] = {}
        self.bystanders: dict[Callable[[], None], None] = {}
        self._next_bystander_at = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._drawn_at = self._clear_at = 0.0

    def add(self, draw: Callable[[], None]) -> None:
        self.waiting[draw] = None
        self._go_on(BREATH)

    def add_for_bystander(self, draw: Callable[[], None]) -> None:
        self.bystanders[draw] = None
        self._go_on(BREATH)

    def discard(self, draw: Callable[[], None]) -> None:
        self.waiting.pop(draw, None)

    def give_way(self) -> None:
        """To a key that is being answered."""
        self._clear_at = asyncio.get_running_loop().time() + RIGHT_OF_WAY

    def _go_on(self, delay: float) -> None:
        if (self.waiting or self.bystanders) and not self._timer:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(delay, self._draw_one, context=Context())

    def _draw_one(self) -> None:
        clock = asyncio.get_running_loop().time
        self._timer, now = None, clock()
        if now < self._clear_at and now < self._drawn_at + LONGEST_WAIT:
            self._go_on(self._clear_at - now)
            return
        if self.bystanders and now >= self._next_bystander_at:
            self._draw_first(self.bystanders, now)
            self._next_bystander_at = now + (clock() - now) / BYSTANDERS_SHARE
        elif self.waiting:
            self._draw_first(self.waiting, now)
        self._go_on(BREATH)

    def _draw_first(self, queue: dict[Callable[[], None], None], now: float) -> None:
        draw = next(iter(queue))
        del queue[draw]
        self._drawn_at = now
        draw()


_QUEUES: WeakKeyDictionary[Lobby, FrameQueue] = WeakKeyDictionary()


def frames_of(lobby: Lobby) -> FrameQueue:
    return _QUEUES.setdefault(lobby, FrameQueue())
