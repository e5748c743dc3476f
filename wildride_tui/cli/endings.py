"""However a command goes wrong, the user gets one line and no traceback."""

from __future__ import annotations

import errno
import os
import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

from wildride_tui.files.doubts import Doubt
from wildride_tui.phrases import cause_of, shown
from wildride_tui.rules.errors import WildRideError

INTERRUPTED = 130
"""The status of a command stopped by Ctrl+C."""

_WRITING = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)

warned: list[str] = []
"""The doubts printed so far. A screen will cover them, so it repeats the first."""


@contextmanager
def plain_endings() -> Iterator[None]:
    try:
        with _printing_doubts():
            try:
                yield
            finally:
                if sys.stdout:  # A full disk may not show itself until now.
                    sys.stdout.flush()
    except WildRideError as error:
        _fail(str(error))
    except ModuleNotFoundError as error:  # Python can be built without sqlite3.
        _fail(f"Cannot go on: this Python has no module {error.name}.")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:  # The reader has gone, as with `| head`.
        _drop_output()
        sys.exit(1)
    except OSError as error:
        _drop_output()
        what = "write the output" if error.errno in _WRITING else "go on"
        what = f"use {shown(str(error.filename))}" if error.filename else what
        _fail(f"Cannot {what}: {cause_of(error)}.")


@contextmanager
def _printing_doubts() -> Iterator[None]:
    usual = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *more: Any, **named: Any) -> None:
        if category is not Doubt:
            usual(message, category, *more, **named)
        elif str(message) not in warned:
            warned.append(str(message))
            print(f"Warning: {message}", file=sys.stderr)

    warned.clear()
    with warnings.catch_warnings():
        warnings.simplefilter("always", Doubt)
        warnings.showwarning = show
        yield


def _drop_output() -> None:
    """Keep Python's own last flush from complaining."""
    with suppress(OSError, AttributeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str) -> NoReturn:
    with suppress(OSError):
        print(message, file=sys.stderr)
    sys.exit(1)


class Signalled(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.number = number


@contextmanager
def signals_as_interrupts() -> Iterator[None]:
    """A signal to end does as Ctrl+C does, so that the results so far can be printed."""

    def interrupt(number: int, frame: object) -> None:
        raise Signalled(number)

    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    heeded = [number for number in endings if signal.getsignal(number) == signal.SIG_DFL]
    for number in heeded:
        signal.signal(number, interrupt)
    try:
        yield
    finally:
        for number in heeded:
            signal.signal(number, signal.SIG_DFL)
