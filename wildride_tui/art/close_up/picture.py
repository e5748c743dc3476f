"""A stretch of the strip, with a scene on it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from wildride_tui.art.canvas import Box, Canvas, Cell
from wildride_tui.art.close_up.strip import Strip
from wildride_tui.art.look import Look
from wildride_tui.art.road.painter import paint
from wildride_tui.art.road.surface import Surface
from wildride_tui.art.road.terrain import Terrain
from wildride_tui.art.scene import Scene
from wildride_tui.art.targets import KeySpot
from wildride_tui.rules.track import FINISH
from wildride_tui.words.text import Span, Words, small_chip, strong, width_of

SCROLL_BACK, SCROLL_ON = "<", ">"


def close_up(strip: Strip, scene: Scene, look: Look, window: Box) -> Canvas:
    return paint(strip_terrain(strip, look, scene.bet_lines), window, scene)


@lru_cache(maxsize=12)
def strip_terrain(strip: Strip, look: Look, bet_lines: bool) -> Terrain:
    """Each space has the column of the border on its left, and the row of the one beneath."""
    cells = {
        spot: space if space < len(strip.track.spaces) else FINISH
        for space, (x, y, width, height) in enumerate(strip.boxes)
        for spot in Box(x - 1, y, width + 1, height + 1).cells()
    }
    bounds = Box(0, 0, strip.width, strip.height)
    surface = Surface(strip.track, cells, bounds, lambda space: (1, 0), look=look)
    terrain = Terrain(surface, look, _bare_ground, bet_lines=bet_lines)
    if not look.coloured:  # With no corner and no kerb, nothing else tells a bend.
        bends = (
            space for space, _ in enumerate(strip.track.spaces) if not strip.track.straight[space]
        )
        terrain.signs = dict.fromkeys(bends, Span("~", "border")) | terrain.signs
    return terrain


def _bare_ground(columns: range, row: int) -> list[Cell]:
    return [(" ", "text", "panel", 0)] * len(columns)


def point_out_of_sight(canvas: Canvas, strip: Strip, scene: Scene) -> None:
    """In the top corners, the cars and stops that lie that way. A click scrolls."""
    cars = scene.traffic.cars if scene.traffic else {}
    things = [(space, small_chip(car)) for car, space in cars.items()]
    things += [(space, Span(label, "light", "stop")) for space, label in scene.stops.items()]
    left, right = canvas.left, canvas.left + canvas.width
    middles = sorted(
        (strip.boxes[s].x + (strip.boxes[s].width - 1) // 2, span) for s, span in things
    )

    def sign(spans: Sequence[Span]) -> Words:
        return [part for span in spans for part in (span, " ")]

    room = canvas.width // 7
    if left > 0:
        behind = [span for x, span in middles if x < left][-room:]
        _corner(canvas, left, [strong(" ◂ ", "accent"), *sign(behind)], SCROLL_BACK)
    if right < strip.width:
        ahead = [
            " ",
            *sign([span for x, span in middles if x >= right][:room]),
            strong("▸ ", "accent"),
        ]
        _corner(canvas, right - width_of(ahead), ahead, SCROLL_ON)


def _corner(canvas: Canvas, x: int, words: Words, key: str) -> None:
    box = Box(x, canvas.top, width_of(words), 1)
    canvas.fill(box, "panel")
    canvas.write(box.x, box.y, words)
    canvas.target(box, KeySpot(key))
