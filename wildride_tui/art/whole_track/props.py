"""What stands beside the road."""

from collections.abc import Sequence

from wildride_tui.layout.board import PropKind

Prop = Sequence[tuple[str, str]]
"""Its rows from the top, with their colours."""

# Each small, then large.
PROPS: dict[PropKind, tuple[Prop, Prop]] = {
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

PROPS_IN_ASCII: dict[PropKind, tuple[Prop, Prop]] = PROPS | {
    "palm": (
        ((".-v-.", "leaf"),
         ("  )  ", "trunk")),
        ((" .-. .-. ", "leaf"),
         ("' .-V-. '", "leaf"),
         (" '  )  ' ", "leaf"),
         ("   (     ", "trunk")),
    ),
    "acacia": (
        (("(~~~)", "leaf"),
         ("  Y  ", "trunk")),
        (("  .-~~~-.  ", "leaf"),
         ("(~~~~~~~~~)", "leaf"),
         ("    \\|/    ", "trunk"),
         ("     |     ", "trunk")),
    ),
    "hut": (
        (("/^^\\", "trunk"),
         ("[_n]", "trunk")),
        (("  /^^^^\\  ", "trunk"),
         (" /^^^^^^\\ ", "trunk"),
         (" [_o___n] ", "trunk")),
    ),
    "parasol": (
        ((".-.", "kerb"),
         (" T ", "trunk")),
        ((" .-^-. ", "kerb"),
         ("'--+--'", "kerb"),
         ("   |   ", "trunk")),
    ),
    "rock": (
        (("oO.", "stone"),),
        ((" .--.  ", "stone"),
         ("(____)o", "stone")),
    ),
}  # fmt: skip
