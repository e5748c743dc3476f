"""The bottom row: each key and what it does, to read or to tap."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import clipped
from wildride_tui.art.targets import Backdrop, KeySpot
from wildride_tui.ui.kit.keys import CAPS, Key
from wildride_tui.words.text import width_of

MORE = "."
"""The key that lists those that do not fit."""
PHONE_WIDTH = 60
_IMPORTANCE = {"enter": 4, "space": 4, "escape": 3, "q": 2, "?": 2, "z": 2, "d": 1, "u": 1}
"""The ways on, back and out leave the bar last."""
_MORE = Key(MORE, "more", lambda: None, "...")
_ARROW_NAMES = {cap: name for name, cap in CAPS.items() if len(cap) == 1} | {"<": "<", ">": ">"}


def share_keys(keys: Sequence[Key], width: int) -> tuple[list[Key], list[Key]]:
    """Those for the bar, and those that it has no room for."""
    labelled = [key for key in keys if key.label]
    if _width(labelled, 2) <= width:
        return labelled, []
    kept: list[Key] = []
    for key in sorted(labelled, key=lambda key: _importance(key, width), reverse=True):
        if not kept or _width([*kept, key, _MORE], 2) <= width:
            kept.append(key)
    shown = [key for key in labelled if key in kept]
    return shown, [key for key in labelled if key not in shown]


def draw_key_bar(canvas: Canvas, keys: Sequence[Key]) -> None:
    shown, left_out = share_keys(keys, canvas.width)
    if left_out:
        shown.append(_MORE)
    gap = 3 if _width(shown, 3) <= canvas.width else 2
    x, y = 1, canvas.height - 1
    draw_bar(canvas, y)
    for key in shown:
        room = canvas.width - x - (_width([_MORE], 0) if left_out and key is not _MORE else 0)
        x = _draw_key(canvas, Box(x, y, min(width_of(key.hint()), room), 1), key) + gap


def draw_other_keys(canvas: Canvas, keys: Sequence[Key]) -> None:
    """Those that the bar leaves out, on a sheet above it, spaced for a finger."""
    others = share_keys(keys, canvas.width)[1]
    column = min(max((width_of(key.hint()) + 2 for key in others), default=1), canvas.width - 1)
    across = (canvas.width - 1) // column
    rows = -(-len(others) // across)
    spacing = 2 if 2 * rows < canvas.height - 6 else 1
    sheet = Box(0, canvas.height - 2 - rows * spacing, canvas.width, rows * spacing + 1)
    canvas.fill(sheet, "bar")
    canvas.target(sheet, Backdrop())
    canvas.write(0, sheet.y, "─" * canvas.width, "dim")
    for number, key in enumerate(others):
        row, place = divmod(number, across)
        box = Box(1 + place * column, sheet.y + 1 + row * spacing, column - 1, spacing)
        _draw_key(canvas, box, key)


def _draw_key(canvas: Canvas, box: Box, key: Key) -> int:
    """Each arrow in its name can be tapped by itself. Returns the column after it."""
    canvas.write(box.x, box.y, clipped(key.hint(), box.width))
    canvas.target(box, key.spot)
    for x, cap in enumerate(key.cap, box.x):
        if cap in _ARROW_NAMES:
            canvas.target(Box(x, box.y, 1, box.height), KeySpot(_ARROW_NAMES[cap]))
    return box.x + box.width


def _importance(key: Key, width: int) -> int:
    """A phone has taps, and so needs no arrows; help and quit can wait under "more" there."""
    first = key.spot.key
    if key.spare:
        return -2
    if width < PHONE_WIDTH and (first in ("q", "?") or key.cap[:1] in _ARROW_NAMES):
        return -1
    if width < PHONE_WIDTH and first == "d":  # It saves a dozen taps.
        return _IMPORTANCE["z"] + 1
    return _IMPORTANCE.get(first, 0)


def _width(keys: Sequence[Key], gap: int) -> int:
    return sum(width_of(key.hint()) + gap for key in keys) - gap + 2
