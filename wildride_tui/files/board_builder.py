"""From a board file to a Board."""

from __future__ import annotations

from wildride_tui.files.board_format import BoardFile, PerchEntry, PieceEntry
from wildride_tui.layout.board import Board, Patch, Prop, Scenery
from wildride_tui.layout.pieces import LANES, Bend, Piece, Straight
from wildride_tui.layout.road import Road
from wildride_tui.rules.track import Animal, Perch, Ramp, Track


def build_board(file: BoardFile) -> Board:
    pieces = [_piece(entry, number) for number, entry in enumerate(file.road, 1)]
    perches = [perch for animal in file.animals for perch in animal.spaces]
    road = Road(pieces, [(p.space, p.through) for p in perches if p.through], file.heading)

    def line(place: str) -> float:
        """'beach 2' is the front edge of that piece's second row; 'beach' is its end."""
        name, _, row = place.partition(" ")
        leg = next(leg for leg in road.legs if leg.piece.name == name)
        return float(leg.back + (int(row) if row else leg.piece.rows))

    def perch(entry: PerchEntry) -> Perch:
        space = road.ids[entry.space]
        return Perch(space, line(entry.line) if entry.line else road.spaces[space].front)

    track = Track(
        file.name,
        road.spaces,
        grid=[road.ids[name] for name in file.grid],
        bet_lines=[line(place) for place in file.bet_lines],
        ramps=[Ramp(road.ids[r.takeoff], road.ids[r.landing], r.speed) for r in file.ramps],
        animals=[Animal(a.name, tuple(map(perch, a.spaces))) for a in file.animals],
    )
    scenery = Scenery(
        file.scenery.ground,
        tuple(Patch(patch.kind, *patch.at, *patch.size) for patch in file.scenery.patches),
        tuple(Prop(prop.kind, *prop.at) for prop in file.scenery.props),
    )
    return Board(track, road, scenery, file.about, file.loop)


def _piece(entry: PieceEntry, number: int) -> Piece:
    name = entry.name or str(number)
    lanes = tuple(sorted(map(LANES.index, entry.lanes)))
    if entry.straight:
        stagger = tuple(map(LANES.index, entry.stagger))
        return Straight(name, entry.straight, lanes, stagger, entry.stretch)
    side = 1 if (entry.bend or entry.hairpin) == "right" else -1
    # The file lists a bend's spaces from the inside out.
    spaces = entry.spaces[::-side]
    return Bend(name, side, 2 if entry.hairpin else 1, lanes, spaces, entry.radius)
