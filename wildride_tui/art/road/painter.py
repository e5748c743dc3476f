"""A scene on a terrain: tints along the road, then marks, lines and whatever is on the move."""

from __future__ import annotations

from collections.abc import Iterator
from math import pi, sin

from wildride_tui.art.animals import animal_colour, animal_sprites
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import place_cursor
from wildride_tui.art.palettes import BOLD, UNDERLINED
from wildride_tui.art.road.marks import HEAT_LEVELS, place_marks
from wildride_tui.art.road.surface import fit_in
from wildride_tui.art.road.tarmac import BORDER
from wildride_tui.art.road.terrain import Line, Terrain
from wildride_tui.art.scene import Motion, Scene
from wildride_tui.art.sprites import car_sprites, draw_sprite, size_of
from wildride_tui.art.targets import AnimalSpot
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.track import Animal
from wildride_tui.words.text import Span


def paint(terrain: Terrain, window: Box, scene: Scene) -> Canvas:
    canvas, surface = terrain.window(window), terrain.surface
    for space, paper in _tints(scene) if terrain.look.painted else ():
        for spot in surface.inside(space):
            canvas.tint(*spot, paper)
    placed = place_marks(terrain, scene)
    for mark, share, box, sprite in placed:
        for spot in share if mark.paper else ():
            canvas.tint(*spot, mark.paper or "")
        draw_sprite(canvas, box.x, box.y, sprite)
    lines = [(line, "bet", "$") for line in terrain.bet_lines]
    for animal, perch in scene.animals_of_note():
        line, ink = terrain.line(perch.line, animal.name), animal_colour(animal.name)
        canvas.target(line.name, AnimalSpot(animal))
        if perch.space in scene.spotlight:
            line, ink = _spelt_out(line, animal.name), "light"
        lines.append((line, ink, ":"))
    for line, ink, in_ascii in lines:
        _draw_line(canvas, line, ink, in_ascii)
    for line, ink, _ in lines:
        if window.x <= line.name.x <= window.x + window.width - len(line.text):  # Or not at all.
            canvas.write(line.name.x, line.name.y, line.text, ink)
    for ramp in scene.ramps:
        (x0, y0), (x1, y1) = surface.centre(ramp.takeoff), surface.centre(ramp.landing)
        sign = Span(f" needs {ramp.min_speed} ", "dark", "ramp", True)
        if abs(x1 - x0) > 2 * len(sign.text) and abs(y1 - y0) < 1:
            canvas.write(round((x0 + x1 - len(sign.text)) / 2), int(y0 - 0.5), [sign])
    if scene.cursor is not None:
        place_cursor(canvas, *map(int, surface.centre(scene.cursor)))
    if scene.motion and scene.motion.part:
        _draw_motion(canvas, terrain, scene.motion)
    return canvas


def _spelt_out(line: Line, name: str) -> Line:
    """The flag grows away from its pole."""
    text = line.text.replace(name, f"{name}'s line")
    grown = len(text) - len(line.text) if line.text.startswith(name) else 0
    return line._replace(text=text, name=line.name._replace(x=line.name.x - grown))


def _tints(scene: Scene) -> Iterator[tuple[int, str]]:
    """A later one wins: of the trails, that of the card's top line."""
    for space, heat in scene.heat.items():
        yield space, f"heat {min(HEAT_LEVELS - 1, int(heat * HEAT_LEVELS))}"
    for car, path in reversed(scene.trails):
        yield from ((space, f"trail {car}") for space in path)
    yield from ((space, "route") for space in scene.route)
    yield from ((space, "picked") for space in scene.spotlight)


def _draw_line(canvas: Canvas, line: Line, ink: str, in_ascii: str) -> None:
    """It takes the place of borders. Where a mark is in the way, it goes on their other side."""
    for (x, y), upright in line.borders.items():
        sides = [(x, y, "▎"), (x - 1, y, "▕")] if upright else [(x, y, "▂"), (x, y + 1, "▔")]
        for column, row, char in [(x, y, in_ascii)] if canvas.look.ascii else sides:
            cell = canvas.cell(column, row)
            if cell and cell[0] in (" ", BORDER, "|", "_") and cell[2] not in CARS:
                crossed = cell[0] == BORDER and not upright  # Between two lanes, which stay apart.
                style = UNDERLINED if crossed else cell[3] & UNDERLINED
                char = BORDER if crossed else char
                canvas.put(column, row, char, ink, None, BOLD if canvas.look.ascii else style)
                break


def _draw_motion(canvas: Canvas, terrain: Terrain, motion: Motion) -> None:
    """An animal strolls from one space to the next. A car flies, over its shadow."""
    mover, start, end, part, _ = motion
    surface, look = terrain.surface, terrain.look
    (x0, y0), (x1, y1) = surface.centre(start), surface.centre(end)
    if isinstance(mover, Animal):
        sprites = animal_sprites(mover.name, x1 > x0, look.ascii)
    else:
        sprites = car_sprites(mover, surface.heading(start), look, low=True)
    sizes = tuple(map(size_of, sprites))
    if not (box := fit_in(surface.inside(start), sizes)):
        return
    x, y = box.x + round((x1 - x0) * part), box.y + round((y1 - y0) * part)
    if motion.airborne:
        canvas.write(x, y + box.height - 1, "▂" * box.width, "dark")
        lift = sin(pi * part) * (box.height + 0.8)
        if abs(x1 - x0) >= abs(y1 - y0):
            y = max(min(y, canvas.top), y - round(lift))
            canvas.write(x - 2 if x1 > x0 else x + box.width, y, "≡≡", f"pale {mover}")
        else:
            x += round(2 * lift)
    draw_sprite(canvas, x, y, sprites[sizes.index(box[2:])])
