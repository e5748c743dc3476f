"""Names in letters that can be read across a room."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.canvas import Box, Canvas

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-', "
_PICTURE = """
### ##. ### ##. ### ### #### #.# ### ..# #.# #.. #...# #..# ### ### ###. ##. ### ### #.# #.#
#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.# #.. ##.## ##.# #.# #.# #.#. #.# #.. .#. #.# #.#
### ##. #.. #.# ##. ##. #.## ### .#. ..# ##. #.. #.#.# #.## #.# ### #.#. ##. ### .#. #.# #.#
#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.# #.. #...# #..# #.# #.. #.#. #.# ..# .#. #.# #.#
#.# ### ### ##. ### #.. #### #.# ### ### #.# ### #...# #..# ### #.. #### #.# ### .#. ### .#.

#...# #.# #.# ### ### ##. ### ### #.# ### ### ### ### ### .. # . .
#...# #.# #.# ..# #.# .#. ..# ..# #.# #.. #.. ..# #.# #.# .. # . .
#.#.# .#. ### .#. #.# .#. ### .## ### ##. ### .#. ### ### ## . . .
##.## #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# .. . # .
#...# #.# .#. ### ### ### ### ### ..# ##. ### .#. ### ### .. . # .
"""
_BLOCKS = ([row.split() for row in block.splitlines()] for block in _PICTURE.strip().split("\n\n"))
_GLYPHS = dict(
    zip(_ALPHABET, (glyph for rows in _BLOCKS for glyph in zip(*rows, strict=True)), strict=True)
)
ROOM_FOR_DOUBLE = 44


def draw_big(canvas: Canvas, box: Box, names: Sequence[str], ink: str) -> int | None:
    """Returns the row below them, or None if a letter is lacking or they do not fit."""
    if not canvas.look.painted or not set("".join(names).upper()) <= set(_GLYPHS):
        return None
    for scale in (2, 1) if box.width >= ROOM_FOR_DOUBLE else (1,):
        lines = _lines(names, box.width // scale)
        rows = [row for line in lines for row in ["", *_pixels(line)]]
        if scale * len(rows) <= 2 * box.height and scale * max(map(len, rows)) <= box.width:
            for x, y in Box(0, 0, box.width, scale * len(rows)).cells():
                if rows[y // scale][x // scale :].startswith("#"):
                    canvas.paint(box.x + x, 2 * box.y + y, ink)
            return box.y + scale * len(rows) // 2
    return None


def _lines(names: Sequence[str], width: int) -> list[str]:
    lines = [names[0]]
    for name in names[1:]:
        if len(_pixels(longer := f"{lines[-1]}, {name}")[0]) <= width:
            lines[-1] = longer
        else:
            lines.append(name)
    return lines


def _pixels(text: str) -> list[str]:
    return [".".join(row) for row in zip(*(_GLYPHS[char] for char in text.upper()), strict=True)]
