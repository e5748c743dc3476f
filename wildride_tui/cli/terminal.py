"""Telling what kind of terminal this process has, if any."""

import os
import sys

from wildride_tui.rules.errors import WildRideError

_WITHOUT_A_SCREEN = (
    "With --plain, games, demos and puzzles are lines of text, and need no screen."
    " Nor do `wildride simulate`, `replay --json` and `review --json`."
)


def require_terminal() -> None:
    """Refuse to go on without a terminal: Textual would draw into a pipe, and hang."""
    for descriptor, name in enumerate(("input", "output", "error")):
        if not os.isatty(descriptor):
            raise WildRideError(
                f"The game needs a terminal, and standard {name} is not one. "
                f"Leave out any pipe or redirection; with ssh, add -t. {_WITHOUT_A_SCREEN}"
            )
    if cause := cursor_trouble():
        raise WildRideError(
            f"{cause} If this one can, set TERM=xterm-256color. {_WITHOUT_A_SCREEN}"
        )


def has_screen() -> bool:
    return all(map(os.isatty, range(3))) and not cursor_trouble()


def cursor_trouble() -> str:
    if (term := os.environ.get("TERM")) in ("dumb", "unknown"):
        return f"The game needs a terminal that can move its cursor, and TERM is '{term}'."
    return ""


def restore_locale() -> None:
    """Undo the UTF-8 LC_CTYPE that Python sets for itself in the C locale."""
    # Until Python 3.15, UTF-8 mode comes on unasked in the C locale alone.
    if sys.flags.utf8_mode and "PYTHONUTF8" not in os.environ and sys.version_info < (3, 15):
        os.environ.pop("LC_CTYPE", None)
