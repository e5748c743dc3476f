"""The questions that the game asks. Each names its seat and lists every legal answer."""

from __future__ import annotations

from typing import NamedTuple

from wildride_tui.rules.cards import Car, Card, Power
from wildride_tui.rules.deal import Lot
from wildride_tui.rules.movement import Bonus, Route


class Play(NamedTuple):
    """A card, with whatever a power declares as it is played."""

    card: Card
    reversed: bool = False
    skipped: int | None = None


class Bid(NamedTuple):
    """Pick a card to bid. None shows no card: a pass, or in a forced sale a bid of $1M."""

    seat: int
    options: tuple[Card | None, ...]
    lot: Lot
    forced: bool


class LimitCars(NamedTuple):
    """V5: the most cars that a seat's sealed bids may win."""

    seat: int
    options: tuple[int, ...]


class KeepPower(NamedTuple):
    seat: int
    options: tuple[Power, ...]


class PlayCard(NamedTuple):
    seat: int
    options: tuple[Play, ...]


class NameCar(NamedTuple):
    """Name the car that a wild moves."""

    seat: int
    options: tuple[Car, ...]
    line: int
    speed: int


class Drive(NamedTuple):
    """Choose where a car stops."""

    seat: int
    options: tuple[Route, ...]
    line: int
    speed: int
    car: Car
    bonus: Bonus | None


class PlaceBet(NamedTuple):
    seat: int
    options: tuple[Car, ...]
    number: int
    """Which betting line, from 0."""


Decision = Bid | LimitCars | KeepPower | PlayCard | NameCar | Drive | PlaceBet
Choice = Card | int | Power | Play | Car | Route | None
