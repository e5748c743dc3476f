"""The commands that tell how things stand. They see one seat's view, and so no other's secrets."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from wildride_tui.plain import road
from wildride_tui.plain.commands import Command
from wildride_tui.plain.console import Console
from wildride_tui.plain.telling import (
    check_uncovered,
    hand_lines,
    in_sight,
    money_lines,
    power_lines,
    speed_lines,
    told,
)
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Drive
from wildride_tui.rules.events import BidsShown, CardPlayed, Event
from wildride_tui.rules.view import View
from wildride_tui.words.reading import NotUnderstood, Unclear, car_in, number_in


class Enquiries(NamedTuple):
    console: Console
    names: Sequence[str]
    view: Callable[[], View]
    history: Callable[[], Iterable[Event]]

    def commands(self) -> list[Command]:
        return [
            Command("order o", "The running order, and who is blocked.", self._order),
            Command("cards c hand", "Your hand.", self._hand),
            Command("money m t", "Each player's cars, money and cards left.", self._money),
            Command("speed", "The speed left on the cards, and those shown.", self._speed),
            Command("last l log", "The last round, or so many turns.", self._last, "5"),
            Command("around s surroundings", "What surrounds a car.", self._around, "red"),
            Command("ahead a", "What lies ahead of a car.", self._ahead, "red"),
            Command("track map", "The whole track.", self._track),
            Command("powers", "Who has which power, and what it does.", self._powers),
        ]

    def _order(self, _: str) -> None:
        self.console.say_all(road.running_order(self.view(), self.names, brief=self.console.brief))

    def _hand(self, _: str) -> None:
        check_uncovered(self.view())
        self.console.say_all(hand_lines(self.view()))

    def _money(self, _: str) -> None:
        self.console.say_all(money_lines(in_sight(self.view()), self.names))

    def _speed(self, _: str) -> None:
        self.console.say_all(speed_lines(in_sight(self.view()), self.names))

    def _powers(self, _: str) -> None:
        self.console.say_all(power_lines(self.view(), self.names))

    def _last(self, text: str) -> None:
        count = number_in(text) if text else len(self.names)
        if not count:
            raise NotUnderstood(text, "a number of turns")
        events = list(self.history())
        starts = [n for n, event in enumerate(events) if isinstance(event, CardPlayed | BidsShown)]
        if not starts:
            raise Unclear("Nothing has happened yet.")
        for event in events[starts[-count:][0] :]:
            self.console.say_all(told(event, self.names, self.view().traffic.track))

    def _around(self, text: str) -> None:
        self.console.say_all(road.around(self._car(text), self.view(), self.names))

    def _ahead(self, text: str) -> None:
        self.console.say_all(road.ahead(self._car(text), self.view()))

    def _track(self, _: str) -> None:
        self.console.say_all(road.whole_track(self.view()))

    def _car(self, text: str) -> Car:
        """The car named; or else the one being steered or sold, your foremost, or the leader."""
        view = self.view()
        if text:
            return car_in(text)
        if isinstance(view.decision, Drive):
            return view.decision.car
        if view.lot:
            return view.lot.car
        return min(
            view.traffic.running_order(),
            key=lambda car: (car not in view.traffic.cars, not road.is_own(car, view)),
        )
