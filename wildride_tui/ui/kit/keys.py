"""A page lists its keys once. The list drives the keyboard, the bar of hints and clicks on it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.targets import KeySpot
from wildride_tui.words.text import Words, strong, width_of

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_CAPS = {"escape": "esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}


class Key(NamedTuple):
    names: str
    """Textual's names for it, or the characters, with spaces between."""
    label: str
    """Empty for a key that the bar leaves out."""
    action: Callable[[], object]
    cap: str = ""
    """What the bar calls it, if not by its first name."""
    spare: bool = False
    """Dropped from the bar first when room runs out."""

    @property
    def spot(self) -> KeySpot:
        return KeySpot(self.names.split()[0])

    def hint(self) -> Words:
        first = self.names.split()[0]
        return [strong(self.cap or _CAPS.get(first, first), "accent"), f" {self.label}"]


def arrow_keys(label: str, move: Callable[[int, int], object], cap: str = "←→") -> list[Key]:
    """All four arrows under one hint."""
    return [
        Key(name, label if name == "right" else "", partial(move, *way), cap)
        for name, way in ARROWS.items()
    ]


def draw_key_bar(canvas: Canvas, keys: Sequence[Key]) -> None:
    shown = [key for key in keys if key.label]

    def needed(gap: int) -> int:
        return sum(width_of(key.hint()) + gap for key in shown) - gap + 2

    while needed(2) > canvas.width and (spare := [key for key in shown if key.spare]):
        shown.remove(spare[-1])
    gap = 3 if needed(3) <= canvas.width else 2
    x, y = 1, canvas.height - 1
    draw_bar(canvas, y)
    for key in shown:
        end = canvas.write(x, y, key.hint())
        canvas.target(Box(x, y, end - x, 1), key.spot)
        x = end + gap
