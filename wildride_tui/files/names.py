"""The one check on text that people type and screens show."""

import re
import unicodedata
from collections.abc import Iterable

LONGEST_NAME = 24
JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling in Persian and Indic scripts."""
_BRITISH = {"color": "colour", "center": "centre"}
_AMERICAN = re.compile("|".join(_BRITISH))


def is_printable(text: str) -> bool:
    return all(
        char.isprintable() or char in JOINERS or unicodedata.category(char) == "Zs" for char in text
    )


def checked_name(name: str) -> str:
    """A player's name without its outer spaces. Raises ValueError if it will not do."""
    name = name.strip(" ")
    if not is_printable(name):
        raise ValueError(f"The name {name[:40]!a} holds a character that cannot be printed.")
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise ValueError("A player's name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"The name '{name[:40]}' is longer than {LONGEST_NAME} characters.")
    return name


def name_key(name: str) -> str:
    """Equal for two names that players would take for the same."""
    return unicodedata.normalize("NFKC", name).casefold()


def keyword(word: object) -> str:
    """Equal for the ways that people spell one keyword: colour-blind, Color Blind."""
    text = str(word)
    if text.isascii() and text.islower() and text.isalpha() and not _AMERICAN.search(text):
        return text  # As most are, and a board has a thousand.
    words = re.split(r"[\s_\-\u2010-\u2015\u2212]+", name_key(text))
    sign = "-" if re.match(r"\s*-\d", text) else ""
    spelt = sign + "_".join(filter(None, words))
    return _AMERICAN.sub(lambda match: _BRITISH[match[0]], spelt)


def check_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name_key(name) in seen:
            raise ValueError(f"Two players are called '{name}'; each needs a name of their own.")
        seen.add(name_key(name))
