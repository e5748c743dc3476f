"""The part of a picture that never moves: ground, road, ramps and betting lines."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas, Cell, Spot
from wildride_tui.art.look import Look
from wildride_tui.art.road import ramps
from wildride_tui.art.road.surface import Surface, middle_of
from wildride_tui.art.road.tarmac import Glyph, tarmac
from wildride_tui.art.targets import BetLineSpot, RampSpot, SpaceSpot, TrackSpot
from wildride_tui.rules.track import Ramp
from wildride_tui.words.text import Span, fit, width_of

Ground = Callable[[range, int], list[Cell]]
"""Gives some columns of a row."""
REACH = 8
"""How many rows from its line a name may stand."""


class Line(NamedTuple):
    """Across the road, with its name beside it."""

    borders: Mapping[Spot, bool]
    """The cells that hold it, and whether it stands upright in each."""
    name: Box
    text: str


class Terrain:
    """Only the road and what stands by it are stored, so the cost grows with the road alone."""

    def __init__(
        self, surface: Surface, look: Look, ground: Ground, *, bet_lines: bool = True
    ) -> None:
        self.surface, self.look, self._ground = surface, look, ground
        self.glyphs = tarmac(surface, look)
        self.signs: dict[int, Span] = {}
        """What a space shows while nothing else is on it."""
        self.taken = set(surface.space_at)
        """Where no name or scenery may go."""
        self.taken.update(spot for spot, glyph in self.glyphs.items() if glyph[0] in "|/\\")
        self._targets: dict[Spot, TrackSpot] = {}
        self._lines: dict[tuple[float, str], Line] = {}
        self._windows: dict[Box, Canvas] = {}
        for ramp in surface.track.ramps:
            self._build_ramp(ramp)
        self.bet_lines = [
            self.line(line, f"bet {number}")
            for number, line in enumerate(surface.track.bet_lines if bet_lines else (), 1)
        ]
        for number, bet_line in enumerate(self.bet_lines):
            self._targets |= dict.fromkeys(bet_line.name.cells(), BetLineSpot(number))
        for animal in surface.track.animals:  # Now, so that no name depends on who came first.
            for perch in animal.perches:
                self.line(perch.line, animal.name)

    def window(self, box: Box) -> Canvas:
        """A fresh canvas of part of the picture, to draw the moving things on."""
        if box not in self._windows:
            if len(self._windows) > 2:
                self._windows.clear()
            self._windows[box] = self._compose(box)
        return self._windows[box].copy()

    def target_at(self, spot: Spot) -> TrackSpot | None:
        space = self.surface.space_at.get(spot)
        return self._targets.get(spot) or (None if space is None else SpaceSpot(space))

    def line(self, along: float, name: str) -> Line:
        if (along, name) not in self._lines:
            borders = dict(self.surface.line(along))
            box, text = self._place_name(borders, fit(name, 12))
            self._lines[along, name] = Line(borders | _pole(borders, box), box, text)
        return self._lines[along, name]

    def _place_name(self, line: Mapping[Spot, bool], name: str) -> tuple[Box, str]:
        """Like a flag at the end of its line, or failing that as near as it fits."""
        pole = "|" if self.look.ascii else "▎"
        flags: list[tuple[Spot, str]] = []
        if line and all(line.values()):
            (x0, y0), (x1, y1) = (pick(line, key=lambda spot: spot[1]) for pick in (min, max))
            for x, y in [end for n in (1, 2, 3) for end in ((x0, y0 - n), (x1, y1 + n))]:
                flags += [((x, y), pole + name), ((x - width_of(name), y), name + pole)]
        elif line:
            (x0, y0), (x1, y1) = min(line), max(line)
            flags = [((x0 - width_of(name) - 1, y0), name), ((x1 + 2, y1), name)]
        return self._claim([*flags, *((spot, name) for spot in self._near(line, name))])

    def _near(self, cells: Iterable[Spot], text: str) -> Iterator[Spot]:
        x, y = middle_of(frozenset(cells))
        x -= width_of(text) / 2
        spots = Box(int(x) - 2 * REACH, int(y) - REACH, 4 * REACH, 2 * REACH).cells()
        return iter(sorted(spots, key=lambda s: abs(s[0] - x) + 2 * abs(s[1] + 0.6 - y)))

    def _claim(self, places: Iterable[tuple[Spot, str]]) -> tuple[Box, str]:
        """The first place that is free and always in sight. With none, the name goes unsaid."""
        for spot, text in places:
            box = Box(*spot, width_of(text), 1)
            if all(self.surface.bounds.holds(*c) and c not in self.taken for c in box.cells()):
                self.taken.update(Box(box.x - 1, box.y, box.width + 2, 1).cells())
                return box, text
        return Box(0, 0, 0, 0), ""

    def _build_ramp(self, ramp: Ramp) -> None:
        gap = ramps.flight(self.surface, ramp)
        if ramps.has_room_for_wedges(self.surface, gap):
            glyphs = ramps.wedges(self.surface, ramp, gap, self.look)
        else:
            glyphs = ramps.dots(self.surface, gap)
            self.taken.update(glyphs)
            box, text = self._claim(self._places_for_ramp_name(ramp, gap))
            glyphs |= {(x, box.y): (char, "ramp", None, 0) for x, char in enumerate(text, box.x)}
            self.signs |= {ramp.takeoff: Span("»", "ramp"), ramp.landing: Span("×", "ramp")}
        self.glyphs |= glyphs
        self.taken.update(glyphs)
        self._targets |= dict.fromkeys(glyphs, RampSpot(ramp))

    def _places_for_ramp_name(self, ramp: Ramp, gap: Iterable[Spot]) -> Iterator[tuple[Spot, str]]:
        """Against the flight, if only the number fits there: across the road it would mislead."""
        name = f"ramp {ramp.min_speed}"
        off_road = [spot for spot in gap if spot not in self.surface.space_at]
        for text, (x, y) in product((name, str(ramp.min_speed)), off_road):
            beside = [(x + 2, y), (x - len(text) - 1, y)]
            over_or_under = product(range(x, x - len(text), -1), (y - 1, y + 1))
            yield from ((spot, text) for spot in (*beside, *over_or_under))
        yield from ((spot, name) for spot in self._near(self.surface.inside(ramp.takeoff), name))

    def _compose(self, box: Box) -> Canvas:
        canvas = Canvas(0, 0, self.look)
        canvas.left, canvas.top, canvas.width, canvas.height = box
        columns = range(box.x, box.x + box.width)
        for y in range(box.y, box.y + box.height):
            ground = zip(columns, self._ground(columns, y), strict=True)
            canvas.rows.append([_over(cell, self.glyphs.get((x, y))) for x, cell in ground])
        return canvas


def _over(ground: Cell, glyph: Glyph | None) -> Cell:
    return (glyph[0], glyph[1], glyph[2] or ground[2], glyph[3]) if glyph else ground


def _pole(line: Mapping[Spot, bool], flag: Box) -> dict[Spot, bool]:
    """The cells that join an upright line to a flag at its end."""
    for x in (flag.x, flag.x + flag.width - 1):
        if rows := [y for (column, y), upright in line.items() if upright and column == x]:
            between = (*range(flag.y + 1, min(rows)), *range(max(rows) + 1, flag.y))
            return {(x, y): True for y in between}
    return {}
