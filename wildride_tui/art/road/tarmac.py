"""The road itself: one asphalt with fine borders, and kerbs on the bends."""

from __future__ import annotations

from collections.abc import Iterator

from wildride_tui.art.canvas import Spot
from wildride_tui.art.look import Look
from wildride_tui.art.palettes import UNDERLINED
from wildride_tui.art.road.surface import Surface
from wildride_tui.rules.track import FINISH

Glyph = tuple[str, str, str | None, int]
"""A cell whose paper may be None, for the ground beneath it."""
BORDER = "▏"
KERBS = {(0, -1): "▁", (0, 1): "▔", (-1, 0): "▕", (1, 0): "▏"}
"""By where the cell lies from the road."""


def tarmac(surface: Surface, look: Look) -> dict[Spot, Glyph]:
    if look.painted:
        glyphs = dict(_painted(surface))
    else:
        glyphs = dict(_in_ascii(surface) if look.ascii else _in_outline(surface))
    for x, y in surface.inside(FINISH):
        if look.ascii:
            glyphs[x, y] = "#", "light", "dark", 0
        else:
            glyphs[x, y] = "▀▄"[x % 2], "chequer", "dark", 0
    return glyphs


def _painted(surface: Surface) -> Iterator[tuple[Spot, Glyph]]:
    at = surface.space_at.get
    for (x, y), space in surface.space_at.items():
        left, below = at((x - 1, y), space), at((x, y + 1), space)
        char = BORDER if left != space else " "
        yield (x, y), (char, "border", "asphalt", UNDERLINED if below != space else 0)
        for (dx, dy), kerb in KERBS.items() if _is_bend(surface, space) else ():
            if at((x + dx, y + dy)) is None:
                yield (
                    (x + dx, y + dy),
                    (kerb, "kerb" if (x // 2 + y) % 2 else "kerb white", None, 0),
                )


def _in_outline(surface: Surface) -> Iterator[tuple[Spot, Glyph]]:
    at = surface.space_at.get
    for x, y in _with_edges(surface):
        here, left, below = at((x, y)), at((x - 1, y)), at((x, y + 1))
        if (here, left, below) != (None, None, None):
            ink = _ink(surface, here, left if left != here else below)
            style = UNDERLINED if below != here else 0
            yield (x, y), (BORDER if left != here else " ", ink, None, style)


def _in_ascii(surface: Surface) -> Iterator[tuple[Spot, Glyph]]:
    at = surface.space_at.get

    def upright(x: int, y: int) -> str:
        """The outside of a bend leans into the turn."""
        left, right = at((x - 1, y)), at((x, y))
        if left == right:
            return ""
        space, column = (right, x) if left is None else (left, x - 1)
        if None in (left, right) and space is not None and surface.turns_at((column, y), space):
            above, below = at((column, y - 1)), at((column, y + 1))
            if (above is None) != (below is None):
                return "/" if (above is None) == (left is None) else "\\"
        return "|"

    for x, y in _with_edges(surface):
        here, other = at((x, y)), at((x - 1, y))
        border = upright(x, y)
        if not border:
            other = at((x, y + 1))
            corner = here is None and (
                upright(x, y + 1) in ("/", "\\") or at((x - 1, y + 1)) is None
            )
            border = "_" if here != other and not corner else ""
        if border or here is not None:
            yield (x, y), (border or " ", _ink(surface, here, other), None, 0)


def _with_edges(surface: Surface) -> set[Spot]:
    """The road's cells, and those that hold its upper and right edges."""
    return {(x + dx, y + dy) for x, y in surface.space_at for dx in (0, 1) for dy in (0, -1)}


def _ink(surface: Surface, one: int | None, other: int | None) -> str:
    """For the border between two spaces, or between one and the ground."""
    sides = [space for space in (one, other) if space is not None]
    return "kerb" if len(sides) == 1 and _is_bend(surface, sides[0]) else "border"


def _is_bend(surface: Surface, space: int) -> bool:
    return space != FINISH and not surface.track.straight[space]
