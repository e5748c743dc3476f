"""The whole track, with a scene on it."""

from __future__ import annotations

from collections.abc import Sequence

from rich.cells import cell_len

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.look import Look
from wildride_tui.art.painter import LONGEST_NAME, paint
from wildride_tui.art.scene import Scene
from wildride_tui.art.sprites import CAR_SIZES, animal_colour
from wildride_tui.art.targets import AnimalSpot
from wildride_tui.art.whole_track.rasters import Spot
from wildride_tui.art.whole_track.terrain import Terrain, terrain_of
from wildride_tui.layout.board import Board
from wildride_tui.rules.track import Animal, Perch
from wildride_tui.words.text import Span, fit


def diagram(
    board: Board, scene: Scene, look: Look, scale: float = 1, window: Box | None = None
) -> Canvas:
    """The whole board, or the part of it in `window`."""
    return paint(_WholeTrack(terrain_of(board, scale, look, scene.bet_lines), window), scene)


class _WholeTrack:
    def __init__(self, terrain: Terrain, window: Box | None) -> None:
        self.terrain, self.surface = terrain, terrain.surface
        self.canvas = terrain.window(window or Box(0, 0, self.surface.width, self.surface.height))
        self._name_tags: list[Spot] = []

    def box(self, space: int, sizes: Sequence[Spot]) -> Box:
        return self.surface.box(space, sizes)

    def heading(self, space: int) -> tuple[int, int]:
        return self.terrain.board.road.heading(space)

    def shade(self, space: int) -> int:
        return self.surface.shades.get(space, 0)

    def cover(self, space: int, colour: str) -> None:
        if not self.surface.outlined:
            for x, half_row in self.surface.pixels.spots[space]:
                self.canvas.paint(x, half_row, colour)
            return
        for x, y in self.surface.inside(space):
            floor = self.terrain.glyph_at((x, y)) == "_"
            self.canvas.put(x, y, "_" if floor else " ", "dark", colour, False)

    def note(self, space: int, span: Span) -> None:
        """In the corner furthest from the middle, if that leaves the middle alone."""
        middle = self.box(space, CAR_SIZES[-3:])
        spare = [spot for spot in self.surface.inside(space) if not middle.holds(*spot)]
        x, y = max(spare, key=lambda spot: spot[::-1], default=(middle.x + 1, middle.y))
        text = span.text if (x - 1, y) in spare else span.text[0]
        self.canvas.write_right(x + 1, y, [span._replace(text=text)])

    def animal_line(self, animal: Animal, perch: Perch) -> None:
        colour, name, cells = (
            animal_colour(animal.name),
            fit(animal.name, LONGEST_NAME),
            self.surface.cells,
        )
        if self.surface.outlined:
            for x, y in self.terrain.line_in_borders(perch.line):
                self.canvas.put(x, y, ":", colour, None, True)
        else:
            for x, half_row in self.terrain.line(perch.line):
                self.canvas.paint(x, half_row, colour)
        near = cells.line(perch.line) or cells.spots[perch.space]
        x, y = self.terrain.tag_spot(tuple(near), name, tuple(self._name_tags))
        self.canvas.write(x, y, [Span(name, colour, "seam")])
        self._name_tags += Box(x - 1, y, cell_len(name) + 2, 1).cells()
        self.canvas.target(Box(x, y, cell_len(name), 1), AnimalSpot(animal))
