"""Why something is not allowed: each refusal names its rule and gives the reason."""

from __future__ import annotations

from dataclasses import dataclass

from wildride_tui.phrases import counted, sentence
from wildride_tui.rules.cards import Car
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.track import Ramp
from wildride_tui.rules.traffic import Blocker


def name_of(blocker: Blocker) -> str:
    """How a car or an animal is called in the middle of a sentence."""
    return blocker.title() if isinstance(blocker, Car) else f"the {blocker.name}"


class Refusal:
    """`str()` gives the reason as a sentence."""

    rule: str


@dataclass(frozen=True)
class TooSlow(Refusal):
    rule = "W1"
    car: Car
    ramp: Ramp
    speed: int

    def __str__(self) -> str:
        return (
            f"{name_of(self.car)} has speed {self.speed} on this card; "
            f"this ramp needs {self.ramp.min_speed}."
        )


@dataclass(frozen=True)
class LandingTaken(Refusal):
    rule = "W1"
    ramp: Ramp
    blocker: Blocker

    def __str__(self) -> str:
        return sentence(f"{name_of(self.blocker)} is on the ramp's landing space.")


@dataclass(frozen=True)
class NoMovementLeft(Refusal):
    rule = "W1"
    car: Car
    ramp: Ramp

    def __str__(self) -> str:
        return f"{name_of(self.car)} reaches the take-off with no movement left; a jump costs 1."


@dataclass(frozen=True)
class SpaceTaken(Refusal):
    rule = "R4"
    space: int
    blocker: Blocker

    def __str__(self) -> str:
        return sentence(f"{name_of(self.blocker)} is in the way: a step needs an empty space.")


@dataclass(frozen=True)
class Squeezed(Refusal):
    rule = "R4"
    car: Car
    blockers: tuple[Blocker, Blocker]

    def __str__(self) -> str:
        first, second = map(name_of, self.blockers)
        return f"{name_of(self.car)} cannot squeeze diagonally between {first} and {second}."


@dataclass(frozen=True)
class NotAhead(Refusal):
    rule = "R3"
    car: Car

    def __str__(self) -> str:
        return f"No steps ahead take {name_of(self.car)} there: a car never goes sideways or back."


@dataclass(frozen=True)
class TooFar(Refusal):
    rule = "R3"
    car: Car
    steps: int
    movement: int

    def __str__(self) -> str:
        return f"That is {self.steps} steps away, and {name_of(self.car)} has {self.movement}."


@dataclass(frozen=True)
class MustDriveOn(Refusal):
    rule = "R5"
    car: Car
    movement_left: int

    def __str__(self) -> str:
        left = counted(self.movement_left, "step")
        return f"{name_of(self.car)} would have {left} left there, and must drive on."


class NotAllowed(Refusal):
    """A refusal that needs no more data than its rule and its reason."""

    def __init__(self, rule: str, reason: str) -> None:
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return self.reason


class IllegalAnswer(WildRideError):
    """An answer that the rules refuse. The game is as it was."""

    def __init__(self, refusal: Refusal, answer: str = "") -> None:
        """`answer` says who gave what, and to which decision."""
        super().__init__(f"{answer} {refusal}".strip())
        self.refusal = refusal
