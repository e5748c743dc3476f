"""A scored sheet as plain text."""

from __future__ import annotations

from wildride_tui.art.results import money_lines
from wildride_tui.words.results import Results, verdict
from wildride_tui.words.text import LETTERS, plain

WIDTH = 79


def sheet_text(results: Results) -> str:
    places = ", ".join(f"{car.title()} ({LETTERS[car]})" for car in results.races[-1].places)
    lines = [
        f"{results.heading}: {results.board}",
        f"Finish: {places or 'no car got home'}",
        "",
        *(plain(line).rstrip() for line in money_lines(results, WIDTH)),
        "",
        f"{plain(verdict(results))}.",
    ]
    return "\n".join(lines)
