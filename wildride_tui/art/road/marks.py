"""The one place that decides what each space shows, and where in the space."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from wildride_tui.art.animals import animal_colour, animal_sprites
from wildride_tui.art.canvas import Box
from wildride_tui.art.road.surface import Cells, fit_in
from wildride_tui.art.road.terrain import Terrain
from wildride_tui.art.scene import Scene
from wildride_tui.art.sprites import Sprite, car_sprites, end_mark, size_of
from wildride_tui.rules.animals import next_perch
from wildride_tui.rules.cards import Car
from wildride_tui.words.text import Span, plain, strong

HEAT_LEVELS = 4
MOST_IN_A_SPACE = 2
STOP_PAPERS = ("stop", "chosen")


class Mark(NamedTuple):
    space: int
    sprites: Sequence[Sprite]
    """Largest first."""
    paper: str | None = None
    """For all of its share of the space."""


class Placed(NamedTuple):
    mark: Mark
    share: Cells
    box: Box
    sprite: Sprite


def place_marks(terrain: Terrain, scene: Scene) -> list[Placed]:
    """Two marks halve a space. A third is left out, and a faint one shows only by itself."""
    marks: defaultdict[int, list[Mark]] = defaultdict(list)
    for mark in _marks(terrain, scene):
        marks[mark.space].append(mark)
    strong_marks = set(marks)
    for mark in _faint_marks(terrain, scene):
        marks.setdefault(mark.space, [mark])
    placed = []
    for space, here in marks.items():
        cells = terrain.surface.inside(space)
        if space not in strong_marks:
            cells = _off_the_borders(terrain, cells)
        shares = _halves(cells, gap=not terrain.look.painted) if here[1:] else [cells]
        first = here[0]
        if first.paper in STOP_PAPERS and not fit_in(shares[0], (size_of(first.sprites[0]),)):
            shares = [cells]  # Cut short, a stop's label would run into its neighbours.
        for mark, share in zip(here[:MOST_IN_A_SPACE], shares, strict=False):
            sizes = tuple(map(size_of, mark.sprites))
            if box := fit_in(share, sizes):
                placed.append(Placed(mark, share, box, mark.sprites[sizes.index(box[2:])]))
    return placed


def stops_can_be_told_apart(terrain: Terrain, stops: Mapping[int, str]) -> bool:
    """Whether each shows its number, and no number runs on from the one before."""
    placed = [each for each in place_marks(terrain, Scene(stops=stops)) if each.mark.space in stops]
    ends = {(box.x + box.width, box.y) for _, _, box, _ in placed}
    for mark, _, box, sprite in placed:
        text = "".join(map(plain, sprite))
        if stops[mark.space].lstrip("#") not in text or (text.isdigit() and box[:2] in ends):
            return False
    return len(placed) == len(stops)


def _off_the_borders(terrain: Terrain, cells: Cells) -> Cells:
    """The cells in which a mark hides no border. In ASCII, a long `_` can spare one."""
    if not terrain.look.ascii:
        return frozenset(spot for spot in cells if terrain.glyphs[spot][0] == " ")
    wide = len({x for x, _ in cells}) > 2
    return frozenset(spot for spot in cells if terrain.glyphs[spot][0] == " " or wide)


def _halves(cells: Cells, *, gap: bool) -> list[Cells]:
    """The first is the larger. With no colour to part two marks on a row, a `gap` does."""
    if len({y for _, y in cells}) > 1 and len({x for x, _ in cells}) <= 4:
        ordered = sorted(cells, key=lambda spot: spot[::-1])
        cut = ordered[(len(ordered) - 1) // 2][1]
        first = frozenset(spot for spot in cells if spot[1] <= cut)
        if first != cells:
            return [first, cells - first]
    columns = sorted({x for x, _ in cells})
    spaced = gap and len(columns) > 2
    cut = columns[(len(columns) - 1 - spaced) // 2] if columns else 0
    first = frozenset(spot for spot in cells if spot[0] <= cut)
    return [first, frozenset(spot for spot in cells if spot[0] > cut + spaced)]


def _marks(terrain: Terrain, scene: Scene) -> Iterator[Mark]:
    """The most important first."""
    look, heading, traffic = terrain.look, terrain.surface.heading, scene.traffic
    moving = scene.motion.mover if scene.motion else None
    cars = traffic.cars if traffic else {}
    taken = set(cars.values())
    if scene.motion and isinstance(moving, Car) and not scene.motion.part:
        space = scene.motion.start
        yield Mark(space, car_sprites(moving, heading(space), look, low=True))
    for car, space in cars.items():
        picked = space == scene.cursor or space in scene.spotlight
        if car is not moving:
            sprites = car_sprites(
                car, heading(space), look, picked=picked, blocked=car is scene.bump
            )
            paper = "picked" if picked else f"trail {car}"
            yield Mark(space, sprites, paper if look.painted else None)
    for animal, perch in traffic.animals() if traffic else ():
        taken.add(perch.space)
        if animal != moving:
            sprites = animal_sprites(animal.name, heading(perch.space)[0] < 0, look.ascii)
            paper = "den" if look.painted else "panel"
            picked = perch.space == scene.cursor or perch.space in scene.spotlight
            yield Mark(perch.space, sprites, "picked" if picked else paper)
    for space, label in scene.stops.items():
        ink, paper = ("dark", "chosen") if space == scene.cursor else ("light", "stop")
        yield _label(space, strong(label, ink), label.lstrip("#"))._replace(paper=paper)
    for car, path in scene.trails:
        if path and cars.get(car) != path[-1]:
            yield Mark(path[-1], [[[end_mark(car)]]], f"end {car}")
    for space, text in scene.labels.items():
        yield _label(space, strong(text, "light"), text.lstrip(ascii_lowercase) or text)
    if scene.cursor is not None and scene.cursor not in {*taken, *scene.stops}:
        yield _label(scene.cursor, Span(" "))._replace(paper="chosen")


def _faint_marks(terrain: Terrain, scene: Scene) -> Iterator[Mark]:
    """Words on a ramp's ends, where they fit whole; and what stands in for tints."""
    for ramp in scene.ramps:
        yield Mark(ramp.takeoff, [[[strong(word, "light")]] for word in ("take-off", "takeoff")])
        yield Mark(ramp.landing, [[[strong("landing", "light")]]])
    if not terrain.look.painted:
        for space, heat in scene.heat.items():
            yield _label(space, strong(str(max(1, round(heat * 9))), "light"))
        yield from (_label(space, strong("**", "light"), "*") for space in scene.spotlight)
    if not terrain.look.tinted:
        yield from (_label(space, strong("∙", "accent")) for space in scene.route)
        for car, path in scene.trails:
            yield from (_label(space, strong("∙", f"pale {car}")) for space in path)
    for animal, perch in scene.animals_of_note():
        assert scene.traffic
        if (to := next_perch(animal, animal.perches.index(perch), scene.traffic)) is not None:
            prints = Span("∴ ∴", animal_colour(animal.name))
            yield _label(animal.perches[to].space, prints, "∴∴", "∴")
    yield from (_label(space, sign) for space, sign in terrain.signs.items())


def _label(space: int, span: Span, *shorter: str) -> Mark:
    """In a space too narrow for it, it runs downwards."""
    texts = (span.text, *shorter)
    across: list[Sprite] = [[[span._replace(text=text)]] for text in texts]
    down: list[Sprite] = [[[span._replace(text=char)] for char in text] for text in texts]
    return Mark(space, [*across, *down, down[0][:1]])
