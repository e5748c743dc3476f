"""A pool of worker processes, for the server's bots and for simulations."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import wait
from threading import Lock, Thread
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_between_jobs = Lock()
"""A worker holds it except during a job. To end while sending a result would hang the pool."""


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class WorkerPool(ProcessPoolExecutor):
    """Its workers ignore Ctrl+C and a closed terminal, and end when their parent does."""

    def __init__(self, processes: int, prepare: Callable[[], object], start: str | None) -> None:
        """Each worker first calls `prepare`. `start` is a start method of multiprocessing."""
        stop, self._stop = multiprocessing.Pipe(duplex=False)
        with _signals_blocked():
            context = multiprocessing.get_context(start)
            super().__init__(processes, context, partial(_start_worker, prepare, stop))

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        with _signals_blocked():
            return super().submit(_run, partial(work, *args, **kwargs))

    def stop(self) -> None:
        """Shut down without waiting for the jobs under way."""
        self._stop.send(None)
        self.shutdown(cancel_futures=True)


@contextmanager
def _signals_blocked() -> Iterator[None]:
    """A process started meanwhile inherits the mask."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGHUP})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(prepare: Callable[[], object], stop: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A fork brings the parent's handler.
    _between_jobs.acquire()
    Thread(target=_exit_on_stop_or_with_parent, args=[stop], daemon=True).start()
    prepare()


def _exit_on_stop_or_with_parent(stop: Any) -> None:
    if parent := multiprocessing.parent_process():
        wait([stop, parent.sentinel])
        if parent.is_alive():
            _between_jobs.acquire(timeout=1)
        os._exit(1)


def _run(job: Callable[[], T]) -> T:
    _between_jobs.release()
    try:
        return job()
    finally:
        _between_jobs.acquire()
