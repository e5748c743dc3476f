"""Making sense of what was typed. A guess is offered, and never acted on."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from wildride_tui.files.names import caseless
from wildride_tui.phrases import listed, nearest, quote
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.refusals import name_of

T = TypeVar("T")
NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
MOST_LISTED = 5
CAR_NAMES = {name_of(car): car for car in CARS}


class Unclear(WildRideError):
    """What is wrong with an answer. The question is then asked again."""


class NotUnderstood(Unclear):
    """Words that are none of the answers, and may be a slip for one or for a command."""

    def __init__(self, text: str, noun: str, answers: Iterable[str] = ()) -> None:
        super().__init__(f"{quote(text)} is not {noun}.")
        self.text, self.noun, self.answers = text, noun, list(answers)

    def explained(self, commands: Iterable[str]) -> str:
        known = [word for word in (*self.answers, *commands) if len(word) > 1]
        guess = nearest(self.text, known) or nearest(self.text.partition(" ")[0], known)
        advice = f"Did you mean {guess}?" if guess else "Type help to hear what you can say."
        return f"{self} {advice}"


def words_in(text: str) -> list[str]:
    """Lower case, with no punctuation, and numbers as digits: 'Red6, two' is red, 6, 2."""
    words = re.findall(r"\d{1,9}|[^\W\d_]+|\?", caseless(text))
    words = [str(int(word)) if word.isdecimal() else word for word in words]
    return [str(NUMBERS.index(word)) if word in NUMBERS else word for word in words]


def number_in(text: str) -> int | None:
    words = words_in(text)
    return int(words[0]) if len(words) == 1 and words[0].isdecimal() else None


def numbered(number: int, count: int, noun: str) -> int:
    """The index of an item in a list that was read out from 1."""
    if not 1 <= number <= count:
        there_are = "only 1" if count == 1 else f"1 to {count}" if count else "none"
        raise Unclear(f"There is no {noun} {number}. The numbers are {there_are}.")
    return number - 1


def matches(text: str, names: Mapping[str, T]) -> list[str]:
    """The name typed in full, or failing that those that begin so, or hold such words."""
    typed = words_in(text)
    if not typed:
        return []
    whole = [name for name in names if words_in(name) == typed]
    begun = [name for name in names if _begins(words_in(name), typed)]
    return whole or begun or [name for name in names if _holds(words_in(name), typed)]


def _holds(name: list[str], typed: list[str]) -> bool:
    """A single letter is too little to go on, in the middle of a name."""
    return len(typed[0]) > 2 and any(_begins(name[n:], typed) for n in range(len(name)))


def _begins(name: list[str], typed: list[str]) -> bool:
    return len(typed) <= len(name) and all(
        word == part if part.isdecimal() else word.startswith(part)
        for word, part in zip(name, typed, strict=False)
    )


def first_few(names: list[str]) -> list[str]:
    return [*names[:MOST_LISTED], "others"] if names[MOST_LISTED:] else names


def named(text: str, names: Mapping[str, T], noun: str) -> T:
    """The one thing that the text names."""
    found = matches(text, names)
    if found and all(names[name] == names[found[0]] for name in found):
        return names[found[0]]
    if found:
        raise Unclear(f"{quote(text)} could be {listed(first_few(found))}. Type more of it.")
    raise NotUnderstood(text, noun, names)


def car_in(text: str) -> Car:
    return named(text, CAR_NAMES, "a car")
