"""What a place on the screen stands for, to the mouse. No two kinds are ever equal."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from wildride_tui.rules.track import Animal, Ramp


@dataclass(frozen=True)
class SpaceSpot:
    space: int


@dataclass(frozen=True)
class RampSpot:
    ramp: Ramp


@dataclass(frozen=True)
class AnimalSpot:
    animal: Animal


@dataclass(frozen=True)
class BetLineSpot:
    number: int


@dataclass(frozen=True)
class CardSpot:
    number: int


@dataclass(frozen=True)
class RowSpot:
    number: int


@dataclass(frozen=True)
class KeySpot:
    """A click on it presses this key."""

    key: str


@dataclass(frozen=True)
class Button:
    """For a thing that has no key. Its name tells it from the others on the page."""

    name: str
    action: Callable[[], object] = field(compare=False)


@dataclass(frozen=True)
class Backdrop:
    """It hides whatever lies under it."""


@dataclass(frozen=True)
class CursorSpot:
    """Where the terminal's cursor stands. It takes up no room, so nothing can click it."""

    in_text: bool = False


TrackSpot = SpaceSpot | RampSpot | AnimalSpot | BetLineSpot
Target = TrackSpot | CardSpot | RowSpot | KeySpot | Button | Backdrop | CursorSpot
