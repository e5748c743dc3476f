"""What a demo says, on the screen and on paper alike."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from wildride_tui.demos.checking import refusals_shown
from wildride_tui.demos.scene_run import VIEWER, SceneRun
from wildride_tui.files.shell import command
from wildride_tui.phrases import shown
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.rules.decisions import PlaceBet
from wildride_tui.rules.events import CarMoved, Event, RaceEnded
from wildride_tui.rules.scoring import Result
from wildride_tui.rules.track import Track
from wildride_tui.words.narration import bids_shown, narrate, refused
from wildride_tui.words.text import (
    ORDINALS,
    YOU,
    Span,
    Words,
    car_name,
    dim,
    joined,
    money,
    strong,
)

CAR_NAME = re.compile(rf"\b({'|'.join(car.title() for car in CARS)})\b")


def with_car_names(text: str, ink: str = "text") -> list[Span]:
    """Each car's name in its own colours."""
    parts = enumerate(CAR_NAME.split(text))
    return [car_name(Car(part.lower())) if n % 2 else Span(part, ink) for n, part in parts if part]


def tell(event: Event, names: Sequence[str], track: Track, *, where: bool = False) -> Words:
    """A line of the race log. A scene's cards soon run out, which is no news."""
    if isinstance(event, RaceEnded) and not event.result.places:
        return []
    return narrate(event, names, track, you=names.index(YOU) if YOU in names else None, where=where)


def transcript(run: SceneRun, since: int) -> Iterator[Words]:
    """What happens in a scene from that moment on, for those who cannot watch it."""
    names, track = run.scene.names, run.scene.board.track
    refusals = {} if run.seats else refusals_shown(run)
    for answer in run.race.answers[since:]:
        if isinstance(answer.decision, PlaceBet) and answer.decision.seat == VIEWER:
            yield [f"Your bet: {str(answer.choice).title()}."]
        for event in answer.events:
            yield from bids_shown(event, names)
            if line := tell(event, names, track, where=True):
                yield line
            if isinstance(event, CarMoved) and (refusal := refusals.pop(event.car, None)):
                yield refused(refusal)


def score_lines(result: Result, names: Sequence[str]) -> list[Words]:
    """The finishing order, then each player's sum."""
    places = ([dim(f"{ORDINALS[n]} "), car_name(car)] for n, car in enumerate(result.places))
    lines: list[Words] = [joined(places, "  ")]
    width = max(map(len, names))
    for seat, (name, score) in enumerate(zip(names, result.scores, strict=True)):
        won = score.winnings
        sums = f"  prizes {score.prizes:>2} + bets {won:>2} - paid {score.prices:>2} = "
        winner = strong("  winner" if seat in result.winners else "", "accent")
        lines.append([strong(name.ljust(width)), sums, strong(money(score.total)), winner])
    return lines


def saved_as(path: Path) -> str:
    return f"Saved. Play it with `{command('demo', path.stem)}`, or edit {shown(str(path))}"
