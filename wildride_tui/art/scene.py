"""Everything that can be shown on a track at one instant."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from wildride_tui.rules.cards import Car
from wildride_tui.rules.movement import Path
from wildride_tui.rules.track import Animal, Perch, Ramp
from wildride_tui.rules.traffic import Traffic


class Trail(NamedTuple):
    """The way that a car would go, or has gone. It ends where the path does."""

    car: Car
    path: Path


class Motion(NamedTuple):
    """A car or an animal part of the way from one space to another."""

    mover: Car | Animal
    start: int
    end: int
    part: float
    airborne: bool = False


class Scene(NamedTuple):
    traffic: Traffic | None = None
    stops: Mapping[int, str] = MappingProxyType({})
    """The spaces on offer, each with its label."""
    route: Path = ()
    """The way to the highlighted stop."""
    cursor: int | None = None
    """The highlighted space."""
    trails: tuple[Trail, ...] = ()
    spotlight: frozenset[int] = frozenset()
    """What is being talked about."""
    ramps: tuple[Ramp, ...] = ()
    """Those that are being explained."""
    labels: Mapping[int, str] = MappingProxyType({})
    heat: Mapping[int, float] = MappingProxyType({})
    """From 0 to 1."""
    bet_lines: bool = True
    motion: Motion | None = None
    bump: Car | None = None
    """A car that has just run into something."""

    def animals_of_note(self) -> list[tuple[Animal, Perch]]:
        """Those whose lines and next spaces are shown: all, unless some are in the spotlight."""
        animals = list(self.traffic.animals()) if self.traffic else []
        return [each for each in animals if each[1].space in self.spotlight] or animals
