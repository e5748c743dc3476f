"""What is said at a shared keyboard, while a hand lies face down."""

from wildride_tui.words.text import Span, Words, dim, short_name, strong

NAME_WIDTH = 24
LOOK_AWAY = [strong("Everyone else, look away.", "warning")]


def awaited_name(name: str) -> Span:
    return strong(short_name(name, NAME_WIDTH), "accent")


def call_to_keyboard(name: str, *, passing: bool) -> list[Words]:
    return [
        [dim("Pass the keyboard to" if passing else "Keep the keyboard,")],
        [awaited_name(name)],
    ]


def space_button(*, mid_card: bool) -> Words:
    return [Span(" Space ", "on focus", "focus", True), " when ready" if mid_card else " uncovers"]


def not_enter(name: str, *, passing: bool) -> Words:
    when = "you have the keyboard" if passing else "nobody is looking"
    return [awaited_name(name), ": press ", strong("Space"), f", not Enter, when {when}."]


def taken_back(name: str) -> Words:
    return [awaited_name(name), "'s last choice is taken back."]
