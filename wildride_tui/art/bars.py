"""Lines of text across the window."""

from __future__ import annotations

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.targets import Backdrop
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import Span, Words, width_of, wrap


def draw_bar(canvas: Canvas, y: int, words: Words | str = "", right: Words | str = "") -> None:
    canvas.fill(Box(0, y, canvas.width, 1), "bar")
    end = canvas.write(1, y, words)
    if end + width_of(right) + 2 < canvas.width:
        canvas.write_right(canvas.width - 1, y, right, "dim")


def draw_strip(canvas: Canvas, y: int, words: Words | str, paper: str = "bar") -> None:
    """A line across the window on row y. One too long for it grows upwards."""
    lines = wrap(words, canvas.width - 2)[:3]
    for row, line in enumerate(lines, y - len(lines) + 1):
        canvas.fill(Box(0, row, canvas.width, 1), paper)
        canvas.target(Box(0, row, canvas.width, 1), Backdrop())
        canvas.write(1, row, line)


def draw_notice(canvas: Canvas, y: int, text: str) -> None:
    """A strip that must not be missed, if there is any text."""
    if text:
        draw_strip(canvas, y, [Span(text, "dark")], "warning")


def draw_too_small(canvas: Canvas, needed: tuple[int, int]) -> None:
    size, now = "{}x{}".format(*needed), f"{canvas.width}x{canvas.height}"
    advice = (
        f"This window is too small: {now}. Make it at least {size}, or press {Letter.QUIT} to quit."
    )
    for text in (
        f"{advice} Plain mode is lines of text at any size.",
        advice,
        f"Window too small. Need {size}.",
        f"Too small: {size}",
        size,
    ):
        lines = wrap(text, canvas.width)
        if len(lines) <= canvas.height:
            break
    for row, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
        canvas.write_centred(row, line)
