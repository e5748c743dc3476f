"""The part of the close-up that never moves: spaces, kerbs, bends, ramps and betting lines."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.close_up.strip import Strip
from wildride_tui.art.look import Look
from wildride_tui.art.targets import BetLineSpot, RampSpot, SpaceSpot, Target
from wildride_tui.rules.track import FINISH, Ramp
from wildride_tui.words.text import Span, width_of

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
JOINS = " │─╰││╭├─╯─┴╮┤┬┼"
"""By the sum of the directions in which lines leave a cell."""
EDGE = JOINS + "~▀"
BEND = " bend "


@lru_cache(maxsize=24)
def road_in(strip: Strip, look: Look, left: int, width: int, bet_lines: bool) -> Canvas:
    """These columns of the strip. The canvas is shared: copy it before drawing on it."""
    canvas = Canvas(width, strip.height, look)
    canvas.left = left
    spaces = strip.spaces_in(left - 1, left + width)
    for space in spaces:
        x, y, columns, rows = strip.boxes[space]
        canvas.fill(Box(x - 1, y - 1, columns + 2, rows + 2), _paper(strip, space, look))
        canvas.target(Box(x - 1, y - 1, columns + 1, rows + 2), SpaceSpot(space))
    for space in spaces:  # A border belongs to one side, but an inside always to its own space.
        canvas.target(strip.boxes[space], SpaceSpot(space))
    _draw_borders(canvas, strip, spaces)
    if FINISH in spaces:
        _draw_finish(canvas, strip.boxes[FINISH])
    for number, line in enumerate(strip.track.bet_lines if bet_lines else ()):
        draw_line(canvas, strip, line, Span("$", "bet"), f"bet {number + 1}", BetLineSpot(number))
    for ramp in strip.track.ramps:
        _draw_ramp(canvas, strip, ramp)
    return canvas


def draw_line(
    canvas: Canvas, strip: Strip, line: float, mark: Span, name: str, target: Target
) -> None:
    """A line across the road, named at the top. Without colour it is made of `mark`."""
    boxes = strip.first_past(line)
    if not any(0 <= box.x - 1 - canvas.left < canvas.width for box in boxes):
        return
    stroke = mark._replace(text=mark.text if canvas.look.outlined else "┃", bold=True)
    for box in boxes:
        for y in range(box.y - 1, box.y + box.height + 1):
            canvas.write(box.x - 1, y, [stroke])
    size, right = width_of(name) + 2, canvas.left + canvas.width
    x = max(canvas.left, min(min(box.x for box in boxes) - 2, right - size))
    tag = Box(x, 0, size, 1)
    # Names that would meet stand side by side.
    while any(not isinstance(canvas.target_at(*c), SpaceSpot | None) for c in tag.cells()):
        tag = tag._replace(x=tag.x + (1 if x + 2 * size < right else -1))
    canvas.write(tag.x, tag.y, [Span(f" {name} ", "dark", mark.ink)])
    canvas.target(tag, target)


def _paper(strip: Strip, space: int, look: Look) -> str:
    if not look.shaded:
        return "panel"
    return "road 0" if strip.track.straight[space] else "bend"


def _draw_borders(canvas: Canvas, strip: Strip, spaces: Sequence[int]) -> None:
    joins: defaultdict[tuple[int, int], int] = defaultdict(int)
    road: dict[tuple[int, int], int] = {}  # The space below and to the right of a cell's middle.
    for space in spaces:
        x, y, width, height = strip.boxes[space]
        road |= dict.fromkeys(Box(x - 1, y - 1, width + 1, height + 1).cells(), space)
        for column, row in ((c, r) for c in range(x - 1, x + width) for r in (y - 1, y + height)):
            joins[column, row] |= EAST
            joins[column + 1, row] |= WEST
        for column, row in ((c, r) for c in (x - 1, x + width) for r in range(y - 1, y + height)):
            joins[column, row] |= SOUTH
            joins[column, row + 1] |= NORTH
    for (x, y), join in joins.items():
        above, below = ([road.get((x - 1, row)), road.get((x, row))] for row in (y - 1, y))
        bend = any(s is not None and not strip.track.straight[s] for s in above + below)
        if None not in above + below:
            canvas.write(x, y, JOINS[join], "text")
        elif canvas.look.outlined:
            wavy = bend and join == EAST + WEST
            canvas.write(x, y, "~" if wavy else JOINS[join], "warning" if wavy else "light")
        else:
            kerb = "kerb" if bend and (x // 2 + y) % 2 else "kerb white"
            for half, side in enumerate((above, below)):
                canvas.paint(x, 2 * y + half, "panel" if side == [None, None] else kerb)


def name_bends(canvas: Canvas, strip: Strip) -> None:
    """Last of all: under what shows of each, as near the middle as other writing allows."""
    spaces = strip.spaces_in(canvas.left, canvas.left + canvas.width)
    lowest: dict[int, int] = {}
    for box in (strip.boxes[space] for space in spaces if not strip.track.straight[space]):
        for x in range(box.x - 1, box.x + box.width):
            lowest[x] = max(lowest.get(x, 0), box.y + box.height)
    for y, run in groupby(range(canvas.left, canvas.left + canvas.width), lowest.get):
        columns = list(run)
        if y is None or len(columns) < 10:
            continue
        row, middle = canvas.rows[y], columns[len(columns) // 2] - len(BEND) // 2
        for x in sorted(columns[: -len(BEND)], key=lambda x: abs(x - middle)):
            under = row[x - canvas.left :][: len(BEND)]
            if all(char in EDGE for char, _, _, _ in under):
                canvas.write(x, y, [Span(BEND, "warning", "panel")])
                break


def _draw_finish(canvas: Canvas, box: Box) -> None:
    for x, y in box.cells():
        dark = ((x - box.x) // 2 + y) % 2
        hatch = "#" if dark and not canvas.look.coloured else " "
        canvas.put(x, y, hatch, "light", "dark" if dark else "light", False)


def _draw_ramp(canvas: Canvas, strip: Strip, ramp: Ramp) -> None:
    """A deck with its number, a dotted flight, and a cross where the car comes down.

    It flies down its lane if that is closed all the way, and otherwise along a border.
    """
    takeoff, landing = strip.boxes[ramp.takeoff], strip.boxes[ramp.landing]
    if landing.x + landing.width < canvas.left or takeoff.x > canvas.left + canvas.width:
        return
    start, end, y = takeoff.x + takeoff.width + 1, landing.x - 2, takeoff.y + takeoff.height // 2
    between = (strip.boxes[space] for space in strip.spaces_in(start, end))
    clear = not any(box.holds(box.x, y) for box in between) and landing.holds(landing.x, y)
    tip = "▸"
    if not clear or end - start < 3:
        start, end = takeoff.x, landing.x + landing.width // 2
        y = takeoff.y - 1 if takeoff.y == 1 else takeoff.y + takeoff.height
        tip = "▾" if y < landing.y else "▴"
    slope = [Span("/", "ramp", bold=True) if canvas.look.outlined else Span("▂▄▆", "ramp")]
    number = f"{ramp.min_speed}»"
    roomy = end - start >= 14
    deck = [
        *slope * (tip == "▸"),
        Span(f"ramp {number}" if roomy else number, "dark", "ramp", True),
    ]
    for x in range(end - 2, start + width_of(deck) - 1, -2):
        canvas.write(x, y, [Span("∙ ", "ramp", "panel", True)])
    canvas.write(start, y, deck)
    canvas.write(end, y, [Span(tip, "ramp", "panel", True)])
    canvas.write(landing.x + landing.width // 2, landing.y + landing.height // 2, "×", "ramp")
    canvas.target(Box(start, y, end - start + 1, 1), RampSpot(ramp))
