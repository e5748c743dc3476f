"""A ramp: a wedge with its number, a dotted flight, and a wedge to land on."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.canvas import Spot
from wildride_tui.art.look import Look
from wildride_tui.art.palettes import BOLD
from wildride_tui.art.road.surface import Surface
from wildride_tui.art.road.tarmac import Glyph
from wildride_tui.rules.track import Ramp

SHORTEST_GAP = 7
_BLOCKS = " ▁▂▃▄▅▆▇█"


def flight(surface: Surface, ramp: Ramp) -> list[Spot]:
    """The cells on the straight way from the take-off to the landing, less their own."""
    (x0, y0), (x1, y1) = map(surface.centre, (ramp.takeoff, ramp.landing))
    count = max(1, round(max(abs(x1 - x0), abs(y1 - y0))))
    way = [(int(x0 + (x1 - x0) * n / count), int(y0 + (y1 - y0) * n / count)) for n in range(count)]
    ends = (ramp.takeoff, ramp.landing)
    at, border = surface.space_at.get, int(surface.wide_borders)  # One more cell closes a space.
    return [(x, y) for x, y in way if at((x, y)) not in ends and at((x - border, y)) not in ends]


def has_room_for_wedges(surface: Surface, gap: Sequence[Spot]) -> bool:
    level = len({y for _, y in gap}) == 1
    return level and len(gap) >= SHORTEST_GAP and not any(spot in surface.space_at for spot in gap)


def dots(surface: Surface, gap: Sequence[Spot]) -> dict[Spot, Glyph]:
    return {spot: ("∙", "ramp", None, 0) for spot in gap[::2] if spot not in surface.space_at}


def wedges(surface: Surface, ramp: Ramp, gap: Sequence[Spot], look: Look) -> dict[Spot, Glyph]:
    """As tall as the lane. The number stands on the take-off's lip."""
    rows = sorted({y for _, y in surface.inside(ramp.takeoff)})[-2:]
    columns, number = [x for x, _ in gap], str(ramp.min_speed)
    rising = min(3 * len(rows), len(columns) // 4 + 1)
    lip, landing = columns[rising : rising + len(number)], columns[-max(2, rising * 2 // 3) :]
    forwards = columns[0] < columns[-1]
    glyphs: dict[Spot, Glyph] = {(x, y): (" ", "ramp", None, 0) for x in columns for y in rows}
    for x in columns[rising + len(number) + 1 : -len(landing) : 2]:
        glyphs[x, rows[0]] = "∙", "ramp", None, 0
    if look.ascii:
        up, down = "/\\" if forwards else "\\/"
        slopes = dict.fromkeys([*columns[:rising], *landing], "_")
        slopes |= {columns[rising - 1]: up, landing[0]: down}
        glyphs |= {(x, rows[-1]): (char, "ramp", None, BOLD) for x, char in slopes.items()}
    else:
        heights = {x: (n + 1) / (rising + 1) for n, x in enumerate(columns[:rising])}
        heights |= {x: (n + 1) / (len(landing) + 2) for n, x in enumerate(reversed(landing))}
        for x, height in heights.items():
            for level, y in enumerate(reversed(rows)):
                eighths = round(8 * (height * len(rows) - level))
                glyphs[x, y] = _BLOCKS[max(0, min(eighths, 8))], "ramp", None, 0
    for x, digit in zip(sorted(lip), number, strict=False):
        glyphs |= {(x, y): (" ", "dark", "ramp", 0) for y in rows}
        glyphs[x, rows[0]] = digit, "dark", "ramp", BOLD
    return glyphs
