"""A page lists its keys once. The list drives the keyboard, the bar of hints and clicks on it."""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from wildride_tui.art.targets import KeySpot
from wildride_tui.words.keys import MORE
from wildride_tui.words.text import Words, strong

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
CAPS = {"escape": "esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}


class Care(IntEnum):
    """How sure it must be that a press was meant. Each level includes those before it."""

    FREE = 0
    ONCE = 1
    """Holding the key down does not repeat it."""
    ANSWER = 2
    """Neither a double press nor one that lands as the prompt appears counts."""
    GRAVE = 3
    """Not even a held key's first repeat counts: for what uncovers a secret or loses something."""


class Key(NamedTuple):
    names: str
    """Its names, such as `enter`, `ctrl+u` or `?`, with spaces between. A letter is a `Letter`."""
    label: str
    """Empty for a key that the bar leaves out."""
    action: Callable[[], object]
    cap: str = ""
    """What the bar calls it, if not by its first name."""
    spare: bool = False
    """The first to move under "more" when room runs out."""
    care: Care = Care.FREE
    listed: bool = False
    """It is under "more" however much room there is."""

    @property
    def spot(self) -> KeySpot:
        return KeySpot(self.names.split()[0] if self.names else f"{MORE} {self.label}")

    @property
    def shown_as(self) -> str:
        first = self.names.partition(" ")[0]
        return self.cap or CAPS.get(first, first)

    def answers_to(self, name: str) -> bool:
        return name in self.names.split() or name == self.spot.key

    def hint(self) -> Words:
        return [strong(self.shown_as, "accent"), f" {self.label}"]


def rare_job(label: str, action: Callable[[], object], care: Care = Care.ONCE) -> Key:
    """It has no key, and is taken from the list under "more"."""
    return Key("", label, action, care=care, listed=True)


def arrow_keys(label: str, move: Callable[[int, int], object], cap: str) -> list[Key]:
    """All four arrows under one hint."""
    return [
        Key(name, label if name == "right" else "", partial(move, *way), cap)
        for name, way in ARROWS.items()
    ]
