"""The panels round the track: the running order, the standings and the log."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, isfinite
from typing import NamedTuple

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import clipped
from wildride_tui.art.names import short_names
from wildride_tui.art.news import LEAST_WIDTH
from wildride_tui.rules.view import View
from wildride_tui.words.text import (
    ORDINALS,
    Span,
    Words,
    chip,
    dim,
    joined,
    small_chip,
    spans,
    strong,
    width_of,
    wrap,
)


class Form(NamedTuple):
    """How much the running order says of each car."""

    name: int
    gaps: bool = True
    powers: bool = False
    tight: bool = False
    parted_by: str = "  "
    rivals: bool = True
    """Whether they are named too."""


FORMS = (
    Form(16, powers=True),
    Form(16),
    Form(8),
    Form(6, parted_by=" "),
    Form(6, gaps=False),
    Form(6, gaps=False, tight=True),
    Form(8, gaps=False, tight=True, parted_by=" ", rivals=False),
    Form(0, gaps=False, tight=True, parted_by=" "),
)
"""Best first."""


def draw_title(canvas: Canvas, title: Words | str, view: View, names: Sequence[str]) -> None:
    """The running order, and then the title if there is room. A title that matters is `Words`."""
    kept = 0 if isinstance(title, str) else min(width_of(title) + 2, canvas.width // 2)
    orders = (joined(running_order(view, names, form), form.parted_by) for form in FORMS)
    order = next((each for each in orders if width_of(each) <= canvas.width - 2 - kept), [])
    draw_bar(canvas, 0, order)
    room = canvas.width - width_of(order) - 4
    if kept or width_of(title) <= room:
        canvas.write_right(canvas.width - 1, 0, clipped(spans(title, "dim"), room))


def running_order(view: View, names: Sequence[str], form: Form) -> list[Words]:
    """The leader has its steps to go, and each other car the steps by which it trails."""
    traffic, entries, lead = view.traffic, list[Words](), None
    short = short_names(names, form.name) if form.name else None
    introduced: set[int] = set()
    for car in traffic.running_order():
        owner = view.teams.owners.get(car)
        words: list[Span | str] = [small_chip(car) if form.tight else chip(car)]
        mine = owner == (view.to_play if view.seat is None else view.seat)
        if short and owner is not None and (mine or form.rivals):
            words += [" ", strong(short[owner], "light") if mine else short[owner]]
            first = owner not in introduced
            introduced.add(owner)
            if form.powers and first and (power := view.teams.powers[owner]):
                words.append(dim(f" ({power.title()})"))
        steps = traffic.track.distance[traffic.cars[car]] if car in traffic.cars else inf
        if car in traffic.places:
            words += [" ", strong(ORDINALS[traffic.places.index(car)], "accent")]
        elif isfinite(steps) and lead is None:
            lead = steps
            words.append(Span(f"{',' if words[1:] else ''} {steps:.0f} to go", "accent"))
        elif isfinite(steps) and lead is not None and steps > lead and form.gaps:
            words.append(dim(f" -{steps - lead:.0f}"))
        entries.append(words)
    return entries


def draw_standings(canvas: Canvas, box: Box, view: View, names: Sequence[str]) -> None:
    short = short_names(names, box.width - 16)
    canvas.write(box.x + 8, box.y, "Owner", "dim")
    canvas.write_right(box.x + box.width, box.y, "To go", "dim")
    for place, car in enumerate(view.traffic.running_order()):
        owner, y = view.teams.owners.get(car), box.y + 1 + place
        position = ORDINALS[view.traffic.position(car) - 1 if view.played else place]
        name = dim("-") if owner is None else short[owner]
        canvas.write(box.x, y, [dim(f"{position} "), chip(car), " ", name])
        if car in view.traffic.cars:
            steps = view.traffic.track.distance[view.traffic.cars[car]]
            canvas.write_right(box.x + box.width, y, f"{steps:.0f}" if isfinite(steps) else "-")


def draw_log(canvas: Canvas, box: Box, log: Sequence[Words]) -> None:
    """As many of the latest entries as fit whole."""
    if box.width < LEAST_WIDTH:
        return
    lines: list[list[Span]] = []
    for entry in reversed(log):
        wrapped = wrap(entry, box.width, indent=3)
        if lines and len(lines) + len(wrapped) > box.height:
            break
        lines[:0] = wrapped
    for row, line in enumerate(lines[: box.height]):
        canvas.write(box.x, box.y + row, line)
