"""From a board file to a Board, with every check on the way."""

from __future__ import annotations

from functools import lru_cache
from math import isclose

from wildride_tui.files.boards.format import MOST_BET_LINES, BoardFile, SceneryEntry
from wildride_tui.files.boards.places import Places
from wildride_tui.files.boards.road_builder import build_road, check_surface
from wildride_tui.files.boards.track_checks import check_animals_leave_a_way, check_ways_through
from wildride_tui.files.names import caseless
from wildride_tui.files.reading.faults import Faults, Where
from wildride_tui.layout.board import Board, Patch, Prop, Scenery
from wildride_tui.phrases import counted, quote
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.track import Animal, Perch, Ramp, Space, Track

LONGEST_LARGE_SPACE = 10
"""In rows. It holds for every animal's space."""
MOST_ANIMAL_SPACES = 500


@lru_cache(maxsize=32)  # Games on one board then share its track and its picture.
def build_board(file: BoardFile) -> Board:
    """Raises Faulty unless games can be played and drawn on the board."""
    builder = _Builder(file)
    track = builder.track()
    builder.faults.raise_any()
    return Board(track, builder.road, _scenery(file.scenery), file.about, file.loop)


def bare_road(file: BoardFile) -> Board:
    """Build the road alone, unchecked, to be shown and not played on."""
    road = build_road(file, Faults())
    track = Track(file.name, road.spaces, grid=())
    return Board(track, road, Scenery(), file.about, file.loop)


def _scenery(entry: SceneryEntry) -> Scenery:
    return Scenery(
        entry.ground,
        tuple(Patch(patch.kind, *patch.at, *patch.size) for patch in entry.patches),
        tuple(Prop(prop.kind, *prop.at) for prop in entry.props),
    )


