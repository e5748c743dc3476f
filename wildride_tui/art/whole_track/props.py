"""What stands beside the road."""

from collections.abc import Sequence

from wildride_tui.layout.board import PropKind

Prop = Sequence[tuple[str, str]]
"""Its rows from the top, with their colours."""
INKS = {"▪": "lamp", "╱": "trunk", "╲": "trunk", "│": "trunk", "╭": "trunk", "╯": "trunk"}
"""Characters that keep their own colour in any row."""

# Largest first. The first is for a large window alone.
PROPS: dict[PropKind, tuple[Prop, ...]] = {
    "palm": (
        ((" ▗▄▄▖ ▄▄▄  ", "leaf"),
         ("▟▀▘▗▟█▙▖▝▀▙", "leaf"),
         ("▘ ▟▘ │ ▜▖ ▝", "leaf"),
         ("  ▘ ╱   ▘  ", "leaf"),
         ("   ▗▌      ", "trunk")),
        (("▄▀▜▄▛▀▄", "leaf"),
         (" ▗▀│▀▖ ", "leaf"),
         ("  ╭╯   ", "trunk")),
        (("▞▀▄▀▚", "leaf"),
         ("  ╱  ", "trunk")),
    ),
    "acacia": (
        (("  ▁▃▄▅▅▄▃▁  ", "crown"),
         ("▝▀▀▀▀▀▀▀▀▀▀▘", "crown"),
         ("    ╲│╱     ", "trunk"),
         ("     │      ", "trunk")),
        (("▂▄▅▅▅▄▂", "crown"),
         ("  ╲│╱  ", "trunk"),
         ("   │   ", "trunk")),
        (("▂▄▅▄▂", "crown"),
         (" ╲│  ", "trunk")),
    ),
    "hut": (
        (("  ▃▆██▆▃  ", "thatch"),
         ("▝▀▀▀▀▀▀▀▀▘", "thatch"),
         ("  │▪ ▪▐│  ", "trunk")),
        (("▃▆██▆▃", "thatch"),
         (" │▪▐│ ", "trunk")),
    ),
    "boat": (
        (("   ▗▌▖   ", "sail"),
         ("  ▟█▌█▙  ", "sail"),
         ("▝▀▀▀▀▀▀▀ ", "trunk")),
        ((" ▟▌▖ ", "sail"),
         ("▝▀▀▀▘", "trunk")),
    ),
    "parasol": (
        (("▂▅▇▇▇▅▂", "kerb"),
         ("   │   ", "trunk")),
        (("▂▄▅▄▂", "kerb"),
         ("  │  ", "trunk")),
    ),
    "rock": (
        ((" ▂▅▆▄ ▂ ", "border"),),
        (("▃▅▂", "border"),),
    ),
    "bush": (
        (("▂▄▆▅▃", "crown"),),
        (("▃▅▃", "crown"),),
    ),
}  # fmt: skip

PROPS_IN_ASCII: dict[PropKind, tuple[Prop, ...]] = {
    "palm": (
        ((" .-. .-. ", "leaf"),
         ("' .-V-. '", "leaf"),
         (" '  )  ' ", "leaf"),
         ("   (     ", "trunk")),
        ((".-v-.", "leaf"),
         ("  )  ", "trunk")),
    ),
    "acacia": (
        (("  .-~~~-.  ", "crown"),
         ("(~~~~~~~~~)", "crown"),
         ("    \\ /    ", "trunk"),
         ("     Y     ", "trunk")),
        (("(~~~)", "crown"),
         ("  Y  ", "trunk")),
    ),
    "hut": (
        (("  /^^^^\\  ", "thatch"),
         (" /^^^^^^\\ ", "thatch"),
         (" [.....n] ", "trunk")),
        (("/^^\\", "thatch"),
         ("[.n]", "trunk")),
    ),
    "boat": (
        (("   /)\\   ", "sail"),
         ("  /.).\\  ", "sail"),
         ("`-------'", "trunk")),
        ((" /) ", "sail"),
         ("`--'", "trunk")),
    ),
    "parasol": (
        ((" .-^-. ", "kerb"),
         ("   T   ", "trunk")),
        ((".-.", "kerb"),
         (" T ", "trunk")),
    ),
    "rock": ((("(..).", "stone"),), (("(.)", "stone"),)),
    "bush": ((("\\\\,//", "crown"),), (("\\,/", "crown"),)),
}  # fmt: skip
