"""The champion's CPU time where it has most to think about: the most animals that a board may
hold, each with the most spaces, the largest deck, and the fastest cards with the most lines.

    python -m tools.benchmarks.crowded_board
"""

from random import Random
from time import process_time

from tests.rules.kit import RULES, WIDE, track_of
from wildride_tui.api import Card, Champion, Game, Rookie
from wildride_tui.files.boards.format import TOP_SPEED
from wildride_tui.files.rule_sets import LARGEST_DECK
from wildride_tui.rules.cards import CARS, Line

ANIMALS, SPACES, CARDS = 100, 50, 24


def slowest(track, rules, rng):
    """Over a game's auction and first cards, with the champion in one of three seats."""
    game, seconds = Game.new(track, rules, 3, rng), []
    while game.pending and len(game.played) < CARDS:
        decision, began = game.pending[0], process_time()
        bot = Rookie() if decision.seat else Champion(rng)
        game.answer(decision.seat, bot.choose(game.view(decision.seat), decision))
        seconds.append(process_time() - began)
    return max(seconds)


def main():
    rng = Random(1)
    herd = {
        f"ox {n}": [f"{('left', 'right')[n % 2]} {row}" for row in range(4 + n // 2, 200, 3)][
            :SPACES
        ]
        for n in range(ANIMALS)
    }
    track = track_of(WIDE._replace(rows=200), animals=herd, bet_lines=[20, 40])
    deck = tuple(
        Card(tuple(Line(car, TOP_SPEED) for car in rng.sample([*CARS, None, None], len(CARS))))
        for _ in range(LARGEST_DECK)
    )
    for name, rules in ("the standard deck", RULES), ("the heaviest", RULES._replace(deck=deck)):
        print(
            f"{ANIMALS} animals, {name}: {slowest(track, rules, rng):.2f} s at most for a decision"
        )


if __name__ == "__main__":
    main()
