"""Whether cars can get everywhere on a track, and always on to the finish."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations

from wildride_tui.files.faults import Faults, Where, listed, quote
from wildride_tui.layout.road import Road
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.movement import step_refusal
from wildride_tui.rules.track import Track
from wildride_tui.rules.traffic import Traffic

Stand = tuple[int, int]
"""An animal on one of its spaces, by the index of each."""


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
    """However the animals stand, a car can drive past them: they move only once one has."""
    rows = defaultdict(list)
    for index, space in enumerate(track.spaces if track.animals else ()):
        for row in range(int(space.back), int(space.front) + 1):
            rows[row].append(index)
    closing: set[Stand] = set()
    for group in _neighbours(track):
        if closing.isdisjoint(group) and not _passable(track, group, rows):
            closing.update(group)
            spaces = [_space(track, stand) for stand in group]
            who = [
                f"the {track.animals[animal].name} on {quote(track.names[space])}"
                for (animal, _), space in zip(group, spaces, strict=True)
            ]
            cause = f"The road is closed by {listed(who, 'and')}."
            faults.add(homes[spaces[-1]], cause, "Leave a lane open all the way past.")


def _space(track: Track, stand: Stand) -> int:
    return track.animals[stand[0]].perches[stand[1]].space


def _neighbours(track: Track) -> Iterator[tuple[Stand, ...]]:
    """Each animal alone, then each two or three that can stand in a chain along the road."""
    spaces = {
        (animal, perch): track.spaces[space]
        for animal, (_, perches) in enumerate(track.animals)
        for perch, (space, _) in enumerate(perches)
    }
    stands = sorted(spaces, key=lambda stand: spaces[stand].back)
    touching: dict[Stand, list[Stand]] = {stand: [] for stand in stands}
    pairs = []
    for index, stand in enumerate(stands):
        yield (stand,)
        for later in range(index + 1, len(stands)):
            other = stands[later]
            if spaces[other].back > spaces[stand].front:
                break
            if other[0] != stand[0]:
                pairs.append((stand, other))
                touching[stand].append(other)
                touching[other].append(stand)
    yield from pairs
    for stand, others in touching.items():
        yield from ((a, stand, b) for a, b in combinations(others, 2) if a[0] != b[0])


def _passable(track: Track, group: tuple[Stand, ...], rows: Mapping[int, list[int]]) -> bool:
    """`rows` holds the spaces that touch each row of the road."""
    standing = dict(group)
    traffic = Traffic.arrange(track, {}, [standing.get(n) for n in range(len(track.animals))])
    blocked = [track.spaces[_space(track, stand)] for stand in group]
    back, front = min(space.back for space in blocked), max(space.front for space in blocked)
    reached = [n for n in rows[int(back)] if track.spaces[n].back < back <= track.fronts[n]]
    seen = set(reached)
    while reached:
        space = reached.pop()
        if track.fronts[space] > front:
            return True
        for step in track.steps[space]:
            if step.to not in seen and not step_refusal(CARS[0], step, 0, traffic):
                seen.add(step.to)
                reached.append(step.to)
    return not seen
