"""From the pieces in a board file to a Road that lies flat on the page."""

from __future__ import annotations

from wildride_tui.files.boards.closing import check_closed, stretched_to_close
from wildride_tui.files.boards.format import FURTHEST, BoardFile, PieceEntry
from wildride_tui.files.names import caseless
from wildride_tui.files.reading.faults import Faults, Faulty, Where
from wildride_tui.layout.pieces import LANES, Bend, Piece, Straight
from wildride_tui.layout.road import Road
from wildride_tui.phrases import counted, listed, quote
from wildride_tui.rules.track import FINISH

MOST_SPACES = 5000
SHORTEST_SPACE = 1 / 8
"""In rows. It bounds how many spaces can touch one another, and so the cost of the checks."""
LONGEST_ROAD = 8000
"""In units."""
LARGEST_PICTURE = 100_000
"""In square units."""
KINDS = ("straight", "bend", "hairpin")


def build_road(file: BoardFile, faults: Faults) -> Road:
    """Raises Faulty at once if there is no road to which the rest of the file could refer."""
    names = _names(file, faults)
    made = [_piece(entry, names[n], ("road", n), faults) for n, entry in enumerate(file.road)]
    pieces = [piece for piece in made if piece]
    if len(pieces) < len(made) or not _within_limits(pieces, faults):
        raise Faulty(faults)
    road = Road(pieces, heading=file.heading)
    elastic = [n for n, entry in enumerate(file.road) if entry.stretch == "auto"]
    if elastic and file.loop:
        road = Road(stretched_to_close(road, elastic), heading=file.heading)
    elif elastic:
        cause = "'stretch: auto' closes a loop, and this board is not one."
        faults.add(("road", elastic[0], "stretch"), cause, "Add 'loop: true', or give a number.")
    if max(road.width, road.height) > FURTHEST or road.width * road.height > LARGEST_PICTURE:
        cause = f"The picture is too large: {road.width:,} by {road.height:,} units."
        fix = f"The limit is {FURTHEST:,} a side, and {LARGEST_PICTURE:,} square units."
        faults.add(("road",), cause, fix)
        raise Faulty(faults)
    if file.loop:
        check_closed(road, faults)
    return road


def check_surface(road: Road, faults: Faults) -> None:
    """In the smallest picture, no two pieces share a cell and every space has one."""
    legs: dict[tuple[int, int], int] = {}
    overlaps: dict[int, int] = {}
    drawn = {FINISH}
    for column, row, leg, space in road.samples(2, 1):
        drawn.add(space)
        if (under := legs.setdefault((column, row), leg)) != leg:
            overlaps.setdefault(leg, under)
    last = len(road.legs) - 2
    for leg, under in overlaps.items():
        over = quote(road.legs[leg].piece.name) if leg <= last else "the finish line"
        cause = f"The road overlaps itself: {over} runs over {quote(road.legs[under].piece.name)}."
        fix = "Change the length, stretch or radius of a piece between them."
        faults.add(("road", min(leg, last)), cause, fix)
    hidden = {road.leg_at(s.back): s for n, s in enumerate(road.spaces) if n not in drawn}
    for leg, lost in hidden.items():
        room = "a larger radius" if isinstance(road.legs[leg].piece, Bend) else "more stretch"
        cause = f"There is no room to draw {quote(lost.name)}."
        faults.add(("road", leg), cause, f"Give the piece {room}, or fewer spaces.")


def _names(file: BoardFile, faults: Faults) -> list[str]:
    names: dict[str, str] = {}
    for index, entry in enumerate(file.road):
        name = entry.name or str(index + 1)
        if caseless(name) in names:
            cause = f"Two pieces are called {quote(name)}."
            faults.add(("road", index, "name"), cause, "Give each a name of its own.")
        while caseless(name) in names:
            name += f" ({index + 1})"
        names[caseless(name)] = name
    return list(names.values())


def _piece(entry: PieceEntry, name: str, where: Where, faults: Faults) -> Piece | None:
    kinds = [kind for kind in KINDS if getattr(entry, kind)]
    if len(kinds) != 1:
        cause = f"is both a {listed(kinds, 'and a')}" if kinds else "has no shape"
        fix = "Give it one of 'straight: 3', 'bend: left' and 'hairpin: left'."
        faults.add(where, f"The piece {quote(name)} {cause}.", fix)
        return None
    for key in ("radius",) if entry.straight else ("stagger", "stretch", "curved"):
        if getattr(entry, key) != PieceEntry.model_fields[key].default:
            faults.add((*where, key), f"A {kinds[0]} has no '{key}'.", "Cut it.")
    lanes = tuple(sorted({LANES.index(lane) for lane in entry.lanes}))
    if len(lanes) < len(entry.lanes):
        faults.add((*where, "lanes"), "A lane is listed twice.", "List each once.")
    spaces = entry.spaces
    if len(spaces) != len(lanes) and (spaces or not entry.straight):
        cause = f"{quote(name)} has {counted(len(lanes), 'lane')}, but 'spaces' for {len(spaces)}."
        order = "left to right" if entry.straight else "the inside out"
        fix = f"Give a number for each, from {order}: 'spaces: {[2, 3, 4][: len(lanes)]}'."
        faults.add((*where, "spaces"), cause, fix)
        return None
    if entry.straight:
        stagger = _stagger(entry, (*where, "stagger"), faults)
        stretch = 0 if entry.stretch == "auto" else entry.stretch
        return Straight(name, entry.straight, lanes, stagger, stretch, spaces, entry.curved)
    side = 1 if (entry.bend or entry.hairpin) == "right" else -1
    # The file lists a bend's spaces from the inside out.
    return Bend(name, side, 2 if entry.hairpin else 1, lanes, spaces[::-side], entry.radius)


def _stagger(entry: PieceEntry, where: Where, faults: Faults) -> tuple[int, ...]:
    if entry.stagger and entry.spaces:
        fix = "Keep 'spaces', where a staggered lane is a list such as [1, 2, 2, 1]."
        faults.add(where, "'stagger' and 'spaces' both say how the lanes are divided.", fix)
    for lane in dict.fromkeys(entry.stagger):
        if lane not in entry.lanes:
            cause = f"The {lane} lane is staggered, but it is not open."
            faults.add(where, cause, "Add it to 'lanes', or cut it from 'stagger'.")
    return tuple(map(LANES.index, entry.stagger))


def _within_limits(pieces: list[Piece], faults: Faults) -> bool:
    spaces, length = 0, 0.0
    for index, piece in enumerate(pieces):
        lengths = [front - back for lane in piece.lanes for back, front in piece.edges(lane)]
        if min(lengths) < SHORTEST_SPACE:
            cause = f"{quote(piece.name)} has a space under an eighth of a row long."
            faults.add(("road", index), cause, "Give it more rows, or spaces more alike in length.")
            return False
        spaces += len(lengths)
        length += piece.length
        if spaces > MOST_SPACES or length > LONGEST_ROAD:
            limit = f"{MOST_SPACES:,} spaces" if spaces > MOST_SPACES else f"{LONGEST_ROAD:,} units"
            faults.add(
                ("road", index), f"The road passes the limit of {limit} here.", "Shorten it."
            )
            return False
    return True
