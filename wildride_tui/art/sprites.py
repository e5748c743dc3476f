"""The small pictures: cars, animals and scenery."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.layout.board import PropKind
from wildride_tui.rules.cards import Car
from wildride_tui.words.text import LETTERS, Span, chip

ARROWS = {(1, 0): "▸", (-1, 0): "◂", (0, 1): "▾", (0, -1): "▴"}
_MIRROR = str.maketrans("/\\()<>[]{}JL`'", "\\/)(><][}{LJ'`")

Art = Sequence[str]

# Each faces left. The largest that fits its space is drawn.
ANIMALS: dict[str, tuple[Art, ...]] = {
    "antelope": (
        (" \\\\     ",
         "<o\\____,",
         "  (____)",
         "  /|  /|"),
        ("V__,",
         "'/ |"),
    ),
    "elephant": (
        ("  .-..-.-----.  ",
         " / o(   )     \\ ",
         "/ /\\_`-'  __  |\\",
         "\\_\\ |_||_|  |_| "),
        ("/o( )~~\\",
         "J |_||_|"),
    ),
    "crocodile": (
        (" ___oo_^^^^^__  ",
         "<wwww__,___,__>="),
        ("<ww:^^^>",),
    ),
    "python": (
        ("  __  _   _ ",
         "-<:_\\/ \\_/ \\"),
        ("<:S~S~",),
    ),
}  # fmt: skip

# Each prop small, then large: its rows from the top, with their colours.
PROPS: dict[PropKind, tuple[Sequence[tuple[str, str]], ...]] = {
    "palm": (
        (("▄▀█▀▄", "leaf"),
         ("  )  ", "trunk")),
        ((" ▄▄▄ ▄▄▄ ", "leaf"),
         ("▀ ▄███▄ ▀", "leaf"),
         (" ▀  )  ▀ ", "leaf"),
         ("    (    ", "trunk"),
         ("   _)_   ", "trunk")),
    ),
    "acacia": (
        (("▄███▄", "leaf"),
         ("  Y  ", "trunk")),
        (("  ▄▄███▄▄  ", "leaf"),
         ("▄█████████▄", "leaf"),
         ("    \\|/    ", "trunk"),
         ("     |     ", "trunk")),
    ),
    "hut": (
        (("▄██▄", "trunk"),
         ("|_n|", "trunk")),
        (("  ▄████▄  ", "trunk"),
         ("▄████████▄", "trunk"),
         (" |_[]__n| ", "trunk")),
    ),
    "boat": (
        ((" |\\ ", "stone"),
         ("\\__/", "stone")),
        (("   /|\\   ", "stone"),
         ("  /_|_\\  ", "stone"),
         ("\\___|___/", "stone")),
    ),
    "parasol": (
        (("▄█▄", "kerb"),
         (" | ", "trunk")),
        ((" ▄███▄ ", "kerb"),
         ("   |   ", "trunk")),
    ),
    "rock": (
        (("▄█▄", "stone"),),
        ((" ▄██▄  ", "stone"),
         ("██████▄", "stone")),
    ),
    "bush": (
        (("\\Y/", "leaf"),),
        ((" \\|/ ", "leaf"),
         ("\\\\Y//", "leaf")),
    ),
}  # fmt: skip


def car_sizes(scale: int, heading: tuple[int, int]) -> list[tuple[int, int]]:
    """The boxes in which a car can be drawn, best first."""
    if scale > 1:
        return [(7, 2), (6, 2), (5, 2), (4, 2), (3, 2), (4, 1), (3, 1)]
    return [(4, 1), (3, 1), (2, 1)] if heading[0] else [(2, 2), (3, 1), (2, 1)]


def draw_car(canvas: Canvas, box: Box, car: Car, heading: tuple[int, int]) -> None:
    x, y, width, height = box
    letter, arrow = LETTERS[car], ARROWS[heading]
    body = arrow + letter if heading[0] < 0 else letter + arrow
    if width == 2 and height == 2:
        rows = [f"{letter} ", arrow * 2]
        for row, text in enumerate(rows if heading[1] > 0 else rows[::-1]):
            canvas.write(x, y + row, [chip(car, text)])
    elif height == 1:
        bracketed = width == 4 and not canvas.look.coloured
        canvas.write(x, y, [chip(car, f"[{body}]" if bracketed else body.center(width))])
    else:
        # Seen from the side: the cabin above, wheels below.
        roof = {7: "▄▄██▄  ", 6: "▄▄██▄ ", 5: "▄██▄ ", 4: "▄██▄", 3: "▄█▄"}[width]
        for column, char in enumerate(roof[::-1] if heading[0] < 0 else roof):
            if canvas.look.outlined and char != " ":
                canvas.write(x + column, y, [Span(char, car, bold=True)])
            elif char != " ":
                for half in (0, 1) if char == "█" else (1,):
                    canvas.paint(x + column, 2 * y + half, car)
        wheels = f"●{body.center(width - 2)}●" if width > 3 else body.center(width)
        canvas.write(x, y + 1, [chip(car, wheels)])


def animal_pictures(name: str, facing_right: bool) -> list[Art]:
    """Largest first, down to its name and its initial, which is all that a stranger gets."""
    drawn = ANIMALS.get(name, ())
    if facing_right:
        drawn = tuple([row[::-1].translate(_MIRROR) for row in art] for art in drawn)
    return [*drawn, [name], [name[:4]], [name[:2]]]


def animal_colour(name: str) -> str:
    return name if name in ANIMALS else "stone"
