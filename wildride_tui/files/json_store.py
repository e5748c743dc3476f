"""A JSON file that holds one model: loading it, setting a damaged one aside, and writing it."""

from __future__ import annotations

import atexit
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from wildride_tui.files.atomic import real_path, write_private
from wildride_tui.files.reading.json_file import Unreadable, read_json
from wildride_tui.files.reading.model import Model

M = TypeVar("M", bound=Model)


class JsonStore(Generic[M]):
    def __init__(
        self, path: Path, model: type[M], kind: str, largest: int, *, indent: int | None = None
    ) -> None:
        """`kind` says what the file should be, as in 'a save'. `largest` is in bytes."""
        self.path, self.model = path, model
        self._kind, self._largest, self._indent = kind, largest, indent
        self._damaged = False

    def read(self) -> M | None:
        """None if there is no file. Raises Unreadable."""
        self._damaged = False
        if not os.path.exists(self.path):  # noqa: PTH110 - Path.exists can raise
            return None
        try:
            return read_json(self.path, self.model, self._kind, self._largest)
        except Unreadable:
            self._damaged = True
            raise

    def write(self, content: M, *, durable: bool = True) -> None:
        """Raises OSError."""
        self.set_aside_if_damaged()
        text = content.model_dump_json(indent=self._indent) + "\n"
        write_private(self.path, text, durable=durable)

    def set_aside_if_damaged(self) -> None:
        """Keep a file that the last `read` refused as NAME.old."""
        if self._damaged:
            path = real_path(self.path)
            with suppress(FileNotFoundError):
                path.replace(path.with_name(f"{path.name}.old"))
            self._damaged = False


class SharedValue(Generic[M]):
    """A stored model that several windows change, such as the settings. It starts as the model's
    defaults. A change that cannot be written is tried again with the next, and on leaving."""

    def __init__(self, store: JsonStore[M]) -> None:
        self._store = store
        self._unwritten: list[Callable[[M], M]] = []
        atexit.register(self._try_again)

    def load(self) -> tuple[M, Unreadable | None]:
        """The value, or the defaults and the reason if the file cannot be read."""
        try:
            value, trouble = self._store.read() or self._store.model(), None
        except Unreadable as error:
            value, trouble = self._store.model(), error
        for change in self._unwritten:
            value = change(value)
        return value, trouble

    def change(self, change: Callable[[M], M]) -> None:
        """Raises OSError. It starts from the file, which another window may have changed."""
        self._unwritten.append(change)
        self._write()

    def _write(self) -> None:
        self._store.write(self.load()[0], durable=False)
        self._unwritten.clear()

    def _try_again(self) -> None:
        if self._unwritten:
            with suppress(OSError):
                self._write()
