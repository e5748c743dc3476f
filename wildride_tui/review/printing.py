"""A review with no screen: as JSON, or as lines of text."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from itertools import product

from wildride_tui.files.saves.format import spell
from wildride_tui.review.judging import judge
from wildride_tui.review.seat_review import SeatReview
from wildride_tui.review.words import choice_words, cost_words, summary, when
from wildride_tui.rules.decisions import Choice, Play
from wildride_tui.rules.view import View
from wildride_tui.table.saving import SavedTable
from wildride_tui.words.prompts import way_of_playing
from wildride_tui.words.text import Words, plain

PATIENCE = "Judging takes some seconds for each player."


def print_json(table: SavedTable, seat: int | None) -> None:
    judgements = [
        judged for review in _judged(table, seat, _show_progress) for judged in review.judgements
    ]
    decisions = []
    for judged in sorted(judgements, key=lambda judged: (judged.race, judged.answer)):
        track = table.races[judged.race].board.track
        decisions.append(
            {
                "race": judged.race,
                "answer": judged.answer,
                "seat": judged.seat,
                "chance": round(judged.chance, 4),
                "best_chance": round(judged.best_chance, 4),
                "verdict": judged.verdict,
                "choice": spell(judged.choice, track),
                "best": spell(judged.best, track),
                "reason": judged.reason,
            }
        )
    print(json.dumps({"decisions": decisions}))


def print_lines(table: SavedTable, seat: int | None) -> None:
    print(PATIENCE, flush=True)
    for review in _judged(table, seat):
        print(*map(plain, review_lines(review)), sep="\n", flush=True)


def reviews_of(table: SavedTable, seat: int | None) -> Iterator[SeatReview]:
    """Not yet judged. With no seat: every person's, or where only bots played, every bot's."""
    seats = (table.humans or range(len(table.names))) if seat is None else [seat]
    return (SeatReview(table, *each) for each in product(range(len(table.races)), seats))


def review_lines(review: SeatReview) -> Iterator[Words | str]:
    name, board = review.table.names[review.seat], review.race.board.track.name
    yield f"Review of {name} on {board}. {summary(review.judgements)}"
    for number in review.errors():
        view, judged = review.questions[number].view, review.judgements[number]
        yield [f"{when(view)}: ", *_in_full(view, judged.choice), ". ", *cost_words(judged)]
        yield ["  Better: ", *_in_full(view, judged.best), ". ", judged.reason]


def _in_full(view: View, choice: Choice) -> Words:
    """A card's colours are spelt out."""
    if isinstance(choice, Play):
        return [f"{choice.card}{way_of_playing(choice)}"]
    return choice_words(view, choice)


def _judged(
    table: SavedTable, seat: int | None, progress: Callable[[str], object] = lambda text: None
) -> Iterator[SeatReview]:
    for review in reviews_of(table, seat):
        for number, question in enumerate(review.questions, 1):
            progress(f"Judging {number} of {len(review.questions)}")
            review.judgements.append(judge(question))
        progress("")
        yield review


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(text.ljust(24), end="\r", file=sys.stderr, flush=True)
