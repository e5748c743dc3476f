"""The ground beside the road. It is worked out cell by cell, so it fills any window."""

from __future__ import annotations

from collections.abc import Set
from math import sin

from wildride_tui.art.look import Look
from wildride_tui.art.whole_track.props import PROPS, PROPS_IN_ASCII, Prop
from wildride_tui.art.whole_track.rasters import Spot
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
_ON_DARK = {"leaf": "frond", "trunk": "wood"}
"""A picture in outline has no colour on the ground."""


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
    if ground in ("water", "shallows") and look.outlined:
        return _MARKS["water"] if (x + 2 * y) % 4 == 0 else None
    marked = noise % (13 if ground == "water" else 29) == 0
    return _MARKS.get(ground) if marked and look.coloured else None


def prop_cells(
    scenery: Scenery, scale: float, look: Look, taken: Set[Spot]
) -> dict[Spot, tuple[str, str]]:
    """Characters and their colours. A prop shrinks or shifts a little to keep off the road."""
    cells: dict[Spot, tuple[str, str]] = {}
    for kind, x, y in scenery.props:
        sizes = (PROPS_IN_ASCII if look.outlined else PROPS)[kind][scale > 1 :: -1]
        tries = [
            _prop(prop, int(x * 2 * scale), int((y + 1) * scale) + shift, look)
            for prop in sizes
            for shift in (0, 1, -1)
        ]
        cells |= next((t for t in tries if taken.isdisjoint(t) and not t.keys() & cells), tries[-3])
    return {spot: cell for spot, cell in cells.items() if spot not in taken}


def _prop(rows: Prop, x: int, foot: int, look: Look) -> dict[Spot, tuple[str, str]]:
    return {
        (column, y): (char, _ON_DARK.get(ink, ink) if look.outlined else ink)
        for y, (text, ink) in enumerate(rows, foot - len(rows))
        for column, char in enumerate(text, x - len(text) // 2)
        if char != " "
    }
