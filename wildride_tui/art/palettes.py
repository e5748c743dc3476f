"""Every colour, picked for each kind of terminal. Art names a role; a palette tints it."""

from __future__ import annotations

from collections.abc import Mapping

from rich.color import Color, blend_rgb
from rich.style import Style

from wildride_tui.files.settings.values import PaletteName

# fmt: off
_ROLES: dict[str, tuple[str, int, int]] = {
    # role          truecolor  256  16
    "panel":       ("#13151d", 233,  0),
    "bar":         ("#1d212d", 234,  0),
    "card":        ("#222634", 235,  0),
    "text":        ("#dcdfe8", 253, 15),
    "dim":         ("#8e96aa", 246,  7),
    "accent":      ("#7cc9d8", 116, 14),
    "warning":     ("#f0a898", 217,  9),
    "focus":       ("#2f5468",  24,  6),
    "on focus":    ("#ffffff", 231, 15),
    "wild":        ("#aab0c0", 249,  7),
    "dark":        ("#0c0d11",  16,  0),
    "light":       ("#ffffff", 231, 15),
    # Sixteen colours have no orange and no black that shows, so those cars are magenta and white.
    "black":       ("#000000",  16, 15),
    "blue":        ("#2a6df5",  27,  4),
    "green":       ("#2fd158",  41, 10),
    "orange":      ("#ff8c14", 208, 13),
    "red":         ("#e51c30", 160,  1),
    "yellow":      ("#ffe925", 226, 11),
    "on black":    ("#ffffff", 231,  0),
    "on blue":     ("#ffffff", 231, 15),
    "on green":    ("#000000",  16,  0),
    "on orange":   ("#000000",  16,  0),
    "on red":      ("#ffffff", 231, 15),
    "on yellow":   ("#000000",  16,  0),
    # A car's colour as type, on a dark ground.
    "pale black":  ("#d5d8e0", 253, 15),
    "pale blue":   ("#7fb0ff", 111, 12),
    "pale green":  ("#62e086",  78, 10),
    "pale orange": ("#ffab4d", 215, 13),
    "pale red":    ("#ff7d85", 210,  9),
    "pale yellow": ("#f5e663", 227, 11),
    # The way that a car would go, and the space where it would end.
    "trail black": ("#585f72", 239,  0),
    "trail blue":  ("#394c7a", 239,  0),
    "trail green": ("#3c6052", 239,  0),
    "trail orange": ("#64503f", 239,  0),
    "trail red":   ("#623c4b", 239,  0),
    "trail yellow": ("#5f5f42", 239,  0),
    "end black":   ("#6f778c", 243,  0),
    "end blue":    ("#274896",  18,  0),
    "end green":   ("#1f7040",  22,  0),
    "end orange":  ("#8c5216",  94,  0),
    "end red":     ("#8c2132",  88,  0),
    "end yellow":  ("#77701c", 100,  0),
    "asphalt":     ("#444a5a", 238,  0),
    "border":      ("#858da0", 245,  8),
    "kerb":        ("#c05a52", 131,  9),
    "kerb white":  ("#c9c2b4", 250,  7),
    "chequer":     ("#b9bcc6", 250,  7),
    "tyre":        ("#15161b", 233,  8),
    "chosen":      ("#f2f5fa", 231, 14),
    "stop":        ("#175c6e",  24,  6),
    "route":       ("#3f5a6c", 240,  0),
    "picked":      ("#6f5aa6",  97,  5),
    "ramp":        ("#c4a074", 180,  3),
    "bet":         ("#cf9bf0", 183,  5),
    "antelope":    ("#dfae7c", 180,  3),
    "elephant":    ("#b4bad6", 146,  7),
    "python":      ("#b2c96c", 149,  2),
    "crocodile":   ("#84b89a", 108,  2),
    "stone":       ("#a39c98", 247,  7),
    "den":         ("#262833", 235,  0),
    "leaf":        ("#356b58",  23,  2),
    "crown":       ("#5b6530",  58,  2),
    "trunk":       ("#8a6248",  94,  3),
    "thatch":      ("#94703f",  94,  3),
    "lamp":        ("#f2b560", 215, 11),
    "sail":        ("#c79a94", 138,  7),
    "heat 0":      ("#6e5a55",  95,  6),
    "heat 1":      ("#b0784e", 173,  3),
    "heat 2":      ("#e0603c", 202, 13),
    "heat 3":      ("#d81f3f", 160,  1),
}
# The ground fades from the sunset, at the top, into the dark. Each band is a role: "sand 3".
BANDS = 12
_FADES: dict[str, tuple[str, str, int, int, int]] = {
    # role        truecolor: top, foot  256: top, foot  16
    "sand":      ("#3f2430", "#191527",      235, 234,  0),
    "grass":     ("#43230f", "#17180f",      235, 234,  0),
    "scrub":     ("#301e0d", "#10150c",      234, 233,  0),
    "water":     ("#26215a", "#0a1d3a",       17,  17,  0),
    "shallows":  ("#3a3168", "#12324a",       17,  17,  0),
    "speck":     ("#75504f", "#3f3a4e",      240, 238,  8),
    "tuft":      ("#8a5a26", "#454a24",       94,  58,  8),
    "glint":     ("#f09a6c", "#5a7fa8",      173,  67,  4),
}
# Far apart under all three kinds of colour blindness, largely by lightness.
_COLOUR_BLIND = {
    "blue": 21, "green": 123, "orange": 214, "red": 124, "yellow": 230,
    "pale green": 123, "pale yellow": 230, "end green": 30, "end yellow": 101,
    "stop": 61, "route": 60, "bet": 255, "kerb": 95,
    "python": 250, "antelope": 250, "elephant": 250, "crocodile": 250,
}
# fmt: on

