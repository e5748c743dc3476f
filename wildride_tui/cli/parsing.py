"""The words of a command line before they are parsed, while it is known where each one stood."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from typer.core import TyperCommand, TyperOption

from wildride_tui.files.doubts import doubt
from wildride_tui.files.shell import shell_word
from wildride_tui.phrases import quote
from wildride_tui.rules.errors import WildRideError

COMMAS = "[,，、،]"
LISTS = {"--players": "players", "--season": "boards"}
"""The options that take a list, and of what."""


def normal_spelling(word: str) -> str:
    """Of a command or an option."""
    return word.lower().replace("_", "-")


def commas_needed(flag: str, items: Sequence[str]) -> WildRideError:
    example = shell_word(",".join(filter(None, items)))
    return WildRideError(
        f"Put commas between the {LISTS[flag]}, as in {flag} {example}."
        " If a name has a space, put quotes round the whole list."
    )


class CarefulCommand(TyperCommand):
    """Explains a value that the shell has cut at a space, and says when one is passed over."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing:  # The shell is not just completing a word.
            args = list(self._mended(args))
        return super().parse_args(ctx, args)

    def _mended(self, words: list[str]) -> Iterator[str]:
        options = [param for param in self.params if isinstance(param, TyperOption)]
        valued = {flag: option for option in options if not option.is_flag for flag in option.opts}
        takes_arguments = len(options) < len(self.params)
        rest, seen = list(words), set()
        while rest and rest[0] != "--":
            word = rest.pop(0)
            flag, equals, value = word.partition("=")
            flag = normal_spelling(flag)
            if flag not in valued or not (equals or rest):
                if "--players" in valued and not word.startswith("-"):
                    raise WildRideError(
                        f"{quote(word)} belongs to no option. Players go after --players,"
                        " with commas between, and a board after --board."
                    )
                yield word
                continue
            if flag in seen and not valued[flag].multiple:
                doubt(f"{flag} is given more than once, and only the last counts.")
            seen.add(flag)
            value = value if equals else rest.pop(0)
            strays = [] if takes_arguments else list(takewhile(lambda w: w[:1] != "-", rest))
            del rest[: len(strays)]
            yield from (flag, _joined(flag, value, strays))
        yield from rest


def _joined(flag: str, value: str, strays: Sequence[str]) -> str:
    """The shell cuts `Ann, Ben` in two, but the comma leaves no doubt."""
    if strays and flag not in LISTS:
        whole = shell_word(" ".join((value, *strays)))
        raise WildRideError(f"{flag} takes one value. If it has a space, write {flag} {whole}.")
    joined = value
    for word in strays:
        if not re.search(COMMAS, joined[-1:] + word[:1]):
            raise commas_needed(flag, re.split(COMMAS, ",".join((value, *strays))))
        joined += word
    return joined
