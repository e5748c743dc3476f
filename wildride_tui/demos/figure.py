"""A stretch of the close-up, in plain text for a page."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from copy import copy
from textwrap import dedent

from wildride_tui.art.canvas import Box
from wildride_tui.art.close_up.picture import close_up
from wildride_tui.art.close_up.strip import Strip, strip_of
from wildride_tui.art.look import PLAIN
from wildride_tui.art.scene import Scene
from wildride_tui.layout.board import Board
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic
from wildride_tui.words.text import LETTERS

PAGE_WIDTH = 78
FRAMINGS = ((9, 8), (9, 0), (7, 0), (5, 0))
"""Best first: the pitch, and how many columns of road show behind and ahead of what matters."""


def figure(
    board: Board, traffic: Traffic, labels: Mapping[int, str], about: Collection[int]
) -> str:
    """The road from the first of the spaces `about` to the last, as large as the page allows."""
    for pitch, margin in FRAMINGS:
        strip = strip_of(board.track, pitch)
        boxes = [strip.boxes[space] for space in about or [FINISH]]
        left = max(0, min(box.x for box in boxes) - 1 - margin)
        right = min(strip.width, max(box.x + box.width for box in boxes) + 1 + margin)
        if right - left <= PAGE_WIDTH:
            break
    scene, parts = _scene(strip, traffic, labels), []
    while left < right - 1:
        end = _cut(strip, left, right)
        parts.append(
            dedent(
                close_up(strip, scene, PLAIN, Box(left, 0, end - left, strip.height)).plain()
            ).strip("\n")
        )
        left = end - 1
    return "\n\n".join(parts)


def _cut(strip: Strip, left: int, right: int) -> int:
    """Where a line of the figure ends: after the last border that the page has room for."""
    if right - left <= PAGE_WIDTH:
        return right
    borders = (x + 1 for x in strip.columns.values() if left < x < left + PAGE_WIDTH)
    return max(borders, default=left + PAGE_WIDTH)


def _scene(strip: Strip, traffic: Traffic, labels: Mapping[int, str]) -> Scene:
    """The scene for plain text, where a car is its name padded with = to fill its space."""
    written = dict(labels)
    for car, space in traffic.cars.items():
        width = strip.boxes[space].width
        written[space] = (car.upper() if len(car) <= width else LETTERS[car]).center(width, "=")
    # Each animal is given just the one space, so that nothing is marked as its next.
    track = copy(strip.track)
    track.animals = tuple(animal._replace(perches=(p,)) for animal, p in traffic.animals())
    return Scene(Traffic.arrange(track, {}), labels=written)
