"""ASCII stand-ins for everything that the art draws and players type."""

import unicodedata

from rich.cells import cell_len

_STAND_INS = dict(
    zip("▸◂▴▾∙·»«…─│█▀▄▁▂▆←→↑↓●×▎∴≡", '><^v..><~-|#"___#<>^vox "=', strict=True),
) | dict.fromkeys("╭╮╰╯├┤┬┴┼", "+")


def to_ascii(text: str) -> str:
    """Text of the same width: accents are dropped, and other scripts become question marks."""
    return text if text.isascii() else "".join(map(_stand_in, text))


def _stand_in(char: str) -> str:
    width = cell_len(char)
    plain = _STAND_INS.get(char) or unicodedata.normalize("NFKD", char)[0]
    return plain.ljust(width)[:width] if plain.isascii() else "?" * width
