"""Moving a highlight about the track with the arrows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

from wildride_tui.art.close_up.strip import strip_of
from wildride_tui.layout.board import Board
from wildride_tui.layout.pieces import Point
from wildride_tui.rules.track import FINISH, Ramp

T = TypeVar("T")


def nearest_towards(places: Mapping[T, Point], here: T, dx: int, dy: int) -> T | None:
    """The place that an arrow most plainly points to, if any lies that way."""
    x0, y0 = places[here]

    def offsets(place: T) -> tuple[float, float]:
        x, y = places[place][0] - x0, places[place][1] - y0
        return x * dx + y * dy, abs(x * dy + y * dx)

    ahead = [place for place in places if offsets(place)[0] > 0.3]
    return min(ahead, key=lambda place: offsets(place)[0] + 3 * offsets(place)[1], default=None)


def places_on(board: Board, *, straight: bool) -> dict[int | Ramp, Point]:
    """Where each space and ramp is to the eye: on the whole track, or pulled `straight`."""
    boxes = strip_of(board.track, 8).boxes

    def centre(space: int) -> Point:
        x, y, width, height = boxes[space]
        return ((x + width / 2) / 4, (y + height / 2) / 2) if straight else board.road.centre(space)

    spaces = (*range(len(board.track.spaces)), FINISH)
    places: dict[int | Ramp, Point] = {space: centre(space) for space in spaces}
    for ramp in board.track.ramps:
        (x0, y0), (x1, y1) = centre(ramp.takeoff), centre(ramp.landing)
        part = 2 / max(abs(x1 - x0), abs(y1 - y0), 4)
        places[ramp] = x0 + (x1 - x0) * part, y0 + (y1 - y0) * part
    return places


class Pointer:
    """Stands on any space or ramp of a board."""

    def __init__(self, board: Board, start: int) -> None:
        self.board = board
        self.at: int | Ramp = start

    def move(self, dx: int, dy: int, *, straight: bool) -> None:
        place = nearest_towards(places_on(self.board, straight=straight), self.at, dx, dy)
        self.at = self.at if place is None else place

    def next_ramp(self) -> None:
        ramps = self.board.track.ramps
        later = ramps[ramps.index(self.at) + 1 :] if isinstance(self.at, Ramp) else ()
        self.at = next(iter([*later, *ramps]), self.at)
