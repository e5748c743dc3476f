"""What is wrong with a file: where, why, and what would mend it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from wildride_tui.files.doubts import doubt
from wildride_tui.files.names import is_printable
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.phrases import counted

MOST_FAULTS = 100
LONGEST_QUOTE = 60
OTHER_WORDS = {
    **dict.fromkeys(("center", "centre", "central", "mid"), "middle"),
    **dict.fromkeys(("any", "white", "joker"), "wild"),
    **dict.fromkeys(("curve", "corner", "turn"), "bend"),
    "track": "road",
    "cards": "deck",
}
"""What people say for one of our words, where no slip of the keys would explain it."""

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


class Faulty(WildRideError):
    """Every fault found, a line each. Checks raise it with no path, and the reader adds one."""

    def __init__(self, faults: Sequence[Fault], path: Path | None = None) -> None:
        super().__init__(faults, path)
        self.faults = tuple(faults)
        self.path = path

    def __str__(self) -> str:
        if not self.path:
            return self.summary
        name = shown(str(self.path))
        lines = [f"{name}:{f.line}: {f}" if f.line else f"{name}: {f}" for f in self.faults]
        if len(lines) >= MOST_FAULTS:
            lines.append(f"{name}: Stopped after {len(lines)} faults.")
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
        doubt(str(Faulty([found], path)))


def shown(text: str) -> str:
    """Text that is safe to print: anything that a terminal might obey is spelt out."""
    return "".join(char if is_printable(char) else ascii(char)[1:-1] for char in text)


def quote(value: object) -> str:
    text = str(value)
    return f"'{shown(text[:LONGEST_QUOTE])}{'...' if text[LONGEST_QUOTE:] else ''}'"


def listed(words: Iterable[str], joint: str = "or") -> str:
    *most, last = words
    return f"{', '.join(most)} {joint} {last}" if most else last


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for."""
    from difflib import get_close_matches

    spellings = {choice.casefold(): choice for choice in choices}
    if (other := OTHER_WORDS.get(word.casefold())) in spellings:
        return spellings[other]
    matches = get_close_matches(word[:LONGEST_QUOTE].casefold(), spellings, n=1, cutoff=0.65)
    return spellings[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A fix for a word that is not one of the choices: the nearest, or failing that all of them."""
    choices = list(choices)
    if match := nearest(word, choices):
        return f"Did you mean {quote(match)}?"
    return otherwise or f"Use {listed(choices)}."


def cause_of(error: OSError) -> str:
    """What the system said, to go in the middle of a sentence."""
    if isinstance(error, NotADirectoryError):
        return "part of the path is not a folder"
    return (error.strerror or "the system refused").lower()
