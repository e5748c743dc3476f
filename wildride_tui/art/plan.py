"""A board as its maker needs to see it: with its spaces labelled, rulers, and any gap marked."""

from __future__ import annotations

from string import ascii_lowercase
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.look import Look
from wildride_tui.art.scene import Scene
from wildride_tui.art.whole_track.picture import diagram
from wildride_tui.layout.board import Board
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.traffic import Traffic
from wildride_tui.words.text import Span

RULER_WIDTH = 4
RULER_STEP = 5


class Plan(NamedTuple):
    board: Board
    names: bool
    scale: int

    @property
    def size(self) -> tuple[int, int]:
        return self.board.road.width * 2 * self.scale, self.board.road.height * self.scale

    @property
    def rulers(self) -> tuple[int, int]:
        """The columns and rows that they add to a window."""
        return (RULER_WIDTH, 1) if self.names else (0, 0)

    def draw(self, window: Box, look: Look) -> Canvas:
        track = self.board.track
        grid = Traffic.arrange(track, dict(zip(CARS, track.grid, strict=False)))
        scene = Scene(labels=self._labels()) if self.names else Scene(grid)
        picture = diagram(self.board, scene, look, self.scale, window)
        if self.board.loop and any(self.board.road.gap):
            self._mark_gap(picture)
        return self._with_rulers(picture, window) if self.names else picture

    def pieces_in(self, window: Box) -> list[str]:
        """Each with its letter: the key to the labels."""
        found = []
        for number, leg in enumerate(self.board.road.legs[:-1]):
            left, top, right, bottom = (edge * self.scale for edge in leg.bounds())
            across = 2 * left < window.x + window.width and window.x < 2 * right
            if across and top < window.y + window.height and window.y < bottom:
                found.append(f"{_letters(number)} {leg.piece.name}")
        return found

    def example(self) -> str:
        space = (*self.board.track.grid, 0)[0]
        label, name = self._labels()[space], self.board.track.names[space]
        return f"A label is a piece, a lane and a number: {label} is '{name}'."

    def _labels(self) -> dict[int, str]:
        """'cove left 2' is 'cL2' if the cove is the third piece."""
        legs = self.board.road.legs[:-1]
        letters = {leg.piece.name: _letters(number) for number, leg in enumerate(legs)}
        names = (space.name.rsplit(" ", 2) for space in self.board.track.spaces)
        return {
            space: f"{letters[piece]}{lane[0].upper()}{number}"
            for space, (piece, lane, number) in enumerate(names)
        }

    def _mark_gap(self, picture: Canvas) -> None:
        """Stars from the road's end to its start, each named on the side where its road lies."""
        end, start = self.board.road.end, self.board.road.legs[0].start
        (x0, y0), (x1, y1) = ((2 * self.scale * p.x, self.scale * p.y) for p in (end, start))
        steps = max(1, round(max(abs(x1 - x0), abs(y1 - y0))))
        for step in range(steps + 1):
            x, y = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
            picture.write(int(x), int(y), [Span("*", "dark", "warning")])
        for word, x, y, way in (("end", x0, y0, -end.dx), ("start", x1, y1, start.dx)):
            left = max(0, int(x) - len(word) * (1 - way) // 2)
            picture.write(left, int(y), [Span(word, "dark", "warning", bold=True)])

    def _with_rulers(self, picture: Canvas, window: Box) -> Canvas:
        """In units, which is how scenery is placed."""
        sheet = Canvas(window.width + RULER_WIDTH, window.height + 1, picture.look)
        sheet.paste(RULER_WIDTH, 1, picture)
        for x in range(window.x, window.x + window.width):
            mark = f"|{x // (2 * self.scale)}"
            if x % (2 * self.scale * RULER_STEP) == 0 and window.holds(x + len(mark) - 1, window.y):
                sheet.write(x - window.x + RULER_WIDTH, 0, mark, "dim")
        for y in range(window.y, window.y + window.height):
            if y % (self.scale * RULER_STEP) == 0:
                sheet.write_right(RULER_WIDTH, y - window.y + 1, f"{y // self.scale} ", "dim")
        return sheet


def _letters(number: int) -> str:
    """a to z, then aa, ab and so on."""
    rounds, letter = divmod(number, len(ascii_lowercase))
    return (_letters(rounds - 1) if rounds else "") + ascii_lowercase[letter]
