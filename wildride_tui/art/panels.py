"""The panels round the track: the running order, the standings and the log."""

from __future__ import annotations

from collections.abc import Sequence
from math import isfinite

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.names import short_names
from wildride_tui.rules.cards import Car
from wildride_tui.rules.view import View
from wildride_tui.words.text import (
    ORDINALS,
    Span,
    Words,
    chip,
    dim,
    fit,
    joined,
    small_chip,
    strong,
    width_of,
    wrap,
)

POWER_WIDTH = 14
TO_GO = " to go"
FORMS = (
    *((longest, False) for longest in (14, 8, 6)),
    *((longest, True) for longest in (6, 4, 3, 0)),
)
"""Of the running order, best first: the longest name, and whether it is closed up."""


def draw_title(canvas: Canvas, title: str, view: View, names: Sequence[str]) -> None:
    """The title, then the running order with owners and steps to go, or a finished car's place."""
    room = canvas.width - 3 - min(width_of(title), canvas.width // 2 if canvas.width >= 80 else 0)
    for longest, tight in FORMS:
        order = _running_order(view, names, longest, tight=tight)
        if width_of([*order, TO_GO * (not tight)]) <= room:
            break
    if view.traffic.cars and not view.result and width_of([*order, TO_GO]) <= room:
        order = [*order, dim(TO_GO)]
    left = canvas.width - width_of(order) - 3
    draw_bar(canvas, 0, [strong(fit(title, left) if left >= 8 else "")])
    canvas.write_right(canvas.width - 1, 0, order)


def _running_order(view: View, names: Sequence[str], longest: int, *, tight: bool) -> Words:
    entries: list[Words] = []
    short = short_names(names, longest) if longest else None
    for car in view.traffic.running_order():
        owner = view.teams.owners.get(car)
        ink = "light" if owner == view.to_play and not view.betting else "dim"
        name = f" {short[owner]} " if short and owner is not None else " " * bool(short)
        badge = chip(car) if longest > 6 else small_chip(car)
        entries.append([badge, Span(name, ink, bold=ink == "light"), _to_go(view, car)])
    return joined(entries, " " if tight else "  ")


def _to_go(view: View, car: Car) -> Span:
    """Steps by road, were it empty."""
    traffic = view.traffic
    if car in traffic.places:
        return strong(ORDINALS[traffic.places.index(car)], "accent")
    steps = traffic.track.distance[traffic.cars[car]]
    return Span(str(int(steps)) if isfinite(steps) else "-")


def draw_standings(canvas: Canvas, box: Box, view: View, names: Sequence[str]) -> None:
    """Names come first for room, then powers, then how many cards each owner holds."""
    order, wide = view.traffic.running_order(), box.width >= 24
    name_x = box.x + (8 if wide else 4)
    longest, room = max(5, *map(width_of, names)), box.x + box.width - name_x - 6
    powers = any(view.teams.powers) and room >= min(longest, 8) + POWER_WIDTH
    room -= POWER_WIDTH * powers
    cards = room >= longest + 6
    room = min(longest + 1, room - 6 * cards)
    steps_end = name_x + room + 6
    power_x, end = steps_end + 1, steps_end + POWER_WIDTH * powers + 6
    canvas.write(name_x, box.y, "Owner", "dim")
    canvas.write_right(steps_end, box.y, "To go", "dim")
    canvas.write(power_x, box.y, "Power" * powers, "dim")
    canvas.write_right(end, box.y, "Cards" * cards, "dim")
    short = short_names(names, room)
    for y, car in enumerate(order, box.y + 1):
        place = ORDINALS[view.traffic.position(car) - 1 if view.played else order.index(car)]
        home = car in view.traffic.places
        canvas.write(box.x, y, [Span(f"{place} " * wide, "accent" if home else "dim"), chip(car)])
        steps = strong("home", "accent") if home and wide else _to_go(view, car)
        canvas.write_right(steps_end, y, [steps])
        owner = view.teams.owners.get(car)
        if owner is None:
            canvas.write(name_x, y, "-", "dim")
            continue
        canvas.write(name_x, y, [Span(short[owner], bold=owner == view.to_play)])
        canvas.write(power_x, y, (view.teams.powers[owner] or "").title() * powers, "dim")
        held = view.hand_sizes[owner] + view.pile_sizes[owner]
        canvas.write_right(end, y, str(held) * cards, "dim")
    if not powers:
        _draw_powers(canvas, box._replace(y=box.y + 7, height=box.height - 7), view)


def _draw_powers(canvas: Canvas, box: Box, view: View) -> None:
    """Under standings too narrow to hold them, if there are rows for all."""
    held = [(seat, power) for seat, power in enumerate(view.teams.powers) if power]
    top = box.y + (len(held) < box.height)
    for y, (seat, power) in enumerate(held if len(held) <= box.height else (), top):
        canvas.write(
            box.x, y, [*map(small_chip, view.teams.cars_of(seat)), dim(f" {power.title()}")]
        )


def draw_log(canvas: Canvas, box: Box, log: Sequence[Words]) -> None:
    """As many of the latest entries as fit whole."""
    lines: list[list[Span]] = []
    for entry in reversed(log):
        wrapped = wrap(entry, box.width, indent=3)
        if lines and len(lines) + len(wrapped) > box.height:
            break
        lines[:0] = wrapped
    for row, line in enumerate(lines[: box.height]):
        canvas.write(box.x, box.y + row, line)
