"""From a file, however an editor saved it, to its text."""

import re
from contextlib import suppress
from pathlib import Path

from wildride_tui.files.reading.faults import Fault, Faulty, report_doubts
from wildride_tui.phrases import cause_of, quote

GUESSED = "cp1252"
ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", GUESSED]
"""Besides UTF-8."""


def read_text(path: Path, largest: int, doubts: list[Fault] | None = None) -> str:
    """The text, with plain line ends. No more than `largest` bytes are ever read.

    A guess at the encoding is added to `doubts`, or with no list is reported at once.
    """
    try:
        with path.open("rb") as file:
            raw = file.read(largest + 1)
    except OSError as error:
        cause = cause_of(error)
        raise Faulty([Fault((), f"The file cannot be read: {cause}.")], path) from None
    if len(raw) > largest:
        cause = f"The file is too large: the limit is {largest // 1000:,} kB."
        raise Faulty([Fault((), cause)], path)
    text, encoding = _decode(raw, path)
    if encoding == GUESSED and doubts is not None:
        doubts.append(_guess(text))
    elif encoding == GUESSED:
        report_doubts([_guess(text)], path)
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decode(raw: bytes, path: Path) -> tuple[str, str]:
    """The game's own files are UTF-8, so starting it never waits for the detector to load."""
    if 0 not in raw[:2]:  # UTF-16 without a mark can be valid UTF-8 too.
        with suppress(UnicodeDecodeError):
            return raw.decode(), "utf_8"
    from charset_normalizer import from_bytes

    match = from_bytes(raw, cp_isolation=ENCODINGS, threshold=1).best()
    if match is None:
        cause = "The file is not UTF-8 text, or is cut short."
        raise Faulty([Fault((), cause, "Save it as UTF-8.")], path)
    return str(match), match.encoding


def _guess(text: str) -> Fault:
    """A warning with the first guessed word, so that the writer can judge it."""
    start = next((index for index, char in enumerate(text) if not char.isascii()), 0)
    line = text.count("\n", 0, start) + 1
    before, after = re.split(r"[\s\"]", text[:start])[-1], re.split(r"[\s\"]", text[start:])[0]
    word = before + after
    cause = f"The file is not UTF-8, so it was read as Windows-1252, which gives {quote(word)}."
    return Fault((), cause, "If that is wrong, save it as UTF-8.", line)
