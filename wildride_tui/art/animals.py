"""The animals, in every size. Those in profile face left."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from wildride_tui.art.sprites import Sprite, mirrored
from wildride_tui.words.text import Span

Art = Sequence[str]
ON_THE_BODY = "•()"
"""Eyes and ears, which are drawn dark on the animal's colour."""
TONGUE = "≺"

IN_BLOCKS: dict[str, tuple[Art, ...]] = {
    "antelope": (
        ("   ╱╱   ",
         "▗▄•▘   ▖",
         "  ▜████▌",
         "  ╱│  │╲"),
        ("  ╱╱  ",
         "▗•▌  ▖",
         " ▜███▌",
         " ╱│ │╲"),
        (" ╱╱ ",
         "▟•  ",
         " ██▙",
         " ││╲"),
        ("╲ ╱",
         "▜█▛",
         " ▀ "),
        ("▄╱╱ ",
         "▝▛▀▌"),
        ("╲ ╱",
         "▝█▘"),
        ("╲╱",
         "▜▛"),
    ),
    "elephant": (
        ("  ▄▆▆▆▄▄▅▆▆▆▅▄  ",
         " ▐█•██)███████▙ ",
         " █▛▔▀▜████████▌╲",
         "▝▛   ▐██▌  ▐██▌ "),
        (" ▄▆▆▄▄▅▆▆▅▄ ",
         "▐█•█)██████▖",
         "█▛▔▜██████▛╵",
         "▜▖ ▐█▌  ▐█▌ "),
        ("▗▆▄▆▆▄▆▖",
         "▐█(••)█▌",
         " ▀ ██ ▀ ",
         "   ▐▙▖  "),
        ("▟▙▆▆▟▙",
         "█(••)█",
         "▀ ██ ▀",
         "  ▐▙▖ "),
        ("▟•█)▇▇▆▖",
         "▙ ▐█▀▀█▌"),
        ("▟•)▇▇▆▖",
         "▙ █▀▀█▘"),
        ("▟••▙",
         "▝▐▙▘"),
    ),
    "python": (
        ("≺▐•█▙ ▟▀▀▙ ▗▄▖ ▖",
         "    ▜▄▛  ▜▄▛ ▀▀ "),
        ("≺▐•▙ ▟▀▙ ▄▖▗",
         "   ▜▄▛ ▜▟▘▝▘"),
        ("≺•▙ ▟▀▙ ▖",
         "  ▜▄▛ ▝▀ "),
        ("≺•▙▟▀▙▟▘",),
        ("≺•▙▟▀▙",),
        ("•▙▟▘",),
    ),
    "crocodile": (
        ("▄▄▄▟•▙▄▙▙▙▙▄▖ ",
         "▚▚▚▄█▀█▀▀█▀▀▀▀"),
        ("▄▄•▙▙▙▄▖",
         "▚▚█▜▀▜▀▘"),
        ("▄▄•▙▙▄",),
        ("▄•▙▄",),
    ),
}  # fmt: skip

IN_ASCII: dict[str, tuple[Art, ...]] = {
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


@cache
def animal_sprites(name: str, facing_right: bool, ascii_only: bool) -> list[Sprite]:
    """Largest first, down to its name and its initial, which is all that a stranger gets."""
    ink = animal_colour(name)

    def span(char: str) -> Span:
        if char in ON_THE_BODY and not ascii_only:
            return Span(char, "dark", ink, True)
        return Span(char, "kerb" if char == TONGUE else ink, bold=ascii_only)

    arts = (IN_ASCII if ascii_only else IN_BLOCKS).get(name, ())
    pictures: list[Sprite] = [[list(map(span, row)) for row in art] for art in arts]
    names: list[Sprite] = [[[Span(text, ink, bold=True)]] for text in (name, name[:2], name[0])]
    return [*(map(mirrored, pictures) if facing_right else pictures), *names]


def animal_colour(name: str) -> str:
    return name if name in IN_BLOCKS else "stone"
