"""Small pictures, and those of the cars."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from wildride_tui.art.canvas import Canvas, Spot
from wildride_tui.art.look import Look
from wildride_tui.art.palettes import UNDERLINED
from wildride_tui.rules.cards import Car
from wildride_tui.words.text import LETTERS, Span, chip, width_of

Sprite = Sequence[Sequence[Span]]
"""Its rows. A blank with no paper lets what is beneath show through."""
ARROWS = {(1, 0): "▸", (-1, 0): "◂", (0, 1): "▾", (0, -1): "▴"}
_MIRROR = str.maketrans(
    "/\\()<>JL`'╭╮╰╯╱╲▌▐▖▗▘▝▙▟▛▜▞▚≺",
    "\\/)(><LJ'`╮╭╯╰╲╱▐▌▗▖▝▘▟▙▜▛▚▞≻",
)


# From the side, heading east. @ is the letter, > the arrow and # bodywork.
RACERS = (
    ("▀▌▂▄▃▁  ",
     "▐●#@>●▆▃"),
    ("▀▌▂▄▂  ",
     "▐●#@>●▄"),
    ("▜▂▄▃  ",
     "●#@>●▄"),
)  # fmt: skip
CHIPS = ((4, 2), (4, 1), (3, 2), (2, 2), (3, 1), (2, 1), (1, 2), (1, 1))


def size_of(sprite: Sprite) -> Spot:
    return width_of(sprite[0]), len(sprite)


def draw_sprite(canvas: Canvas, x: int, y: int, sprite: Sprite) -> None:
    for row, spans in enumerate(sprite, y):
        column = x
        for span in spans:
            under = canvas.cell(column, row)
            shows = span.text.strip() if not span.paper else not canvas.look.coloured
            if under and under[0] == "_" and row > y and canvas.look.ascii:
                _draw_on_ascii_border(canvas, column, row, span)
            elif under and under[3] & UNDERLINED and shows:
                for n, char in enumerate(span.text):  # The border beneath it must not break.
                    canvas.put(column + n, row, char, span.ink, span.paper, UNDERLINED | span.bold)
            elif span.paper or span.text.strip():
                canvas.write(column, row, [span])
            column += width_of([span])


def _draw_on_ascii_border(canvas: Canvas, x: int, y: int, span: Span) -> None:
    """The foot of a tall sprite keeps the border that it stands on."""
    for column, char in enumerate(span.text, x):
        if char not in " _":
            canvas.put(column, y, char, span.ink, span.paper, UNDERLINED | span.bold)
        elif span.paper or char == "_":
            canvas.put(column, y, "_", span.ink, span.paper, span.bold)


def mirrored(sprite: Sprite) -> Sprite:
    return [[s._replace(text=s.text.translate(_MIRROR)) for s in reversed(row)] for row in sprite]


@cache
def car_sprites(
    car: Car,
    heading: Spot,
    look: Look,
    *,
    picked: bool = False,
    blocked: bool = False,
    low: bool = False,
) -> list[Sprite]:
    """Largest first: a racing car where there is room for one side on, and otherwise a chip.

    A `low` chip keeps to one row. That suits a car on the move, as each row is dear to resend.
    """
    arrow = "!" if blocked else ARROWS[heading]
    racers = _racers(car, heading, arrow) if look.painted and heading[0] else []
    sizes = [size for size in CHIPS if size[1] == 1 or not low]
    return [*racers, *(_chip(car, size, arrow, heading[0] < 0, picked) for size in sizes)]


def end_mark(car: Car) -> Span:
    """Where a car would end: its letter, small, so that it is never taken for the car."""
    return Span(LETTERS[car].lower(), f"pale {car}", bold=True)


def _racers(car: Car, heading: Spot, arrow: str) -> list[Sprite]:
    parts = {
        "@": chip(car, LETTERS[car]),
        ">": chip(car, arrow),
        "#": chip(car, " "),
        "●": chip(car, "●")._replace(ink="border" if car is Car.BLACK else "tyre", bold=False),
    }
    racers: list[Sprite] = [
        [[parts.get(char, Span(char, car)) for char in row] for row in racer] for racer in RACERS
    ]
    return list(map(mirrored, racers)) if heading[0] < 0 else racers


def _chip(car: Car, size: Spot, arrow: str, westward: bool, picked: bool) -> Sprite:
    """One that is picked out has white ends."""
    (width, height), letter = size, LETTERS[car]
    body = (arrow + letter if westward else letter + arrow) if width > 1 else letter
    rows = [body.center(width), " " * width if width > 1 else arrow][:height]
    white = ""
    if picked and width > 2:
        rows[0], white = f"[{body if width > 3 else letter}]", "[]"
    elif picked:
        white = arrow
    return [
        [Span(c, "dark", "light", True) if c in white else chip(car, c) for c in row]
        for row in rows
    ]
