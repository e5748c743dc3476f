"""What every chooser shares: a list of items, and a highlight on one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.art.hand import HandShown
from wildride_tui.art.names import short_names
from wildride_tui.art.scene import Scene
from wildride_tui.art.targets import RowSpot, SpaceSpot, Target
from wildride_tui.bots.advice import Advice
from wildride_tui.rules.cards import Car, Card
from wildride_tui.rules.decisions import Choice
from wildride_tui.rules.refusals import Refusal
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.words.options import position_of, whose
from wildride_tui.words.text import Words, car_name, padded, width_of

NAME_COLUMN = 1 + max(map(len, Car))


class Question(NamedTuple):
    """A decision, with all that it takes to put it to a player."""

    view: View
    advice: Advice
    names: Sequence[str]
    cards: Sequence[Card]
    """The hand, in the order that it is laid out."""
    neutral: bool = False
    """Whether the cursor starts on the first item that can be taken, and not on a sound one."""


class Chooser:
    """Holds a list of `items` and a cursor."""

    topic = "playing"
    """Its page of the help."""
    verb = "ok"
    """What Enter does."""
    arrows = "↑↓"
    stake = ""
    """Why a player who steers briskly is being asked."""
    has_keys = True
    """Whether digits pick the rows, which then show them."""
    items: Sequence[Choice]

    def __init__(self, question: Question) -> None:
        self.view, self.advice, self.names, self.cards, neutral = question
        self.name = self.names[self.advice.seat]
        self.items = self.list_items()
        self.cursor = 0
        self.typed = 0
        """The digit just pressed, which another may follow."""
        if not neutral:
            self.highlight(self.advice.first_choice())
        while self.refusal():
            self.cursor += 1

    def list_items(self) -> Sequence[Choice]:
        return self.advice.decision.options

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

    def item_at(self, target: Target | None) -> int | None:
        """Which item a place on the screen stands for."""
        return target.number if isinstance(target, RowSpot) else None

    def prompt(self) -> Words:
        raise NotImplementedError

    def hand(self) -> HandShown:
        return HandShown(self.cards)

    def rows(self, width: int) -> list[Words]:
        """The options as a list, if that is how they are shown; briefly, if room is short."""
        return []

    def key_for(self, number: int) -> str:
        return f"{number} " if self.has_keys else ""

    def scene(self) -> Scene:
        return Scene()

    def turn(self) -> Turn | None:
        """The turn that the highlighted choice belongs to, for "why not?"."""
        return None


class CarChooser(Chooser):
    """A list of cars in their running order."""

    def list_items(self) -> Sequence[Car]:
        options = super().list_items()
        return [car for car in self.view.traffic.running_order() if car in options]

    @property
    def choice(self) -> Car:
        return self.list_items()[self.cursor]

    def item_at(self, target: Target | None) -> int | None:
        car = self.view.traffic.at(target.space) if isinstance(target, SpaceSpot) else None
        return (
            self.items.index(car)
            if isinstance(car, Car) and car in self.items
            else super().item_at(target)
        )

    def rows(self, width: int) -> list[Words]:
        return [
            [
                self.key_for(n),
                car_name(car),
                " " * (NAME_COLUMN - len(car)),
                *self.about(car, width),
            ]
            for n, car in enumerate(self.list_items(), 1)
        ]

    def about(self, car: Car, width: int) -> Words:
        room = min(max(width - 23, 5), max(*map(width_of, self.names), len("yours")))
        name = whose(car, self.view, short_names(self.names, room))
        return [position_of(car, self.view), " ", padded(name, room + 1)]

    def scene(self) -> Scene:
        return Scene(cursor=self.view.traffic.cars.get(self.choice))
