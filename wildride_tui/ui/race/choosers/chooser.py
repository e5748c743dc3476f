"""What every chooser shares: a list of items, and a highlight on one."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.hand import HandShown
from wildride_tui.art.scene import Scene
from wildride_tui.art.targets import RowSpot
from wildride_tui.bots.rookie import Rookie
from wildride_tui.layout.board import Board
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import (
    Bid,
    Choice,
    Drive,
    KeepPower,
    NameCar,
    PlaceBet,
    PlayCard,
)
from wildride_tui.rules.refusals import Refusal
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.words.text import (
    ORDINALS,
    Words,
    chip,
    dim,
    in_order,
    padded,
    short_name,
    strong,
)

VERBS: dict[type, str] = {
    Bid: "bid",
    KeepPower: "keep",
    PlayCard: "play",
    NameCar: "move it",
    Drive: "drive",
    PlaceBet: "bet",
}


class Chooser:
    """Holds a list of `items` and a cursor, which starts on the sensible one."""

    topic = "playing"
    """Its page of the help."""
    items: Sequence[Choice]

    def __init__(self, view: View, board: Board, names: Sequence[str]) -> None:
        assert view.decision
        self.view, self.board, self.names = view, board, names
        self.name = short_name(names[view.decision.seat], 14)
        self.items = self.list_items()
        self.cursor = 0
        self.typed = 0
        """The digit just pressed, which another may follow."""
        self.highlight(self.sensible())

    def sensible(self) -> Choice:
        assert self.view.decision
        return Rookie().choose(self.view, self.view.decision)

    @property
    def verb(self) -> str:
        """What Enter does."""
        return VERBS[type(self.view.decision)] if self.choice else "pass"

    def list_items(self) -> Sequence[Choice]:
        assert self.view.decision
        return self.view.decision.options

    @property
    def choice(self) -> Choice:
        return self.items[self.cursor]

    def refusal(self) -> Refusal | None:
        """Why the highlighted item cannot be taken."""
        return None

    def highlight(self, choice: Choice) -> None:
        self.go_to(self.items.index(choice))

    def go_to(self, cursor: int) -> None:
        self.cursor = cursor % len(self.items)

    def move(self, dx: int, dy: int) -> None:
        self.go_to(self.cursor + dx + dy)

    def digit(self, digit: int) -> None:
        """Two digits in a row make one number, if there is such an item. 0 alone is the tenth."""
        number = 10 * self.typed + digit
        if not 0 < number <= len(self.items):
            number = digit or 10
        self.typed = number if number < 10 else 0
        if number <= len(self.items):
            self.go_to(number - 1)

    def item_at(self, target: object) -> int | None:
        """Which item a place on the screen stands for."""
        return target.number if isinstance(target, RowSpot) and self.rows() else None

    def prompt(self) -> Words:
        raise NotImplementedError

    def hand(self) -> HandShown:
        return HandShown(in_order(self.view.hand))

    def rows(self) -> list[Words]:
        """The options as a list, if that is how they are shown."""
        return []

    def scene(self) -> Scene:
        return Scene()

    def turn(self) -> Turn | None:
        """The turn that the highlighted choice belongs to, for "why not?"."""
        return None

    def asks(self, *words: Words) -> Words:
        return [strong(f"{self.name}: ", "accent"), *(span for part in words for span in part)]


class CarChooser(Chooser):
    """A list of cars in their running order."""

    def list_items(self) -> Sequence[Car]:
        options = super().list_items()
        return [car for car in self.view.traffic.running_order() if car in options]

    @property
    def choice(self) -> Car:
        return self.list_items()[self.cursor]

    def item_at(self, target: object) -> int | None:
        car = self.view.traffic.at(target) if isinstance(target, int) else None
        return (
            self.items.index(car)
            if isinstance(car, Car) and car in self.items
            else super().item_at(target)
        )

    def rows(self) -> list[Words]:
        return [
            [f"{n} ", chip(car), " ", *self.about(car)]
            for n, car in enumerate(self.list_items(), 1)
        ]

    def about(self, car: Car) -> Words:
        owner = self.view.teams.owners.get(car)
        name = "-" if owner is None else "yours" if owner == self.view.seat else self.names[owner]
        return [
            dim(f"{ORDINALS[self.view.traffic.position(car) - 1]} "),
            padded(short_name(name, 7), 8),
        ]

    def scene(self) -> Scene:
        return Scene(cursor=self.view.traffic.cars.get(self.choice))
