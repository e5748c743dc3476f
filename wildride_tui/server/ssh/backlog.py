"""How far behind a guest's link is.

Buffers along the way take minutes of frames before any write is refused. So the client is sent a
request among the data, and its reply shows that all before it has arrived.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import Context

ASK_AFTER = 2000
MOST_UNDER_WAY = 6000
"""In bytes: under a second at 64 kbit/s."""


class Backlog:
    def __init__(self, ping: Callable[[], Awaitable[object]], changed: Callable[[], None]) -> None:
        self._ping, self._changed = ping, changed
        self._under_way = 0
        self._asking: asyncio.Task[None] | None = None

    @property
    def too_long(self) -> bool:
        return self._under_way > MOST_UNDER_WAY

    def sent(self, count: int) -> None:
        self._count(count)
        if self._under_way > ASK_AFTER and (not self._asking or self._asking.done()):
            self._asking = asyncio.create_task(self._ask(), context=Context())

    async def _ask(self) -> None:
        while (before := self._under_way) > ASK_AFTER:
            await self._ping()
            self._count(-before)

    def _count(self, change: int) -> None:
        was = self.too_long
        self._under_way += change
        if self.too_long != was:
            self._changed()
