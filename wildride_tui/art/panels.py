"""The panels round the track: the running order, the standings and the log."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.rules.view import View
from wildride_tui.words.text import (
    ORDINALS,
    Span,
    Words,
    chip,
    dim,
    fit,
    joined,
    short_name,
    strong,
    width_of,
    wrap,
)


def draw_title(canvas: Canvas, title: str, view: View, names: Sequence[str]) -> None:
    """The title, then the running order with owners. A finished car shows its place."""
    draw_bar(canvas, 0, [strong(fit(title, max(16, canvas.width - 90)))])
    room = canvas.width - min(width_of(title), max(16, canvas.width - 90)) - 3
    orders = (_running_order(view, names, longest) for longest in range(14, 0, -1))
    canvas.write_right(canvas.width - 1, 0, next((o for o in orders if width_of(o) <= room), []))


def _running_order(view: View, names: Sequence[str], longest: int) -> Words:
    entries: list[Words] = []
    for place, car in enumerate(view.traffic.running_order(), 1):
        owner = view.teams.owners.get(car)
        name = "" if owner is None else short_name(names[owner], longest)
        playing = owner == view.to_play and not view.betting
        home = strong(f"{place}." if car in view.traffic.places else "", "accent")
        gap = " " if name and longest > 9 else ""
        entries.append([home, chip(car), gap, strong(name, "light") if playing else dim(name)])
    return joined(entries, "  " if longest > 6 else " ")


def draw_standings(canvas: Canvas, box: Box, view: View, names: Sequence[str]) -> None:
    power_x, order = box.x + box.width - 17, view.traffic.running_order()
    canvas.write(box.x, box.y, "Order   Owner", "dim")
    canvas.write(power_x, box.y, "Power" if any(view.teams.powers) else "", "dim")
    canvas.write_right(box.x + box.width, box.y, "Cards", "dim")
    for y, car in enumerate(order, box.y + 1):
        place = ORDINALS[view.traffic.position(car) - 1 if view.played else order.index(car)]
        home = car in view.traffic.places
        canvas.write(box.x, y, [strong(place, "accent") if home else dim(place), " ", chip(car)])
        owner = view.teams.owners.get(car)
        if owner is None:
            canvas.write(box.x + 8, y, "-", "dim")
            continue
        name = short_name(names[owner], power_x - box.x - 9)
        canvas.write(box.x + 8, y, [Span(name, bold=owner == view.to_play)])
        canvas.write(power_x, y, (view.teams.powers[owner] or "").title(), "dim")
        cards = view.hand_sizes[owner] + view.pile_sizes[owner]
        canvas.write_right(box.x + box.width, y, str(cards), "dim")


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
