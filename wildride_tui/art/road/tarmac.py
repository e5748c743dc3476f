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
    glyphs = dict(_in_ascii(surface, look) if look.ascii else _in_lines(surface, look))
    for x, y in surface.inside(FINISH):
        if look.ascii:
            glyphs[x, y] = "#", "light", "dark", 0
        else:
            glyphs[x, y] = "▀▄"[x % 2], "chequer", "dark", 0
    return glyphs


def _in_lines(surface: Surface, look: Look) -> Iterator[tuple[Spot, Glyph]]:
    """Where the asphalt has no colour of its own, the road's edges are drawn too."""
    at, straight = surface.space_at.get, surface.track.straight
    for (x, y), space in surface.space_at.items():
        left, below = at((x - 1, y), space), at((x, y + 1), space)
        char = BORDER if left != space else " "
        yield (x, y), (char, "border", "asphalt", UNDERLINED if below != space else 0)
        bend = space != FINISH and not straight[space]
        for (dx, dy), kerb in KERBS.items():
            if at((x + dx, y + dy)) is None and (bend or not look.shaded):
                stripe = "kerb" if (x // 2 + y) % 2 else "kerb white"
                broken = bend and not look.coloured and stripe == "kerb"
                ink = stripe if bend else "border"
                yield (x + dx, y + dy), (" " if broken else kerb, ink, None, 0)


def _in_ascii(surface: Surface, look: Look) -> Iterator[tuple[Spot, Glyph]]:
    at, straight = surface.space_at.get, surface.track.straight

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

    near = {(x + dx, y + dy) for x, y in surface.space_at for dx in (0, 1) for dy in (0, -1)}
    for x, y in near:
        here, other = at((x, y)), at((x - 1, y))
        border = upright(x, y)
        if not border:
            other = at((x, y + 1))
            corner = here is None and (
                upright(x, y + 1) in ("/", "\\") or at((x - 1, y + 1)) is None
            )
            border = "_" if here != other and not corner else ""
        space = other if here is None else here
        kerb = None in (here, other) and space not in (None, FINISH) and not straight[space or 0]
        if border or here is not None:
            paper = None if here is None else "asphalt"
            yield (x, y), (border or " ", "kerb" if kerb else "border", paper, 0)
