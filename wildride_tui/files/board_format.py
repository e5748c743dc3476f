"""The board file, format 1. docs/boards.md teaches it."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from wildride_tui.layout.board import Ground, PatchKind, PropKind

Lane = Literal["left", "middle", "right"]
Side = Literal["left", "right"]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class PieceEntry(Model):
    name: str | None = None
    straight: int | None = Field(None, ge=1)
    bend: Side | None = None
    hairpin: Side | None = None
    lanes: tuple[Lane, ...] = ("left", "middle", "right")
    stagger: tuple[Lane, ...] = ()
    stretch: int = Field(0, ge=0)
    spaces: tuple[int, ...] = ()
    radius: int = Field(1, ge=0)


class RampEntry(Model):
    takeoff: str
    landing: str
    speed: int = Field(ge=1)


class PerchEntry(Model):
    space: str
    through: str | None = None
    line: str | None = None


class AnimalEntry(Model):
    name: str
    spaces: tuple[PerchEntry, ...]


class PatchEntry(Model):
    kind: PatchKind
    at: tuple[float, float]
    size: tuple[float, float]


class PropEntry(Model):
    kind: PropKind
    at: tuple[float, float]


class SceneryEntry(Model):
    ground: Ground = "grass"
    patches: tuple[PatchEntry, ...] = ()
    props: tuple[PropEntry, ...] = ()


class BoardFile(Model):
    format: Literal[1]
    name: str
    about: str = ""
    loop: bool = False
    heading: Literal["east", "south", "west", "north"] = "east"
    road: tuple[PieceEntry, ...]
    grid: tuple[str, ...]
    bet_lines: tuple[str, ...] = ()
    ramps: tuple[RampEntry, ...] = ()
    animals: tuple[AnimalEntry, ...] = ()
    scenery: SceneryEntry = SceneryEntry()
