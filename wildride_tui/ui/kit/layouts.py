"""Which key a character stands for, whatever the case, the keyboard layout or the input method."""

from __future__ import annotations

import unicodedata

_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
_LAYOUTS = (
    "йцукенгшщзфывапролдячсмить",  # Russian
    "           і       ",  # Ukrainian, where it differs
    " ςερτυθιοπασδφγηξκλζχψωβνμ",  # Greek
    "  קראטוןםפשדגכעיחלךזסבהנמצ",  # Hebrew
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",  # Arabic
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",  # Korean
)
_LATIN = {char: key for layout in _LAYOUTS for char, key in zip(layout, _QWERTY, strict=False)} | {
    " ": " ",
    "؟": "?",
}


def key_meant(key: str, character: str | None) -> tuple[str, str | None]:
    """The key's name, and the text that it types, if any. A modified key types none."""
    if key == "ctrl+j":  # On Windows, where Textual does the decoding.
        return "enter", None
    if not character or character < " " or character == "\x7f" or "+" in key[:-1]:
        return key, None
    plain = _LATIN.get(character.lower()) or unicodedata.normalize("NFKC", character).lower()
    if len(plain) != 1:
        plain = character
    if plain.isdecimal():
        plain = str(int(plain))
    return "space" if plain == " " else plain, character


def why_no_key(key: str, character: str | None) -> str:
    if character and not key.isascii():
        return f"'{character}' is no key here. Is the keyboard on another layout? Switch to Latin."
    name = f"'{character}'" if character and key != "space" else key.title()
    return f"{name} does nothing here. The keys are on the bottom row."
