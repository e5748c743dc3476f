"""What a player must not miss: a finish as it happens, and the commentary."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from random import Random

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.sprites import car_sprites, draw_sprite
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.words.text import Span, Words, spans, width_of, wrap

CONFETTI = 0.25
LEAST_WIDTH = 16
LEAST_ROWS_FOR_A_FOOTER = 3


def draw_finish(canvas: Canvas, area: Box, car: Car, words: Words) -> None:
    """The car between two chequered flags, under confetti."""
    lines, racer = wrap(words, area.width - 6), car_sprites(car, (1, 0), canvas.look)[0]
    width = min(area.width, max(36, max(map(width_of, lines)) + 8))
    height = min(area.height, len(lines) + len(racer) + 4)
    box = Box(
        area.x + (area.width - width) // 2, area.y + (area.height - height) // 2, width, height
    )
    canvas.fill(box, "bar")
    scatter = Random(car)
    for x, y in box._replace(height=len(racer) + 1).cells():
        if scatter.random() < CONFETTI:
            canvas.write(x, y, scatter.choice("∙∙▴▾*"), f"pale {scatter.choice(CARS)}")
    x = box.x + (width - width_of(racer[0])) // 2
    canvas.fill(Box(x - 12, box.y + 1, width_of(racer[0]) + 24, len(racer)), "bar")
    draw_sprite(canvas, x, box.y + 1, racer)
    for left, y in product((x - 10, x + width_of(racer[0]) + 4), range(len(racer))):
        chequer = ("# # # ", " # # #")[y % 2] if canvas.look.ascii else "▀▄▀▄▀▄"
        canvas.write(left, box.y + 1 + y, [Span(chequer, "light", "dark")])
    for y, line in enumerate(lines, box.y + height - len(lines) - 1):
        canvas.write(box.x + (width - width_of(line)) // 2, y, line)


def draw_news(canvas: Canvas, box: Box, sentences: Sequence[Words], footer: Words = ()) -> None:
    """From the first, as many as fit whole. Only the first is bright."""
    y, end = box.y, box.y + box.height
    if footer and box.height >= LEAST_ROWS_FOR_A_FOOTER:
        end -= 1
        canvas.write(box.x, end, footer)
    for number, sentence in enumerate(sentences):
        lines = _wrapped(tuple(spans(sentence)), box.width, quiet=number > 0)
        if y + len(lines) > end:
            return
        for line in lines:
            canvas.write(box.x, y, line)
            y += 1


@lru_cache(maxsize=512)
def _wrapped(sentence: tuple[Span, ...], width: int, *, quiet: bool) -> list[list[Span]]:
    """Every frame of an animation shows the same news."""
    return wrap(_quiet(sentence) if quiet else sentence, width, indent=1)


def _quiet(words: Words) -> Words:
    """Cars keep their colours."""
    return [Span(span.text, "dim" if span.ink == "text" else span.ink) for span in spans(words)]
