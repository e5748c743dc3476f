"""What a puzzle can ask for. An aim scores each way that a turn can end, and higher is better.

A goal is an aim at the best score that the right card allows, so it cannot be overshot.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wildride_tui.demos.checking import stuck_behind, worst_position
from wildride_tui.puzzles.positions import Position
from wildride_tui.rules.cards import Car
from wildride_tui.rules.events import CarMoved
from wildride_tui.rules.powers import wilds_name_any_car
from wildride_tui.rules.track import FINISH, Animal
from wildride_tui.rules.traffic import Blocker, Traffic
from wildride_tui.rules.turn import Turn
from wildride_tui.words.text import ORDINALS

REACH = 6
"""Steps within which something is near enough to matter in one turn."""


class Ending(NamedTuple):
    moves: tuple[CarMoved, ...]
    traffic: Traffic
    """After the animals have moved."""


class Goal(NamedTuple):
    title: str
    wording: tuple[str | Blocker, ...]
    """The parts of a command, with no capital or full stop. The task puts in the cars' names."""
    expect: dict[str, Any]
    """As a demo file has it."""
    star: int | None = None


def may_yet_move(car: Car, turn: Turn) -> bool:
    card = turn.play.card
    by_wild = not card.speed_of(car) or wilds_name_any_car(turn.seat, turn.teams)
    named = [card.lines[line].car for line in turn.lines]
    return car in named or (by_wild and None in named)


@dataclass(frozen=True)
class Aim(ABC):
    car: Car
    least: float = field(default=1, kw_only=True)
    """The lowest score that is worth asking for."""

    @abstractmethod
    def score(self, end: Ending) -> float: ...

    @abstractmethod
    def goal(self, end: Ending) -> Goal:
        """The goal of scoring as well as this ending does."""

    def decided(self, turn: Turn) -> bool:
        """Whether the rest of the card can make no difference that matters."""
        return not may_yet_move(self.car, turn)


class GetHome(Aim):
    def score(self, end: Ending) -> float:
        return self.car in end.traffic.places

    def goal(self, end: Ending) -> Goal:
        expect = {"cars": {self.car: end.traffic.track.names[FINISH]}}
        return Goal("Get home", ("get ", self.car, " over the finish line"), expect)


class MoveUp(Aim):
    def score(self, end: Ending) -> float:
        return -worst_position(self.car, end.traffic)

    def goal(self, end: Ending) -> Goal:
        car, place = self.car, worst_position(self.car, end.traffic)
        expect = {"position": {self.car: place}}
        if place > 1:
            return Goal("Move up", ("get ", car, f" up into {ORDINALS[place - 1]} place"), expect)
        return Goal("Take the lead", ("put ", car, " ahead of every other car"), expect)

    def decided(self, turn: Turn) -> bool:
        return super().decided(turn) and self.score(Ending(turn.moves, turn.traffic)) < self.least


@dataclass(frozen=True)
class Overtake(Aim):
    rival: Car

    def score(self, end: Ending) -> float:
        return end.traffic.position(self.car) < end.traffic.position(self.rival)

    def goal(self, end: Ending) -> Goal:
        wording = ("put ", self.car, " ahead of ", self.rival)
        return Goal("Overtake", wording, {"order": [self.car, self.rival]})

    def decided(self, turn: Turn) -> bool:
        behind = not self.score(Ending(turn.moves, turn.traffic))
        return super().decided(turn) and (behind or not may_yet_move(self.rival, turn))


class GoFar(Aim):
    def score(self, end: Ending) -> float:
        space = end.traffic.cars.get(self.car, FINISH)
        return -end.traffic.track.distance[space]

    def goal(self, end: Ending) -> Goal:
        if self.car in end.traffic.places:
            return GetHome(self.car).goal(end)
        space = end.traffic.cars[self.car]
        expect = {"cars": {self.car: end.traffic.track.names[space]}}
        return Goal("Reach the star", ("get ", self.car, " to the star"), expect, space)


class Jump(Aim):
    def score(self, end: Ending) -> float:
        own = (move for move in end.moves if move.car is self.car)
        return sum(len(move.ramps_jumped(end.traffic.track)) for move in own)

    def goal(self, end: Ending) -> Goal:
        jumps = int(self.score(end))
        ramps = "a ramp" if jumps == 1 else f"{jumps} ramps"
        title = "Take the ramp" if jumps == 1 else "Ramp after ramp"
        return Goal(title, ("jump ", self.car, f" over {ramps}"), {"jumps": {self.car: jumps}})


