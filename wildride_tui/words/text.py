"""Runs of styled text. Nothing here parses markup, so what players type stays as typed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from wildride_tui.rules.cards import CARS, WILD, Car, Card, Hand, Line

LETTERS = {Car.BLACK: "K", Car.BLUE: "B"} | {
    car: car[0].upper() for car in (Car.GREEN, Car.ORANGE, Car.RED, Car.YELLOW)
}
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")
YOU = "You"
"""The player's name in a demo or a puzzle."""


class Span(NamedTuple):
    text: str
    ink: str = "text"
    paper: str | None = None
    """None keeps whatever lies underneath."""
    bold: bool = False


Words = Sequence[Span | str]


class Shorthand(str):
    """Text that is written one way and said another, such as R6 or $5M. Made by `said_as`.

    Keep it as a part of `Words`: inside an f-string, only the written form is left.
    """

    said: str


def said_as(written: str, said: str) -> str:
    text = Shorthand(written)
    text.said = said
    return text


def spans(words: Words | str, ink: str = "text") -> list[Span]:
    parts = [words] if isinstance(words, str) else words
    return [Span(part, ink) if isinstance(part, str) else part for part in parts]


def plain(words: Words | str) -> str:
    if isinstance(words, str):
        return str(words)
    return "".join([part if isinstance(part, str) else part.text for part in words])


def spoken(words: Words | str) -> str:
    """For the ear: names in full, and words for symbols."""
    texts = (span.text for span in spans(words))
    return "".join(text.said if isinstance(text, Shorthand) else text for text in texts).strip()


def as_text(words: Words | str) -> str:
    """One string, with no styles, that keeps both the written and the spoken form."""
    return said_as(plain(words), spoken(words))


def width_of(words: Words | str) -> int:
    return cell_len(plain(words))


def strong(text: str, ink: str = "text") -> Span:
    return Span(text, ink, bold=True)


def dim(text: str) -> Span:
    return Span(text, "dim")


def chip(car: Car, text: str | None = None) -> Span:
    """Text in a car's colours; by default its letter."""
    letter = said_as(f" {LETTERS[car]} ", car.title())
    return Span(letter if text is None else text, f"on {car}", car, True)


def small_chip(car: Car) -> Span:
    return chip(car, said_as(LETTERS[car], car.title()))


def car_letter(car: Car) -> Span:
    return strong(said_as(LETTERS[car], car.title()), f"pale {car}")


def car_name(car: Car) -> Span:
    return strong(car.title(), f"pale {car}")


def line_chip(line: Line, pattern: str = "{}{}") -> Span:
    letter, name = (LETTERS[line.car], line.car.title()) if line.car else ("*", WILD)
    text = said_as(pattern.format(letter, line.speed), f"{name} {line.speed}")
    return chip(line.car, text) if line.car else Span(text, "dark", "wild", True)


def card_chips(card: Card) -> list[Span]:
    """A card on one line, in coloured type."""
    inks = (f"pale {line.car}" if line.car else "dim" for line in card.lines)
    lines = ([Span(line_chip(line).text, ink)] for line, ink in zip(card.lines, inks, strict=True))
    return joined(lines, said_as(" ", ", "))


def joined(parts: Iterable[Words], separator: str) -> list[Span]:
    result: list[Span] = []
    for part in parts:
        result += spans([separator, *part] if result else part)
    return result


def money(amount: int) -> str:
    if amount < 0:  # A screen reader passes over a hyphen.
        return said_as(f"-${-amount}M", f"minus ${-amount} million")
    return said_as(f"${amount}M", f"${amount} million")


def expected_money(amount: float) -> str:
    return said_as(f"${amount:.1f}M", f"${amount:.1f} million")


def fit(text: str, width: int) -> str:
    """Cut to a width, with an ellipsis if anything was lost."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


def padded(text: str, width: int) -> str:
    """A column of a table: exactly this wide, and ending in a space."""
    return set_cell_size(fit(text, width - 1), width)


def wrap(words: Words | str, width: int, indent: int = 0) -> list[list[Span]]:
    """Break into lines at spaces. Lines after the first begin with `indent` spaces."""
    width = max(width, indent + 2)
    lines: list[list[Span]] = [[]]
    used = 0
    for word in _words(spans(words), width - indent):
        size = width_of(word)
        blank = word[0].text.isspace() and not word[0].paper
        if used + size > width and not blank:
            lines.append([Span(" " * indent)])
            used = indent
        if used + size <= width:
            lines[-1] += word
        used += size
    return lines


def _words(parts: Sequence[Span], longest: int) -> list[list[Span]]:
    """Runs that stay together: a chip is never split, nor parted from its full stop."""
    words: list[list[Span]] = []
    in_word = False
    for span in parts:
        for text in [span.text] if span.paper else re.findall(r" +|[^ ]+", span.text):
            blank = text.isspace() and not span.paper
            for piece in chop_cells(text, longest):
                part = span._replace(text=piece)
                if in_word and not blank and width_of([*words[-1], part]) <= longest:
                    words[-1].append(part)
                else:
                    words.append([part])
                in_word = not blank
    return words


def short_name(name: str, width: int) -> str:
    """Cut to a width, but keep the number that tells 'Rookie 1' from 'Rookie 2'."""
    stem, _, number = name.rpartition(" ")
    if width_of(name) > width and number.isdecimal() and len(number) == 1:
        return set_cell_size(stem, min(width - 1, width_of(stem))) + number
    return fit(name, width)


def in_order(hand: Hand, by: Car | None = None) -> list[Card]:
    """Grouped by the car on top, so that a colour is quick to find; or best first for one car."""

    def key(card: Card) -> tuple[int, int, int, int, str]:
        car, speed = card.lines[0]
        best = -card.speed_of(by) if by else 0
        return best, CARS.index(car) if car else len(CARS), -speed, len(card.lines), str(card)

    return sorted(hand, key=key)
