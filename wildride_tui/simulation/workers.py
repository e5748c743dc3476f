"""Numbered jobs shared among processes that cannot hang their parent, or outlive it."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, TypeVar

from wildride_tui.phrases import cause_of
from wildride_tui.rules.errors import WildRideError

T = TypeVar("T")


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(job: Callable[[int], T], count: int, processes: int) -> Generator[T, None, None]:
    """`job(0)` to `job(count - 1)`. Closing the generator ends the workers.

    Each worker has a pipe of its own. So one that dies is noticed and holds no lock, and one that
    runs ahead waits for the pipe to empty. `multiprocessing.Pool` would wait for it for ever.
    """
    workers = []
    try:
        for first in range(processes):
            reader, writer = multiprocessing.Pipe(duplex=False)
            share = range(first, count, processes)
            worker = multiprocessing.Process(target=_work, args=(job, share, writer))
            with writer, _ctrl_c_held():
                worker.start()
                workers.append((worker, reader))
        for number in range(count):
            yield _receive(*workers[number % processes])
    except OSError as error:
        raise WildRideError(f"Cannot start {processes} workers: {cause_of(error)}.") from None
    finally:
        for worker, reader in workers:
            worker.kill()
            worker.join()
            reader.close()


def _receive(worker: BaseProcess, reader: Any) -> Any:
    try:
        result = reader.recv()
    except (EOFError, OSError):
        worker.join(1)
        status = worker.exitcode or 0
        how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
        raise WildRideError(f"A worker {how}.") from None
    if isinstance(result, WildRideError):
        raise result
    return result


def _work(job: Callable[[int], object], numbers: range, writer: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle.
    for number in signal.valid_signals():
        if callable(signal.getsignal(number)):  # A fork brings the parent's handlers.
            signal.signal(number, signal.SIG_DFL)
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(BrokenPipeError):
        try:
            for result in map(job, numbers):
                writer.send(result)
                sys.stderr.flush()
        except WildRideError as error:
            writer.send(WildRideError(str(error)))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker inherits the mask, and so cannot be interrupted before it has turned deaf."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
