"""Two servers would write over each other's tables, so a folder has a lock."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from wildride_tui.rules.errors import WildRideError


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    """The lock dies with the process."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        held = FileLock(folder / "lock").acquire(timeout=0)
    except Timeout:
        raise WildRideError(
            f"Another server is already using {folder}. "
            "Stop it, or give this one its own WILDRIDE_HOME."
        ) from None
    with held:
        yield
