"""A stretch of track in plain text, pulled straight so that it always reads from left to right.

Bends drawn in characters are hard to follow. Every space keeps its lane and its edges, so two
spaces touch in the figure just when they do on the board.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from copy import copy
from functools import lru_cache
from itertools import groupby
from textwrap import dedent

from wildride_tui.art.canvas import Box
from wildride_tui.art.diagram import diagram
from wildride_tui.art.look import PLAIN
from wildride_tui.art.scene import Scene
from wildride_tui.art.terrain import terrain_of
from wildride_tui.layout.board import Board, Scenery
from wildride_tui.layout.pieces import Bend, Straight
from wildride_tui.layout.road import Road
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic
from wildride_tui.words.text import LETTERS

PAGE_WIDTH = 78
FRAMINGS = ((2, 1.0), (2, 0.0), (1, 1.0), (1, 0.0))
"""Best first: the scale, and how many rows of road show behind and ahead of what matters."""
WORD = re.compile(r"[^\W_]{3,}( \d)?")
OVERHANG = 16
"""How far a word that is cut by the figure's edge may reach beyond it."""


def figure(
    board: Board, traffic: Traffic, labels: Mapping[int, str], about: Collection[int]
) -> str:
    """The road from the first of the spaces `about` to the last, as large as the page allows."""
    board = _straightened(board)
    for scale, rows in FRAMINGS:
        left, right = _columns(board, about, scale, rows)
        if right - left <= PAGE_WIDTH:
            break
    scene = _scene(board, traffic, labels, scale, range(left, right))
    starts = range(left, right, PAGE_WIDTH)
    return "\n\n".join(_strip(board, scene, scale, x, min(x + PAGE_WIDTH, right)) for x in starts)


@lru_cache(maxsize=8)
def _straightened(board: Board) -> Board:
    pieces = [
        Straight(piece.name, piece.rows, piece.lanes, spaces=piece.spaces, curved=True)
        if isinstance(piece, Bend)
        else piece._replace(stretch=0)
        for piece, _, _ in board.road.legs[:-1]
    ]
    road = Road(pieces)
    road.join(board.track.spaces)
    track = copy(board.track)
    track.grid = ()  # Its numbers would read as steps.
    return board._replace(track=track, road=road, scenery=Scenery())


def _column(board: Board, along: float, scale: int) -> int:
    return round(board.road.point(max(0, min(along, board.track.length)), 0)[0] * 2 * scale)


def _columns(board: Board, about: Collection[int], scale: int, rows: float) -> tuple[int, int]:
    track = board.track
    spaces = [track.spaces[space] for space in about if space != FINISH] or track.spaces[-1:]
    back = min(space.back for space in spaces) - rows
    front = track.length if FINISH in about else max(space.front for space in spaces) + rows
    finish = 2 * scale * (front >= track.length)
    return _column(board, back, scale), _column(board, front, scale) + 1 + finish


def _scene(
    board: Board, traffic: Traffic, labels: Mapping[int, str], scale: int, columns: range
) -> Scene:
    """Cars are written by name, which reads better on paper than their pictures do."""
    surface, written = terrain_of(board, scale, PLAIN).surface, dict(labels)
    for car, space in traffic.cars.items():
        roomy = surface.box(space, [(len(car) + 2, 1), (1, 1)]).width > 1
        written[space] = car.upper() if roomy else f"[{LETTERS[car]}]"
    # Each animal in sight is given just the one space, so that nothing is marked as its next.
    track = copy(board.track)
    track.animals = tuple(
        animal._replace(perches=(perch,))
        for animal, perch in traffic.animals()
        if round(surface.centre(perch.space)[0]) in columns
    )
    return Scene(Traffic.arrange(track, {}), labels=written)


def _strip(board: Board, scene: Scene, scale: int, left: int, right: int) -> str:
    window = Box(left - OVERHANG, 0, right - left + 2 * OVERHANG, board.road.height * scale)
    rows = diagram(board, scene, PLAIN, scale, window).plain().split("\n")
    road, last = terrain_of(board, scale, PLAIN).surface.cells.space_at, window.width - OVERHANG
    lines = [
        # The last column is a border, and is wanted only where it closes a space on show.
        _cropped(row, OVERHANG, last - ((right - 2, y) not in road))
        for y, row in enumerate(rows)
    ]
    ruler = " " * (OVERHANG + 1) + "".join(_bends(board, scale, left + 1, right))
    return dedent("\n".join(line.rstrip() for line in [*lines, ruler] if line.strip()))


def _cropped(row: str, left: int, right: int) -> str:
    """A word that lies across an edge is kept whole, or left out if it is mostly outside."""
    for word in WORD.finditer(row):
        start, end = word.span()
        if start < left < end:
            left = start if start + end >= 2 * left else end
        if start < right < end:
            right = end if start + end <= 2 * right else start
    return " " * left + row[left:right]


def _bends(board: Board, scale: int, left: int, right: int) -> Iterator[str]:
    """A line to go under the road, which shows where it would bend."""
    curved = [
        range(_column(board, space.back, scale) + 1, _column(board, space.front, scale) + 1)
        for space in board.track.spaces
        if not space.straight
    ]
    for bend, run in groupby(range(left, right), lambda x: any(x in part for part in curved)):
        width = len(list(run))
        yield " bend ".center(width, "~") if bend and width >= 7 else " ~"[bend] * width