BOLD, UNDERLINED = 1, 2
_REVERSED = {"focus", "chosen", "light", "warning", "wild", "chequer"}
_REVERSED |= {"black", "blue", "green", "orange", "red", "yellow"}
_REVERSED |= {"antelope", "elephant", "python", "crocodile"}
"""Without colour, cells on these papers are shown in reverse video."""


class Palette:
    def __init__(self, name: PaletteName, colours: Mapping[str, Color]) -> None:
        self.name = name
        self.colours = colours
        self._styles: dict[tuple[str, str, int], Style] = {}

    def style(self, ink: str, paper: str, flags: int) -> Style:
        key = ink, paper, flags
        if key not in self._styles:
            self._styles[key] = Style(
                color=self.colours[ink] if self.colours else None,
                bgcolor=self.colours[paper] if self.colours else None,
                reverse=(not self.colours and paper in _REVERSED) or None,
                bold=bool(flags & BOLD) or None,
                underline=bool(flags & UNDERLINED) or None,
            )
        return self._styles[key]


def _truecolor() -> dict[str, Color]:
    colours = {role: Color.parse(row[0]) for role, row in _ROLES.items()}
    for role, (top, foot, *_) in _FADES.items():
        ends = Color.parse(top).get_truecolor(), Color.parse(foot).get_truecolor()
        for band in range(BANDS):
            colours[f"{role} {band}"] = Color.from_triplet(blend_rgb(*ends, band / (BANDS - 1)))
    return colours


def _numbered(*, sixteen: bool = False, changes: Mapping[str, int] = {}) -> dict[str, Color]:
    numbers = {role: row[2] if sixteen else row[1] for role, row in _ROLES.items()}
    for role, (_, _, top, foot, of_sixteen) in _FADES.items():
        for band in range(BANDS):
            numbers[f"{role} {band}"] = of_sixteen if sixteen else top if band < BANDS / 2 else foot
    return {role: Color.from_ansi(number) for role, number in {**numbers, **changes}.items()}


PALETTES = {
    name: Palette(name, colours)
    for name, colours in {
        PaletteName.TRUECOLOR: _truecolor(),
        PaletteName.COLOURS_256: _numbered(),
        PaletteName.COLOURS_16: _numbered(sixteen=True),
        PaletteName.COLOUR_BLIND: _numbered(changes=_COLOUR_BLIND),
        PaletteName.NONE: {},
    }.items()
}
