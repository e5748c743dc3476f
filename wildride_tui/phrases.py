"""Small turns of phrase that every package uses."""

import unicodedata
from collections.abc import Iterable

JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling in Persian and Indic scripts."""
LONGEST_QUOTE = 60
OTHER_WORDS = {
    **dict.fromkeys(("center", "centre", "central", "mid"), "middle"),
    **dict.fromkeys(("any", "white", "joker"), "wild"),
    **dict.fromkeys(("curve", "corner", "turn"), "bend"),
    "track": "road",
    "cards": "deck",
}
"""What people say for one of our words, where no slip of the keys would explain it."""


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(number: float, noun: str) -> str:
    return f"{number:,.10g} {noun}{'' if number == 1 else 's'}"


def is_printable(text: str) -> bool:
    return all(
        char.isprintable() or char in JOINERS or unicodedata.category(char) == "Zs" for char in text
    )


def shown(text: str) -> str:
    """Text that is safe to print: anything that a terminal might obey is spelt out."""
    return "".join(char if is_printable(char) else ascii(char)[1:-1] for char in text)


def quote(value: object) -> str:
    text = str(value)
    return f"'{shown(text[:LONGEST_QUOTE])}{'...' if text[LONGEST_QUOTE:] else ''}'"


def listed(words: Iterable[str], joint: str = "or") -> str:
    *most, last = words
    return f"{', '.join(most)} {joint} {last}" if most else last


def all_of(words: Iterable[str]) -> str:
    words = list(words)
    return listed(words, "and") if words else ""


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for."""
    from difflib import get_close_matches

    spellings = {choice.casefold(): choice for choice in choices}
    if (other := OTHER_WORDS.get(word.casefold())) in spellings:
        return spellings[other]
    matches = get_close_matches(word[:LONGEST_QUOTE].casefold(), spellings, n=1, cutoff=0.65)
    return spellings[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A fix for a word that is not one of the choices: the nearest, or failing that all of them."""
    choices = list(choices)
    if match := nearest(word, choices):
        return f"Did you mean {quote(match)}?"
    return otherwise or f"Use {listed(choices)}."


def cause_of(error: OSError) -> str:
    """What the system said, to go in the middle of a sentence."""
    if isinstance(error, NotADirectoryError):
        return "part of the path is not a folder"
    return (error.strerror or "the system refused").lower()
