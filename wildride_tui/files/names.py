"""Players' names and keywords: which will do, and which are the same."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from wildride_tui.phrases import is_printable

LONGEST_NAME = 24
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e0fff]"
)
_APOSTROPHES = re.compile(
    "[`\u00b4\u02b9\u02bb\u02bc\u02bd\u05f3\u2018\u2019\u201b\u2032\ua78b\ua78c]"
)
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_BRITISH = {"color": "colour", "center": "centre"}
_AMERICAN = re.compile("|".join(_BRITISH))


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


def caseless(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def name_key(name: str) -> str:
    """Equal for two names that are the same name, in the lobby, at a table and in the records.

    Case, spacing, invisible characters and the kind of apostrophe or dash do not count.
    Accents do.
    """
    text = caseless(_APOSTROPHES.sub("'", _INVISIBLE.sub("", name)))
    # Turkish pairs I with a dotless i, and i with a dotted capital.
    text = text.replace("\u0131", "i").replace("i\u0307", "i")
    text = _DASHES.sub("-", _APOSTROPHES.sub("'", text))
    return " ".join(unicodedata.normalize("NFC", text).split())


def keyword(word: object) -> str:
    """Equal for the ways that people spell one keyword: colour-blind, Color Blind."""
    text = str(word)
    if text.isascii() and text.islower() and text.isalpha() and not _AMERICAN.search(text):
        return text  # As most are, and a board has a thousand.
    words = re.split(r"[\s_\-\u2010-\u2015\u2212]+", caseless(text))
    sign = "-" if re.match(r"\s*-\d", text) else ""
    spelt = sign + "_".join(filter(None, words))
    return _AMERICAN.sub(lambda match: _BRITISH[match[0]], spelt)


def repeated_name(names: Iterable[str]) -> str | None:
    """The first that is the same name as an earlier one."""
    seen = set()
    for name in names:
        if name_key(name) in seen:
            return name
        seen.add(name_key(name))
    return None


def numbered_if_taken(name: str, taken: Iterable[str]) -> str:
    used = set(map(name_key, taken))
    numbered = (f"{name[: LONGEST_NAME - len(f' {n}')]} {n}" for n in count(2))
    return next(each for each in chain([name], numbered) if name_key(each) not in used)


def check_distinct(names: Iterable[str]) -> None:
    """Looser than `name_key`, since saves and scripts may seat O'Neil beside O’Neil."""
    seen = set()
    for name in names:
        if caseless(name) in seen:
            raise ValueError(f"Two players are called '{name}'; each needs a name of their own.")
        seen.add(caseless(name))
