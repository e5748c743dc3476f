"""Writing a position and a played card as a demo has them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from wildride_tui.demos.builder import RIVAL
from wildride_tui.demos.format import GONE
from wildride_tui.rules.cards import Car, Card, Power
from wildride_tui.rules.decisions import Play
from wildride_tui.rules.events import CarMoved
from wildride_tui.rules.track import Track
from wildride_tui.rules.traffic import Traffic
from wildride_tui.words.text import YOU

Written = dict[str, Any]
"""Part of a demo file, before it is validated."""


def written_position(
    traffic: Traffic, own: Car, power: Power | None, hand: Sequence[Card]
) -> Written:
    """The viewer owns one car, and a rival the rest."""
    others = [car for car in (*traffic.places, *traffic.cars) if car is not own]
    return {
        "squeeze": traffic.squeeze,
        "cars": {car: traffic.track.names[space] for car, space in traffic.cars.items()},
        "finished": traffic.places,
        "animals": written_animals(traffic),
        "players": [
            {"name": YOU, "cars": [own], "power": power, "hand": list(map(str, hand))},
            {"name": RIVAL, "cars": others},
        ],
    }


def written_animals(traffic: Traffic) -> Written:
    standing = zip(traffic.track.animals, traffic.perches, strict=True)
    return {animal.name: GONE if perch is None else perch + 1 for animal, perch in standing}


def written_move(play: Play, moves: Sequence[CarMoved], track: Track) -> Written:
    """With every choice spelt out, so that it never depends on the defaults."""
    lines = play.card.lines
    stops: dict[Car, list[str]] = {}
    for move in moves:
        stops.setdefault(move.car, []).append(track.names[move.route.stop])
    return {
        "play": str(play.card),
        "reversed": play.reversed,
        "skip": None if play.skipped is None else lines[play.skipped].car,
        "wilds": [move.car for move in moves if lines[move.line].car is None],
        "stops": stops,
    }
