"""The host's log. The host may be playing too, so it names no card, bet, code or passphrase."""

from __future__ import annotations

import logging
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from logging.handlers import QueueHandler, QueueListener
from pathlib import Path
from queue import Full, Queue
from threading import Thread
from traceback import extract_tb

log = logging.getLogger("wildride.server")

LINES_HELD = 10_000
LAST_WORDS_SECONDS = 1


def log_fault(what: str, error: BaseException) -> None:
    """The kind of error and its place, but not its message, which could quote a hand."""
    frames = extract_tb(error.__traceback__)[-3:]
    places = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    log.error("%s: %s at %s", what, type(error).__name__, places or "an unknown place")


class Outlet(QueueHandler):
    """Writes from a thread of its own, so that a paused terminal or a slow disk stops no game."""

    def __init__(self, write: Callable[[str], None]) -> None:
        self._lines: Queue[logging.LogRecord] = Queue(LINES_HELD)
        super().__init__(self._lines)
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
        self._lost = 0
        self._listener = QueueListener(self._lines, _Writer(write))
        self._listener.start()

    def say(self, text: str) -> None:
        self.enqueue(logging.makeLogRecord({"msg": text}))

    def enqueue(self, record: logging.LogRecord) -> None:
        if self._lost:
            record.msg = f"({self._lost} lines were lost while the log was held up)\n{record.msg}"
        try:
            super().enqueue(record)
            self._lost = 0
        except Full:
            self._lost += 1

    def finish(self) -> None:
        """`QueueListener.stop` would wait for ever on a paused terminal."""
        if not self._lines.full():
            stopping = Thread(target=self._listener.stop, daemon=True)
            stopping.start()
            stopping.join(LAST_WORDS_SECONDS)


class _Writer(logging.Handler):
    def __init__(self, write: Callable[[str], None]) -> None:
        super().__init__()
        self._write = write

    def handle(self, record: logging.LogRecord) -> bool:
        """Without the handler's lock, which Python waits for when it exits."""
        with suppress(OSError):
            self._write(f"{record.msg}\n")
        return True


@contextmanager
def logging_to(path: Path | None) -> Iterator[Callable[[str], None]]:
    """To standard output, and to the file if there is one. Yields a way to print to the first."""
    if path:
        _append(path, "")  # If it cannot be written, the host should hear now.
    outlets = [Outlet(_print), *([Outlet(partial(_append, path))] if path else [])]
    # Libraries' warnings would go straight to the terminal, and wait there.
    logging.captureWarnings(True)
    logging.lastResort = logging.NullHandler()
    log.setLevel(logging.INFO)
    with ExitStack() as ending:
        for outlet in outlets:
            log.addHandler(outlet)
            ending.callback(outlet.finish)
            ending.callback(log.removeHandler, outlet)
        yield outlets[0].say


def _print(text: str) -> None:
    """Not through `sys.stdout`, whose lock would then keep the process from ending."""
    data = text.encode(sys.stdout.encoding, "replace")
    while data:
        data = data[os.write(1, data) :]


def _append(path: Path, text: str) -> None:
    """Opened each time, so that the file can be rotated."""
    private = partial(os.open, mode=0o600)
    with open(path, "a", encoding="utf-8", errors="replace", opener=private) as file:
        file.write(text)
