"""Players' names in a narrow column."""

from __future__ import annotations

from collections.abc import Sequence
from os.path import commonprefix

from rich.cells import set_cell_size

from wildride_tui.words.text import LETTERS, short_name, width_of


def short_names(names: Sequence[str], width: int) -> list[str]:
    """Cut to a width. Names that would come out alike show where they differ."""
    short = [_shortened(name, width) for name in names]
    for cut in {cut for cut in short if short.count(cut) > 1}:
        seats = [seat for seat, each in enumerate(short) if each == cut]
        shared = len(commonprefix([names[seat] for seat in seats]))  # noqa: RUF071
        for seat in seats:
            rest = _clipped(names[seat][shared:].strip(), max(1, (width - 1) // 2))
            gap = "…" * (width > 4)
            short[seat] = _clipped(names[seat], width - width_of(gap + rest)) + gap + rest
    return [
        cut if short.count(cut) == 1 else f"{_clipped(cut, width - 1)}{seat + 1}"
        for seat, cut in enumerate(short)
    ]


def _shortened(name: str, width: int) -> str:
    """'Player 2' becomes 'P2'; but 'R2' would read as a line of a card."""
    stem, _, number = name.rpartition(" ")
    numbered = stem and len(number) == 1 and number.isdecimal()
    if numbered and width_of(name) > width >= width_of(stem[0]) + 1:
        return short_name(name, width) if stem[0] in LETTERS.values() else stem[0] + number
    return short_name(name, width) if width > 4 else _clipped(name, width)


def _clipped(text: str, width: int) -> str:
    """With no room to spare for an ellipsis."""
    return set_cell_size(text, max(width, 0)).rstrip()
