"""Two servers would write over each other's tables, so a folder has a lock."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from wildride_tui.rules.errors import WildRideError


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    """The lock dies with the process."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / "lock").open("a") as file:
        try:
            _lock(file)
        except (BlockingIOError, PermissionError):
            raise WildRideError(
                f"Another server is already using {folder}. "
                "Stop it, or give this one its own WILDRIDE_HOME."
            ) from None
        yield


if sys.platform == "win32":
    import msvcrt

    def _lock(file: IO[str]) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: IO[str]) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
