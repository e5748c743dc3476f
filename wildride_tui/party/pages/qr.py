"""The link as a QR code."""

from __future__ import annotations

from functools import lru_cache

import segno

from wildride_tui.art.canvas import Canvas
from wildride_tui.art.look import Look


@lru_cache(maxsize=4)
def qr_code(link: str, look: Look, width: int, height: int) -> Canvas | None:
    """Black on white, with its quiet zone, as large as fits. ASCII has no half blocks."""
    code = segno.make_qr(link, error="l")
    for scale in (2,) if look.ascii else (2, 1):
        rows = list(code.matrix_iter(scale))
        if len(rows) <= min(width, 2 * height):
            canvas = Canvas(len(rows), (len(rows) + 1) // 2, look, "light")
            for y, row in enumerate(rows):
                for x in (x for x, dark in enumerate(row) if dark):
                    canvas.paint(x, y, "dark")
            return canvas
    return None
