"""Every colour, picked for each kind of terminal. Art names a role; a palette tints it."""

from __future__ import annotations

from collections.abc import Mapping

from rich.color import Color
from rich.style import Style

from wildride_tui.files.settings.values import PaletteName

# fmt: off
_ROLES: dict[str, tuple[str, int, int]] = {
    # role         truecolor  256  16
    "panel":      ("#1d2330", 235,  0),
    "bar":        ("#323b4e", 238,  0),
    "text":       ("#e8eaf0", 254, 15),
    "dim":        ("#9ba4b8", 247,  7),
    "accent":     ("#7fdbe8", 116, 14),
    "warning":    ("#ffb3a7", 217,  9),
    "focus":      ("#ffffff", 231, 14),
    "card":       ("#4a546b", 240,  8),
    "wild":       ("#c9cedb", 251,  7),
    "dark":       ("#101216",  16,  0),
    "light":      ("#ffffff", 231, 15),
    # Sixteen colours have no orange and no black that shows, so those cars are magenta and white.
    "black":      ("#000000",  16, 15),
    "blue":       ("#1f66f2",  27,  4),
    "green":      ("#2fd158",  41, 10),
    "orange":     ("#ff8c14", 208, 13),
    "red":        ("#dc1428", 160,  1),
    "yellow":     ("#ffe925", 226, 11),
    "on black":   ("#ffffff", 231,  0),
    "on blue":    ("#ffffff", 231, 15),
    "on green":   ("#000000",  16,  0),
    "on orange":  ("#000000",  16,  0),
    "on red":     ("#ffffff", 231, 15),
    "on yellow":  ("#000000",  16,  0),
    # A car that is only expected: its letter, on a dark ground.
    "pale black": ("#d5d8e0", 253, 15),
    "pale blue":  ("#7fb0ff", 111, 12),
    "pale green": ("#5df084",  84, 10),
    "pale orange": ("#ffab4d", 215, 13),
    "pale red":   ("#ff7d85", 210,  9),
    "pale yellow": ("#fff05e", 227, 11),
    "road 0":     ("#40444f", 238,  8),
    "road 1":     ("#6f7583", 242,  8),
    "road 2":     ("#9ea2ad", 247,  8),
    "road 3":     ("#6c5f57",  60,  8),
    "bend":       ("#5a4f52", 240,  8),
    "seam":       ("#33363e", 236,  0),
    "marking":    ("#b4b9c4", 250,  7),
    "kerb":       ("#a8554d", 131,  9),
    "kerb white": ("#d6d0c0", 252, 15),
    "stop 0":     ("#62b2c4",  74,  7),
    "stop 1":     ("#9adbe6", 116,  7),
    "stop 2":     ("#c4eef3", 153,  7),
    "stop 3":     ("#86c9c4", 115,  7),
    "route":      ("#5d8c94",  66,  6),
    "route 1":    ("#3f727c",  30,  6),
    "ramp":       ("#f7a8ec", 219, 14),
    "bet":        ("#8ff5df", 122, 14),
    "antelope":   ("#e6c69b", 223,  7),
    "elephant":   ("#c3bde8", 147,  7),
    "python":     ("#bfe39a", 157,  7),
    "crocodile":  ("#9cc9a8", 151,  7),
    "under antelope":  ("#6b4420", 94, 8),
    "under elephant":  ("#4a3580", 54, 8),
    "under python":    ("#1d5226", 22, 8),
    "under crocodile": ("#14504a", 23, 8),
    "sand":       ("#b5a37a", 144,  0),
    "sand mark":  ("#99875f", 101,  3),
    "grass":      ("#8b8a4e", 101,  0),
    "grass mark": ("#6c7038",  58,  2),
    "scrub":      ("#707a43",  65,  0),
    "water":      ("#28687f",  24,  0),
    "shallows":   ("#458d99",  30,  0),
    "wave":       ("#5ea6b5",  73, 12),
    "leaf":       ("#2c5e33",  22,  2),
    "trunk":      ("#5b3f25",  94,  3),
    "frond":      ("#6fae62",  71,  2),
    "wood":       ("#b08a5a", 137,  3),
    "stone":      ("#dcd8cc", 252,  7),
    "heat 0":     ("#8a7168", 138,  6),
    "heat 1":     ("#c98a5e", 173,  3),
    "heat 2":     ("#f0653f", 202, 13),
    "heat 3":     ("#d81f3f", 160,  1),
}
# Far apart under all three kinds of colour blindness, largely by lightness.
_COLOUR_BLIND = {
    "blue": 21, "green": 123, "orange": 214, "red": 124, "yellow": 230,
    "stop 0": 104, "stop 1": 146, "stop 2": 147, "stop 3": 110,
    "route": 103, "route 1": 61, "focus": 189, "bet": 231,
    "kerb": 95, "python": 250, "antelope": 250, "elephant": 250, "crocodile": 250,
}
# fmt: on

_REVERSED = {"focus", "black", "blue", "green", "orange", "red", "yellow", "light", "warning"}
"""Without colour, cells on these papers are shown in reverse video."""


class Palette:
    def __init__(self, name: PaletteName, colours: Mapping[str, Color]) -> None:
        self.name = name
        self.colours = colours
        self._styles: dict[tuple[str, str, bool], Style] = {}

    def style(self, ink: str, paper: str, bold: bool) -> Style:
        key = ink, paper, bold
        if key not in self._styles:
            self._styles[key] = (
                Style(color=self.colours[ink], bgcolor=self.colours[paper], bold=bold or None)
                if self.colours
                else Style(reverse=paper in _REVERSED or None, bold=bold or None)
            )
        return self._styles[key]


def _numbered(column: int, changes: Mapping[str, int]) -> dict[str, Color]:
    numbers = {role: int(row[column]) for role, row in _ROLES.items()} | dict(changes)
    return {role: Color.from_ansi(number) for role, number in numbers.items()}


PALETTES = {
    name: Palette(name, colours)
    for name, colours in {
        PaletteName.TRUECOLOR: {role: Color.parse(row[0]) for role, row in _ROLES.items()},
        PaletteName.COLOURS_256: _numbered(1, {}),
        PaletteName.COLOURS_16: _numbered(2, {}),
        PaletteName.COLOUR_BLIND: _numbered(1, _COLOUR_BLIND),
        PaletteName.NONE: {},
    }.items()
}
