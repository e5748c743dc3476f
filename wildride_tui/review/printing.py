"""A review for scripts."""

from __future__ import annotations

import json
import sys

from wildride_tui.files.saves.format import spell
from wildride_tui.review.judging import judge
from wildride_tui.review.seat_review import SeatReview
from wildride_tui.table.saving import SavedTable


def print_json(table: SavedTable, seat: int | None) -> None:
    """With no seat, it is of every person; or where only bots played, of every bot."""
    seats = (table.humans or range(len(table.names))) if seat is None else [seat]
    reviews = [SeatReview(table, race, each) for race in range(len(table.races)) for each in seats]
    questions = sorted((q for review in reviews for q in review.questions), key=lambda q: q[:2])
    decisions = []
    for number, question in enumerate(questions, 1):
        _show_progress(f"Judging {number} of {len(questions)}")
        judged, track = judge(question), question.view.traffic.track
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
    _show_progress("")
    print(json.dumps({"decisions": decisions}))


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(text.ljust(24), end="\r", file=sys.stderr, flush=True)
