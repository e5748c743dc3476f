"""Which locales use UTF-8."""

import locale
import sys
from contextlib import suppress
from functools import lru_cache


@lru_cache(maxsize=64)
def is_utf8(name: str) -> bool:
    """The name need not say: en_IN does, and en_US does not."""
    if name in ("", "C", "POSIX"):
        return False
    said = "." in name or "utf" in name.lower()
    encoding = name if said else _asked(name) or _customary(name)
    return "utf8" in encoding.lower().replace("-", "")


def _asked(name: str) -> str:
    """The encoding of a locale that is installed here, or ''."""
    if sys.platform != "win32":
        before = locale.setlocale(locale.LC_CTYPE)
        with suppress(locale.Error, ValueError):
            locale.setlocale(locale.LC_CTYPE, name)
            encoding = locale.nl_langinfo(locale.CODESET)
            locale.setlocale(locale.LC_CTYPE, before)
            return encoding
    return ""


def _customary(name: str) -> str:
    """Python's table of locales gives India's an encoding that they have never had."""
    return "UTF-8" if name.partition("@")[0].endswith("_IN") else locale.normalize(name)
