"""The server's own files. No game waits for the disk, and a write that fails is tried again."""

from __future__ import annotations

from pathlib import Path
from threading import Condition, Thread
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from wildride_tui.files.atomic import write_private
from wildride_tui.files.json_store import JsonStore
from wildride_tui.files.reading.json_file import Unreadable
from wildride_tui.files.reading.model import Model
from wildride_tui.files.saves.store import LARGEST_SAVE
from wildride_tui.phrases import cause_of
from wildride_tui.server.log import log

M = TypeVar("M", bound=Model)

PROMPT_SECONDS = 0.02
"""A sound disk takes less, so a change is saved before it is shown."""
RETRY_SECONDS = 2
CLOSING_SECONDS = 5


class _Write(NamedTuple):
    text: str | None
    """None deletes the file."""
    after: Path | None


class Storage:
    """Writes from a thread of its own. Of several changes to one file, the last is written."""

    def __init__(self) -> None:
        self._unwritten: dict[Path, _Write] = {}
        self._failed: set[Path] = set()
        self._damaged: dict[Path, JsonStore[Any]] = {}
        self._untried = False
        self._writing = self._slow = self._closed = False
        self._changed = Condition()
        Thread(target=self._write_all, daemon=True).start()

    def load(self, path: Path, model: type[M]) -> M | None:
        """None if it is missing or damaged. A damaged file is set aside when it is next saved."""
        store = JsonStore(path, model, "a file of the server's", LARGEST_SAVE)
        try:
            return store.read()
        except Unreadable as error:
            log.error("Cannot read %s: %s", path, error)
            self._damaged[path] = store
            return None

    def save(self, path: Path, content: Model, *, after: Path | None = None) -> None:
        """The file stays as it is for as long as the file `after` is unwritten."""
        self._add(path, _Write(content.model_dump_json() + "\n", after))

    def delete(self, path: Path, *, after: Path | None = None) -> None:
        self._add(path, _Write(None, after))

    def is_unwritten(self, path: Path) -> bool:
        return path in self._unwritten

    def has_failed(self, path: Path) -> bool:
        write = self._unwritten.get(path)
        return write is not None and not self._failed.isdisjoint((path, write.after))

    def close(self) -> None:
        """Try once more to write what is left."""
        with self._changed:
            self._untried = self._closed = True
            self._changed.notify_all()
            self._changed.wait_for(self._idle, CLOSING_SECONDS)
            for path in self._unwritten:
                log.error("The last changes to %s were never saved", path)

    def _add(self, path: Path, write: _Write) -> None:
        with self._changed:
            earlier = self._unwritten.get(path)
            if earlier and not write.after:
                write = write._replace(after=earlier.after)
            self._unwritten[path], self._untried = write, True
            self._changed.notify_all()
            done = self._changed.wait_for(self._idle, 0 if self._slow else PROMPT_SECONDS)
            self._slow = self._slow or not done

    def _idle(self) -> bool:
        return not (self._untried or self._writing)

    def _write_all(self) -> None:
        while True:
            with self._changed:
                if self._closed and not self._untried:
                    return
                pause = RETRY_SECONDS if self._unwritten else None
                self._changed.wait_for(lambda: self._untried, pause)
                self._untried, self._writing = False, True
                writes = sorted(self._unwritten.items(), key=lambda each: bool(each[1].after))
            began = monotonic()
            for path, write in writes:
                if write.after not in self._unwritten:
                    self._write(path, write)
            with self._changed:
                self._writing, self._slow = False, monotonic() - began > PROMPT_SECONDS
                self._changed.notify_all()

    def _write(self, path: Path, write: _Write) -> None:
        try:
            if write.text is None:
                path.unlink(missing_ok=True)
            else:
                if path in self._damaged:
                    self._damaged[path].set_aside_if_damaged()
                write_private(path, write.text, durable=False)
        except OSError as error:
            if path not in self._failed:
                log.error("Cannot save %s, and will keep trying: %s", path, cause_of(error))
            self._failed.add(path)
            return
        if path in self._failed:
            log.info("Saved %s", path)
        with self._changed:
            self._failed.discard(path)
            if self._unwritten[path] is write:
                del self._unwritten[path]


def numbered_files(folder: Path) -> list[Path]:
    paths = [path for path in folder.glob("*.json") if path.stem.isdecimal()]
    return sorted(paths, key=lambda path: int(path.stem))
