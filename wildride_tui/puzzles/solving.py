"""Every way to drive a card, by the rules, and what each way scores."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import fsum
from typing import NamedTuple

from wildride_tui.bots.default_driving import default_choice
from wildride_tui.puzzles.goals import Aim, Ending, GetHome
from wildride_tui.puzzles.positions import Position
from wildride_tui.rules.animals import move_animals
from wildride_tui.rules.cards import CARS, Car, Card
from wildride_tui.rules.decisions import Play
from wildride_tui.rules.movement import Route
from wildride_tui.rules.powers import ways_to_play
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.turn import Turn

Steer = Car | Route
Wanted = Mapping[int, float]
"""The least score for some of the aims, by their index."""


class OutOfEffort(Exception):
    pass


class Effort:
    """Work is counted, never timed, so that a slow machine finds the same puzzle as a fast one."""

    def __init__(self, allowed: int) -> None:
        self.left = allowed

    def spend(self, amount: int = 1) -> None:
        self.left -= amount
        if self.left < 0:
            raise OutOfEffort


class Departure(NamedTuple):
    """A choice that is not the one on which the highlight starts."""

    turn: Turn
    choice: Steer
    default: Steer


class Solution(NamedTuple):
    turn: Turn
    """As far as the steering matters."""
    departures: tuple[Departure, ...]

    def ideas(self, aims: Sequence[Aim]) -> int:
        """What the solver must think of: each departure, any line to skip, and a card that moves
        the whole field. To give a wild to the car that the goal is about takes no thought, and to
        turn a card over takes little."""
        named, play = [aim.car for aim in aims], self.turn.play
        departures = sum(departure.choice not in named for departure in self.departures)
        return departures + (play.skipped is not None) + (len(play.card.lines) == len(CARS))


def ending(turn: Turn) -> Ending:
    return Ending(turn.moves, move_animals(turn.before, turn.traffic)[0])


def by_default(turn: Turn, aims: Sequence[Aim]) -> Ending:
    while turn.decision and not all(aim.decided(turn) for aim in aims):
        turn = turn.after(default_choice(turn))
    return ending(turn)


def on_a_clear_road(play: Play, position: Position) -> Ending:
    """The best that the solver's car could hope for. Whichever cars are named before it are out
    of its way, and yet no rival gains any ground."""
    traffic, own, card = position.traffic, position.own, play.card
    first = [card.lines[line].car for line in position.begin(play).lines]
    while first and first[-1] not in (own, None):
        first.pop()
    left = {c: at for c, at in traffic.cars.items() if c is own or c not in first}
    if None in first[:-1]:
        left = {own: traffic.cars[own]}
    cleared = Traffic.arrange(traffic.track, left, traffic.perches)
    end = by_default(position._replace(traffic=cleared).begin(play), [GetHome(own)])
    return Ending(end.moves, traffic.with_car(own, end.traffic.cars.get(own, FINISH)))


class Branch:
    """A turn, and all that can follow from it until the aims are decided."""

    def __init__(self, turn: Turn, aims: Sequence[Aim], effort: Effort) -> None:
        effort.spend()
        self.turn = turn
        options: tuple[Steer, ...] = ()
        if turn.decision and not all(aim.decided(turn) for aim in aims):
            options = turn.decision.options
        self.after = {option: Branch(turn.after(option), aims, effort) for option in options}
        self.best: list[float]
        """For each aim, the most that can still be scored."""
        if options:
            scores = zip(*(branch.best for branch in self.after.values()), strict=True)
            self.best = list(map(max, scores))
        else:
            end = ending(turn)
            self.best = [aim.score(end) for aim in aims]

    @cached_property
    def default(self) -> Steer:
        return default_choice(self.turn)

    def may_meet(self, wanted: Wanted) -> bool:
        """Exact for one aim, or once the card is done. Two aims may yet need different ways."""
        return all(self.best[aim] >= score for aim, score in wanted.items())

    def meets_by_default(self, wanted: Wanted) -> bool:
        if not self.may_meet(wanted):
            return False
        return not self.after or self.after[self.default].meets_by_default(wanted)

    def luck(self, wanted: Wanted) -> float:
        """The chance that steering at random meets the goal."""
        if not self.may_meet(wanted):
            return 0
        chances = [branch.luck(wanted) for branch in self.after.values()]
        # Not sum(), whose rounding changed in Python 3.12.
        return fsum(chances) / len(chances) if chances else 1

    def solutions(self, wanted: Wanted) -> Iterator[Solution]:
        if not self.may_meet(wanted):
            return
        if not self.after:
            yield Solution(self.turn, ())
        for choice, branch in self.after.items():
            for turn, later in branch.solutions(wanted):
                departs = choice != self.default
                here = [Departure(self.turn, choice, self.default)] if departs else []
                yield Solution(turn, (*here, *later))


def solve(card: Card, position: Position, aims: Sequence[Aim], effort: Effort) -> list[Branch]:
    """A branch for each way in which the position's power lets the card be played."""
    plays = ways_to_play(card, position.power)
    return [Branch(position.begin(play), aims, effort) for play in plays]
