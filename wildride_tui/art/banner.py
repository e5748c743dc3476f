"""The game's name in large letters."""

from wildride_tui.art.canvas import Canvas
from wildride_tui.words.text import strong

_BLOCKS = (
    "█   █ █ █   █▀▀▄   █▀▀▄ █ █▀▀▄ █▀▀",
    "█ ▄ █ █ █   █  █   █▄▄▀ █ █  █ █▀▀",
    "▀▄▀▄▀ █ █▄▄ █▄▄▀   █  █ █ █▄▄▀ █▄▄",
)
_STROKES = (
    r"\    / | |   |-\   |-\ | |-\ |--",
    r" \/\/  | |__ |_/   | \ | |_/ |==",
)
BANNER_WIDTH = len(_BLOCKS[0])


def draw_banner(canvas: Canvas, x: int, y: int) -> int:
    """Returns the row below it."""
    rows = _STROKES if canvas.look.ascii else _BLOCKS
    for row, text in enumerate(rows, y):
        canvas.write(x, row, [strong(text, "accent")])
    return y + len(rows)
