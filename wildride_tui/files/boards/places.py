"""The names by which a board file points at its road: 'beach left 2', 'beach 2', 'beach'."""

from __future__ import annotations

import re

from wildride_tui.files.names import caseless
from wildride_tui.files.reading.faults import Faults, Where
from wildride_tui.layout.pieces import LANES
from wildride_tui.layout.road import Leg, Road, space_name
from wildride_tui.phrases import counted, did_you_mean, listed, quote

SPACE = re.compile(r"(.+) (\S+) ([0-9]+)")
ROW = re.compile(r"(.+) ([0-9]+(?:\.[0-9]+)?)")


class Places:
    """Each look-up gives None for a name that is not on the road, and adds the fault."""

    def __init__(self, road: Road, faults: Faults) -> None:
        self.road = road
        self.faults = faults
        self.legs = {caseless(leg.piece.name): leg for leg in road.legs[:-1]}

    def part(self, place: str, where: Where) -> str | None:
        """The road's own spelling of the name of a space."""
        match = SPACE.fullmatch(place)
        if not match:
            example = quote(self.road.spaces[0].name)
            fix = f"Name a piece, a lane and a number, as in {example}."
            self.faults.add(where, f"{quote(place)} is not the name of a space.", fix)
            return None
        return self._part(match, where)

    def space(self, place: str, where: Where) -> int | None:
        part = self.part(place, where)
        return None if part is None else self.road.ids[part]

    def line(self, place: str, where: Where) -> float | None:
        """How far along the road lies the end of a piece, of one of its rows, or of a space."""
        whole, row = self.legs.get(caseless(place)), ROW.fullmatch(place)
        leg = self.legs.get(caseless(row[1])) if row else None
        if whole and leg:
            cause = f"{quote(place)} is both a piece and a row of {quote(leg.piece.name)}."
            self.faults.add(where, cause, "Rename one of the two.")
        elif whole:
            return float(whole.back + whole.piece.rows)
        elif leg and row:
            if float(row[2]) <= leg.piece.rows:
                return leg.back + float(row[2])
            fix = f"{quote(leg.piece.name)} has {counted(leg.piece.rows, 'row')}."
            self.faults.add(where, f"{quote(place)} is off the road.", fix)
        elif (match := SPACE.fullmatch(place)) and caseless(match[1]) in self.legs:
            part = self._part(match, where)
            return None if part is None else self.road.spaces[self.road.ids[part]].front
        else:
            self._leg(row[1] if row else place, where)
        return None

    def _part(self, match: re.Match[str], where: Where) -> str | None:
        leg, lane = self._leg(match[1], where), match[2].casefold()
        if not leg:
            return None
        piece, lanes = leg.piece, [LANES[lane] for lane in leg.piece.lanes]
        if lane not in LANES:
            fix = did_you_mean(lane, lanes)
        elif lane not in lanes:
            fix = f"In {quote(piece.name)}, use {listed(lanes)}."
        elif (name := space_name(piece, LANES.index(lane), int(match[3]))) in self.road.parts:
            return name
        else:
            fix = f"That lane's spaces run from 1 to {len(piece.edges(LANES.index(lane)))}."
        self.faults.add(where, f"{quote(match[0])} is off the road.", fix)
        return None

    def _leg(self, name: str, where: Where) -> Leg | None:
        leg = self.legs.get(caseless(name))
        if not leg:
            names = (leg.piece.name for leg in self.legs.values())
            fix = did_you_mean(name, names, "Use the name of a piece under 'road'.")
            self.faults.add(where, f"The road has no piece called {quote(name)}.", fix)
        return leg
