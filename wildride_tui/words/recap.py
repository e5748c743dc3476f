"""What has happened since a player's last turn. It is told from events, so it holds no secret."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wildride_tui.rules.cards import Car
from wildride_tui.rules.events import AnimalMoved, BetsOpened, CardPlayed, CarMoved, Event
from wildride_tui.rules.track import Track
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.view import View
from wildride_tui.words.narration import narrate
from wildride_tui.words.options import brief_moves
from wildride_tui.words.text import (
    LETTERS,
    ORDINALS,
    Words,
    car_name,
    chip,
    money,
    short_name,
    strong,
)


class TurnTaken(NamedTuple):
    card: CardPlayed
    moves: list[CarMoved]


class Recap(NamedTuple):
    headlines: list[Words]
    """Finishes, a new leader, bets and animals: what must not be missed."""
    turns: list[TurnTaken]
    came_from: Mapping[Car, int]
    """Where each car that has moved stood before."""
    heading: str


def recap(before: Traffic, events: Sequence[Event], now: View, names: Sequence[str]) -> Recap:
    turns: list[TurnTaken] = []
    finishes: list[Words] = []
    others: list[Words] = []
    for event in events:
        if isinstance(event, CardPlayed):
            turns.append(TurnTaken(event, []))
        elif isinstance(event, CarMoved) and turns:
            turns[-1].moves.append(event)
            if event.place:
                finishes.append(finish_words(event.car, event.place, now, names))
        elif isinstance(event, AnimalMoved | BetsOpened):
            others.append(narrate(event, names, before.track))
    heading = "Since your last turn" if len(turns) < len(now.played) else "The race so far"
    moved = {car: at for car, at in before.cars.items() if now.traffic.cars.get(car, at) != at}
    return Recap([*finishes, *_new_leader(before, now.traffic), *others], turns, moved, heading)


def finish_words(car: Car, place: int, view: View, names: Sequence[str]) -> Words:
    owner, prize = view.teams.owners.get(car), view.rules.prizes[place - 1]
    feat = " wins the race" if place == 1 else f" finishes {ORDINALS[place - 1]}"
    earns = "." if owner is None or not prize else f": {money(prize)} for {names[owner]}."
    return [car_name(car), strong(feat, "accent"), earns]


def _new_leader(before: Traffic, after: Traffic) -> list[Words]:
    leaders = [car for car in after.cars if after.position(car) == 1]
    if len(leaders) != 1 or before.position(leaders[0]) == 1:
        return []
    return [[car_name(leaders[0]), " now leads."]]


def turn_in_full(turn: TurnTaken, names: Sequence[str], track: Track) -> list[Words]:
    events: list[Event] = [turn.card, *turn.moves]
    return [narrate(event, names, track) for event in events]


def turn_in_brief(
    turn: TurnTaken, names: Sequence[str], longest: int = 12, *, tight: bool = False
) -> Words:
    moves = brief_moves(turn.moves)
    if tight:  # Each move is one chip: its letter, its steps, and ! if it was blocked.
        moves = [
            chip(m.car, f"{LETTERS[m.car]}{len(m.route.path)}{'!' if m.route.lost else ''}")
            for m in turn.moves
        ]
    return [strong(short_name(names[turn.card.seat], longest)), " ", *moves]
