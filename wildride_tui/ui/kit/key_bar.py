"""The bottom row: each key and what it does, to read or to tap."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import clipped
from wildride_tui.art.targets import KeySpot
from wildride_tui.ui.kit.keys import CAPS, Key
from wildride_tui.words.keys import MORE, Letter
from wildride_tui.words.text import width_of

NARROW_WIDTH = 60
_IMPORTANCE = {"enter": 4, "space": 4, "escape": 3, "?": 2}
_IMPORTANCE |= {Letter.POWER: 3, Letter.QUIT: 2, Letter.ZOOM: 2, Letter.DRIVE: 1, Letter.UNDO: 1}
"""The ways on, back and out leave the bar last."""
_MORE = Key(MORE, "more", lambda: None)
_ARROW_NAMES = {cap: name for name, cap in CAPS.items() if len(cap) == 1} | {"<": "<", ">": ">"}


def share_keys(keys: Sequence[Key], width: int) -> tuple[list[Key], list[Key]]:
    """Those for the bar, and those for the list under "more"."""
    labelled = [key for key in keys if key.label]
    wanted = [key for key in labelled if not key.listed]
    if wanted == labelled and _width(wanted, 2) <= width:
        return wanted, []
    kept: list[Key] = []
    for key in sorted(wanted, key=lambda key: _importance(key, width), reverse=True):
        if not kept or _width([*kept, key, _MORE], 2) <= width:
            kept.append(key)
    shown = [key for key in labelled if key in kept]
    return shown, [key for key in labelled if key not in shown]


def draw_key_bar(canvas: Canvas, keys: Sequence[Key]) -> None:
    shown, left_out = share_keys(keys, canvas.width)
    if left_out:
        named = _MORE._replace(label=left_out[0].label)  # A list of one says what it holds.
        fits = len(left_out) == 1 and _width([*shown, named], 2) <= canvas.width
        shown.append(named if fits else _MORE)
    gap = 3 if _width(shown, 3) <= canvas.width else 2
    x, y = 1, canvas.height - 1
    draw_bar(canvas, y)
    for key in shown:
        room = canvas.width - x - (_width([_MORE], 0) if left_out and key.names != MORE else 0)
        box = Box(x, y, min(width_of(key.hint()), room), 1)
        canvas.write(x, y, clipped(key.hint(), box.width))
        place_key(canvas, box, key)
        x += box.width + gap


def place_key(canvas: Canvas, box: Box, key: Key) -> None:
    """Make it tappable, and each arrow in its name by itself."""
    canvas.target(box, key.spot)
    for x, cap in enumerate(key.cap, box.x):
        if cap in _ARROW_NAMES:
            canvas.target(Box(x, box.y, 1, box.height), KeySpot(_ARROW_NAMES[cap]))


def _importance(key: Key, width: int) -> int:
    """A narrow window is mostly tapped, so needs no arrows; help and quit go under "more"."""
    first = key.spot.key
    if key.spare:
        return -2
    if width < NARROW_WIDTH and (first in (Letter.QUIT, "?") or key.cap[:1] in _ARROW_NAMES):
        return -1
    if width < NARROW_WIDTH and first == Letter.DRIVE:  # It saves a dozen taps.
        return _IMPORTANCE[Letter.ZOOM] + 1
    return _IMPORTANCE.get(first, 0)


def _width(keys: Sequence[Key], gap: int) -> int:
    return sum(width_of(key.hint()) + gap for key in keys) - gap + 2
