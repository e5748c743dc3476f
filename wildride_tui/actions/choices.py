"""A value that is one of a few: stepped through with arrows, or named in words."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from wildride_tui.files.typed import matches
from wildride_tui.phrases import listed, quote
from wildride_tui.words.reading import NotUnderstood, Unclear, named

T = TypeVar("T")
SYNONYMS = {"on": "yes", "off": "no", "no clock": "off"}


class Choices(NamedTuple, Generic[T]):
    labels: Mapping[T, str]
    current: T
    change: Callable[[T], object]

    @property
    def label(self) -> str:
        return self.labels.get(self.current, "")

    def step(self, by: int) -> object:
        values = list(self.labels)
        at = values.index(self.current) + by if self.current in values else 0
        return self.change(values[at % len(values)])

    def read(self, text: str) -> object:
        """With no words, a switch is thrown."""
        if text:
            return self.change(self.named(text))
        if isinstance(self.current, bool):
            return self.step(1)
        raise Unclear(f"Say which: {listed(self.labels.values())}.")

    def named(self, text: str) -> T:
        values = {label: value for value, label in self.labels.items()}
        values |= {SYNONYMS[label]: value for label, value in values.items() if label in SYNONYMS}
        with suppress(NotUnderstood):
            return named(text, values, "a choice")
        if len(found := matches(text, values)) == 1:
            return values[found[0]]
        raise Unclear(f"{quote(text)} is not a choice. Say {listed(self.labels.values())}.")
