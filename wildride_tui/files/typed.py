"""Paths and keywords as people type them: on the command line, on a page, or to the API."""

import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from wildride_tui.files.names import keyword
from wildride_tui.phrases import did_you_mean, listed, quote
from wildride_tui.rules.errors import WildRideError

Word = TypeVar("Word", bound=str)

QUOTES = ("''", '""', "‘’", "“”")


def read_path(typed: str | os.PathLike[str]) -> Path:
    """Read a typed path as a shell would: expand `~`, and drop quotes round it."""
    text = os.fspath(typed)
    if not text.strip():
        raise WildRideError("The path is empty. Name a file or folder.")
    if "\0" in text:
        raise WildRideError(f"The path {quote(text)} holds a character that no path can.")
    if text.startswith("~") or not os.path.lexists(text):
        bare = text.strip()
        if bare[0] + bare[-1] in QUOTES and bare[1:-1]:
            text = bare[1:-1]
        elif os.path.lexists(os.path.expanduser(bare)):  # noqa: PTH111
            text = bare
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path.expanduser can raise


def find_file(path: Path, endings: Iterable[str], folder: Path | None = None) -> Path:
    """A file to read, whose ending or usual folder may have been left out. If none, `path`."""
    if os.path.lexists(path):
        return path
    bases = [path, folder / path] if folder else [path]
    tries = (f"{base}{ending}" for base in bases for ending in ("", *endings))
    return Path(next(filter(os.path.isfile, tries), path))


def matches(typed: str, choices: Iterable[Word], *, whole: bool = False) -> list[Word]:
    """The choices that were most likely meant: spelt alike, or unless `whole`, begun alike."""
    word = _letters(typed)
    spellings = {choice: _letters(choice) for choice in choices}
    alike = [choice for choice in spellings if keyword(choice) == keyword(typed)]
    if alike or not word:
        return alike
    if alike := [choice for choice, spelling in spellings.items() if spelling == word]:
        return alike
    if whole or word.isdecimal():  # 2 is not short for 256.
        return []
    return [choice for choice, spelling in spellings.items() if spelling.startswith(word)]


def read_keyword(typed: str, choices: Iterable[Word], kind: str) -> Word:
    """The one choice that was meant. `kind` says what they are, for the message: 'palette'."""
    choices = list(choices)
    match matches(typed, choices):
        case [choice]:
            return choice
        case []:
            fix = did_you_mean(typed, map(str, choices))
            raise WildRideError(f"There is no {kind} {quote(typed)}. {fix}")
        case several:
            raise WildRideError(f"The {kind} {quote(typed)} could be {listed(several)}. Say which.")


def _letters(text: str) -> str:
    """Python's Coil, pythons-coil and PythonsCoil come to the same, as do Côte and cote."""
    return re.sub(r"[_'\"‘’“”ʼ`\u0300-\u036f]", "", unicodedata.normalize("NFD", keyword(text)))
