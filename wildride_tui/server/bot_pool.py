"""Processes for bots to think in. A thread would not do: it shares one lock with every screen."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import partial
from typing import ParamSpec, TypeVar

from wildride_tui.bots import SLOW_BOTS
from wildride_tui.workers import WorkerPool

P = ParamSpec("P")
T = TypeVar("T")
MOST_BLOCKS = 300_000
"""Of memory in use between jobs: about 45 MB in all."""


class BotPool(Executor):
    """Processes start as they are needed, and afresh if one is killed."""

    def __init__(self, processes: int, niceness: int) -> None:
        self._processes, self._niceness = processes, niceness
        self._pool = self._new_pool()

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        job = partial(work, *args, **kwargs)
        try:
            return self._pool.submit(_run, job)
        except BrokenExecutor:
            self._pool = self._new_pool()
            return self._pool.submit(_run, job)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._pool.shutdown(wait, cancel_futures=cancel_futures)

    def _new_pool(self) -> WorkerPool:
        # A forked process would hold every guest's socket open.
        return WorkerPool(self._processes, partial(_lower_priority, self._niceness), "spawn")


class Pools:
    """Work of different lengths waits in different queues."""

    def __init__(self, processes: int) -> None:
        self._quick_bots = BotPool(1, niceness=1)
        self._slow_bots = BotPool(processes, niceness=10)
        self.searches = BotPool(1, niceness=10)
        """For hints, reviews and puzzles."""

    def for_bot(self, bot: str) -> Executor:
        return self._slow_bots if bot in SLOW_BOTS else self._quick_bots

    def shutdown(self) -> None:
        for pool in (self._quick_bots, self._slow_bots, self.searches):
            pool.shutdown(cancel_futures=True)


def _run(job: Callable[[], T]) -> T:
    """Searches remember what they work out, for each board, and a server plays for months."""
    try:
        return job()
    finally:
        if sys.getallocatedblocks() > MOST_BLOCKS:
            _clear_caches()


def _clear_caches() -> None:
    ours = [module for name, module in sys.modules.items() if name.startswith("wildride_tui.")]
    for value in (value for module in ours for value in vars(module).values()):
        if hasattr(value, "cache_clear"):
            value.cache_clear()
    gc.collect()


def _lower_priority(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
