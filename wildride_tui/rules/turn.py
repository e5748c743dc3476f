"""One card, resolved line by line (R2, R6). All of it is public, so bots may look ahead on it."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from wildride_tui.rules.cards import CARS, Car
from wildride_tui.rules.decisions import Drive, NameCar, Play
from wildride_tui.rules.events import CarMoved
from wildride_tui.rules.movement import Route, blockers, routes
from wildride_tui.rules.powers import bonus_for, driver_of, wilds_name_any_car
from wildride_tui.rules.refusals import NotAllowed, Refusal, name_of
from wildride_tui.rules.teams import Teams
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic

_made = tuple.__new__
"""Makes a named tuple from all its fields, without the cost of its keywords."""


class Turn(NamedTuple):
    """Never changed: each answer gives a new Turn. The card is done when `decision` is None."""

    seat: int
    play: Play
    teams: Teams
    before: Traffic
    traffic: Traffic
    lines: tuple[int, ...]
    """The lines still to resolve, the current one first."""
    moves: tuple[CarMoved, ...]
    decision: NameCar | Drive | None

    @classmethod
    def begin(cls, seat: int, play: Play, teams: Teams, traffic: Traffic) -> Turn:
        order = _line_order(len(play.card.lines), play.reversed, play.skipped)
        return cls(seat, play, teams, traffic, traffic, order, (), None)._go_on(traffic, order, ())

    def after(self, choice: Car | Route) -> Turn:
        """The turn once its decision is answered with one of its options."""
        decision, traffic = self.decision, self.traffic
        if not isinstance(choice, Route):
            return Turn(*self[:-1], self._drive(choice, self.lines[0], traffic))
        assert isinstance(decision, Drive)
        car, stop, driver = decision.car, choice.stop, decision.seat
        now = traffic.with_car(car, stop)
        fields = (
            car,
            decision.line,
            decision.speed,
            driver,
            traffic.cars[car],
            choice,
            blockers(stop, now) if choice.lost else (),
            len(now.places) if stop == FINISH else None,
            self.teams.powers[driver] if choice.bonus or driver != self.seat else None,
        )
        return self._go_on(now, self.lines[1:], (*self.moves, _made(CarMoved, fields)))

    def wild_refusal(self, car: Car) -> Refusal | None:
        """Why the current wild cannot name a car, or None if it can."""
        if car in self._wild_cars(self.traffic, self.moves):
            return None
        if car not in self.traffic.cars:
            return NotAllowed("R6", f"{name_of(car)} is no longer racing.")
        if self.play.card.speed_of(car):
            return NotAllowed("R6", f"{name_of(car)} is on this card; a wild moves another car.")
        return NotAllowed("R6", f"The other wild has moved {name_of(car)} already.")

    def _go_on(self, traffic: Traffic, lines: tuple[int, ...], moves: tuple[CarMoved, ...]) -> Turn:
        """Ask about the next line that has a car to move."""
        decision: NameCar | Drive | None = None
        while lines:
            car, speed = self.play.card.lines[lines[0]]
            if car is None:
                if cars := self._wild_cars(traffic, moves):
                    decision = NameCar(self.seat, cars, lines[0], speed)
                    break
            elif car in traffic.cars:
                decision = self._drive(car, lines[0], traffic)
                break
            lines = lines[1:]
        return _made(
            Turn, (self.seat, self.play, self.teams, self.before, traffic, lines, moves, decision)
        )

    def _wild_cars(self, traffic: Traffic, moves: tuple[CarMoved, ...]) -> tuple[Car, ...]:
        barred: list[Car | None] = []
        if not wilds_name_any_car(self.seat, self.teams):
            barred = [line.car for line in self.play.card.lines] + [move.car for move in moves]
        return tuple([car for car in CARS if car in traffic.cars and car not in barred])

    def _drive(self, car: Car, line: int, traffic: Traffic) -> Drive:
        card = self.play.card
        speed = card.lines[line].speed
        bonus = bonus_for(car, card, line, self.seat, self.teams)
        driver = driver_of(car, self.seat, self.teams)
        return _made(Drive, (driver, routes(car, speed, traffic, bonus), line, speed, car, bonus))


@cache
def _line_order(count: int, reverse: bool, skipped: int | None) -> tuple[int, ...]:
    lines = tuple(line for line in range(count) if line != skipped)
    return lines[::-1] if reverse else lines
