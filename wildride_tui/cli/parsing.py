"""Lists on a command line, which the shell cuts at each space before Typer sees them."""

import re
from collections.abc import Sequence

COMMAS = "[,，、،]"
LIST_OPTIONS = ("--players", "--season")


def join_lists(words: Sequence[str]) -> list[str]:
    """Make `--players Ann, Ben` into `--players Ann,Ben`."""
    joined: list[str] = []
    option, has_value = "", False
    for word in words:
        if word.startswith("--"):
            option, has_value = word.partition("=")[0].lower(), "=" in word
        elif not has_value:
            has_value = True
        elif option in LIST_OPTIONS and _carries_on(joined[-1], word):
            word = joined.pop() + word
        joined.append(word)
    return joined


def _carries_on(before: str, word: str) -> bool:
    return not word.startswith("-") and bool(re.search(COMMAS, before[-1:] + word[:1]))
