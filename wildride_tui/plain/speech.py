"""The screen's words, made fit to be read aloud: names in full, and words for symbols."""

from __future__ import annotations

import re
from collections.abc import Iterable

from wildride_tui.phrases import listed
from wildride_tui.rules.cards import CARS, WILD, Card
from wildride_tui.rules.refusals import name_of
from wildride_tui.words.text import LETTERS, Span, Words, spans

_CHIP_NAMES = {LETTERS[car]: name_of(car) for car in CARS} | {"*": WILD}
_CHIP = re.compile(rf" *([{''.join(_CHIP_NAMES)}]) *(\d*) *")
_ABOUT_THE_SCREEN = re.compile(r"\b(arrows|[Pp]ress|highlight|K is Black)\b")
_SYMBOLS = (
    (r"(?<!\w)-(?=\$\d)", "minus "),  # A screen reader passes over a hyphen.
    (r"\$(\d+(?:/\d+)+)M\b", r"\1 million"),
    (r"(\$\d+(?:\.\d+)?)M\b", r"\1 million"),
    (r"(\b\d+(?:st|nd|rd|th)?)/(?=\d)", r"\1, "),
    (r"(\b\d+)\+", r"\1 or more"),
    (r" \(\*\)|, \*,", ""),
    (r"`(\w+)`", r"\1"),
    (r"\bin \$M\b", "in millions"),
    (r"(?<=\d) \+ ", " plus "),
    (r"(?<=\d) - (?=paid|\d)", " less "),
    (r"(?<=\d) = ", " makes "),
    (r"\(\+(\d+)\)", r"(up \1)"),
    (r"\(-(\d+)\)", r"(down \1)"),
    (r" +· +", ", "),
    (r"\t", ": "),
    (r" {2,}", " "),
)


def spoken(words: Words | str) -> str:
    text, chips = "", 0
    parts = spans(words)
    for span, following in zip(parts, [*parts[1:], Span("")], strict=False):
        if name := _chip_name(span):
            text += ", " * bool(chips) + name
            chips += 1
        elif not (chips and span.text.isspace() and _chip_name(following)):
            text += span.text
            chips = 0
    for symbol, said in _SYMBOLS:
        text = re.sub(symbol, said, text)
    return text.strip()


def _chip_name(span: Span) -> str:
    """'Red 6' for a chip that shows R6; '' for any other text."""
    if span.paper in (*CARS, WILD) and (chip := _CHIP.fullmatch(span.text)):
        return f"{_CHIP_NAMES[chip[1]]} {chip[2]}".strip()
    return ""


def for_the_ear(prose: str) -> str:
    """Prose that was written for the screen, less its sentences about keys and letters."""
    sentences = re.split(r"(?<=[.?!)]) +(?=[A-Z(])", prose)
    prose = " ".join(each for each in sentences if not _ABOUT_THE_SCREEN.search(each))
    return re.sub(r"\b([KBGORY])(?= line)", lambda letter: _CHIP_NAMES[letter[1]], prose)


def full_stop(text: str) -> str:
    """A voice pauses only where there is punctuation."""
    return text if not text or text[-1] in ".?!:)" else f"{text}."


def card_name(card: Card) -> str:
    return ", ".join(f"{name_of(car) if car else WILD} {speed}" for car, speed in card.lines)


def all_of(words: Iterable[str]) -> str:
    words = list(words)
    return listed(words, "and") if words else ""
