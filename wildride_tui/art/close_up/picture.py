"""A stretch of the strip, with a scene on it."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.close_up.road import draw_line, name_bends, road_in
from wildride_tui.art.close_up.strip import Strip
from wildride_tui.art.look import Look
from wildride_tui.art.painter import LONGEST_NAME, paint
from wildride_tui.art.scene import Scene
from wildride_tui.art.sprites import animal_colour
from wildride_tui.art.targets import AnimalSpot, KeySpot
from wildride_tui.rules.track import Animal, Perch
from wildride_tui.words.text import Span, Words, fit, small_chip, strong, width_of

SCROLL_BACK, SCROLL_ON = "<", ">"


def close_up(strip: Strip, scene: Scene, look: Look, left: int, width: int) -> Canvas:
    """`width` columns of the strip, from `left`."""
    canvas = road_in(strip, look, left, width, scene.bet_lines).copy()
    name_bends(paint(_CloseUp(strip, canvas), scene), strip)
    return canvas


def point_out_of_sight(canvas: Canvas, strip: Strip, scene: Scene) -> None:
    """In the bottom corners, the cars and stops that lie that way. A click scrolls."""
    cars = scene.traffic.cars if scene.traffic else {}
    things = [(space, small_chip(car)) for car, space in cars.items()]
    things += [(space, Span(label, "dark", "stop 1")) for space, label in scene.stops.items()]
    left, right = canvas.left, canvas.left + canvas.width
    middles = sorted(
        (strip.boxes[s].x + (strip.boxes[s].width - 1) // 2, span) for s, span in things
    )

    def sign(spans: Sequence[Span]) -> Words:
        return [part for span in spans for part in (span, " ")]

    room = canvas.width // 7
    if left > 0:
        behind = [span for x, span in middles if x < left][-room:]
        _corner(canvas, left, [strong(" ◂ ", "accent"), *sign(behind)], SCROLL_BACK)
    if right < strip.width:
        ahead = [
            " ",
            *sign([span for x, span in middles if x >= right][:room]),
            strong("▸ ", "accent"),
        ]
        _corner(canvas, right - width_of(ahead), ahead, SCROLL_ON)


def _corner(canvas: Canvas, x: int, words: Words, key: str) -> None:
    box = Box(x, canvas.height - 1, width_of(words), 1)
    canvas.fill(box, "bar")
    canvas.write(box.x, box.y, words)
    canvas.target(box, KeySpot(key))


class _CloseUp:
    def __init__(self, strip: Strip, canvas: Canvas) -> None:
        self.strip, self.canvas = strip, canvas

    def box(self, space: int, sizes: Sequence[tuple[int, int]]) -> Box:
        room = self.strip.boxes[space]
        fitting = (size for size in sizes if size[0] <= room.width and size[1] <= room.height)
        width, height = next(fitting, sizes[-1])
        x, y = room.x + (room.width - width) // 2, room.y + (room.height - height) // 2
        return Box(x, y, width, height)

    def heading(self, space: int) -> tuple[int, int]:
        return 1, 0

    def shade(self, space: int) -> int:
        return 1

    def cover(self, space: int, colour: str) -> None:
        self.canvas.fill(self.strip.boxes[space], colour)

    def note(self, space: int, span: Span) -> None:
        """Another car's mark goes on the border below, apart from what the space holds."""
        x, y, width, height = self.strip.boxes[space]
        if span.text[0].isalpha():
            text = f"({span.text})"
            self.canvas.write(x + (width - len(text)) // 2, y + height, [span._replace(text=text)])
        else:
            self.canvas.write_right(x + width, y + height - 1, [span])

    def animal_line(self, animal: Animal, perch: Perch) -> None:
        mark, name = Span(":", animal_colour(animal.name)), fit(animal.name, LONGEST_NAME)
        draw_line(self.canvas, self.strip, perch.line, mark, name, AnimalSpot(animal))
