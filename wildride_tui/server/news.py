"""How one guest's doing reaches another guest's screen, without putting either at risk."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import ContextVar, copy_context
from functools import partial
from typing import Generic, ParamSpec

from wildride_tui.server.log import log_fault

P = ParamSpec("P")
_LOG = partial(log_fault, "A listener failed")

on_fault: ContextVar[Callable[[Exception], None]] = ContextVar("on_fault", default=_LOG)
"""A transport sets this for each visit, to end the one in which something has failed."""


def in_own_visit(callback: Callable[P, object]) -> Callable[P, None]:
    """Whoever calls it, it runs in the context that it was made in, and its errors stay there."""
    context = copy_context()

    def guarded(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            callback(*args, **kwargs)
        except Exception as error:
            on_fault.get()(error)

    return lambda *args, **kwargs: context.copy().run(guarded, *args, **kwargs)


class News(Generic[P]):
    def __init__(self) -> None:
        self._listeners: list[Callable[P, None]] = []

    def subscribe(self, listener: Callable[P, object]) -> Callable[[], None]:
        """Returns the way to stop."""
        guarded = in_own_visit(listener)
        self._listeners.append(guarded)
        return lambda: self._listeners.remove(guarded)

    def publish(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in list(self._listeners):
            listener(*args, **kwargs)


def change_in(state: Callable[[], object], news: News[[]]) -> Coroutine[None, None, None]:
    """Measured from this call, and not from when the waiting begins."""
    before = state()

    async def wait() -> None:
        heard = asyncio.Event()
        stop = news.subscribe(heard.set)
        try:
            while state() == before:
                heard.clear()
                await heard.wait()
        finally:
            stop()

    return wait()
