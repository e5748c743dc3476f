"""A scene put on a picture of the road. The whole track and the close-up are both painted here."""

from __future__ import annotations

from collections.abc import Sequence
from math import pi, sin
from typing import Protocol

from rich.cells import cell_len

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import place_cursor
from wildride_tui.art.scene import Ghost, Motion, Scene
from wildride_tui.art.sprites import (
    CAR_SIZES,
    Art,
    animal_colour,
    animal_ground,
    animal_pictures,
    draw_car,
    ghost_mark,
)
from wildride_tui.rules.animals import next_perch
from wildride_tui.rules.cards import Car
from wildride_tui.rules.track import Animal, Perch
from wildride_tui.rules.traffic import Traffic
from wildride_tui.words.text import LETTERS, Span, fit, strong

HEAT_LEVELS = 4
LONGEST_NAME = 12
PALE_SHADE = 2
"""The one shade of road that needs dark ink."""


class Picture(Protocol):
    """A road on a canvas, and where its spaces are."""

    canvas: Canvas

    def box(self, space: int, sizes: Sequence[tuple[int, int]]) -> Box:
        """The first of these sizes that fits in the middle of a space, or else the last."""

    def heading(self, space: int) -> tuple[int, int]: ...

    def shade(self, space: int) -> int:
        """Differs between spaces that only their colours keep apart."""

    def cover(self, space: int, colour: str) -> None:
        """Colour the whole of a space."""

    def note(self, space: int, span: Span) -> None:
        """Write at the edge of a space whose middle is taken."""

    def animal_line(self, animal: Animal, perch: Perch) -> None:
        """Draw it across the road, with the animal's name."""


def paint(picture: Picture, scene: Scene) -> Canvas:
    """From the least important to the most: cars go on last."""
    painter = _Painter(picture, scene)
    painter.ground()
    painter.choices()
    if scene.traffic:
        painter.traffic(scene.traffic)
    for ghost in scene.ghosts:
        painter.ghost(ghost)
    if scene.motion:
        painter.motion(scene.motion)
    return picture.canvas


