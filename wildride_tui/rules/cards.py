"""Cars, powers and speed cards."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

WILD = "wild"


class Car(StrEnum):
    BLACK = "black"
    BLUE = "blue"
    GREEN = "green"
    ORANGE = "orange"
    RED = "red"
    YELLOW = "yellow"


class Power(StrEnum):
    AGGRESSIVE = "aggressive"
    CUNNING = "cunning"
    DETERMINED = "determined"
    STRATEGIC = "strategic"
    TRICKY = "tricky"
    UNPREDICTABLE = "unpredictable"


CARS = tuple(Car)
POWERS = tuple(Power)


class Line(NamedTuple):
    """One line of a card. A wild has no car."""

    car: Car | None
    speed: int

    def __str__(self) -> str:
        return f"{self.car or WILD} {self.speed}"


class Card(NamedTuple):
    lines: tuple[Line, ...]

    def speed_of(self, car: Car | None) -> int:
        """The speed printed for a car, or for None the higher wild; 0 if there is no such line."""
        best = 0
        for name, speed in self.lines:
            if name is car and speed > best:
                best = speed
        return best

    @property
    def wilds(self) -> int:
        return sum(line.car is None for line in self.lines)

    def __str__(self) -> str:
        return ", ".join(map(str, self.lines))


Hand = tuple[Card, ...]


@cache
def speed_8(car: Car) -> Card:
    """The card that comes with a car and moves it alone (S4)."""
    return Card((Line(car, 8),))


def without(hand: Hand, card: Card) -> Hand:
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]


def total_for(car: Car, cards: Sequence[Card]) -> int:
    """All the speed that some cards hold for a car."""
    return sum(card.speed_of(car) for card in cards)
