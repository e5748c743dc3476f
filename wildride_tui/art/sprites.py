"""The small pictures: cars and animals."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.rules.cards import Car
from wildride_tui.words.text import LETTERS, Span, chip

ARROWS = {(1, 0): "▸", (-1, 0): "◂", (0, 1): "▾", (0, -1): "▴"}
# In Unicode and in ASCII, with a place for the letter and the arrow.
BODYWORK = {
    (8, 3): (("  ╭──╮  ",
              "╭─╯@@╰─╮",
              "╰●────●╯"),
             ("   __   ",
              " _/@@\\_ ",
              "'o----o'")),
    (6, 2): (("╭─@@─╮",
              "╰●──●╯"),
             ("_/@@\\_",
              "'o--o'")),
}  # fmt: skip
CAR_SIZES = (*BODYWORK, (6, 1), (4, 1), (2, 1), (1, 2), (1, 1))
"""The boxes in which a car can be drawn, best first."""
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_MIRROR = str.maketrans("/\\()<>[]{}JL`'╭╮╰╯", "\\/)(><][}{LJ'`╮╭╯╰")

Art = Sequence[str]

# Those in profile face left. The largest that fits is drawn. Four dots make a character.
SILHOUETTES: dict[str, tuple[Art, ...]] = {
    "antelope": (
        ("   #  #         ",
         "   # #          ",
         " ####           ",
         "## ###        # ",
         "    ########### ",
         "     #########  ",
         "     # #   # #  ",
         "     # #   #  # "),
        ("  # #       ",
         "  ##        ",
         "####      # ",
         "   ######## ",
         "    #    #  ",
         "    #    #  "),
        (" #    # ",
         "  #  #  ",
         " ###### ",
         "   ##   "),
    ),
    "elephant": (
        ("     ######  ###########    ",
         "   ########## ############  ",
         "  ###  ###### ############# ",
         "  ########## ############# #",
         "  ##  ###   ############## #",
         "  ##    ##################  ",
         "# ##     #####      #####   ",
         " ##      #####      #####   "),
        ("    #####  ######     ",
         "   #  ##############  ",
         "  ################### ",
         "  ##    ########### # ",
         "  ##    ####   ####   ",
         "###     ####   ####   "),
        ("   ### ######   ",
         "  ############  ",
         "  #  #########  ",
         " ##  ###   ###  "),
    ),
    "crocodile": (
        ("      ###  # # # # #        ",
         "####### ###############     ",
         " # # # #####################",
         "##########  ##     ##       "),
    ),
}  # fmt: skip

# A snake is all line, which blocks cannot draw.
CURVES: dict[str, tuple[Art, ...]] = {
    "python": (
        (">-(:)╮ ╭─╮ ╭",
         "     ╰─╯ ╰─╯"),
        (">-●S~S~S~",),
        (">●S~S~",),
    ),
}  # fmt: skip

LINE_DRAWINGS: dict[str, tuple[Art, ...]] = {
    "antelope": (
        (" \\\\    ",
         "<o\\___,",
         "  (___)",
         "  /| /|"),
        (" \\\\  ",
         "<o\\_,",
         " /|/|"),
        ("\\ /",
         "oYo"),
    ),
    "elephant": (
        ("  .-.-.----.  ",
         " / o(  )    \\ ",
         "/ /\\`-' __  |\\",
         "\\_\\|_||_| |_| "),
        (" .-.-.---. ",
         "/ o(_)    \\",
         "J\\_|_|-|_|'"),
        ("/o( )~\\",
         "J |_|_|"),
    ),
    "crocodile": (
        (" ___oo_^^^^__  ",
         "<wwww__,__,__>="),
        ("<ww:^^>",),
    ),
    "python": (
        ("   __  _   _ ",
         ">-(:_\\/ \\_/ \\"),
        (">-(:)S~S~,",),
        (">-:S~S~",),
        (">:S~S",),
    ),
}  # fmt: skip


def draw_car(canvas: Canvas, box: Box, car: Car, heading: tuple[int, int]) -> None:
    """Its letter and the way it points, in as much bodywork as there is room for."""
    letter, arrow = LETTERS[car], ARROWS[heading]
    body = arrow + letter if heading[0] < 0 else letter + arrow
    size = box.width, box.height
    bodywork = BODYWORK[size][canvas.look.ascii] if size in BODYWORK else ["@@"]
    rows = [row.replace("@@", body) for row in bodywork] if box.width > 1 else [letter, arrow]
    for y, row in enumerate(rows[: box.height], box.y):
        canvas.write(box.x, y, [chip(car, row.center(box.width))])


def ghost_mark(car: Car) -> Span:
    """A pale letter on a dark ground, so that it never reads as part of a car beside it."""
    return Span(LETTERS[car].lower(), f"pale {car}", "dark", True)


@cache
def animal_pictures(name: str, facing_right: bool, outlined: bool) -> list[Art]:
    """Largest first, down to its name and its initial, which is all that a stranger gets."""

    def facing(art: Art) -> Art:
        return [row[::-1].translate(_MIRROR) for row in art] if facing_right else art

    fine = [_in_quadrants(facing(art)) for art in SILHOUETTES.get(name, ())]
    fine += map(facing, CURVES.get(name, ()))
    lines = map(facing, LINE_DRAWINGS.get(name, ()))
    return [*([] if outlined else fine), *lines, [name], [name[:4]], [name[:2]]]


def _in_quadrants(dots: Art) -> Art:
    def block(x: int, y: int) -> str:
        corners = dots[y][x : x + 2] + dots[y + 1][x : x + 2]
        return _QUADRANTS[sum(1 << bit for bit, dot in enumerate(corners) if dot == "#")]

    return ["".join(block(x, y) for x in range(0, len(dots[0]), 2)) for y in range(0, len(dots), 2)]


def animal_colour(name: str) -> str:
    return name if name in LINE_DRAWINGS else "stone"


def animal_ground(name: str) -> str:
    """The colour of the space that it stands on."""
    return f"under {name}" if name in LINE_DRAWINGS else "seam"
