"""What a run of events did to each car. It is read from events, so it holds no secret."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wildride_tui.rules.cards import Car
from wildride_tui.rules.events import AnimalMoved, CardPlayed, CarMoved, Event
from wildride_tui.rules.movement import open_steps
from wildride_tui.rules.track import Animal
from wildride_tui.rules.traffic import Traffic


class Step(NamedTuple):
    """One move of a car or an animal."""

    move: CarMoved | AnimalMoved
    seat: int
    """Whose card it was."""
    before: Traffic
    after: Traffic


class Change(NamedTuple):
    """One car's part in a run of events."""

    car: Car
    moves: list[tuple[int, CarMoved]]
    """Its own, each with the seat whose card it was."""
    before: Traffic
    after: Traffic
    passed: dict[Car, int]
    """The cars still racing that it was behind and is now ahead of, and on whose card."""
    boxed_in_by: int | Animal | None
    """The seat that steered, or the animal that moved, if that has left it no step to take."""

    @property
    def place(self) -> int | None:
        return self.moves[-1][1].place if self.moves else None

    @property
    def steps(self) -> int:
        return sum(len(move.route.path) for _, move in self.moves)

    @property
    def jumps(self) -> int:
        return sum(len(move.ramps_jumped(self.after.track)) for _, move in self.moves)

    @property
    def lost(self) -> int:
        return sum(move.route.lost for _, move in self.moves)


def last_turn(events: Sequence[Event]) -> Sequence[Event]:
    """The latest card that has moved a car, and all that followed."""
    moved = max((n for n, event in enumerate(events) if isinstance(event, CarMoved)), default=0)
    cards = (n for n, event in enumerate(events[:moved]) if isinstance(event, CardPlayed))
    return events[max(cards, default=len(events)) :]


def since_turn_of(seat: int, events: Sequence[Event]) -> Sequence[Event]:
    """From the card after this seat's last. If those moved no car, the latest that did."""
    cards = [(n, event.seat) for n, event in enumerate(events) if isinstance(event, CardPlayed)]
    own = max((n for n, player in cards if player == seat), default=-1)
    later = [n for n, _ in cards if n > own]
    since = events[later[0] :] if later else ()
    return since if any(isinstance(event, CarMoved) for event in since) else last_turn(events)


def changes(events: Sequence[Event], after: Traffic) -> list[Change]:
    """For each car that was racing, in running order. The events begin with a card."""
    steps = list(_steps(events, before := _wound_back(events, after)))
    return [
        Change(
            car,
            [(s.seat, s.move) for s in steps if isinstance(s.move, CarMoved) and s.move.car is car],
            before,
            after,
            _passed(car, steps, before, after),
            _boxed_in_by(car, steps, after),
        )
        for car in after.running_order()
        if car in before.cars
    ]


def _wound_back(events: Sequence[Event], after: Traffic) -> Traffic:
    cars, perches = dict(after.cars), list(after.perches)
    for event in reversed(events):
        if isinstance(event, CarMoved):
            cars[event.car] = event.start
        elif isinstance(event, AnimalMoved):
            perches[after.track.animals.index(event.animal)] = event.start
    places = [car for car in after.places if car not in cars]
    return Traffic.arrange(after.track, cars, perches, places, after.squeeze)


def _steps(events: Sequence[Event], traffic: Traffic) -> Iterator[Step]:
    for event in events:
        before = traffic
        if isinstance(event, CardPlayed):
            seat = event.seat
        elif isinstance(event, CarMoved):
            traffic = before.with_car(event.car, event.route.stop)
            yield Step(event, seat, before, traffic)
        elif isinstance(event, AnimalMoved):
            traffic = before.with_animal(event.animal, event.to)
            yield Step(event, seat, before, traffic)


def _passed(car: Car, steps: Sequence[Step], before: Traffic, after: Traffic) -> dict[Car, int]:
    return {
        other: next(s.seat for s in reversed(steps) if s.before.front(car) <= s.before.front(other))
        for other in after.running_order()
        if before.front(car) < before.front(other) and after.front(car) > after.front(other)
    }


def _boxed_in_by(car: Car, steps: Sequence[Step], after: Traffic) -> int | Animal | None:
    fastest = max((ramp.min_speed for ramp in after.track.ramps), default=1)

    def is_free(traffic: Traffic) -> bool:
        return car not in traffic.cars or bool(open_steps(car, traffic.cars[car], fastest, traffic))

    if is_free(after):
        return None
    move = next((step.move for step in reversed(steps) if is_free(step.before)), None)
    return move.driver if isinstance(move, CarMoved) else move and move.animal
