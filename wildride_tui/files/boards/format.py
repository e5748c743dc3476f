"""The board file, format 1. docs/boards.md teaches it, and editors show the descriptions."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field

from wildride_tui.files.reading.model import Model, Name, Sentence
from wildride_tui.layout.board import Ground, PatchKind, PropKind
from wildride_tui.rules.cards import CARS

TOP_SPEED = 9
MOST_BET_LINES = 3
LARGEST_RADIUS = 20
FURTHEST = 2000
"""In units: the longest side of a picture, and how far off scenery may lie."""

Lane = Literal["left", "middle", "right"]
Side = Literal["left", "right"]
Place = Sentence
Share = Annotated[int, Field(ge=1, le=100)]
LaneSpaces = (
    Annotated[int, Field(ge=1, le=200)]
    | Annotated[tuple[Share, ...], Field(min_length=1, max_length=200)]
)
Coordinate = Annotated[float, Field(ge=-FURTHEST, le=FURTHEST)]
Extent = Annotated[float, Field(ge=0.1, le=FURTHEST)]


class PieceEntry(Model):
    """A straight, a bend or a hairpin."""

    model_config = ConfigDict(
        json_schema_extra={
            "oneOf": [{"required": [key]} for key in ("straight", "bend", "hairpin")]
        }
    )

    name: Name | None = Field(default=None, description="By default, the piece's number.")
    straight: int | None = Field(default=None, ge=1, le=200, description="Its length in rows.")
    bend: Side | None = Field(default=None, description="A quarter turn.")
    hairpin: Side | None = Field(default=None, description="A half turn.")
    lanes: tuple[Lane, ...] = Field(
        default=("left", "middle", "right"), min_length=1, description="The lanes that are open."
    )
    stagger: tuple[Lane, ...] = Field(
        default=(), description="The lanes of a straight that are half a space out of step."
    )
    stretch: Annotated[int, Field(ge=0, le=200)] | Literal["auto"] = Field(
        default=0, description="Units added to a straight's picture. 'auto' closes a loop."
    )
    spaces: tuple[LaneSpaces, ...] = Field(
        default=(),
        description="For each open lane, a number of spaces or a list of their relative lengths:"
        " from the inside out on a bend, from left to right on a straight.",
    )
    radius: int = Field(
        default=1, ge=0, le=LARGEST_RADIUS, description="Of a bend's inside edge, in units."
    )
    curved: bool = Field(default=False, description="A straight that the rules count as a bend.")


class LargeEntry(Model):
    """Several spaces made one, named by two opposite corners."""

    space: Place
    through: Place


class RampEntry(Model):
    takeoff: Place
    landing: Place
    speed: int = Field(ge=1, le=TOP_SPEED, description="The least speed on the card for a jump.")


class PerchEntry(Model):
    """One of an animal's numbered spaces."""

    space: Place
    through: Place | None = Field(default=None, description="The far corner of a large space.")
    line: Place | None = Field(default=None, description="By default, the space's front edge.")


class AnimalEntry(Model):
    name: Annotated[Name, AfterValidator(lambda name: name.lower())]
    spaces: tuple[PerchEntry, ...] = Field(min_length=1, max_length=50)


class PatchEntry(Model):
    """An oval of other ground."""

    kind: PatchKind
    at: tuple[Coordinate, Coordinate] = Field(description="Its centre, in units from top left.")
    size: tuple[Extent, Extent] = Field(description="Its width and height, in units.")


class PropEntry(Model):
    """A small picture."""

    kind: PropKind
    at: tuple[Coordinate, Coordinate] = Field(description="Its foot, in units from top left.")


class SceneryEntry(Model):
    ground: Ground = "grass"
    patches: tuple[PatchEntry, ...] = Field(default=(), max_length=200)
    props: tuple[PropEntry, ...] = Field(default=(), max_length=1000)


class BoardFile(Model):
    """A board for wildride."""

    format: Literal[1]
    name: Name
    about: Sentence = Field(default="", description="A line for lists of boards.")
    loop: bool = Field(default=False, description="Whether the road ends where it began.")
    heading: Literal["east", "south", "west", "north"] = Field(
        default="east", description="Which way the first piece runs."
    )
    road: tuple[PieceEntry, ...] = Field(
        min_length=1, max_length=500, description="The pieces, as a driver meets them."
    )
    large_spaces: tuple[LargeEntry, ...] = Field(default=(), max_length=500)
    grid: tuple[Place, ...] = Field(
        description="Six spaces such as 'start left 2', pole first.",
        json_schema_extra={"minItems": len(CARS), "maxItems": len(CARS)},
    )
    bet_lines: tuple[Place, ...] = Field(
        default=(),
        description="Up to three, each the end of a piece, of a row or of a space.",
        json_schema_extra={"maxItems": MOST_BET_LINES},
    )
    ramps: tuple[RampEntry, ...] = Field(default=(), max_length=500)
    animals: tuple[AnimalEntry, ...] = Field(default=(), max_length=100)
    scenery: SceneryEntry = Field(default_factory=SceneryEntry)
