"""A scene drawn over its terrain."""

from __future__ import annotations

from math import pi, sin

from rich.cells import cell_len

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.look import Look
from wildride_tui.art.scene import Ghost, Motion, Scene
from wildride_tui.art.sprites import animal_colour, animal_pictures, car_sizes, draw_car
from wildride_tui.art.surface import SIDES, Spot
from wildride_tui.art.targets import AnimalSpot
from wildride_tui.art.terrain import terrain_of
from wildride_tui.layout.board import Board
from wildride_tui.rules.animals import next_perch
from wildride_tui.rules.cards import Car
from wildride_tui.rules.track import FINISH, Animal, Perch
from wildride_tui.rules.traffic import Traffic
from wildride_tui.words.text import LETTERS, Span, chip, fit, strong

HEAT_LEVELS = 4


def diagram(
    board: Board, scene: Scene, look: Look, scale: int = 1, window: Box | None = None
) -> Canvas:
    """The whole board, or the part of it in `window`."""
    return _Painter(board, scene, look, scale, window).paint()


class _Painter:
    def __init__(self, board: Board, scene: Scene, look: Look, scale: int, window: Box | None):
        self.board, self.scene, self.look, self.scale = board, scene, look, scale
        self.terrain = terrain_of(board, scale, look, scene.bet_lines)
        self.surface = self.terrain.surface
        whole = Box(0, 0, self.surface.width, self.surface.height)
        self.canvas = self.terrain.window(window or whole)

    def paint(self) -> Canvas:
        """From the least important to the most: cars go on last."""
        scene = self.scene
        for space, heat in scene.heat.items():
            self._heat(space, heat)
        if scene.traffic:
            self._next_signs(scene.traffic)
        for space in sorted(scene.spotlight):
            self._tint(space, self._stop_colour(space))
            if not self.look.coloured:
                self._label(space, Span("**", bold=True))
        self._choices()
        if scene.traffic:
            self._name_tags(scene.traffic)
        for space, text in scene.labels.items():
            self._label(space, Span(text, "light", bold=True))
        for ghost in scene.ghosts:
            self._ghost(ghost)
        if scene.traffic:
            for animal, perch in scene.traffic.animals():
                if not (scene.motion and scene.motion.mover == animal):
                    self._animal(animal, perch.space)
            for car, space in scene.traffic.cars.items():
                if not (scene.motion and scene.motion.mover == car):
                    self._car(car, space)
            for ghost in scene.ghosts:
                if scene.traffic.at(ghost.space):
                    self._ghost_on_car(ghost)
        if scene.motion:
            self._motion(scene.motion)
        self._pointer()
        return self.canvas

    def _tint(self, space: int, colour: str) -> None:
        if not self.look.outlined:
            for x, half_row in self.surface.pixels.spots[space]:
                if self.scale == 1 or space == FINISH or not self.terrain.on_seam(x, half_row):
                    self.canvas.paint(x, half_row, colour)
        elif self.look.coloured or colour == "focus":
            for x, y in self.surface.cells.spots[space]:
                edge = self.surface.cells.space_at.get((x - 1, y)) != space
                self.canvas.put(x, y, "|" if edge else " ", "dark", colour, False)

    def _label(self, space: int, span: Span) -> None:
        x, y = self.surface.label_spot(space)
        size = cell_len(span.text)
        self.canvas.write(x + 1 - size // 2 - (size == 1 and not self.look.outlined), y, [span])

    def _heat(self, space: int, heat: float) -> None:
        if heat > 0:
            self._tint(space, f"heat {min(HEAT_LEVELS - 1, int(heat * HEAT_LEVELS))}")
            if self.look.outlined:
                self._label(space, Span(str(max(1, round(heat * 9))), "light", bold=True))

    def _choices(self) -> None:
        scene = self.scene
        for space in scene.route:
            self._tint(space, "route")
        for space in scene.stops:
            self._tint(space, self._stop_colour(space))
        if scene.cursor is not None:
            self._tint(scene.cursor, "focus")
        for animal, perch in scene.traffic.animals() if scene.traffic else ():
            self._animal_line(perch, animal_colour(animal.name))  # A choice may turn on it.
        for space in scene.route:
            if space not in scene.stops:
                self._label(space, Span("∙" if self.look.coloured else "*", "light", bold=True))
        for space, key in scene.stops.items():
            text = f"({key})" if not self.look.coloured and self._room(space) > 2 else key
            paper = "focus" if space == scene.cursor else self._stop_colour(space)
            self._label(space, Span(text, "dark", paper, True))

    def _stop_colour(self, space: int) -> str:
        return f"stop {self.surface.shades.get(space, 0)}"

    def _room(self, space: int) -> int:
        return self.surface.box(space, [(3, 1), (2, 1)]).width

    def _pointer(self) -> None:
        """Mark the highlighted space where something stands on it and hides its colour."""
        space, traffic = self.scene.cursor, self.scene.traffic
        if space is not None and traffic and traffic.at(space):
            x, y, width, height = self._car_box(space)
            self.canvas.write(x - 1, y + height - 1, [Span("[", "dark", "focus", True)])
            self.canvas.write(x + width, y + height - 1, [Span("]", "dark", "focus", True)])

    def _ghost(self, ghost: Ghost) -> None:
        close = "!" if ghost.blocked else ")"
        x, y, width, _ = self.surface.box(ghost.space, [(3, 1), (2, 1)])
        words = [
            strong("(", "light"),
            chip(ghost.car, LETTERS[ghost.car].lower()),
            strong(close, "light"),
        ]
        self.canvas.write(
            x + width - 3, y, [span._replace(paper=span.paper or "seam") for span in words]
        )

    def _ghost_on_car(self, ghost: Ghost) -> None:
        """A car stands there now: this one, which cannot move, or one that will have gone."""
        x, y, width, height = self._car_box(ghost.space)
        stuck = self.scene.traffic and self.scene.traffic.at(ghost.space) is ghost.car
        mark = chip(ghost.car, "!" if stuck else LETTERS[ghost.car].lower())
        leftwards = self.board.road.heading(ghost.space)[0] < 0
        self.canvas.write(x if leftwards else x + width - 1, y + height - 1, [mark])

    def _car_box(self, space: int) -> Box:
        return self.surface.box(space, car_sizes(self.scale, self.board.road.heading(space)))

    def _car(self, car: Car, space: int) -> None:
        box, heading = self._car_box(space), self.board.road.heading(space)
        draw_car(self.canvas, box, car, heading)
        if car is self.scene.bump:
            x = {1: box.x + box.width - 1, -1: box.x - 1, 0: box.x}[heading[0]]
            y = {1: box.y + box.height, -1: box.y - 1, 0: box.y + box.height - 1}[heading[1]]
            self.canvas.write(x, y, [Span("><", "red", "light", True)])

    def _animal(self, animal: Animal, space: int, shift: Spot | None = None) -> None:
        """Animals face the traffic. With `shift` it is walking, away from that space."""
        pictures = animal_pictures(animal.name, self.board.road.heading(space)[0] < 0)
        sizes = [(cell_len(art[0]), len(art)) for art in pictures]
        box = self.surface.box(space, sizes)
        colour = animal_colour(animal.name)
        if shift is None:
            self._tint(space, colour)
        dx, dy = shift or (0, 0)
        for row, text in enumerate(pictures[sizes.index(box[2:])]):
            self.canvas.write(box.x + dx, box.y + dy + row, [Span(text, "dark", colour, True)])

    def _name_tags(self, traffic: Traffic) -> None:
        """Each animal's name, beside its line."""
        used: list[Spot] = []
        for animal, perch in traffic.animals():
            colour = animal_colour(animal.name)
            name = fit(animal.name, 12)
            near = self.surface.cells.line(perch.line) or self.surface.cells.spots[perch.space]
            x, y = self.terrain.tag_spot(tuple(near), name, tuple(used))
            self.canvas.write(x, y, [Span(name, colour, "seam")])
            used += Box(x - 1, y, cell_len(name) + 2, 1).cells()
            self.canvas.target(Box(x, y, cell_len(name), 1), AnimalSpot(animal))

    def _next_signs(self, traffic: Traffic) -> None:
        for animal, perch in traffic.animals():
            to = next_perch(animal, animal.perches.index(perch), traffic)
            if to is not None:
                name, colour = fit(animal.name, 12), animal_colour(animal.name)
                self._next_sign(name, animal.perches[to].space, colour)

    def _next_sign(self, name: str, space: int, colour: str) -> None:
        signs = [[f"{name} next"], [name, "next"], ["next"], ["::"]]
        sizes = [(max(map(cell_len, sign)), len(sign)) for sign in signs]
        box = self.surface.box(space, sizes)
        for y, text in enumerate(signs[sizes.index(box[2:])], box.y):
            self.canvas.write(box.x, y, [strong(text.center(box.width), colour)])

    def _animal_line(self, perch: Perch, colour: str) -> None:
        if self.look.outlined:
            for x, y in self.surface.cells.line(perch.line):
                self.canvas.put(x, y, ":", colour, None, True)
        else:
            pixels = self.surface.pixels
            for x, half_row in pixels.line(perch.line):
                self.canvas.paint(x, half_row, colour)
                for dx, dy in SIDES:  # On to the kerbs, where no car or label can hide it.
                    if (x + dx, half_row + dy) not in pixels.space_at:
                        self.canvas.paint(x + dx, half_row + dy, colour)

    def _motion(self, motion: Motion) -> None:
        (x0, y0), (x1, y1) = map(self.surface.centre, (motion.start, motion.end))
        lift = sin(pi * motion.part) * 1.4 * self.scale if motion.airborne else 0
        dx, dy = round((x1 - x0) * motion.part), round((y1 - y0) * motion.part)
        if isinstance(motion.mover, Animal):
            self._animal(motion.mover, motion.start, (dx, dy))
            return
        box = self._car_box(motion.start)
        box = box._replace(x=box.x + dx, y=box.y + dy)
        if lift:
            shadow = Span("▂" * box.width, "dark")
            self.canvas.write(box.x, box.y + box.height - 1, [shadow])
            if abs(x1 - x0) >= abs(y1 - y0):
                box = box._replace(y=max(self.canvas.top, box.y - round(lift)))
            else:
                box = box._replace(x=box.x + round(2 * lift))
        draw_car(self.canvas, box, motion.mover, self.board.road.heading(motion.start))
