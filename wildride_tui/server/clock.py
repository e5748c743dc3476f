"""The time by which the server measures every wait and age."""

from pathlib import Path
from time import monotonic, time
from typing import Literal

from wildride_tui.files.reading.model import Model
from wildride_tui.server.storage import Storage

LONGEST_STEP = 1.5
"""The clock is read every second. A longer gap was a freeze, in which nobody could play."""
SAVE_SECONDS = 60


class ClockFile(Model):
    format: Literal[1] = 1
    began: float
    now: float


class Clock:
    """Seconds that pass only while the server runs, whatever the date does.

    On a server's first run it starts from the date, as the times in older files do.
    """

    def __init__(self, path: Path, storage: Storage) -> None:
        self._path, self._storage = path, storage
        kept = storage.load(path, ClockFile) or ClockFile(began=time(), now=time())
        self._began, self._now = kept.began, kept.now
        self._read_at = monotonic()
        self.save()

    def now(self) -> float:
        read_at = monotonic()
        self._now += min(read_at - self._read_at, LONGEST_STEP)
        self._read_at = read_at
        return self._now

    def age(self, moment: float | None) -> float:
        """Of something that may be deleted. Time before the first run is not counted."""
        return self.now() - max(moment or self._began, self._began)

    def tick(self) -> None:
        if self.now() - self._saved_at >= SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        self._saved_at = self._now
        self._storage.save(self._path, ClockFile(began=self._began, now=self._now))
