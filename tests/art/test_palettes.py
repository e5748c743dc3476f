"""Colours are compared in CIELAB, where a distance of about 2 is just noticeable."""

from itertools import combinations, product
from math import dist

import pytest

from wildride_tui.art.animals import IN_BLOCKS
from wildride_tui.art.look import look_for
from wildride_tui.art.palettes import BANDS, PALETTES
from wildride_tui.files.settings.store import Settings
from wildride_tui.files.settings.values import PaletteName
from wildride_tui.rules.cards import CARS
from wildride_tui.words.text import LETTERS

COLOURED = [palette for palette in PALETTES.values() if palette.colours]
LANDS = [
    f"{land} {band}"
    for land in ("sand", "grass", "scrub", "water", "shallows")
    for band in range(BANDS)
]
TRAILS = [f"trail {car}" for car in CARS]
ROADS = ["asphalt", "route", "stop", "picked"]
GROUNDS = [*ROADS, *LANDS, "card", "bar", "panel"]
ON_THE_ROAD = [*product(CARS, ROADS), *zip(CARS, TRAILS, strict=True)]
SIGHT = {
    # Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))


def times(matrix, vector):
    return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]


def linear(colour):
    parts = colour.get_truecolor().normalized
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]


def lab(colour, sight=None):
    rgb = times(SIGHT[sight], linear(colour)) if sight else linear(colour)
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in times(TO_XYZ, rgb))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def closest(palette, pairs, sight=None):
    colours = palette.colours
    return min((dist(lab(colours[a], sight), lab(colours[b], sight)), a, b) for a, b in pairs)


def contrast(palette, ink, paper):
    """The WCAG ratio."""
    dark, light = sorted(times(TO_XYZ, linear(palette.colours[r]))[1] for r in (ink, paper))
    return (light + 0.05) / (dark + 0.05)


each_palette = pytest.mark.parametrize("palette", COLOURED, ids=lambda palette: palette.name)


@each_palette
def test_the_cars_are_told_apart_from_one_another(palette):
    assert closest(palette, combinations(CARS, 2))[0] >= 40


@each_palette
def test_the_cars_are_told_apart_from_the_road(palette):
    assert closest(palette, ON_THE_ROAD)[0] >= 15


@each_palette
def test_every_palette_has_every_role(palette):
    assert palette.colours.keys() == PALETTES[PaletteName.TRUECOLOR].colours.keys()


@each_palette
def test_ramps_and_lines_are_not_the_colour_of_a_car(palette):
    assert closest(palette, product(CARS, ["ramp", "bet"]))[0] >= 15


def too_faint(palette, pairs, least):
    if palette.name is PaletteName.COLOURS_16:  # It has no lighter shades of these to spare.
        pairs = [
            pair for pair in pairs if pair[0] not in ("pale blue", "bet", "python", "crocodile")
        ]
    return {pair: round(ratio, 1) for pair in pairs if (ratio := contrast(palette, *pair)) < least}


@each_palette
def test_letters_and_text_can_be_read(palette):
    pairs = [(f"on {car}", car) for car in CARS]
    pairs += product(["text", "accent", "dim"], ["panel", "bar", "card"])
    pairs += [(f"pale {car}", "card") for car in CARS]
    pairs += [("dark", paper) for paper in ("light", "wild", "ramp", "warning")]
    pairs += [("on focus", "focus"), ("light", "stop")]
    pairs += product(["bet", *IN_BLOCKS], LANDS)
    assert not too_faint(palette, pairs, 4.4)


@each_palette
def test_marks_on_the_road_stand_out(palette):
    """WCAG asks 3 for bold type. Borders are meant to be faint, but must show on any tint."""
    pairs = [(f"pale {car}", f"end {car}") for car in CARS]
    pairs += [(animal, "den") for animal in IN_BLOCKS]
    pairs += product(["bet", *IN_BLOCKS], ["asphalt"])
    assert not too_faint(palette, pairs, 3)
    assert not too_faint(palette, product(["border"], ["asphalt", "route", *TRAILS]), 1.5)


@pytest.mark.parametrize("sight", SIGHT)
def test_the_colour_blind_palette_holds_for_each_kind(sight):
    palette = PALETTES[PaletteName.COLOUR_BLIND]
    assert closest(palette, combinations(CARS, 2), sight)[0] >= 20
    assert closest(palette, ON_THE_ROAD, sight)[0] >= 15


def test_without_colour_each_car_has_its_own_letter_in_reverse_video():
    style = PALETTES[PaletteName.NONE].style
    assert len(set(LETTERS.values())) == len(CARS)
    assert all(style(f"on {car}", car, True).reverse for car in CARS)
    assert not any(style("text", ground, False).reverse for ground in GROUNDS)


@pytest.mark.parametrize(
    ("environ", "palette", "ascii_only"),
    [
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, "truecolor", False),
        ({"TERM": "xterm-256color"}, "256", False),
        ({"TERM": "alacritty"}, "truecolor", False),
        ({"TERM": "xterm-ghostty"}, "truecolor", False),
        ({"TERM": "xterm"}, "16", False),
        ({"TERM": "linux"}, "16", True),
        ({"TERM": "vt100"}, "none", True),
        ({"TERM": "xterm-256color", "NO_COLOR": "1"}, "none", False),
        ({"TERM": "xterm-256color", "LC_ALL": "C"}, "256", True),
    ],
)
def test_the_look_follows_the_terminal(environ, palette, ascii_only):
    look = look_for({"LANG": "en_GB.UTF-8", **environ}, Settings())
    assert (look.palette.name, look.ascii) == (palette, ascii_only)
