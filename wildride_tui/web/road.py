"""The phone's picture of the road, as SVG: the board's own shape, seen through a window."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import atan2, ceil, degrees, dist
from typing import NamedTuple

from markupsafe import Markup

from wildride_tui.art.animals import animal_colour
from wildride_tui.art.scene import Scene, Trail
from wildride_tui.layout.board import Board
from wildride_tui.layout.pieces import Point
from wildride_tui.layout.road import Road
from wildride_tui.rules.cards import Car
from wildride_tui.rules.track import FINISH, Animal, Perch
from wildride_tui.web.rendering import render
from wildride_tui.words.text import LETTERS

SCALE = 20
"""The picture's whole numbers to one of the board's units, which is the width of a lane."""
NARROWEST, WIDEST, PADDING = 16, 26, 1.6
"""Of the window, in units. Any wider, and a car's letter could not be read."""


class Line(NamedTuple):
    """Across the road."""

    points: str
    label: str
    label_at: Point


def road_picture(board: Board, scene: Scene, own: Sequence[Car], *, whole: bool) -> Markup:
    road, traffic = board.road, scene.traffic
    assert traffic
    wanted = list(_worth_seeing(scene, own))
    picture = render(
        "road.svg",
        window=_numbers((0, 0, road.width, road.height) if whole else _window(road, wanted)),
        ground=_ground(board, scene.bet_lines),
        stops=[
            (_outline(road, space), _centre(road, space), label, space == scene.cursor)
            for space, label in scene.stops.items()
        ],
        route=_points(map(road.centre, scene.route)),
        trails=list(_trails(road, scene.trails, dict(traffic.cars))),
        animals=[_animal(road, *each) for each in traffic.animals()],
        cars=[
            (car, _centre(road, space), *_pose(road, space), space == scene.cursor)
            for car, space in traffic.cars.items()
        ],
        letters=LETTERS,
    )
    return Markup(picture)


def _trails(
    road: Road, trails: Iterable[Trail], cars: dict[Car, int]
) -> Iterator[tuple[Car, str, Point]]:
    """A car that moves twice goes on from where it stopped."""
    for car, path in trails:
        if path:
            yield car, _points(map(road.centre, (cars[car], *path))), _centre(road, path[-1])
            cars[car] = path[-1]


def _animal(road: Road, animal: Animal, perch: Perch) -> dict[str, object]:
    later = animal.perches[animal.perches.index(perch) + 1 :]
    xs, ys = zip(*_corners(road, perch.space), strict=True)
    return {
        "colour": animal_colour(animal.name),
        "name": animal.name,
        "size": round(min((max(xs) - min(xs)) / 2.1, (max(ys) - min(ys)) / 1.2), 1),
        "space": _outline(road, perch.space),
        "centre": _centre(road, perch.space),
        "line": _line(road, perch.line, animal.name),
        "next_space": _outline(road, later[0].space) if later else "",
    }


@lru_cache(maxsize=8)
def _ground(board: Board, bet_lines: bool) -> Markup:
    """All that never moves."""
    road, track = board.road, board.track
    outlines = [_outline(road, space) for space in range(len(road.spaces))]
    ground = render(
        "ground.svg",
        size=(road.width * SCALE, road.height * SCALE),
        scenery=board.scenery,
        scale=SCALE,
        straights="".join(o for space, o in enumerate(outlines) if track.straight[space]),
        bends="".join(o for space, o in enumerate(outlines) if not track.straight[space]),
        finish=_outline(road, FINISH),
        bet_lines=[
            _line(road, along, f"bet {n}")
            for n, along in enumerate(track.bet_lines, 1)
            if bet_lines
        ],
        ramps=[
            (_outline(road, takeoff), _centre(road, takeoff), _centre(road, landing), speed)
            for takeoff, landing, speed in track.ramps
        ],
    )
    return Markup(ground)


# The window


def _worth_seeing(scene: Scene, own: Sequence[Car]) -> Iterator[int]:
    """Spaces, the most important first."""
    assert scene.traffic
    cars = scene.traffic.cars
    if scene.cursor is not None:
        yield scene.cursor
    if scene.stops:
        yield from (*scene.route, *scene.stops)
        yield from (cars[trail.car] for trail in scene.trails[:1])
        return
    for car, path in sorted(scene.trails, key=lambda trail: trail.car not in own):
        yield from (*path[-1:], cars[car])
    if not scene.trails:
        order = sorted(scene.traffic.running_order(), key=lambda car: car not in own)
        yield from (cars[car] for car in order if car in cars)


def _window(road: Road, wanted: Sequence[int]) -> tuple[float, float, float, float]:
    """Twice as wide as it is high, round as many of these spaces as it can hold."""

    def around(points: Sequence[Point]) -> tuple[float, float, float]:
        xs, ys = zip(*points, strict=True)
        width = max(max(xs) - min(xs) + 2 * PADDING, 2 * (max(ys) - min(ys) + 2 * PADDING))
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, max(width, NARROWEST)

    def start(middle: float, size: float, room: float) -> float:
        return (room - size) / 2 if size > room else max(0, min(middle - size / 2, room - size))

    held: list[Point] = []
    for point in map(road.centre, wanted or [FINISH]):
        if around([*held, point])[2] <= WIDEST:
            held.append(point)
    x, y, width = around(held)
    return start(x, width, road.width), start(y, width / 2, road.height), width, width / 2


# Shapes


def _outline(road: Road, space: int) -> str:
    return f"M{_points(_corners(road, space))}z"


def _corners(road: Road, space: int) -> list[Point]:
    if space == FINISH:
        piece, start, _ = road.legs[-1]
        left, right = min(piece.lanes), max(piece.lanes) + 1
        return [piece.point(start, *at) for at in ((0, left), (1, left), (1, right), (0, right))]
    _, left, right, back, front, straight = road.spaces[space]
    parts = 1 if straight else ceil(6 * (front - back))
    alongs = [back + (front - back) * n / parts for n in range(parts + 1)]
    edge = [road.point(along, left) for along in alongs]
    return edge + [road.point(along, right + 1) for along in reversed(alongs)]


def _line(road: Road, along: float, label: str) -> Line:
    lanes = road.legs[road.leg_at(along)].piece.lanes
    ends = road.point(along, min(lanes)), road.point(along, max(lanes) + 1)
    x, y = road.point(along, max(lanes) + 1.7)
    return Line(_points(ends), label, (round(x * SCALE), round(y * SCALE)))


def _pose(road: Road, space: int) -> tuple[int, int]:
    """The angle and the length of a car that stands there."""
    _, left, right, back, front, _ = road.spaces[space]
    tail, nose = (road.point(back + (front - back) * t, (left + right + 1) / 2) for t in (0.1, 0.9))
    angle = degrees(atan2(nose[1] - tail[1], nose[0] - tail[0]))
    return round(angle), round(SCALE * max(1, min(dist(tail, nose), 1.6)))


def _centre(road: Road, space: int) -> Point:
    x, y = road.centre(space)
    return round(x * SCALE), round(y * SCALE)


def _points(points: Iterable[Point]) -> str:
    return _numbers(number for point in points for number in point)


def _numbers(units: Iterable[float]) -> str:
    return " ".join(str(round(each * SCALE)) for each in units)
