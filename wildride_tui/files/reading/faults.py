"""What is wrong with a file: where, why, and what would mend it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from wildride_tui.files.doubts import doubt
from wildride_tui.phrases import counted, shown
from wildride_tui.rules.errors import WildRideError

MOST_FAULTS = 100

Where = tuple[str | int, ...]
"""The keys and indexes that lead to a value: ("ramps", 0, "speed")."""


class Fault(NamedTuple):
    where: Where
    cause: str
    fix: str = ""
    line: int = 0
    """From 1; 0 where it is not known."""

    def __str__(self) -> str:
        return f"{self.cause} {self.fix}".rstrip()

    def place_in(self, path: Path) -> str:
        return shown(f"{path}:{self.line}" if self.line else str(path))


class Faulty(WildRideError):
    """Every fault found, a line each. Checks raise it with no path, and the reader adds one."""

    def __init__(self, faults: Sequence[Fault], path: Path | None = None) -> None:
        super().__init__(faults, path)
        self.faults = tuple(faults)
        self.path = path

    def __str__(self) -> str:
        if not self.path:
            return self.summary
        lines = [f"{fault.place_in(self.path)}: {fault}" for fault in self.faults]
        if len(lines) >= MOST_FAULTS:
            lines.append(f"{shown(str(self.path))}: Stopped after {len(lines)} faults.")
        return "\n".join(lines)

    @property
    def summary(self) -> str:
        """The first fault alone, for a list or a notice."""
        first, *others = self.faults
        more = f" ({counted(len(others), 'more fault')}.)" if others else ""
        return (f"Line {first.line}: " if first.line else "") + first.cause + more


class Faults(list[Fault]):
    """Gathers faults, so that they can all be reported at once."""

    def add(self, where: Where, cause: str, fix: str = "", line: int = 0) -> None:
        self.append(Fault(where, cause, fix, line))
        if len(self) >= MOST_FAULTS:
            raise Faulty(self)

    def raise_any(self) -> None:
        if self:
            raise Faulty(self)


def report_doubts(doubts: Iterable[Fault], path: Path) -> None:
    """Warn of what was read one way, but may have been meant another."""
    for found in doubts:
        doubt(str(found), found.place_in(path))
