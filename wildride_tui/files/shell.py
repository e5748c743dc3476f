"""Commands written out for the user to paste."""

import os
import re
import shlex
import sys

from wildride_tui.phrases import shown


def command(*words: str | os.PathLike[str]) -> str:
    """`wildride` and these words, each quoted as this system's shell needs."""
    return " ".join(["wildride", *map(shell_word, words)])


def shell_word(word: str | os.PathLike[str]) -> str:
    text = shown(os.fspath(word))
    if not isinstance(word, str) and text.startswith(("-", "~")):  # Not an option, and not home.
        text = os.curdir + os.sep + text
    if sys.platform == "win32":
        # cmd.exe knows no single quotes; double ones suit it and PowerShell alike.
        return text if re.fullmatch(r"[\w:./\\-]+", text) else f'"{text}"'
    return shlex.quote(text)
