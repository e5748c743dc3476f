"""The host's log. The host may be playing too, so it names no card, bet, code or passphrase."""

from __future__ import annotations

import logging
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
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


class Outlet(logging.Handler):
    """Writes from a thread of its own, so that a paused terminal or a slow disk stops no game."""

    def __init__(self, write: Callable[[str], None]) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
        self._lines: Queue[str | None] = Queue(LINES_HELD)
        self._lost = 0
        self._writer = Thread(target=self._write_all, args=[write], daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        self.say(self.format(record))

    def say(self, text: str) -> None:
        gap = f"({self._lost} lines were lost while the log was held up)\n" * bool(self._lost)
        try:
            self._lines.put_nowait(f"{gap}{text}\n")
            self._lost = 0
        except Full:
            self._lost += 1

    def finish(self) -> None:
        with suppress(Full):
            self._lines.put_nowait(None)
        self._writer.join(LAST_WORDS_SECONDS)

    def _write_all(self, write: Callable[[str], None]) -> None:
        for text in iter(self._lines.get, None):
            with suppress(OSError):
                write(text)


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
