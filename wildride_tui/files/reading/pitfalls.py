"""Good YAML that may not say what its writer meant."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import yaml

from wildride_tui.files.names import keyword
from wildride_tui.files.reading.faults import Fault
from wildride_tui.phrases import quote
from wildride_tui.rules.cards import CARS, WILD

TEXT_KEYS = ("name", "about", "title", "say", "task", "hint", "then", "board")
"""Their values are free text, so nothing else would show that part of one is missing."""
HASH_IN_TEXT = re.compile(r" +#(?:[^\s#]| ?\d)")
"""`Track #2`, as against `start  # the grid`."""
CARD_KEYS = ("deck", "hand", "hands")
CARD_LINE = re.compile(rf"({'|'.join((*CARS, WILD))}) *\d", re.IGNORECASE)


def texts_cut_short(events: Sequence[Any], lines: Sequence[str]) -> Iterator[Fault]:
    """Warn of text that lost a part to a comment or an anchor, in a mapping's events."""
    for key, value in zip(events[::2], events[1::2], strict=True):
        if not (_is_bare(key) and _is_bare(value) and keyword(key.value) in TEXT_KEYS):
            continue
        end, fix = value.end_mark, "If it is part of the text, put all the text in quotes."
        rest = "".join(lines[end.line : end.line + 1])[end.column :]
        if HASH_IN_TEXT.match(rest):
            cause = f"'#' began a comment, so {quote(rest.strip())} is left out of '{key.value}'."
            yield Fault((), cause, fix, end.line + 1)
        if value.anchor and not any(f"*{value.anchor}" in line for line in lines):
            cause = f"'&' began an anchor, so '&{value.anchor}' is left out of '{key.value}'."
            yield Fault((), cause, fix, value.start_mark.line + 1)


def cards_split(key: object, events: Sequence[Any]) -> Fault | None:
    """A fault if the commas inside a card were taken for those of a list in brackets."""
    if not isinstance(key, str) or keyword(key) not in CARD_KEYS:
        return None
    if not all(map(_is_bare, events)) and len({e.start_mark.line for e in events}) == 1:
        return None  # Its writer knows to quote.
    for line, row in groupby(events, lambda event: event.start_mark.line + 1):
        parts = [e.value for e in row if _is_bare(e) and CARD_LINE.fullmatch(e.value)]
        colours = {part[:-1].strip().lower() for part in parts}
        if len(colours) > 1:
            cause = f"Inside [ ], {quote(', '.join(parts))} is {len(parts)} cards of one line each."
            return Fault((), cause, 'Put quotes round each card: ["red 6, blue 4", "red 2"].', line)
    return None


def _is_bare(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.style
