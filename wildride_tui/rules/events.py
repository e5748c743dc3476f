"""What happened. No event holds a secret, so any screen, log or bot may see them all."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from wildride_tui.rules.cards import Car, Card, Power
from wildride_tui.rules.deal import Lot
from wildride_tui.rules.decisions import Play
from wildride_tui.rules.movement import Route
from wildride_tui.rules.scoring import Result
from wildride_tui.rules.track import Animal, Ramp, Track
from wildride_tui.rules.traffic import Blocker


class BidsShown(NamedTuple):
    lot: Lot
    cards: tuple[Card | None, ...]
    amounts: tuple[int, ...]
    """Each seat's bid in $M; 0 for none."""
    buyer: int | None

    @property
    def price(self) -> int:
        return max(self.amounts)


class PowerKept(NamedTuple):
    seat: int
    power: Power


class CardPlayed(NamedTuple):
    seat: int
    play: Play


class CarMoved(NamedTuple):
    car: Car
    line: int
    speed: int
    driver: int
    start: int
    route: Route
    blockers: tuple[Blocker, ...]
    """Who cost the car movement, if it lost any."""
    place: int | None
    """From 1, if the car finished."""
    power: Power | None = None
    """The one that gave the car extra steps, or let its owner steer."""

    def ramps_jumped(self, track: Track) -> list[Ramp]:
        path = self.route.path
        return [ramp for ramp in map(track.ramp_between, (self.start, *path), path) if ramp]


class AnimalMoved(NamedTuple):
    animal: Animal
    start: int
    to: int | None
    """Indexes into the animal's perches; None when it leaves the board."""


class CardsDrawn(NamedTuple):
    seat: int
    cards: int


@dataclass(frozen=True)
class BetsOpened:
    number: int


@dataclass(frozen=True)
class BetsPlaced:
    """Not a tuple, or it would equal the opening of the same bets."""

    number: int


class RaceEnded(NamedTuple):
    result: Result


Event = (
    BidsShown
    | PowerKept
    | CardPlayed
    | CarMoved
    | AnimalMoved
    | CardsDrawn
    | BetsOpened
    | BetsPlaced
    | RaceEnded
)
