"""A board, ready to play and to draw."""

from typing import Literal, NamedTuple

from wildride_tui.layout.road import Road
from wildride_tui.rules.track import Track

Ground = Literal["sand", "grass"]
PatchKind = Literal["water", "scrub"]
PropKind = Literal["palm", "hut", "boat", "parasol", "acacia", "rock", "bush"]


class Patch(NamedTuple):
    """An oval of other ground, by its centre and its size in units."""

    kind: PatchKind
    x: float
    y: float
    width: float
    height: float


class Prop(NamedTuple):
    """A small picture, by where its foot stands."""

    kind: PropKind
    x: float
    y: float


class Scenery(NamedTuple):
    ground: Ground = "grass"
    patches: tuple[Patch, ...] = ()
    props: tuple[Prop, ...] = ()


class Board(NamedTuple):
    track: Track
    road: Road
    scenery: Scenery
    about: str
    loop: bool
