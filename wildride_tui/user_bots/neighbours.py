"""The files beside a bot, which it may import.

Python keeps one module of each name, and two versions of a bot have neighbours of the same names.
So one folder's modules are put away while a bot from another folder runs.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import PathFinder
from pathlib import Path
from threading import Lock
from types import ModuleType


class _Folder:
    def __init__(self, path: Path) -> None:
        self._search = [str(path)]
        """Its part of `sys.path`, with whatever its bots have added."""
        self._modules: dict[str, ModuleType] = {}

    def bring_out(self) -> None:
        self._path_before, self._names_before = sys.path, set(sys.modules)
        # `python -m` searches the working folder first, and that may be another bot's.
        working = [entry for entry in sys.path if entry == str(Path.cwd())]
        self._installed = [entry for entry in sys.path if entry not in working]
        sys.path = list(dict.fromkeys([*self._installed, *self._search, *working]))
        sys.modules.update(self._modules)

    def put_away(self) -> None:
        self._search = [entry for entry in sys.path if entry not in self._installed]
        new = sys.modules.keys() - self._names_before
        own = {name for name in new if name in self._modules or self._holds(name)}
        self._modules = {name: sys.modules.pop(name) for name in new if name.split(".")[0] in own}
        sys.path = self._path_before

    def _holds(self, name: str) -> bool:
        imported = getattr(sys.modules[name], "__spec__", None)
        here = PathFinder.find_spec(name, self._search)
        return bool(imported and here and imported.origin == here.origin)


class Neighbours:
    def __init__(self) -> None:
        self._folders: dict[Path, _Folder] = {}
        self._out: _Folder | None = None
        self._lock = Lock()

    @contextmanager
    def of(self, bot_file: Path) -> Iterator[None]:
        """Make the modules beside this bot importable. Bots on different threads take turns."""
        with self._lock:
            folder = self._folders.setdefault(bot_file.parent, _Folder(bot_file.parent))
            if folder is not self._out:
                if self._out:
                    self._out.put_away()
                folder.bring_out()
                self._out = folder
            yield
