"""The road itself, in the two ways that it can be drawn: in shades, or in lines."""

from __future__ import annotations

from collections.abc import Iterator

from wildride_tui.art.look import Look
from wildride_tui.art.whole_track.rasters import AROUND, SIDES, Spot
from wildride_tui.art.whole_track.surface import Surface
from wildride_tui.rules.track import FINISH
from wildride_tui.words.text import Span


def shaded_road(surface: Surface) -> dict[Spot, str]:
    """The colour of each pixel of the road and its kerbs."""
    space_at, straight = surface.pixels.space_at, surface.board.track.straight
    check = 2 if surface.scale == 2 else 1
    pixels = {}
    for (x, y), space in space_at.items():
        if space == FINISH:
            pixels[x, y] = "light" if (x // check + y // check) % 2 else "dark"
        else:
            pixels[x, y] = f"road {surface.shades[space]}"
        for dx, dy in AROUND if straight[space] else SIDES:
            if (x + dx, y + dy) not in space_at:
                pixels[x + dx, y + dy] = _kerb(surface, (x + dx, y + dy), space)
    return pixels


def _kerb(surface: Surface, spot: Spot, space: int) -> str:
    """Bends have striped kerbs, and straights a plain white edge."""
    if surface.board.track.straight[space]:
        return "kerb white"
    stripe = (spot[0] // 2 + spot[1] // 2) if surface.unit == 2 else _stripe(surface, spot, space)
    return "kerb" if stripe % 2 else "kerb white"


def _stripe(surface: Surface, spot: Spot, space: int) -> int:
    road = surface.board.road
    piece, start, _ = road.legs[road.leg_at(road.spaces[space].back)]
    part, _ = piece.locate(start, *((value + 0.5) / surface.unit for value in spot))
    return int(part * piece.length * 1.2) + 1


def outlined_road(surface: Surface, look: Look) -> Iterator[tuple[Spot, Span]]:
    """Each cell carries the border on its left, or else the one beneath it."""
    at, straight = surface.cells.space_at.get, surface.board.track.straight

    def upright(x: int, y: int) -> str:
        """The outside of a bend leans into the turn."""
        left, right = at((x - 1, y)), at((x, y))
        if left == right:
            return ""
        space, column = (right, x) if left is None else (left, x - 1)
        if None in (left, right) and space is not None and surface.leans((column, y), space):
            above, below = at((column, y - 1)), at((column, y + 1))
            if (above is None) != (below is None):
                return "/" if (above is None) == (left is None) else "\\"
        return "|"

    near = {(x + dx, y + dy) for x, y in surface.cells.space_at for dx in (0, 1) for dy in (0, -1)}
    for x, y in near:
        here, other = at((x, y)), at((x - 1, y))
        border = upright(x, y)
        if not border:
            other = at((x, y + 1))
            corner = here is None and (
                upright(x, y + 1) in ("/", "\\") or at((x - 1, y + 1)) is None
            )
            border = "_" if here != other and not corner else ""
        if border:
            bend = not straight[other if here is None and other is not None else here or 0]
            edge = "warning" if bend and look.coloured else "light"
            yield (x, y), Span(border, edge if None in (here, other) else "marking")
    for x, y in surface.inside(FINISH):
        dark = (x + y) % 2
        hatch = "#" if dark and not look.coloured else " "
        yield (x, y), Span(hatch, "light", "dark" if dark else "light")
