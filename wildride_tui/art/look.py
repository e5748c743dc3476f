"""What a terminal can show, by what its environment says."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from wildride_tui.art.palettes import PALETTES, Palette
from wildride_tui.files.settings.values import PaletteName

if TYPE_CHECKING:
    from wildride_tui.files.settings.store import Settings

_FEW_COLOURS = (PaletteName.COLOURS_16, PaletteName.NONE)
_TRUECOLOR_TERMS = ("direct", "truecolor", "alacritty", "ghostty", "kitty", "wezterm", "foot")
_COLOURLESS = r"vt\d|dumb|.*-(m|mono)$"
_ASCII_TERMS = r"vt\d|dumb|linux|ansi|cons\d|sun"
_UTF8_LOCALES = r"utf-?8|_IN$"  # India's are UTF-8 without saying so.


class Look(NamedTuple):
    palette: Palette = PALETTES[PaletteName.COLOURS_256]
    ascii: bool = False

    @property
    def coloured(self) -> bool:
        return bool(self.palette.colours)

    @property
    def painted(self) -> bool:
        """Whether ground and asphalt are filled with colour. If not, all is drawn in lines."""
        return not (self.palette.name in _FEW_COLOURS or self.ascii)

    @property
    def tinted(self) -> bool:
        """Whether there are dark shades enough to tell each car's trail by its tint."""
        return self.painted and self.palette.name is PaletteName.TRUECOLOR


PLAIN = Look(PALETTES[PaletteName.NONE], ascii=True)
"""For pipes and documents."""


def look_for(environ: Mapping[str, str], settings: Settings) -> Look:
    """The look for a terminal with this environment, as far as the settings leave it open."""
    palette, depth = settings.palette, _colour_depth(environ)
    if palette is PaletteName.AUTO:
        palette = PaletteName.NONE if environ.get("NO_COLOR") else depth
    elif palette is PaletteName.COLOUR_BLIND and depth in _FEW_COLOURS:
        palette = PaletteName.NONE  # Sixteen colours hold no safe six; the letters do.
    unicode = settings.unicode or _shows_unicode(environ)
    return Look(PALETTES[palette], settings.ascii or not unicode)


def _colour_depth(environ: Mapping[str, str]) -> PaletteName:
    term = environ.get("TERM", "")
    if re.match(_COLOURLESS, term):
        return PaletteName.NONE
    if term == "linux":
        return PaletteName.COLOURS_16
    # The names are needed because ssh does not forward COLORTERM.
    if (
        environ.get("COLORTERM", "").lower() in ("truecolor", "24bit")
        or any(name in term for name in _TRUECOLOR_TERMS)
        or _is_windows(environ)
    ):
        # GNU screen inherits the outer terminal's claims, and cannot keep them.
        return PaletteName.COLOURS_256 if _in_gnu_screen(environ) else PaletteName.TRUECOLOR
    return PaletteName.COLOURS_256 if "256" in term or not term else PaletteName.COLOURS_16


def _shows_unicode(environ: Mapping[str, str]) -> bool:
    if re.match(_ASCII_TERMS, environ.get("TERM", "").removeprefix("screen.")):
        return False
    locale = environ.get("LC_ALL") or environ.get("LC_CTYPE") or environ.get("LANG") or ""
    return bool(re.search(_UTF8_LOCALES, locale, re.IGNORECASE)) or _is_windows(environ)


def _is_windows(environ: Mapping[str, str]) -> bool:
    """Since Windows 10, every console there has Unicode and true colour."""
    return "WT_SESSION" in environ or environ.get("OS") == "Windows_NT"


def _in_gnu_screen(environ: Mapping[str, str]) -> bool:
    """tmux may go by the same TERM, but converts colours itself."""
    named = environ.get("TERM", "").startswith("screen")
    return bool(environ.get("STY")) or (named and "TMUX" not in environ)
