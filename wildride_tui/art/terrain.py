"""The part of the picture that never moves: scenery, road, kerbs, lines and ramps."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat

from rich.cells import cell_len

from wildride_tui.art.canvas import Box, Canvas, Cell, two_tone
from wildride_tui.art.look import Look
from wildride_tui.art.scenery import across, ground_at, prop_cells, texture
from wildride_tui.art.sprites import ARROWS
from wildride_tui.art.surface import SIDES, Spot, Surface
from wildride_tui.layout.board import Board
from wildride_tui.layout.pieces import Bend
from wildride_tui.rules.track import FINISH, Ramp
from wildride_tui.words.text import ORDINALS, Span

STRIPES = 5
"""On the kerb of a quarter turn."""
_AROUND = (*SIDES, (1, 1), (1, -1), (-1, 1), (-1, -1))


@lru_cache(maxsize=24)
def terrain_of(board: Board, scale: int, look: Look, bet_lines: bool = True) -> Terrain:
    return Terrain(board, scale, look, bet_lines)


class Terrain:
    """Only the road and what stands by it are stored, so the cost grows with the road alone."""

    def __init__(self, board: Board, scale: int, look: Look, bet_lines: bool) -> None:
        self.board, self.scale, self.look = board, scale, look
        self.surface = Surface(board, scale)
        self.ramp_at: dict[Spot, Ramp] = {}
        self.bet_at: dict[Spot, int] = {}
        self._pixels: dict[Spot, str] = {}
        self._glyphs: dict[Spot, Span] = {}
        self._windows: dict[Box, Canvas] = {}
        self._tag_spots: dict[object, Spot] = {}
        self._taken = set(self.surface.cells.space_at)

        for x, y, char, ink in prop_cells(board.scenery, scale, look):
            if (x, y) not in self._taken:
                self._glyphs[x, y] = Span(char, ink, bold=True)
        if look.outlined:
            self._outline_road()
        else:
            self._shade_road()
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

    def flight(self, ramp: Ramp) -> list[Spot]:
        """The cells between a take-off and its landing."""
        (x0, y0), (x1, y1) = map(self.surface.label_spot, (ramp.takeoff, ramp.landing))
        count = max(abs(x1 - x0), abs(y1 - y0), 1)
        spots = [
            (round(x0 + (x1 - x0) * i / count), round(y0 + (y1 - y0) * i / count))
            for i in range(count)
        ]
        ends = ramp.takeoff, ramp.landing
        return [spot for spot in spots if self.surface.cells.space_at.get(spot) not in ends]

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
        reach = 4 * self.scale
        spots = [
            (x, y)
            for y in range(max(0, int(y0) - reach), min(self.surface.height, int(y0) + reach + 1))
            for x in range(max(0, int(x0) - 2 * reach - width), int(x0) + 2 * reach)
            if x + width <= self.surface.width
        ]
        # Below the road is a shade further than above, so that labels keep to one side.
        spots.sort(key=lambda s: abs(s[0] + width / 2 - 0.5 - x0) + 2 * abs(s[1] - y0 + 0.1))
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
        unit = 2 * self.scale
        y = (half_row + 0.5) / unit
        scenery = across(self.board.scenery, y)
        return [
            self._pixels.get((x, half_row)) or ground_at(scenery, (x + 0.5) / unit, y)
            for x in columns
        ]

    def _cell(self, x: int, y: int, top: str, bottom: str) -> Cell:
        if glyph := self._glyphs.get((x, y)):
            ground = top if bottom.startswith("kerb") else bottom
            return glyph.text, glyph.ink, glyph.paper or ground, glyph.bold
        if top == bottom and (mark := texture(top, x, y, self.look)):
            return *mark, top, False
        return two_tone(top, bottom)

    def _shade_road(self) -> None:
        surface, scale = self.surface, self.scale
        space_at = surface.pixels.space_at
        for (x, y), space in space_at.items():
            if space == FINISH:
                colour = "light" if (x // scale + y // scale) % 2 else "dark"
            elif scale > 1 and self.on_seam(x, y):
                colour = "seam"
            else:
                plain = scale > 1 and self._is_straight(space)  # Seams are enough there.
                colour = f"road {1 if plain else surface.shades[space]}"
            self._pixels[x, y] = colour
            for dx, dy in _AROUND if space == FINISH or self._is_straight(space) else SIDES:
                if (x + dx, y + dy) not in space_at:
                    self._pixels[x + dx, y + dy] = self._kerb(x + dx, y + dy, space)
                    self._glyphs.pop((x + dx, (y + dy) // 2), None)

    def on_seam(self, x: int, y: int) -> bool:
        space_at = self.surface.pixels.space_at
        here = space_at[x, y]
        return space_at.get((x - 1, y), here) != here or space_at.get((x, y - 1), here) != here

    def _is_straight(self, space: int) -> bool:
        return self.board.track.straight[space]

    def _kerb(self, x: int, half_row: int, space: int) -> str:
        """Bends have striped kerbs, and straights a plain white edge."""
        leg = self.surface.legs.get(space)
        if not leg or not isinstance(leg.piece, Bend):
            return "kerb white"
        unit = 2 * self.scale
        part, _ = leg.piece.locate(leg.start, (x + 0.5) / unit, (half_row + 0.5) / unit)
        return "kerb white" if int(part * leg.piece.quarters * STRIPES) % 2 else "kerb"

    def _outline_road(self) -> None:
        """Each cell carries the border on its left, or else the one beneath it."""
        space_at = self.surface.cells.space_at
        shaded = self.scale == 1 and self.look.shaded  # Then borders within the road only crowd it.
        for (x, y), space in space_at.items():
            shade = 0 if space == FINISH else self.surface.shades[space]
            self._pixels[x, 2 * y] = f"road {shade}"
            for spot in ((x, y), (x + 1, y), (x, y - 1)):
                here = space_at.get(spot)
                left = space_at.get((spot[0] - 1, spot[1]))
                below = space_at.get((spot[0], spot[1] + 1))
                border, other = ("|", left) if here != left else ("_", below)
                at_edge = None in (here, other)
                if here != other and (at_edge or not shaded):
                    ink = self._kerb(spot[0], 2 * spot[1], space) if at_edge else "seam"
                    self._glyphs[spot] = Span(border, ink)
        for x, y in self.surface.cells.spots[FINISH]:
            ink, paper = ("dark", "light") if (x + y) % 2 else ("light", "dark")
            hatched = paper == "dark" and not self.look.coloured
            self._glyphs[x, y] = Span("#" if hatched else " ", ink, paper)

    def _mark_road(self) -> None:
        """Number the grid, and point the way down the middle and on each space of a bend."""
        track, road = self.board.track, self.board.road
        for index, space in enumerate(track.spaces):
            x, y = self.surface.label_spot(index)
            if index in track.grid:
                place = ORDINALS[track.grid.index(index)]
                x, y, width, _ = self.surface.box(index, [(4, 1), (2, 1)])
                self._write(x + 1, y, Span(place[: width - 1], "marking"))
            elif not space.straight or space.left <= 1 <= space.right:
                for column in (x + 1, x):
                    colour = self._pixels.get((column, 2 * y))
                    if self.look.outlined or colour == self._pixels.get((column, 2 * y + 1)):
                        self._write(column, y, Span(ARROWS[road.heading(index)], "marking"))
                        break

    def _build_ramp(self, ramp: Ramp) -> None:
        """A deck with its number, a dotted flight, and a cross where the car comes down."""
        flight = self.flight(ramp)
        (x0, y0), (x1, y1) = map(self.surface.label_spot, (ramp.takeoff, ramp.landing))
        number = str(ramp.min_speed)
        for step, (x, y) in enumerate(flight):
            if step % 2 == 0 or x0 == x1:
                self._write(x, y, Span("∙", "ramp", bold=True))
            elif (x, y) not in self._glyphs and (x, y) not in self._taken:
                self._write(x, y, Span(" "))  # No wave or kerb between the dots.
        if abs(x1 - x0) > abs(y1 - y0) and flight:
            self._build_deck(flight, number, 1 if x1 > x0 else -1)
        else:
            x, y = flight[0] if flight else (x0, y0)
            arrow = ARROWS[0, 1 if y1 > y0 else -1]
            self._write(x, y, Span(number + arrow, "dark", "ramp", True))
        self._write(x1 + 1, y1, Span("×", "ramp", bold=True))
        self._taken.update(flight)
        self.ramp_at.update(dict.fromkeys(flight, ramp))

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
            for x, y in cells:
                self._write(x, y, Span("$", "bet", bold=True))
        else:
            for x, half_row in self.surface.pixels.line(line):
                self._pixels[x, half_row] = "bet"
                self._glyphs.pop((x, half_row // 2), None)
        if cells:
            text = f"bet {number + 1}"
            x, y = self._free_spot(cells, text)
            self._write(x, y, Span(text, "bet", "seam"))
            tag = list(Box(x, y, len(text), 1).cells())
            self._taken.update(tag)
            self.bet_at.update(dict.fromkeys(tag, number))

    def _write(self, x: int, y: int, span: Span) -> None:
        for column, char in enumerate(span.text, x):
            self._glyphs[column, y] = span._replace(text=char)
