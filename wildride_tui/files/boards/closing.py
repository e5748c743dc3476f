"""Closing a loop: by stretching its straights, or by telling its maker what would."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from wildride_tui.files.boards.format import LARGEST_RADIUS
from wildride_tui.files.reading.faults import Faults
from wildride_tui.layout.pieces import ROW_LENGTH, Bend, Piece, Point, Pose, Straight
from wildride_tui.layout.road import HEADINGS, Road
from wildride_tui.phrases import counted, listed, quote

COMPASS = {step: name for name, step in HEADINGS.items()}
MOST_BENDS_TRIED = 12


def stretched_to_close(road: Road, elastic: list[int]) -> list[Piece]:
    """The elastic straights that run the right way share each shortfall."""
    pieces = [leg.piece for leg in road.legs[:-1]]
    for way, units in _shortfalls(road.gap):
        helpers = [item for item in _straights(road, way).items() if item[0] in elastic]
        for number, (index, piece) in enumerate(helpers):
            pieces[index] = piece._replace(stretch=(units + number) // len(helpers))
    return pieces


def check_closed(road: Road, faults: Faults) -> None:
    where = ("road", len(road.legs) - 2)
    start, end = _heading(road.legs[0].start), _heading(road.end)
    if start != end:
        turns = sum(p.side * p.quarters for p, _, _ in road.legs if isinstance(p, Bend))
        cause = f"The loop does not close: it starts heading {start} and ends heading {end}."
        total = f"{counted(abs(turns), 'quarter turn')} {'right' if turns > 0 else 'left'}"
        faults.add(where, cause, f"Its bends come to {total}, and must come to 4.")
    elif shortfalls := _shortfalls(road.gap):
        moves = listed([f"{counted(units, 'unit')} {way}" for way, units in shortfalls], "and")
        cause = f"The loop does not close: its start lies {moves} of its end."
        changes = _cure(road, adding=False) or _cure(road, adding=True)
        fix = listed(changes, "and") if changes else "change the 'radius' of its bends"
        faults.add(where, cause, f"To close it, {fix}.")


def _heading(pose: Pose) -> str:
    return COMPASS[pose.dx, pose.dy]


def _shortfalls(gap: Point) -> list[tuple[str, int]]:
    """Each way that the end of the road must move to meet its start, and by how many units."""
    ways = [(way, round(gap[0] * dx + gap[1] * dy)) for way, (dx, dy) in HEADINGS.items()]
    return [(way, units) for way, units in ways if units > 0]


def _straights(road: Road, way: str) -> dict[int, Straight]:
    return {
        index: piece
        for index, (piece, start, _) in enumerate(road.legs[:-1])
        if isinstance(piece, Straight) and _heading(start) == way
    }


def _cure(road: Road, *, adding: bool) -> list[str] | None:
    """Changes that close the loop: to straights, or else to one radius too.

    `adding` allows new straights, which change the race.
    """
    if changes := _cure_by_straights(road, road.gap, adding):
        return changes
    cures = [
        [radius, *rest]
        for radius, gap in _other_radii(road)
        if (rest := _cure_by_straights(road, gap, adding)) is not None
    ]
    return min(cures, key=len, default=None)


def _cure_by_straights(road: Road, gap: Point, adding: bool) -> list[str] | None:
    changes = []
    for way, units in _shortfalls(gap):
        dx, dy = HEADINGS[way]
        against = [s for s in _straights(road, COMPASS[-dx, -dy]).values() if s.stretch >= units]
        joints = [leg for leg, then in pairwise(road.legs) if _heading(then.start) == way]
        if against:
            piece = against[0]
            changes.append(f"give {quote(piece.name)} 'stretch: {piece.stretch - units}'")
        elif along := _straights(road, way).values():
            piece = max(along, key=lambda straight: straight.rows)
            changes.append(f"give {quote(piece.name)} 'stretch: {piece.stretch + units}'")
        elif adding and joints and units >= ROW_LENGTH:
            rows, stretch = divmod(units, ROW_LENGTH)
            straight = f"straight: {rows}, stretch: {stretch}" if stretch else f"straight: {rows}"
            changes.append(f"add '{straight}' after {quote(joints[0].piece.name)}")
        else:
            return None
    return changes


def _other_radii(road: Road) -> Iterator[tuple[str, Point]]:
    """Changes to one bend, each with the gap left. Wider ones come first: they hide no space."""
    bends = [(bend, start) for bend, start, _ in road.legs if isinstance(bend, Bend)]
    for change in (*range(1, LARGEST_RADIUS + 1), *range(-1, -LARGEST_RADIUS - 1, -1)):
        for bend, start in bends[:MOST_BENDS_TRIED]:
            if 0 <= (radius := bend.radius + change) <= LARGEST_RADIUS:
                old, new = bend.end(start), bend._replace(radius=radius).end(start)
                gap = road.gap[0] + old.x - new.x, road.gap[1] + old.y - new.y
                yield f"give {quote(bend.name)} 'radius: {radius}'", gap
