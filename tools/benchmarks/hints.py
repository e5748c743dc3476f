"""How often the review finds fault with a hint, on a private screen.

    python -m tools.benchmarks.hints [GAMES]

In each game one seat takes every hint, against pros. It takes about five minutes of one core.
"""

import sys
from collections import Counter
from random import Random
from statistics import median
from time import process_time

from tools.benchmarks.review_trust import BOARDS, RULES, TABLES
from wildride_tui.bots.pro import Pro
from wildride_tui.review.judging import Verdict, judge
from wildride_tui.review.seat_review import questions_in
from wildride_tui.rules.game import Game
from wildride_tui.table.race import Race
from wildride_tui.words.hints import hint

SEED, GAMES, MOST_FAULTED = 7300, 28, 0.02


def hinted_race(number, seconds):
    rng, board = Random(f"{SEED}/{number}"), BOARDS[number % len(BOARDS)]
    race = Race(board, Game.new(board.track, RULES, TABLES[number % len(TABLES)], rng))
    while race.game.pending:
        seat, options = race.game.pending[0][:2]
        view, began = race.view(seat), process_time()
        if seat == 0 and options[1:]:
            race.answer(seat, hint(view).choice)
            seconds.append(process_time() - began)
        else:
            race.answer(seat, Pro().choose(view, view.decision))
    return race


def main(games):
    verdicts, seconds = Counter(), []
    for number in range(games):
        questions = questions_in(hinted_race(number, seconds), 0, 0)
        verdicts.update(judge(question).verdict for question in questions)
        counts = ", ".join(f"{verdict} {verdicts[verdict]}" for verdict in Verdict)
        print(f"{number + 1} games, {verdicts.total()} hints: {counts}", flush=True)
    faulted = (verdicts[Verdict.MISTAKE] + verdicts[Verdict.BLUNDER]) / verdicts.total()
    print(f"Mistakes and blunders: {faulted:.1%}.")
    print(f"A hint took {median(seconds):.2f} s of CPU at the median, {max(seconds):.2f} at most.")
    return faulted <= MOST_FAULTED


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]) if sys.argv[1:] else GAMES) else "Below the mark.")
