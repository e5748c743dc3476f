"""How loud the race screen is, measured on the real program on a pty at 80x24.

    python -m tools.benchmarks.calm

It counts bright backgrounds, and changes of background along the rows, three turns into a game.
"""

import sys
from itertools import pairwise
from statistics import mean
from tempfile import TemporaryDirectory

from tests.pty_driver import WILDRIDE, Terminal
from tools.benchmarks.screen_cost import report
from wildride_tui.files.boards.library import TOUR_BOARDS

PLAY = (*WILDRIDE, "play", "--quick", "--players", "Kim,bot:pro,bot:pro,bot:pro", "--seed", 4)
DEPTHS = {"truecolor": {"COLORTERM": "truecolor"}, "256 colours": {}}
BRIGHT = 150
"""A background is bright if its red, green or blue is above this."""
MOST_BRIGHT, MOST_CHANGES = 200, 360


def backgrounds(board, environ):
    """Each cell's, as six hex digits."""
    command = (*PLAY, "--board", board, "--speed", "instant")
    with TemporaryDirectory() as home, Terminal(command, home, environ=environ) as terminal:
        for keys in ("", "d", "d", "d"):
            if keys:
                terminal.press(keys)
            terminal.settle(1)
            terminal.wait_for("enter play")
        return [[cell.fg if cell.reverse else cell.bg for cell in row] for row in terminal.cells]


def count(rows):
    bright = sum(max(bytes.fromhex(colour)) > BRIGHT for row in rows for colour in row)
    return bright, sum(left != right for row in rows for left, right in pairwise(row))


def main():
    met = []
    for depth, environ in DEPTHS.items():
        bright, changes = zip(*(count(backgrounds(b, environ)) for b in TOUR_BOARDS), strict=True)
        for name, figures, most in (
            ("bright", bright, MOST_BRIGHT),
            ("changes", changes, MOST_CHANGES),
        ):
            aside = ", ".join(f"{b} {n}" for b, n in zip(TOUR_BOARDS, figures, strict=True))
            met.append(report(f"{depth}: {name}", float(mean(figures)), "cells", most, aside))
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main() else "A target was missed.")
