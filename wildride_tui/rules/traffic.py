"""Where every car and animal stands. All of it is public."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wildride_tui.rules.cards import Car
from wildride_tui.rules.frozen import Frozen
from wildride_tui.rules.track import FINISH, Animal, Perch, Track

Blocker = Car | Animal


class Traffic(NamedTuple):
    track: Track
    cars: Mapping[Car, int]
    """The space of each car still racing."""
    perches: tuple[int | None, ...]
    """For each of the track's animals, which of its perches it is on; None once it has left."""
    places: tuple[Car, ...]
    """Finished cars, winner first."""
    squeeze: bool
    taken: int
    """A bit for each occupied space."""

    @classmethod
    def arrange(
        cls,
        track: Track,
        cars: Mapping[Car, int],
        perches: Sequence[int | None] | None = None,
        places: Sequence[Car] = (),
        squeeze: bool = False,
    ) -> Traffic:
        """Set out a position. Animals start on their first spaces (W5) unless told otherwise."""
        if perches is None:
            perches = [0] * len(track.animals)
        spaces = set(cars.values())
        for animal, perch in zip(track.animals, perches, strict=True):
            if perch is not None:
                spaces.add(animal.perches[perch].space)
        taken = sum(1 << space for space in spaces)
        return cls(track, Frozen(cars), tuple(perches), tuple(places), squeeze, taken)

    def animals(self) -> list[tuple[Animal, Perch]]:
        """The animals still on the board, and where each stands."""
        return [
            (animal, animal.perches[perch])
            for animal, perch in zip(self.track.animals, self.perches, strict=True)
            if perch is not None
        ]

    def at(self, space: int) -> Blocker | None:
        if space == FINISH or not self.taken >> space & 1:
            return None
        for car, where in self.cars.items():
            if where == space:
                return car
        for animal, perch in zip(self.track.animals, self.perches, strict=True):
            if perch is not None and animal.perches[perch].space == space:
                return animal
        return None

    def with_car(self, car: Car, space: int) -> Traffic:
        """The position with a car moved. One that finishes takes the best free place (R7)."""
        track, cars, perches, places, squeeze, taken = self
        if cars[car] == space:
            return self
        moved = {**cars, car: space}
        taken &= ~(1 << cars[car])
        if space == FINISH:
            del moved[car]
            places = (*places, car)
        else:
            taken |= 1 << space
        return tuple.__new__(Traffic, (track, Frozen(moved), perches, places, squeeze, taken))

    def with_animal(self, animal: Animal, perch: int | None) -> Traffic:
        perches = list(self.perches)
        perches[self.track.animals.index(animal)] = perch
        return self.arrange(self.track, self.cars, perches, self.places, self.squeeze)

    def front(self, car: Car) -> float:
        """How far along the road a car is; infinite once it has finished."""
        return self.track.fronts[self.cars.get(car, FINISH)]

    def position(self, car: Car) -> int:
        """A car's race position from 1. Level cars share the better one (V2)."""
        if car in self.places:
            return 1 + self.places.index(car)
        front = self.front(car)
        return 1 + len(self.places) + sum(self.front(other) > front for other in self.cars)

    def running_order(self) -> list[Car]:
        return [*self.places, *sorted(self.cars, key=self.front, reverse=True)]
