"""A name in letters that can be read across a room."""

from __future__ import annotations

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.words.text import fit, strong

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-' "
_PICTURE = """
.#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #...# #..# .#. ##. .#. ##. .## ### #.# #.# #...#
#.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ##.## ##.# #.# #.# #.# #.# #.. .#. #.# #.# #...#
### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. #.#.# #.## #.# ##. #.# ##. .#. .#. #.# #.# #.#.#
#.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #...# #..# #.# #.. ##. #.# ..# .#. #.# #.# ##.##
#.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #...# #..# .#. #.. .## #.# ##. .#. ### .#. #...#

#.# #.# ### ### .#. ##. ##. #.# ### .## ### ### ### .. # ..
#.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .. # ..
.#. .#. .#. #.# .#. .#. .#. ### ##. ### .#. ### ### ## . ..
#.# .#. #.. #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# .. . ..
#.# .#. ### ### ### ### ##. ..# ##. ### .#. ### ##. .. . ..
"""
_GLYPHS = dict(
    zip(
        _ALPHABET,
        (
            glyph
            for block in _PICTURE.strip().split("\n\n")
            for glyph in zip(*map(str.split, block.splitlines()), strict=True)
        ),
        strict=True,
    )
)


def draw_big(canvas: Canvas, box: Box, text: str, ink: str) -> int:
    """In ordinary type if the letters are lacking or do not fit. Returns the row below it."""
    if canvas.look.painted and set(text.upper()) <= set(_GLYPHS):
        rows = [".".join(row) for row in zip(*map(_GLYPHS.__getitem__, text.upper()), strict=True)]
        for scale in (2, 1):
            width, height = scale * len(rows[0]), scale * len(rows)
            if width <= box.width and height <= 2 * box.height:
                for x, y in Box(0, 0, width, height).cells():
                    if rows[y // scale][x // scale] == "#":
                        canvas.paint(box.x + x, 2 * box.y + 1 + y, ink)
                return box.y + height // 2 + 1
    canvas.write(box.x, box.y + 1, [strong(fit(text, box.width), ink)])
    return box.y + 2
