"""Boards and games as JSON for outside tools, with nothing hidden. docs/formats.md lists it all."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, assert_never

from wildride_tui.rules.cards import WILD, Card, Hand
from wildride_tui.rules.events import (
    AnimalMoved,
    BetsOpened,
    BetsPlaced,
    BidsShown,
    CardPlayed,
    CardsDrawn,
    CarMoved,
    Event,
    PowerKept,
    RaceEnded,
)
from wildride_tui.rules.game import Game
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.rules.track import FINISH, Track
from wildride_tui.table.race import Race

Json = dict[str, Any]


def export_track(track: Track) -> Json:
    return {
        "name": track.name,
        "spaces": [
            {
                "id": index,
                "name": space.name,
                "front": space.front,
                "straight": space.straight,
                "next": [_space(step.to) for step in track.steps[index] if not step.ramp],
                "between": [[step.to, *step.corner] for step in track.steps[index] if step.corner],
            }
            for index, space in enumerate(track.spaces)
        ],
        "grid": track.grid,
        "bet_lines": track.bet_lines,
        "ramps": [{"from": r.takeoff, "to": r.landing, "speed": r.min_speed} for r in track.ramps],
        "animals": [
            {"name": animal.name, "stops": [perch._asdict() for perch in animal.perches]}
            for animal in track.animals
        ],
    }


def export_race(race: Race, names: Sequence[str]) -> Iterator[Json]:
    start = race.start
    yield {
        "event": "start",
        "board": race.board.track.name,
        "players": names,
        "grid": start.deal.grid,
        "hands": _hands(start.hands),
        **({"piles": _hands(start.piles)} if start.players == 2 else {}),
        "betting": start.rules.betting,
        "squeeze": start.rules.squeeze,
        "powers": start.rules.with_powers,
        "quick": start.rules.quick,
        **({"auction": Bidding.ONE_PASS} if start.auction.lots else {}),
        **({"owners": start.teams.owners} if start.rules.quick else {}),
    }
    for answer in race.answers:
        for event in answer.events:
            yield from _export_event(event, answer.game)


def _export_event(event: Event, game: Game) -> Iterator[Json]:
    match event:
        case BidsShown(lot, cards, _, buyer):
            yield {
                "event": "lot",
                "car": lot.car,
                "power": lot.power,
                "bids": [card and _card(card) for card in cards],
                "seat": buyer,
                "price": None if buyer is None else event.price,
            }
        case PowerKept(seat, power):
            yield {"event": "keep", "seat": seat, "power": power}
        case CardPlayed(seat, play):
            yield {
                "event": "card",
                "seat": seat,
                "card": _card(play.card),
                "reversed": play.reversed,
                "skipped": play.skipped,
            }
        case CarMoved():
            yield {
                "event": "move",
                "car": event.car,
                "line": event.line,
                "by": event.driver,
                "path": [_space(space) for space in event.route.path],
                "bonus": event.route.bonus,
            }
        case AnimalMoved(animal, _, to):
            space = None if to is None else animal.perches[to].space
            yield {"event": "animal", "name": animal.name, "to": space}
        case BetsPlaced(number):
            for bet in sorted(bet for bet in game.bets if bet.number == number):
                yield {"event": "bet", "seat": bet.seat, "car": bet.car}
        case RaceEnded(result):
            yield {
                "event": "end",
                "places": result.places,
                "totals": result.totals,
                "winners": result.winners,
            }
        case CardsDrawn() | BetsOpened():
            pass  # A reader can work these out.
        case _:
            assert_never(event)


def _space(space: int) -> int | str:
    return "finish" if space == FINISH else space


def _card(card: Card) -> list[tuple[str, int]]:
    return [(car or WILD, speed) for car, speed in card.lines]


def _hands(hands: Sequence[Hand]) -> list[list[list[tuple[str, int]]]]:
    return [[_card(card) for card in hand] for hand in hands]