class _Builder:
    """Whatever is at fault is noted and left out, so that the rest can still be checked."""

    def __init__(self, file: BoardFile) -> None:
        self.file = file
        self.faults = Faults()
        self._check_counts()
        self.road = build_road(file, self.faults)
        self.places = Places(self.road, self.faults)
        self.road.join(self._large_spaces())
        check_surface(self.road, self.faults)
        self.spaces = self.road.spaces
        self.grid = self._grid()
        self.start = max((self.spaces[space].front for space in self.grid), default=0)
        self.homes: dict[int, Where] = {}
        """Where in the file each animal's space is named."""

    def track(self) -> Track:
        ramps = self._ramps()
        track = Track(
            self.file.name,
            self.spaces,
            self.grid,
            self._bet_lines(),
            list(ramps),
            self._animals(),
        )
        for ramp, where in ramps.items():
            if any(step.to == ramp.landing and not step.ramp for step in track.steps[ramp.takeoff]):
                cause = f"The ramp lands on {self._name(ramp.landing)}, a plain step from take-off."
                self.faults.add(where, cause, "Land it further on.")
        check_ways_through(track, self.road, self.file.loop, self.faults)
        check_animals_leave_a_way(track, self.homes, self.faults)
        return track

    def _name(self, space: int) -> str:
        return quote(self.spaces[space].name)

    def _check_counts(self) -> None:
        if (count := len(self.file.grid)) != len(CARS):
            cause = f"The grid has {counted(count, 'space')}, and {len(CARS)} cars race."
            self.faults.add(("grid",), cause, f"List {len(CARS)}, as in [a, b, c].")
        if (count := len(self.file.bet_lines)) > MOST_BET_LINES:
            cause = f"There are {count} betting lines."
            self.faults.add(("bet_lines", MOST_BET_LINES), cause, f"Keep {MOST_BET_LINES} at most.")
        if (count := sum(len(animal.spaces) for animal in self.file.animals)) > MOST_ANIMAL_SPACES:
            cause = f"The animals have {count:,} spaces between them."
            self.faults.add(("animals",), cause, f"Keep {MOST_ANIMAL_SPACES} at most.")
            self.faults.raise_any()

    def _large_spaces(self) -> list[Space]:
        corners: list[tuple[Where, str, str | None]] = [
            (("large_spaces", n), entry.space, entry.through)
            for n, entry in enumerate(self.file.large_spaces)
        ]
        for a, animal in enumerate(self.file.animals):
            for n, entry in enumerate(animal.spaces):
                corners.append((("animals", a, "spaces", n), entry.space, entry.through))
        wholes: dict[Space, Space] = {}
        for where, first, last in corners:
            if last is None or not (whole := self._span(first, last, where)):
                continue
            parts = self.road.parts_under(whole)
            if other := next((wholes[part] for part in parts if part in wholes), None):
                cause = f"This large space overlaps the one at {quote(other.name)}."
                self.faults.add(where, cause, "Move one of them.")
            else:
                wholes |= dict.fromkeys(parts, whole)
        return list(dict.fromkeys(wholes.values()))

    def _span(self, first: str, last: str, where: Where) -> Space | None:
        a = self.places.part(first, (*where, "space"))
        b = self.places.part(last, (*where, "through"))
        if a is None or b is None:
            return None
        whole = self.road.span(a, b)
        if not self._is_short_enough(whole, where):
            return None
        parts = self.road.parts_under(whole)
        area = (whole.front - whole.back) * (whole.right - whole.left + 1)
        cut = next((p for p in parts if p.back < whole.back or p.front > whole.front), None)
        if cut or not isclose(area, sum(part.front - part.back for part in parts)):
            trouble = f"cuts through {quote(cut.name)}" if cut else "covers ground off the road"
            cause = f"The large space from {quote(a)} to {quote(b)} {trouble}."
            self.faults.add(where, cause, "Choose corners that take in whole spaces only.")
            return None
        return whole

    def _is_short_enough(self, space: Space, where: Where) -> bool:
        if space.front - space.back <= LONGEST_LARGE_SPACE:
            return True
        cause = f"The space at {quote(space.name)} is over {LONGEST_LARGE_SPACE} rows long."
        self.faults.add(where, cause, "Shorten it.")
        return False

    def _grid(self) -> list[int]:
        grid: list[int] = []
        for n, place in enumerate(self.file.grid[: len(CARS)]):
            space = self.places.space(place, ("grid", n))
            if space in grid:
                cause = f"{quote(place)} is a space that the grid has already."
                self.faults.add(("grid", n), cause, "Each car needs its own.")
            elif space is not None:
                if grid and self.spaces[space].front > self.spaces[grid[-1]].front:
                    cause = f"{quote(place)} is ahead of {self._name(grid[-1])} on the grid."
                    self.faults.add(("grid", n), cause, "List the pole first, and work backwards.")
                grid.append(space)
        return grid

    def _bet_lines(self) -> list[float]:
        lines: list[float] = []
        for n, place in enumerate(self.file.bet_lines[:MOST_BET_LINES]):
            where = ("bet_lines", n)
            line = self.places.line(place, where)
            if line is None or not self._is_crossed_in_the_race(line, where):
                continue
            if line >= self.spaces[-1].front:
                cause = f"The betting line at {quote(place)} is the finish."
                self.faults.add(where, cause, "Move it back.")
            elif lines and line <= lines[-1]:
                cause = f"The betting line at {quote(place)} is not past the one before it."
                self.faults.add(where, cause, "List them in the order that cars meet them.")
            else:
                lines.append(line)
        return lines

    def _is_crossed_in_the_race(self, line: float, where: Where) -> bool:
        if line < self.start:
            cause = "This line is behind the pole, so a car is past it before the race starts."
            self.faults.add(where, cause, "Move it ahead of the grid.")
        return line >= self.start

    def _ramps(self) -> dict[Ramp, Where]:
        ramps: dict[Ramp, Where] = {}
        linked = set()
        for n, entry in enumerate(self.file.ramps):
            where = ("ramps", n, "landing")
            takeoff = self.places.space(entry.takeoff, ("ramps", n, "takeoff"))
            landing = self.places.space(entry.landing, where)
            if takeoff is None or landing is None:
                continue
            ends = f"from {quote(entry.takeoff)} to {quote(entry.landing)}"
            if self.spaces[landing].front <= self.spaces[takeoff].front:
                cause = f"The ramp {ends} lands behind its take-off, or level with it."
                self.faults.add(where, cause, "Swap the two, or land it further on.")
            elif (takeoff, landing) in linked:
                self.faults.add(("ramps", n), f"There are two ramps {ends}.", "Cut one.")
            else:
                linked.add((takeoff, landing))
                ramps[Ramp(takeoff, landing, entry.speed)] = where
        return ramps

    def _animals(self) -> list[Animal]:
        animals, names = [], set()
        for a, entry in enumerate(self.file.animals):
            if caseless(entry.name) in names:
                cause = f"Two animals are called {quote(entry.name)}."
                self.faults.add(("animals", a, "name"), cause, "Give each a name of its own.")
            names.add(caseless(entry.name))
            perches: list[Perch] = []
            for n in range(len(entry.spaces)):
                perch = self._perch(a, n)
                if perch and self._follows(perch, perches, ("animals", a, "spaces", n)):
                    perches.append(perch)
            if perches:
                animals.append(Animal(entry.name, tuple(perches)))
        return animals

    def _perch(self, animal: int, number: int) -> Perch | None:
        entry = self.file.animals[animal].spaces[number]
        where = ("animals", animal, "spaces", number)
        if any(fault.where[:4] == where for fault in self.faults):
            return None
        space = self.places.space(entry.space, (*where, "space"))
        if space is None or not self._is_short_enough(self.spaces[space], where):
            return None
        if space in self.grid or space in self.homes:
            taken = "on the grid" if space in self.grid else "an animal's space already"
            self.faults.add(where, f"{self._name(space)} is {taken}.", "Choose another space.")
            return None
        self.homes[space] = where
        line: float | None = self.spaces[space].front
        if entry.line is not None:
            line = self.places.line(entry.line, (*where, "line"))
        if line is None or not self._is_crossed_in_the_race(line, (*where, "line")):
            return None
        return Perch(space, line)

    def _follows(self, perch: Perch, earlier: list[Perch], where: Where) -> bool:
        fix = "List an animal's spaces in the order that cars meet them."
        if earlier and self.spaces[perch.space].front <= self.spaces[earlier[-1].space].front:
            cause = f"{self._name(perch.space)} is not past {self._name(earlier[-1].space)}."
            self.faults.add(where, cause, fix)
            return False
        if earlier and perch.line <= earlier[-1].line:
            cause = f"The line for {self._name(perch.space)} is not past the line before it."
            self.faults.add((*where, "line"), cause, "Put each line beside its own space.")
        return True
