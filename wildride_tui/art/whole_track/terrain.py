"""The part of the picture that never moves: scenery, road, kerbs, lines and ramps."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat

from rich.cells import cell_len

from wildride_tui.art.canvas import Box, Canvas, Cell, two_tone
from wildride_tui.art.look import Look
from wildride_tui.art.sprites import ARROWS
from wildride_tui.art.targets import BetLineSpot, RampSpot, SpaceSpot, TrackSpot
from wildride_tui.art.whole_track.rasters import SIDES, Spot
from wildride_tui.art.whole_track.scenery import across, ground_at, prop_cells, texture
from wildride_tui.art.whole_track.surface import Surface
from wildride_tui.art.whole_track.tarmac import outlined_road, shaded_road
from wildride_tui.layout.board import Board
from wildride_tui.layout.pieces import Straight
from wildride_tui.layout.road import MARGIN
from wildride_tui.rules.track import FINISH, Ramp
from wildride_tui.words.text import ORDINALS, Span

MARKINGS = ("marking", "text", "seam", "text")
"""The ink that shows on each shade of the road."""


@lru_cache(maxsize=24)
def terrain_of(board: Board, scale: float, look: Look, bet_lines: bool = True) -> Terrain:
    return Terrain(board, scale, look, bet_lines)


class Terrain:
    """Only the road and what stands by it are stored, so the cost grows with the road alone."""

    def __init__(self, board: Board, scale: float, look: Look, bet_lines: bool) -> None:
        self.board, self.scale, self.look = board, scale, look
        self.surface = Surface(board, scale, look.outlined)
        self._signs: dict[Spot, TrackSpot] = {}
        self._pixels: dict[Spot, str] = {}
        self._glyphs: dict[Spot, Span] = {}
        self._windows: dict[Box, Canvas] = {}
        self._tag_spots: dict[object, Spot] = {}
        self._taken = set(self.surface.cells.space_at)

        if look.outlined:
            self._glyphs = dict(outlined_road(self.surface, look))
            borders = [spot for spot, glyph in self._glyphs.items() if glyph.text != "_"]
            road = [(x, 2 * y) for x, y in (*self._taken, *borders)]
            self._pixels = dict.fromkeys(road, "road 0" if look.shaded else "panel")
        else:
            self._pixels = shaded_road(self.surface)
        self._taken.update(spot for spot, glyph in self._glyphs.items() if glyph.text != "_")
        edges = {(x, half_row // 2) for x, half_row in self._pixels} | set(self._glyphs)
        for spot, (char, ink) in prop_cells(board.scenery, scale, look, edges).items():
            self._glyphs[spot] = Span(char, ink, bold=True)
        self._mark_road()
        for ramp in board.track.ramps:
            self._build_ramp(ramp)
        for number, line in enumerate(board.track.bet_lines if bet_lines else ()):
            self._paint_bet_line(number, line)

    def window(self, box: Box) -> Canvas:
        """A fresh canvas of part of the picture, to draw the moving things on."""
        if box not in self._windows:
            if len(self._windows) > 2:
                self._windows.clear()
            self._windows[box] = self._compose(box)
        return self._windows[box].copy()

    def target_at(self, spot: Spot) -> TrackSpot | None:
        space = self.surface.cells.space_at.get(spot)
        return self._signs.get(spot) or (None if space is None else SpaceSpot(space))

    def glyph_at(self, spot: Spot) -> str:
        return self._glyphs[spot].text if spot in self._glyphs else " "

    def line(self, line: float) -> list[Spot]:
        """The pixels of a line across the road, and of the kerbs, where no car can hide it."""
        pixels = self.surface.pixels
        across = pixels.line(line)
        beside = {(x + dx, y + dy) for x, y in across for dx, dy in SIDES}
        return [*across, *(spot for spot in beside if spot not in pixels.space_at)]

    def line_in_borders(self, line: float) -> list[Spot]:
        """The same for a road in outline: the cells that hold the borders along it."""
        cells, fronts = self.surface.cells, self.board.track.fronts
        return [
            (x + max(dx, 0), y + min(dy, 0))
            for x, y in cells.line(line)
            for dx, dy in SIDES
            if fronts[cells.space_at.get((x + dx, y + dy), FINISH)] <= line
        ]

    def _flight(self, ramp: Ramp) -> list[Spot]:
        """The cells between a take-off and its landing."""
        (x0, y0), (x1, y1) = map(self.surface.label_spot, (ramp.takeoff, ramp.landing))
        count = max(abs(x1 - x0), abs(y1 - y0), 1)
        spots = [
            (round(x0 + (x1 - x0) * i / count), round(y0 + (y1 - y0) * i / count))
            for i in range(count)
        ]
        ends, at = (ramp.takeoff, ramp.landing), self.surface.cells.space_at.get
        border = self.look.outlined  # A space's last border lies in the cell after it.
        return [
            (x, y) for x, y in spots if at((x, y)) not in ends and at((x - border, y)) not in ends
        ]

    def tag_spot(self, near: tuple[Spot, ...], text: str, avoid: tuple[Spot, ...]) -> Spot:
        """Where a label goes on the finished terrain. Every frame asks, so it is remembered."""
        key = near, text, avoid
        if key not in self._tag_spots:
            self._tag_spots[key] = self._free_spot(*key)
        return self._tag_spots[key]

    def _free_spot(self, near: Sequence[Spot], text: str, avoid: Sequence[Spot] = ()) -> Spot:
        """The nearest place off the road where a label fits."""
        width = cell_len(text)
        x0, y0 = (sum(values) / len(near) for values in zip(*near, strict=True))
        reach = 2 * self.surface.unit
        # A low window loses the margin, so it is used only beside a road with nowhere else.
        bottom = self.surface.height
        margin = self.scale * MARGIN
        spots = [
            (x, y)
            for y in range(max(0, int(y0) - reach), min(bottom, int(y0) + reach + 1))
            for x in range(max(0, int(x0) - 2 * reach - width), int(x0) + 2 * reach)
            if x + width <= self.surface.width
        ]
        # Below the road is a shade further than above, so that labels keep to one side.
        spots.sort(key=lambda s: abs(s[0] + width / 2 - 0.5 - x0) + 2 * abs(s[1] - y0 + 0.1))
        spots.sort(key=lambda s: not margin <= s[1] < int(bottom - margin))
        for x, y in spots:
            if not any(c in self._taken or c in avoid for c in Box(x, y, width, 1).cells()):
                return x, y
        return near[0]

    def _compose(self, box: Box) -> Canvas:
        canvas = Canvas(0, 0, self.look)
        canvas.left, canvas.top, canvas.width, canvas.height = box
        columns = range(box.x, box.x + box.width)
        for y in range(box.y, box.y + box.height):
            tops = self._colours(columns, 2 * y)
            bottoms = tops if self.look.outlined else self._colours(columns, 2 * y + 1)
            canvas.rows.append(list(map(self._cell, columns, repeat(y), tops, bottoms)))
        return canvas

    def _colours(self, columns: range, half_row: int) -> list[str]:
        unit = self.surface.unit
        y = (half_row + 0.5) / unit
        scenery = across(self.board.scenery, y)
        return [
            self._pixels.get((x, half_row)) or ground_at(scenery, (x + 0.5) / unit, y)
            for x in columns
        ]

    def _cell(self, x: int, y: int, top: str, bottom: str) -> Cell:
        if self.surface.outlined:
            paper = self._pixels.get((x, 2 * y), "panel")
            speck = Span(*texture(top, x, y, self.look) or (" ",))
            char, ink, own, bold = self._glyphs.get((x, y), speck)
            return char, ink, own or paper, bold
        if glyph := self._glyphs.get((x, y)):
            ground = top if bottom.startswith("kerb") else bottom
            return glyph.text, glyph.ink, glyph.paper or ground, glyph.bold
        if top == bottom and (mark := texture(top, x, y, self.look)):
            return *mark, top, False
        return two_tone(top, bottom)

    def _mark_road(self) -> None:
        """A shaded space has one mark, to count it by. In outline, marks could hide borders."""
        track, road, surface = self.board.track, self.board.road, self.surface
        straights = {back for piece, _, back in road.legs if isinstance(piece, Straight)}
        for index, space in enumerate(track.spaces):
            ink = "marking" if surface.outlined else MARKINGS[surface.shades[index]]
            arrow = ARROWS[road.heading(index)]
            if index in track.grid:
                x, y, width, _ = surface.box(index, [(3, 1), (1, 1)])
                self._write(x, y, Span(ORDINALS[track.grid.index(index)][:width], ink))
            elif not surface.outlined:
                self._write(*surface.box(index, [(1, 1)])[:2], Span(arrow, ink))
            elif space.back in straights and space.left <= 1 <= space.right:
                x, y, width, _ = surface.box(index, [(3, 1), (1, 1)])
                self._write(x + 1, y, Span(arrow * (width > 1), ink))

    def _build_ramp(self, ramp: Ramp) -> None:
        """A deck with its number, a dotted flight, and a cross where the car comes down."""
        flight = self._flight(ramp)
        (x0, y0), (x1, y1) = map(self.surface.label_spot, (ramp.takeoff, ramp.landing))
        number = str(ramp.min_speed)
        for step, (x, y) in enumerate(flight):
            if step % 2 == 0 or x0 == x1:
                self._write(x, y, Span("∙", "ramp", bold=True))
            elif (x, y) not in self._taken:
                self._write(x, y, Span(" "))  # No wave or kerb between the dots.
        if abs(x1 - x0) > abs(y1 - y0) and flight:
            self._build_deck(flight, number, 1 if x1 > x0 else -1)
        else:
            x, y = flight[0] if flight else (x0, y0)
            arrow = ARROWS[0, 1 if y1 > y0 else -1]
            self._write(x, y, Span(number + arrow, "dark", "ramp", True))
        self._write(*self.surface.box(ramp.landing, [(1, 1)])[:2], Span("×", "ramp", bold=True))
        self._taken.update(flight)
        self._signs.update(dict.fromkeys(flight, RampSpot(ramp)))

    def _build_deck(self, flight: Sequence[Spot], number: str, way: int) -> None:
        chevron = "»" if way > 0 else "«"
        if self.look.outlined:
            deck = [
                Span(char, "dark", "ramp", True)
                for char in ("/" if way > 0 else "\\", number, chevron)
            ]
        else:
            slope = "▂▄▆" if self.scale == 1 else "▂▂▄▄▆▆"
            face = number + chevron if self.scale == 1 else f" {number}{chevron}"
            deck = [Span(char, "ramp") for char in slope[-max(1, len(flight) - len(face) - 1) :]]
            deck += [Span(char, "dark", "ramp", True) for char in face]
        for (x, y), span in zip(flight, deck[-len(flight) :], strict=False):
            self._write(x, y, span)

    def _paint_bet_line(self, number: int, line: float) -> None:
        cells = self.surface.cells.line(line)
        if self.look.outlined:
            for x, y in self.line_in_borders(line):
                self._write(x, y, Span("$", "bet", bold=True))
        else:
            for x, half_row in self.line(line):
                self._pixels[x, half_row] = "bet"
                self._glyphs.pop((x, half_row // 2), None)
        if cells:
            text = f"bet {number + 1}"
            x, y = self._free_spot(cells, text)
            self._write(x, y, Span(text, "bet", "seam"))
            tag = list(Box(x, y, len(text), 1).cells())
            self._taken.update(Box(x - 1, y, len(text) + 2, 1).cells())
            self._signs.update(dict.fromkeys(tag, BetLineSpot(number)))

    def _write(self, x: int, y: int, span: Span) -> None:
        for column, char in enumerate(span.text, x):
            self._glyphs[column, y] = span._replace(text=char)
