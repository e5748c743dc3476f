"""A board at a glance: one pixel to the unit or fewer, or in a single row a ribbon."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, floor

from wildride_tui.art.animals import animal_colour
from wildride_tui.art.canvas import Box, Canvas, Spot
from wildride_tui.art.look import Look
from wildride_tui.art.scene import Scene
from wildride_tui.art.sprites import end_mark
from wildride_tui.art.whole_track.scenery import band_at, ground_at
from wildride_tui.layout.board import Board
from wildride_tui.layout.pieces import CENTRE
from wildride_tui.layout.road import MARGIN
from wildride_tui.rules.cards import Car
from wildride_tui.rules.track import FINISH
from wildride_tui.words.text import small_chip

_NEAR = sorted(Box(-5, -1, 11, 3).cells(), key=lambda step: abs(step[0]) + 1.5 * abs(step[1]))


def draw_minimap(canvas: Canvas, box: Box, board: Board) -> int:
    """The road with its ramps and animals. Returns the row below it."""
    marks = {end: "ramp" for ramp in board.track.ramps for end in (ramp.takeoff, ramp.landing)}
    marks |= {animal.perches[0].space: animal_colour(animal.name) for animal in board.track.animals}
    drawn = _map(board, box.width, box.height, canvas.look)
    rows = min(box.height, ceil(board.road.height / drawn.shrink / 2))
    drawn = _map(board, min(box.width, ceil(board.road.width / drawn.shrink)), rows, canvas.look)
    canvas.paste(box.x, box.y, drawn.picture(marks))
    return box.y + rows


def small_map(
    board: Board, scene: Scene, look: Look, size: Spot, in_sight: frozenset[int] = frozenset()
) -> Canvas:
    """Where everything stands. The spaces `in_sight` of the close-up are lit."""
    drawn = _map(board, *size, look)
    animals = scene.traffic.animals() if scene.traffic else []
    marks = dict.fromkeys(in_sight, "border")
    canvas = drawn.picture(marks | {p.space: animal_colour(a.name) for a, p in animals})
    things = [(space, small_chip(car)) for car, space in _cars(scene)]
    things += [(path[-1], end_mark(car)) for car, path in scene.trails if path and not in_sight]
    used: set[Spot] = set()
    for space, span in things:  # No car hides another: it stands as near its place as it can.
        x, y = drawn.cell(space)
        near = ((x + dx, y + dy) for dx, dy in _NEAR)
        spot = next((s for s in near if s not in used and Box(0, 0, *size).holds(*s)), (x, y))
        used.add(spot)
        canvas.write(*spot, [span])
    return canvas


def space_on_map(board: Board, look: Look, size: Spot, spot: Spot) -> int | None:
    return _map(board, *size, look).cells.get(spot)


def _cars(scene: Scene) -> Iterator[tuple[Car, int]]:
    for car, space in scene.traffic.cars.items() if scene.traffic else ():
        yield car, scene.motion.start if scene.motion and scene.motion.mover is car else space


@lru_cache(maxsize=16)
def _map(board: Board, width: int, height: int, look: Look) -> _Map:
    return _Map(board, width, height, look)


class _Map:
    def __init__(self, board: Board, width: int, height: int, look: Look) -> None:
        road = board.road
        self.board, self.look, self.ribbon = board, look, height == 1
        self.ground = Canvas(width, height, look)
        across, down = road.width - 2 * MARGIN, road.height - 2 * MARGIN
        self.shrink = max(1, across / max(width, 1), down / max(2 * height, 1))
        """Units to the pixel."""
        self._left = (road.width - width * self.shrink) // 2
        self._top = (road.height - 2 * height * self.shrink) // 2
        self.pixels: dict[Spot, int] = {}
        if self.ribbon:
            for space in (*range(len(road.spaces)), FINISH):
                self.pixels[self.cell(space)[0], 1] = space
            for x in range(width):
                self.pixels.setdefault((x, 1), self.pixels.get((x - 1, 1), 0))
        elif self.shrink > 1.2:  # So small, the road is clearest as its middle line.
            for space, (_, left, right, back, front, _) in enumerate(road.spaces):
                for step in range(8) if left <= 1 <= right else ():
                    along = back + (front - back) * step / 8
                    self.pixels[self._pixel(*road.point(along, CENTRE))] = space
            self.pixels[self._pixel(*road.centre(FINISH))] = FINISH
        else:
            for sample in road.samples(2, 1):
                self.pixels[self._pixel(sample.column / 2 + 0.25, sample.row + 0.5)] = sample.space
        self.cells = {(x, y // 2): space for (x, y), space in self.pixels.items()}
        for x, y in Box(0, 0, width, 2 * height).cells() if look.painted and height > 1 else ():
            point = self._left + (x + 0.5) * self.shrink, self._top + (y + 0.5) * self.shrink
            band = band_at(y // 2 / height)
            self.ground.paint(x, y, f"{ground_at(board.scenery, *point)} {band}")
        self._last: tuple[dict[int, str], Canvas] | None = None

    def _pixel(self, x: float, y: float) -> Spot:
        return floor((x - self._left) / self.shrink), floor((y - self._top) / self.shrink)

    def cell(self, space: int) -> Spot:
        track = self.board.track
        if self.ribbon:
            return round(min(track.fronts[space] / track.length, 1) * (self.ground.width - 1)), 0
        x, half_row = self._pixel(*self.board.road.centre(space))
        return x, half_row // 2

    def picture(self, marks: dict[int, str]) -> Canvas:
        """With some spaces coloured. They seldom change from one frame to the next."""
        if not self._last or self._last[0] != marks:
            self._last = marks, self._draw(marks | {FINISH: "chequer"})
        return self._last[1].copy()

    def _draw(self, marks: dict[int, str]) -> Canvas:
        canvas = self.ground.copy()
        if self.look.painted and not self.ribbon:
            for (x, y), space in self.pixels.items():
                canvas.paint(x, y, marks.get(space, "asphalt"))
            return canvas
        for (x, y), space in self.cells.items():
            halves = sum(1 + half for half in (0, 1) if (x, 2 * y + half) in self.pixels)
            plain, marked = ("─", "=") if self.ribbon else (" '.:"[halves], "#")
            char = "|" if space == FINISH else marked if space in marks else plain
            canvas.write(x, y, char, marks.get(space, "dim"))
        return canvas
