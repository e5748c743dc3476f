"""Whether cars can get everywhere on a track, and always on to the finish."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from itertools import islice
from math import inf
from typing import NamedTuple

from wildride_tui.files.reading.faults import Faults, Where
from wildride_tui.layout.road import Road
from wildride_tui.phrases import listed, quote
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.movement import step_refusal
from wildride_tui.rules.track import Track
from wildride_tui.rules.traffic import Traffic

MOST_GROUPS = 3000
"""Of animals, smallest first. A real board has a few dozen; a solid herd would have billions."""


class Stand(NamedTuple):
    """An animal on one of its spaces. They sort in the order that cars meet them."""

    back: float
    space: int
    animal: int
    perch: int


def check_ways_through(track: Track, road: Road, loop: bool, faults: Faults) -> None:
    """No space is a dead end or out of reach. Only the first space of such a run is named."""
    grid = [track.spaces[space] for space in track.grid]
    back = min((space.back for space in grid), default=0)
    front = max((space.front for space in grid), default=track.length)
    if len(grid) == len(CARS) and any(space.front <= back for space in track.spaces):
        cause = "so no car can reach the spaces behind it"
        if loop:
            cause = "and on a loop the finish lies just behind its back row"
        fix = "Begin the road with the piece that holds the grid."
        faults.add(("grid",), f"The grid is not at the start of the road, {cause}.", fix)
    entered = {step.to for steps in track.steps for step in steps}
    fix = "Lanes open and close one at a time: put a piece with the middle lane between."
    for index, space in enumerate(track.spaces):
        if all(step.ramp for step in track.steps[index]):
            where = ("road", road.leg_at(space.back))
            faults.add(where, f"{quote(space.name)} is a dead end: no space lies ahead of it.", fix)
        if index not in entered and space.back >= front:
            where = ("road", road.leg_at(space.back))
            faults.add(where, f"No car can reach {quote(space.name)}.", fix)


def check_animals_leave_a_way(track: Track, homes: Mapping[int, Where], faults: Faults) -> None:
    """However the animals stand, a car can drive past them: they move only once one has.

    Each animal is tried alone. A group grows only by one that stands where it still hinders cars.
    """
    stands = sorted(
        Stand(track.spaces[space].back, space, animal, perch)
        for animal, (_, perches) in enumerate(track.animals)
        for perch, (space, _) in enumerate(perches)
    )
    rows = defaultdict(list)
    for index, space in enumerate(track.spaces if stands else ()):
        for row in range(int(space.back), int(space.front) + 1):
            rows[row].append(index)
    groups: list[tuple[Stand, ...]] = [(stand,) for stand in stands]
    closing: set[Stand] = set()
    for group in islice(groups, MOST_GROUPS):
        if not closing.isdisjoint(group):
            continue
        clear = _clear_again(track, group, rows[int(group[0].back)])
        if clear is None:
            closing.update(group)
            who = [
                f"the {track.animals[stand.animal].name} on {quote(track.names[stand.space])}"
                for stand in group
            ]
            cause = f"The road is closed by {listed(who, 'and')}."
            faults.add(homes[group[-1].space], cause, "Leave a lane open all the way past.")
        elif len(groups) < MOST_GROUPS:
            near = stands[bisect_right(stands, group[-1]) : bisect_right(stands, (clear, inf))]
            placed = {stand.animal for stand in group}
            groups.extend((*group, stand) for stand in near if stand.animal not in placed)


def _clear_again(track: Track, group: tuple[Stand, ...], nearby: list[int]) -> float | None:
    """How far along the road cars can be anywhere again, or None if none can pass the group."""
    standing = {stand.animal: stand.perch for stand in group}
    traffic = Traffic.arrange(track, {}, [standing.get(n) for n in range(len(track.animals))])
    fronts, back = track.fronts, group[0].back
    past = max(fronts[stand.space] for stand in group)
    # Sweep down the road, holding the spaces that an empty road offers next and those in reach.
    offered = {space for space in nearby if track.spaces[space].back < back <= fronts[space]}
    reached, swept = set(offered), back
    while offered and (swept < past or not offered <= reached):
        if offered.isdisjoint(reached):
            return None
        space = min(offered, key=fronts.__getitem__)
        offered.remove(space)
        swept = fronts[space]
        for step in track.steps[space]:
            if not step.ramp:
                offered.add(step.to)
                if space in reached and not step_refusal(CARS[0], step, 0, traffic):
                    reached.add(step.to)
    return swept
