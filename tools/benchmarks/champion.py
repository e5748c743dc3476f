"""The champion against pros. Each deal is played from every seat, which cancels its luck.

    python -m tools.benchmarks.champion [MATCH ...]

Running totals are printed as it goes. All the matches take about forty minutes of one core.
"""

import sys
from collections import Counter
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from wildride_tui import api

SEED = 7100
"""Keep this out of any tuning."""
TARGET, MOST_SECONDS = 0.42, 0.5
"""For the match `four`: the share to win, and the CPU time for a card with its steering."""


class Match(NamedTuple):
    boards: tuple[str, ...]
    players: int
    deals: int
    """On each board."""


BOTH = ("aloha-sands", "savanna-stretch")
MATCHES = {
    "four": Match(BOTH, 4, 80),
    "two": Match(BOTH, 2, 25),
    "six": Match(BOTH, 6, 10),
    "unfitted": Match(("crocodile-smile",), 4, 30),
}


class Timed:
    """A bot, and the CPU time that it takes over each kind of decision."""

    def __init__(self, bot, seconds, counts):
        self.bot, self.seconds, self.counts = bot, seconds, counts

    def choose(self, view, decision):
        began = process_time()
        choice = self.bot.choose(view, decision)
        self.seconds[type(decision)] += process_time() - began
        self.counts[type(decision)] += 1
        return choice


def share_of_deal(make_bot, track, players, seed):
    """The share of a deal that a bot wins against pros, over one game in each seat."""
    shares = []
    for seat in range(players):
        bots = [api.Pro()] * players
        bots[seat] = make_bot(Random(f"{seed}/{seat}"))
        winners = api.play_game(track, api.load_rules(), bots, seed).winners
        shares.append((seat in winners) / len(winners))
    return fmean(shares)


def summary(shares, players):
    """With a 95% interval. It is taken over deals, as the games of one are not independent."""
    mean, error = fmean(shares), 1.96 * stdev(shares) / len(shares) ** 0.5
    low, high = max(0, mean - error), min(1, mean + error)
    return f"{mean:.1%} ({low:.1%} to {high:.1%}) of {len(shares) * players}"


def run(name, match, seed=SEED, champion=api.Champion):
    tracks = {board: api.load_track(board) for board in match.boards}
    shares, seconds, counts = {board: [] for board in tracks}, Counter(), Counter()
    for deal in range(1, match.deals + 1):
        for board, track in tracks.items():
            shares[board].append(
                share_of_deal(
                    lambda rng: Timed(champion(rng), seconds, counts),
                    track,
                    match.players,
                    Random(f"{seed}/{board}/{deal}").getrandbits(48),
                )
            )
        if deal % 10 == 0 or deal == match.deals:
            everywhere = [share for each in shares.values() for share in each]
            steering = seconds[api.Drive] + seconds[api.NameCar]
            a_card = (seconds[api.PlayCard] + steering) / counts[api.PlayCard]
            each = ", ".join(
                f"{kind.__name__} {seconds[kind] / counts[kind]:.3f}" for kind in counts
            )
            print(f"{name}: {summary(everywhere, match.players)}, {a_card:.2f} s a card ({each})")
            for board in tracks:
                print(f"  {board}: {summary(shares[board], match.players)}", flush=True)
    return fmean(everywhere) >= TARGET and a_card <= MOST_SECONDS


if __name__ == "__main__":
    met = {name: run(name, MATCHES[name]) for name in sys.argv[1:] or MATCHES}
    sys.exit(0 if met.get("four", True) else "The champion is below its target.")
