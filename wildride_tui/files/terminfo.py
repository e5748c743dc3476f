"""What the system's terminfo database says of a terminal. term(5) gives the layout.

`curses` can look up only one terminal in a process, and a server meets many.
"""

import os
import re
import struct
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

TRUECOLOR = 1 << 24
_FOLDERS = (
    "~/.terminfo",
    "/etc/terminfo",
    "/lib/terminfo",
    "/usr/share/terminfo",
    "/usr/lib/terminfo",
    "/usr/local/share/terminfo",
)
_NUMBER_TYPES = {0o432: "h", 0o1036: "i"}
_COLOURS = 13
"""Its place among an entry's numbers."""
_DIRECT_COLOUR = {b"RGB", b"Tc", b"setrgbf"}


@lru_cache(maxsize=64)
def colours_of(term: str) -> int | None:
    """How many colours it shows. None if the database lacks it."""
    if not re.fullmatch(r"\w[\w.+-]{0,63}", term, re.ASCII):  # A guest may send any name.
        return None
    own = (os.environ.get("TERMINFO", ""), *os.environ.get("TERMINFO_DIRS", "").split(os.pathsep))
    for folder in filter(None, (*own, *_FOLDERS)):
        for initial in term[0], f"{ord(term[0]):x}":  # macOS files them by the letter's code.
            with suppress(OSError, RuntimeError, KeyError, struct.error):
                return _colours(Path(folder, initial, term).expanduser().read_bytes())
    return None


def _colours(entry: bytes) -> int:
    magic, names, flags, numbers, strings, texts = struct.unpack_from("<6H", entry)
    layout = f"<{numbers}{_NUMBER_TYPES[magic]}"
    start = 12 + names + flags + (names + flags) % 2
    extensions = entry[start + struct.calcsize(layout) + 2 * strings + texts :]
    if _DIRECT_COLOUR & set(extensions.split(b"\0")):
        return TRUECOLOR
    values = struct.unpack_from(layout, entry, start)
    return max([0, *values[_COLOURS : _COLOURS + 1]])
