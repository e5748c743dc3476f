"""What a player must not miss: a finish as it happens, and all since their last turn."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, product
from random import Random

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.sprites import car_sprites, draw_sprite
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.rules.track import Track
from wildride_tui.words.recap import Recap, turn_in_brief, turn_in_full
from wildride_tui.words.text import Span, Words, dim, joined, spans, width_of, wrap

CONFETTI = 0.25
LEAST_WIDTH = 16
MOST_TICKER_ROWS = 3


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


def fit_recap(
    box: Box, recap: Recap, names: Sequence[str], track: Track
) -> tuple[list[list[Span]], Words]:
    """Its lines, as fully as the box allows; and whatever had no room, to be shown elsewhere."""
    longest = 12 if box.width >= 28 else 7
    full = [turn_in_full(turn, names, track) for turn in recap.turns]
    brief = [turn_in_brief(turn, names, longest) for turn in recap.turns]
    tight = [turn_in_brief(turn, names, 4, tight=True) for turn in recap.turns]
    heading: list[Words] = [[dim(recap.heading)]]
    forms: list[tuple[list[Words], list[Words]]] = [
        *(
            ([*heading, *recap.headlines, *brief[:n], *chain(*full[n:])], [])
            for n in range(len(full) + 1)
        ),
        ([*heading, *brief], recap.headlines),
        ([joined([*recap.headlines, *brief], "  ")], []),
        (brief, recap.headlines),
        ([*heading, *tight], recap.headlines),
        (tight, recap.headlines),
        ([joined(brief, "  ")], recap.headlines),
        ([joined(tight, " ")], recap.headlines),
    ]
    for entries, left_over in forms:
        lines = [
            line for entry in entries for line in wrap(entry, box.width, 2 * bool(entries[1:]))
        ]
        if len(lines) <= box.height and box.width >= LEAST_WIDTH:
            return lines, joined(left_over, " ")
    return [], joined([*recap.headlines, *tight], " ")


def draw_ticker(canvas: Canvas, area: Box, words: Words) -> None:
    """Along the foot of an area, over whatever is there."""
    lines = wrap(spans(words), area.width - 2)[:MOST_TICKER_ROWS] if words else []
    for y, line in enumerate(lines, area.y + area.height - len(lines)):
        canvas.fill(Box(area.x, y, area.width, 1), "panel")
        canvas.write(area.x + 1, y, line)
