"""The ground beside the road. It is worked out cell by cell, so it fills any window."""

from __future__ import annotations

from collections.abc import Set
from math import sin

from wildride_tui.art.canvas import Cell, Spot, two_tone
from wildride_tui.art.look import Look
from wildride_tui.art.palettes import BANDS
from wildride_tui.art.road.tarmac import Glyph
from wildride_tui.art.whole_track.props import INKS, PROPS, PROPS_IN_ASCII, Prop
from wildride_tui.art.whole_track.raster import Grid
from wildride_tui.layout.board import Scenery

SHALLOWS = 0.6
"""Units from the shore."""
RIPPLE = 0.2
"""No shore is a true oval."""


def band_at(part: float) -> int:
    """How far the light has faded, at this part of the way down a picture."""
    return max(0, min(int(part * BANDS), BANDS - 1))


def ground_row(scenery: Scenery, grid: Grid, look: Look, columns: range, row: int) -> list[Cell]:
    def half(offset: float) -> list[str]:
        y = grid.units_down(row + offset)
        near = (patch for patch in scenery.patches if abs(y - patch.y) <= patch.height / 2 + RIPPLE)
        nearby = scenery._replace(patches=tuple(near))
        return [ground_at(nearby, (x + 0.5) / grid.unit, y) for x in columns]

    band, cells = band_at((row + 0.5) / grid.height), []
    for x, top, bottom in zip(columns, half(0.25), half(0.75), strict=True):
        char, ink = _texture(top, x, row, look) if top == bottom else (" ", "")
        if not look.painted:
            cells.append((char, f"{ink} {band}" if ink else "text", "panel", 0))
        elif char != " ":
            cells.append((char, f"{ink} {band}", f"{top} {band}", 0))
        else:
            cells.append(two_tone(f"{top} {band}", f"{bottom} {band}"))
    return cells


def ground_at(scenery: Scenery, x: float, y: float) -> str:
    """The kind of ground at a point."""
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


def _texture(ground: str, x: int, y: int, look: Look) -> tuple[str, str]:
    """A speck, a tuft or the last light on a wave, here and there."""

    def noise(x: int) -> int:
        return (x * 7349 + y * 9151 + x * y * 131 + x * x * 17) % 1009

    if ground in ("water", "shallows"):
        if not look.painted:  # Waves are all that show it to be water.
            return "~" if (x + 3 * y) % 6 == 0 else " ", "glint"
        glints = ground == "water" and noise((x + y) // 2) % 7 == 0
        return "─" if glints else " ", "glint"
    if ground == "sand":
        return "∙" if look.painted and noise(x) % 37 == 0 else " ", "speck"
    return "\",'"[noise(x) % 3] if look.painted and noise(x) % 17 == 0 else " ", "tuft"


def props_beside(scenery: Scenery, grid: Grid, look: Look, taken: Set[Spot]) -> dict[Spot, Glyph]:
    """A prop shrinks or shifts a little to keep off the road. One that cannot is left out."""
    glyphs: dict[Spot, Glyph] = {}
    for kind, x, y in scenery.props:
        sizes = (PROPS if look.painted else PROPS_IN_ASCII)[kind]
        tries = (
            _prop(prop, int(x * grid.unit) + dx, int(grid.row_at(y + 1)) + dy)
            for prop in sizes[grid.scale == 1 :]
            for dx in (0, 2, -2, 4, -4)
            for dy in (0, 1, -1)
        )
        whole = (prop for prop in tries if min(row for _, row in prop) >= 0)
        glyphs |= next((t for t in whole if taken.isdisjoint(t) and not t.keys() & glyphs), {})
    return glyphs


def _prop(rows: Prop, x: int, foot: int) -> dict[Spot, Glyph]:
    return {
        (column, y): (char, INKS.get(char, ink), None, 0)
        for y, (text, ink) in enumerate(rows, foot - len(rows))
        for column, char in enumerate(text, x - len(text) // 2)
        if char != " "
    }
