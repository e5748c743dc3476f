"""From a file, however an editor saved it, to its text."""

import codecs
import re
from pathlib import Path

from wildride_tui.files.reading.faults import Fault, Faulty, report_doubts
from wildride_tui.phrases import cause_of, quote

GUESSED = "windows-1252"
# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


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
    encoding = _encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = f"The file is not {encoding.upper()} text, or is cut short."
        raise Faulty([Fault((), cause, "Save it as UTF-8.", line)], path) from None
    if encoding == GUESSED and doubts is not None:
        doubts.append(_guess(text))
    elif encoding == GUESSED:
        report_doubts([_guess(text)], path)
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _guess(text: str) -> Fault:
    """Nothing in a file tells one code page from another, so the writer has to judge."""
    start = next(index for index, char in enumerate(text) if not char.isascii())
    line = text.count("\n", 0, start) + 1
    before, after = re.split(r"[\s\"]", text[:start])[-1], re.split(r"[\s\"]", text[start:])[0]
    word = before + after
    cause = f"The file is not UTF-8, so it was read as Windows-1252, which gives {quote(word)}."
    return Fault((), cause, "If that is wrong, save it as UTF-8.", line)


def _encoding(raw: bytes) -> str:
    for mark, encoding in MARKS:
        if raw.startswith(mark):
            return encoding
    if raw[:2].count(0) == 1:  # Every format begins with an ASCII character.
        return "utf-16-le" if raw[0] else "utf-16-be"
    return GUESSED if _is_western_ansi(raw) else "utf-8"


def _is_western_ansi(raw: bytes) -> bool:
    """Older Windows editors write an accent as one byte. Whole words of them are another script."""
    if raw.isascii() or not raw.decode("utf-8", "ignore").isascii():
        return False
    return not re.search(rb"[\x80-\xff]{3}|[\x81\x8d\x8f\x90\x9d]", raw)
