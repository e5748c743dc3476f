"""The bars and lists round the track."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import set_cell_size

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.text import (
    ORDINALS,
    Span,
    Words,
    chip,
    dim,
    fit,
    joined,
    spans,
    strong,
    width_of,
    wrap,
)
from wildride_tui.rules.view import View


class RowSpot(NamedTuple):
    """What a click on a row of a list means."""

    number: int


def draw_bar(canvas: Canvas, y: int, words: Words | str = "", right: Words | str = "") -> None:
    canvas.fill(Box(0, y, canvas.width, 1), "bar")
    end = canvas.write(1, y, words)
    if end + width_of(right) + 2 < canvas.width:
        canvas.write_right(canvas.width - 1, y, right, "dim")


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


def short_name(name: str, width: int) -> str:
    """Cut to a width, but keep the number that tells 'Rookie 1' from 'Rookie 2'."""
    stem, _, number = name.rpartition(" ")
    if width_of(name) > width and number.isdecimal() and len(number) == 1:
        return set_cell_size(stem, min(width - 1, width_of(stem))) + number
    return fit(name, width)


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


def draw_rows(
    canvas: Canvas, box: Box, rows: Sequence[Words], cursor: int | None, first: int = 0
) -> None:
    """A list with one row highlighted. `first` is the number of the top row."""
    for number, words in enumerate(rows[: box.height], first):
        row = Box(box.x, box.y + number - first, box.width, 1)
        parts = spans(words)
        if number == cursor:
            canvas.fill(row, "focus")
            parts = [part if part.paper else part._replace(ink="dark") for part in parts]
        marker = Span("▸" if number == cursor else " ", "dark")
        canvas.write(row.x, row.y, [marker, *parts])
        canvas.target(row, RowSpot(number))


def scrolled(cursor: int, count: int, room: int) -> range:
    """The rows of a long list to show, a page at a time."""
    first = max(0, min(cursor - cursor % max(room, 1), count - room))
    return range(first, min(first + room, count))


def draw_strip(canvas: Canvas, y: int, words: Words | str, paper: str = "bar") -> None:
    """A line across the window on row y. One too long for it grows upwards."""
    lines = wrap(words, canvas.width - 2)[:3]
    for row, line in enumerate(lines, y - len(lines) + 1):
        canvas.fill(Box(0, row, canvas.width, 1), paper)
        canvas.write(1, row, line)


def draw_notice(canvas: Canvas, y: int, text: str) -> None:
    """A strip that must not be missed, if there is any text."""
    if text:
        draw_strip(canvas, y, [Span(text, "dark")], "warning")


def draw_too_small(canvas: Canvas, needed: tuple[int, int]) -> None:
    size, now = "{}x{}".format(*needed), f"{canvas.width}x{canvas.height}"
    for text in (
        f"This window is too small: {now}. Make it at least {size}, or press q to quit.",
        f"Window too small. Need {size}.",
        f"Too small: {size}",
        size,
    ):
        lines = wrap(text, canvas.width)
        if len(lines) <= canvas.height:
            break
    for row, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
        canvas.write_centred(row, line)
