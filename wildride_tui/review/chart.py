"""The chance of winning through a race, as columns."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.targets import RowSpot
from wildride_tui.words.text import Span

AXIS_WIDTH = 5


class Point(NamedTuple):
    chance: float
    missed: float = 0
    """The chance that a better choice would have left, if one is flagged."""
    label: str = ""
    """For the foot of the chart, where there is room."""


def draw_chart(
    canvas: Canvas,
    box: Box,
    points: Sequence[Point | None],
    numbered: Mapping[int, int],
    cursor: int | None,
) -> None:
    """None is a point not yet known. `numbered` gives the row of the list for some points."""
    plot = Box(box.x + AXIS_WIDTH, box.y, box.width - AXIS_WIDTH, box.height - 2)
    _draw_axes(canvas, plot)
    free_from = plot.x
    # Where points outnumber columns, those in the list are drawn last, so that they show.
    for index in sorted(
        range(len(points)), key=lambda i: (i in numbered, numbered.get(i) == cursor)
    ):
        start, end = (plot.x + plot.width * n // len(points) for n in (index, index + 1))
        column, row = Box(start, plot.y, max(1, end - start), plot.height), numbered.get(index)
        if point := points[index]:
            _draw_column(canvas, column, point, picked=row is not None and row == cursor)
        if row is not None:
            ink, paper = ("on focus", "focus") if row == cursor else ("warning", None)
            fits = row < 9 or row == cursor or column.width > 2  # Two digits would run together.
            number = Span(str(row + 1) if fits else "▴", ink, paper, bold=True)
            canvas.write(start + (column.width - 1) // 2, plot.y + plot.height, [number])
            canvas.target(column._replace(height=plot.height + 1), RowSpot(row))
    for index, point in enumerate(points):
        if point and point.label:
            x = min(plot.width * index // len(points), plot.width - len(point.label)) + plot.x
            if x >= free_from:
                free_from = canvas.write(x, plot.y + plot.height + 1, point.label, "dim") + 1


def _draw_axes(canvas: Canvas, plot: Box) -> None:
    labels = {0: "100%", plot.height // 2: "50%", plot.height: "0%"}
    for row in range(plot.height + 1):
        canvas.write_right(plot.x, plot.y + row, f"{labels.get(row, '')}│", "dim")
    canvas.write(plot.x - 1, plot.y + plot.height, "╰" + "─" * plot.width, "dim")


def _draw_column(canvas: Canvas, column: Box, point: Point, *, picked: bool) -> None:
    halves = round(2 * column.height * point.chance)
    missed = max(round(column.height * point.missed), (halves + 1) // 2 + 1) if point.missed else 0
    ink = "light" if picked else "warning" if point.missed else "border"
    for row in range(column.height):
        filled = min(2, max(0, halves - 2 * row))
        char = " ▄█"[filled] if filled or row >= missed else "∙"
        canvas.write(column.x, column.y + column.height - 1 - row, char * column.width, ink)
