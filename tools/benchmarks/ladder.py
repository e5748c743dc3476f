"""The rookie and the pro against three of the bot below, on both boards, with seats rotated.

    python -m tools.benchmarks.ladder [BOT ...]

It takes a few minutes of one core. The champion has a benchmark of its own.
"""

import os
import sys

from wildride_tui.files.boards.library import TOUR_BOARDS, load_board
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.simulation.running import Simulation
from wildride_tui.simulation.tally import Tally
from wildride_tui.table.seating import BOT_PREFIX, seat_players

SEED = 7000
"""Keep this out of any tuning."""
RUNGS = {
    "rookie": ("random", 1000, 0.85),
    "pro": ("rookie", 1000, 0.45),
}
"""For each bot: its rival, how many games, and the share to win."""


def wins(bot, rival, board, games, seed, jobs):
    players = seat_players([BOT_PREFIX + name for name in (bot, rival, rival, rival)])
    tally = Tally()
    for outcome in Simulation(load_board(board).file, load_rules(), players, seed).run(games, jobs):
        tally.add(outcome.tally)
    return tally.wins(0)


def main(bots):
    met = True
    for bot in bots:
        rival, games, target = RUNGS[bot]
        for board in TOUR_BOARDS:
            share = wins(bot, rival, board, games, SEED, os.cpu_count() or 1)
            low, high = share.interval
            print(
                f"{bot:<8} v 3 {rival:<6} {board:<15} {share.rate:.1%}"
                f" ({low:.1%} to {high:.1%}) of {games}, target {target:.0%}",
                flush=True,
            )
            met &= share.rate >= target
    return met


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1:] or RUNGS) else "A bot is below its target.")