class _Painter:
    def __init__(self, picture: Picture, scene: Scene) -> None:
        self.picture, self.scene = picture, scene
        self.canvas, self.look = picture.canvas, picture.canvas.look

    def ground(self) -> None:
        picture, scene = self.picture, self.scene
        for space, heat in scene.heat.items():
            if heat > 0:
                picture.cover(space, f"heat {min(HEAT_LEVELS - 1, int(heat * HEAT_LEVELS))}")
                if self.look.outlined:
                    self._label(space, strong(str(max(1, round(heat * 9))), "light"))
        if scene.traffic:
            self._next_signs(scene.traffic)
        for car, space in scene.came_from.items():
            letter, ink = LETTERS[car], "seam" if self._is_pale(space) else f"pale {car}"
            self._label(space, Span(f"was {letter}", ink), f"was{letter}", "")
        for space in scene.spotlight:
            picture.cover(space, f"stop {picture.shade(space)}")
            if not self.look.shaded:
                self._label(space, strong("**", "dark"), "*")

    def choices(self) -> None:
        picture, scene = self.picture, self.scene
        for step, space in enumerate(reversed(scene.route)):
            picture.cover(space, "route 1" if step % 2 else "route")
        for space in scene.stops:
            picture.cover(space, f"stop {picture.shade(space)}")
        if scene.cursor is not None:
            picture.cover(scene.cursor, "focus")
            place_cursor(self.canvas, *picture.box(scene.cursor, [(1, 1)])[:2])
        for animal, perch in scene.traffic.animals() if scene.traffic else ():
            picture.animal_line(animal, perch)  # A choice may turn on it.
        for space in scene.route:
            if space not in scene.stops and space != scene.cursor:
                self._label(space, strong("*" if self.look.outlined else "●", "light"))
        for space, label in scene.stops.items():
            paper = "focus" if space == scene.cursor else f"stop {picture.shade(space)}"
            art, box = self._fit(space, [[label], list(label), [label]])
            self._write(box, art, Span("", "dark", paper, True))
        for space, text in scene.labels.items():
            lit = space in scene.spotlight or space == scene.cursor or self._is_pale(space)
            self._label(space, strong(text, "dark" if lit else "light"))

    def traffic(self, traffic: Traffic) -> None:
        scene = self.scene
        moving = scene.motion.mover if scene.motion else None
        for animal, perch in traffic.animals():
            if animal != moving:
                self.picture.cover(perch.space, animal_ground(animal.name))
                self._animal(animal, perch.space)
        for car, space in traffic.cars.items():
            if car != moving:
                self._car(car, space)
        if scene.cursor is not None and traffic.at(scene.cursor):
            self._bracket(scene.cursor)

    def ghost(self, ghost: Ghost) -> None:
        scene, (car, space, blocked) = self.scene, ghost
        there = scene.traffic.at(space) if scene.traffic else None
        letter = ghost_mark(car)
        mark = letter._replace(text=letter.text + "!" * blocked)
        if there is car:
            self.picture.note(space, mark._replace(text="!"))
        elif there or space in scene.stops:
            self.picture.note(space, mark)
        else:
            self._label(space, mark._replace(text=f"({mark.text})"), mark.text, letter.text)

    def motion(self, motion: Motion) -> None:
        mover, start, end, part, airborne = motion
        origin, goal = self.picture.box(start, [(1, 1)]), self.picture.box(end, [(1, 1)])
        across, down = goal.x - origin.x, goal.y - origin.y
        dx, dy = round(across * part), round(down * part)
        if isinstance(mover, Animal):
            self._animal(mover, start, dx, dy)
        elif not part:
            self._car(mover, start)
        else:
            box = self.picture.box(start, CAR_SIZES)
            box = box._replace(x=box.x + dx, y=box.y + dy)
            if lift := airborne * sin(pi * part) * 1.4 * box.height:
                self.canvas.write(box.x, box.y + box.height - 1, "▂" * box.width, "dark")
                if abs(across) >= abs(down):
                    box = box._replace(y=max(self.canvas.top, box.y - round(lift)))
                else:
                    box = box._replace(x=box.x + round(2 * lift))
            draw_car(self.canvas, box, mover, self.picture.heading(start))

    def _is_pale(self, space: int) -> bool:
        return self.picture.shade(space) == PALE_SHADE and not self.look.outlined

    def _label(self, space: int, span: Span, *shorter: str) -> None:
        art, box = self._fit(space, [[text] for text in (span.text, *shorter)])
        self._write(box, art, span)

    def _write(self, box: Box, art: Art, style: Span) -> None:
        for y, text in enumerate(art, box.y):
            self.canvas.write(box.x, y, [style._replace(text=text.center(box.width))])

    def _fit(self, space: int, choices: Sequence[Art]) -> tuple[Art, Box]:
        sizes = [(max(map(cell_len, art)), len(art)) for art in choices]
        box = self.picture.box(space, sizes)
        return choices[sizes.index(box[2:])], box

    def _car(self, car: Car, space: int) -> None:
        self.picture.cover(space, car)
        draw_car(self.canvas, self.picture.box(space, CAR_SIZES), car, self.picture.heading(space))
        if car is self.scene.bump:
            self.picture.note(space, Span("><", "red", "light", True))

    def _bracket(self, space: int) -> None:
        """Mark the highlighted space where something stands on it and hides its colour."""
        x, y, width, height = self.picture.box(space, CAR_SIZES)
        inset = width >= 4 and not self.look.outlined
        for column, bracket in ((x - 1 + inset, "["), (x + width - inset, "]")):
            self.canvas.write(column, y + (height - 1) // 2, [Span(bracket, "dark", "focus", True)])

    def _animal(self, animal: Animal, space: int, dx: int = 0, dy: int = 0) -> None:
        """Animals face the traffic."""
        facing_right = self.picture.heading(space)[0] < 0
        art, box = self._fit(space, animal_pictures(animal.name, facing_right, self.look.outlined))
        box = box._replace(x=box.x + dx, y=box.y + dy)
        ink = animal_colour(animal.name) if self.look.shaded else "light"
        self._write(box, art, Span("", ink, animal_ground(animal.name), True))

    def _next_signs(self, traffic: Traffic) -> None:
        for animal, perch in traffic.animals():
            to = next_perch(animal, animal.perches.index(perch), traffic)
            if to is not None:
                name = fit(animal.name, LONGEST_NAME)
                signs = [[f"{name} next"], [name, "next"], ["next"], ["::"]]
                space = animal.perches[to].space
                pale = self._is_pale(space)
                ink = animal_ground(animal.name) if pale else animal_colour(animal.name)
                sign, box = self._fit(space, signs)
                self._write(box, sign, Span("", ink, bold=pale))