class Waste(Aim):
    def score(self, end: Ending) -> float:
        return sum(move.route.lost for move in end.moves if move.car is self.car)

    def goal(self, end: Ending) -> Goal:
        lost = int(self.score(end))
        wording = ("make ", self.car, f" lose {lost} steps in a jam")
        return Goal("Waste a move", wording, {"lost": {self.car: lost}})


@dataclass(frozen=True)
class Trap(Aim):
    blocker: Blocker

    def score(self, end: Ending) -> float:
        return self.blocker in stuck_behind(self.car, end.traffic)

    def goal(self, end: Ending) -> Goal:
        blocker = self.blocker
        wording = ("trap ", self.car, " right behind ", blocker, ", with no step open")
        written = blocker.name if isinstance(blocker, Animal) else blocker.value
        return Goal("Set a trap", wording, {"stuck": {self.car: written}})

    def decided(self, turn: Turn) -> bool:
        """True once the car has stopped somewhere that the blocker can no longer block."""
        blocker, traffic = self.blocker, turn.traffic
        if isinstance(blocker, Animal):
            spaces = [perch.space for perch in blocker.perches]
        elif may_yet_move(blocker, turn):
            return False
        else:
            spaces = [traffic.cars.get(blocker, FINISH)]
        steps = traffic.track.steps[traffic.cars.get(self.car, FINISH)]
        return super().decided(turn) and not any(step.to in spaces for step in steps)


def _steps_between(space: int, ahead: int, position: Position) -> float:
    distance = position.traffic.track.distance
    return distance[space] - distance[ahead]


def _in_reach(car: Car, space: int, position: Position, steps: int = REACH) -> bool:
    return 0 <= _steps_between(position.traffic.cars[car], space, position) <= steps


def _ahead(position: Position) -> list[Car]:
    """The rivals that there is a hope of catching."""
    traffic, own = position.traffic, position.own
    ahead = (car for car in position.rivals if traffic.front(car) > traffic.front(own))
    return [car for car in ahead if _in_reach(own, traffic.cars[car], position)]


def _in_traffic(position: Position) -> bool:
    """Whether some rival is near enough to get in the way."""
    cars = position.traffic.cars
    gaps = (_steps_between(cars[position.own], cars[car], position) for car in position.rivals)
    return any(-2 <= gap <= 4 for gap in gaps)


def getting_home(position: Position) -> list[Aim]:
    near = _in_reach(position.own, FINISH, position)
    return [GetHome(position.own)] if near and _in_traffic(position) else []


def leading(position: Position) -> list[Aim]:
    ahead = position.traffic.position(position.own) - 1
    return [MoveUp(position.own, least=-1)] if 0 < ahead == len(_ahead(position)) else []


def moving_up(position: Position) -> list[Aim]:
    two_up = position.traffic.position(position.own) - 2
    return [MoveUp(position.own, least=-two_up)] if len(_ahead(position)) >= 2 else []


def overtaking(position: Position) -> list[Aim]:
    return [Overtake(position.own, rival) for rival in _ahead(position)]


def going_far(position: Position) -> list[Aim]:
    traffic = position.traffic
    three_on = traffic.track.distance[traffic.cars[position.own]] - 3
    return [GoFar(position.own, least=-three_on)] if _in_traffic(position) else []


def jumping(position: Position) -> list[Aim]:
    ramps = position.traffic.track.ramps
    near = any(_in_reach(position.own, ramp.takeoff, position, 5) for ramp in ramps)
    return [Jump(position.own)] if near else []


def wasting(position: Position) -> list[Aim]:
    return [Waste(rival, least=3) for rival in position.rivals]


def trapping(position: Position) -> list[Aim]:
    """Behind an animal; or on a board with none, behind the solver's own car."""
    traffic = position.traffic
    blockers: list[tuple[Blocker, int]] = [(a, perch.space) for a, perch in traffic.animals()]
    if not traffic.track.animals:
        blockers = [(position.own, traffic.cars[position.own])]
    return [
        Trap(rival, blocker)
        for rival in position.rivals
        for blocker, space in blockers
        if _in_reach(rival, space, position) and not stuck_behind(rival, traffic)
    ]


Theme = Callable[[Position], list[Aim]]
"""The aims of one sort that a position may hold."""
