"""Turns each canvas into the bytes that change the last one into it.

Textual compares no frames, resends a row from its left edge, and states every colour afresh for
every run. This sends only the cells that differ, and only the colours that change.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from rich.cells import split_graphemes
from rich.segment import Segment
from rich.style import Style

from wildride_tui.art.canvas import Canvas
from wildride_tui.art.targets import CursorSpot

SHOW_CURSOR, HIDE_CURSOR = "\x1b[?25h", "\x1b[?25l"


class Pen(NamedTuple):
    """As parameters of the sequence that sets them. A blank has no ink and no weight: ''."""

    ink: str = "39"
    paper: str = "49"
    weight: str = "22"
    reverse: str = "27"


Glyph = tuple[str, Pen]
"""The cell after a wide character has no text."""


class Painter:
    """One for each terminal. Between frames the pen is the terminal's default."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """Assume nothing of what the terminal shows, so that the next frame is whole."""
        self._canvas: Canvas | None = None
        self._rows: dict[int, list[Glyph]] = {}
        self._cursor: tuple[int, int] | None = None
        self._pen = Pen()

    def frame(self, canvas: Canvas) -> str:
        """Empty if nothing has changed. Otherwise it ends by placing the cursor."""
        old = self._canvas
        if old and (old.width, old.height, old.look) != (canvas.width, canvas.height, canvas.look):
            self.forget()
            old = None
        cells = "".join(
            self._row(y, [_glyphs(segment) for segment in canvas.segments(y)])
            for y in range(canvas.height)
            if not old or old.rows[y] != canvas.rows[y]
        )
        cursor = cursor_on(canvas)
        if not cells and cursor == self._cursor:
            return ""
        start = f"\x1b[0m{HIDE_CURSOR}" if not old else HIDE_CURSOR if self._cursor else ""
        end = _move_to(*cursor) + SHOW_CURSOR if cursor else _move_to(0, 0)
        self._canvas, self._cursor, self._pen = canvas, cursor, Pen()
        return f"{start}{cells}\x1b[m{end}"

    def _row(self, y: int, runs: list[list[Glyph]]) -> str:
        glyphs = [glyph for run in runs for glyph in run]
        before, self._rows[y] = self._rows.get(y, []), glyphs
        if any(len(text) != 1 for text, _ in (*before, *glyphs)):
            before = []  # Terminals disagree on the width of such text, so patches could miss.
        parts, start, at = [], 0, None
        for run in runs:
            if span := _to_send(run, before[start : start + len(run)]):
                x = start + span.start
                if at != x:
                    parts.append(_move_to(x, y) if at is None else f"\x1b[{x - at}C")
                parts += [self._take_up(pen) + text for text, pen in run[span.start : span.stop]]
                at = start + span.stop
            start += len(run)
        return "".join(parts)

    def _take_up(self, pen: Pen) -> str:
        sequence, self._pen = _change(self._pen, pen)
        return sequence


@lru_cache(maxsize=4096)
def _change(held: Pen, wanted: Pen) -> tuple[str, Pen]:
    """The sequence to send, and the pen that the terminal then holds."""
    codes = [new for new, old in zip(wanted, held, strict=True) if new and new != old]
    pen = Pen(wanted.ink or held.ink, wanted.paper, wanted.weight or held.weight, wanted.reverse)
    if codes and pen[:2] == Pen()[:2]:
        # With no colours it may be a VT100, which can turn attributes off only all at once.
        codes = ["0", *(code for code in pen[2:] if code in ("1", "7"))]
    return f"\x1b[{';'.join(codes)}m" if codes else "", pen


def cursor_on(canvas: Canvas) -> tuple[int, int] | None:
    places = [(box.x, box.y) for box, target in canvas.targets if isinstance(target, CursorSpot)]
    inside = [(x, y) for x, y in places if 0 <= x < canvas.width and 0 <= y < canvas.height]
    return inside[-1] if inside else None


def _to_send(run: list[Glyph], before: list[Glyph]) -> range:
    """A phrase goes whole or not at all, for screen readers and for scripts that watch for it."""
    if not before or run == before:
        return range(0 if before else len(run))
    needed = [x for x, glyph in enumerate(run) if glyph != before[x] or glyph[0] not in " ▀"]
    return range(needed[0], needed[-1] + 1)


def _glyphs(segment: Segment) -> list[Glyph]:
    text, (pen, blank) = segment.text, _pens(segment.style or Style())
    if max(text) < "\u0300" or not text.strip(" ▀"):
        return [(char, blank if char == " " else pen) for char in text]
    glyphs: list[Glyph] = []
    for start, end, width in split_graphemes(text)[0]:
        char = text[start:end]
        glyphs += [(char, blank if char == " " else pen), *[("", pen)] * (width - 1)]
    return glyphs


@cache
def _pens(style: Style) -> tuple[Pen, Pen]:
    """For a character, and for a blank."""
    pen = Pen(
        ";".join(style.color.get_ansi_codes()) if style.color else "39",
        ";".join(style.bgcolor.get_ansi_codes(foreground=False)) if style.bgcolor else "49",
        "1" if style.bold else "22",
        "7" if style.reverse else "27",
    )
    return pen, pen._replace(ink="", weight="")


def _move_to(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H"
