"""The ground beside the road. It is worked out cell by cell, so it fills any window."""

from __future__ import annotations

from collections.abc import Iterator
from math import sin

from wildride_tui.art.ascii import to_ascii
from wildride_tui.art.look import Look
from wildride_tui.art.sprites import PROPS
from wildride_tui.layout.board import Scenery

SHALLOWS = 0.6
"""Units from the shore."""
RIPPLE = 0.2
"""No shore is a true oval."""
_MARKS = {
    "sand": (".", "sand mark"),
    "grass": ('"', "grass mark"),
    "scrub": (",", "leaf"),
    "water": ("~", "wave"),
}


def across(scenery: Scenery, y: float) -> Scenery:
    """Without the patches that come nowhere near this row."""
    near = (patch for patch in scenery.patches if abs(y - patch.y) <= patch.height / 2 + RIPPLE)
    return scenery._replace(patches=tuple(near))


def ground_at(scenery: Scenery, x: float, y: float) -> str:
    """The colour of the ground at a point."""
    ground: str = scenery.ground
    for kind, cx, cy, width, height in scenery.patches:
        dx, dy = abs(x - cx), abs(y - cy)
        if dx > width / 2 + RIPPLE:
            continue
        ripple = RIPPLE * sin(x * 0.9 + y * 0.7)
        a, b = max(width / 2 + ripple, 0.1), max(height / 2 + ripple, 0.1)
        if (dx / a) ** 2 + (dy / b) ** 2 > 1:
            continue
        a, b = max(a - SHALLOWS, 0.01), max(b - SHALLOWS, 0.01)
        deep = ground == "water" or (dx / a) ** 2 + (dy / b) ** 2 <= 1
        ground = "shallows" if kind == "water" and not deep else kind
    return ground


def texture(ground: str, x: int, y: int, look: Look) -> tuple[str, str] | None:
    """A speck, a tuft or a wave here and there: its character and its colour."""
    noise = (x * 7349 + y * 9151 + x * y * 131 + x * x * 17) % 1009
    if look.outlined and ground in ("water", "shallows"):
        return _MARKS["water"] if (x + 2 * y) % 4 == 0 else None
    if not look.coloured:
        return None
    return _MARKS.get(ground) if noise % (13 if ground == "water" else 29) == 0 else None


def prop_cells(scenery: Scenery, scale: int, look: Look) -> Iterator[tuple[int, int, str, str]]:
    """Column, row, character and colour. Where colours are few, props must not outshine cars."""
    for kind, x, y in scenery.props if look.coloured else ():
        rows = PROPS[kind][scale > 1]
        top = int((y + 1) * scale) - len(rows)
        for row, (text, ink) in enumerate(rows):
            left = int(x * 2 * scale) - len(text) // 2
            for column, char in enumerate(to_ascii(text) if look.outlined else text):
                if char != " ":
                    yield left + column, top + row, char, ink
