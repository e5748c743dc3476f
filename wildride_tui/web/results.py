"""The page of results."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from wildride_tui.table.race import Race
from wildride_tui.table.results import results_of
from wildride_tui.table.table import Table
from wildride_tui.web.page import Page
from wildride_tui.words.results import (
    Results,
    best_first,
    cars_by_place,
    ranks,
    say_race,
    say_score,
    verdict,
)
from wildride_tui.words.text import ORDINALS, Words, chip, money, strong


class Standing(NamedTuple):
    place: str
    name: str
    cars: Words
    total: str
    mine: bool


def results_page(table: Table, race: Race, seats: Sequence[int]) -> Page:
    results = results_of(table, race)._replace(names=table.screen_names)
    return Page("results.html", results.heading, partial(_parts, results, seats))


def _parts(results: Results, seats: Sequence[int]) -> dict[str, object]:
    scores = results.overall
    standings = [
        Standing(
            ORDINALS[ranks(scores)[seat] - 1],
            results.names[seat],
            list(map(chip, cars_by_place(results, seat))),
            money(scores[seat].total),
            seat in seats,
        )
        for seat in best_first(scores)
    ]
    order = sorted(best_first(results.races[-1].scores), key=lambda seat: seat not in seats)
    lines = [
        *([[strong(f"This race, on {results.board}", "accent")]] if results.season else []),
        *(say_score(results, seat) for seat in order),
        *say_race(results),
    ]
    return {"verdict": [*verdict(results), "."], "standings": standings, "lines": lines}
