"""What a demo says, on the screen and on paper alike."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from wildride_tui.demos.builder import YOU
from wildride_tui.files.shell import command
from wildride_tui.phrases import shown
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.rules.events import Event, RaceEnded
from wildride_tui.rules.scoring import Result
from wildride_tui.rules.track import Track
from wildride_tui.words.narration import narrate
from wildride_tui.words.text import (
    ORDINALS,
    Span,
    Words,
    car_name,
    dim,
    joined,
    money,
    spans,
    strong,
)

CAR_NAME = re.compile(rf"\b({'|'.join(car.title() for car in CARS)})\b")


def with_car_names(text: str, ink: str = "text") -> list[Span]:
    """Each car's name in its own colours."""
    parts = enumerate(CAR_NAME.split(text))
    return [car_name(Car(part.lower())) if n % 2 else Span(part, ink) for n, part in parts if part]


def tell(event: Event, names: Sequence[str], track: Track) -> Words:
    """A line of the race log. A scene's cards soon run out, which is no news."""
    if isinstance(event, RaceEnded) and not event.result.places:
        return []
    words = spans(narrate(event, names, track))
    if words and words[0].text == YOU:  # "You play", but "Ann plays".
        words[1] = words[1]._replace(text=re.sub(r"s\b", "", words[1].text, count=1))
        return [span._replace(text=span.text.replace(" skips ", " skip ")) for span in words]
    return words


def score_lines(result: Result, names: Sequence[str]) -> list[Words]:
    """The finishing order, then each player's sum."""
    places = ([dim(f"{ORDINALS[n]} "), car_name(car)] for n, car in enumerate(result.places))
    lines: list[Words] = [joined(places, "  ")]
    width = max(map(len, names))
    for seat, (name, score) in enumerate(zip(names, result.scores, strict=True)):
        won = score.winnings
        sums = f"  prizes {score.prizes:>2} + bets {won:>2} - paid {score.prices:>2} = "
        winner = strong("  winner" * (seat in result.winners), "accent")
        lines.append([strong(name.ljust(width)), sums, strong(money(score.total)), winner])
    return lines


def saved_as(path: Path) -> str:
    return f"Saved. Play it with `{command('demo', path.stem)}`, or edit {shown(str(path))}"
