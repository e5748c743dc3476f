"""Whether the review can be trusted, over bots' games on seeds that nothing was fitted to.

    python -m tools.benchmarks.review_trust [chances] [mistakes] [time]

Together they take about fifteen minutes of one core.
"""

import sys
from random import Random
from statistics import fmean
from time import process_time

from wildride_tui.bots import BOTS
from wildride_tui.bots.champion.trial import Tries
from wildride_tui.files.boards.library import TOUR_BOARDS, load_board
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.review.judging import Verdict, chance_after, judge
from wildride_tui.review.seat_review import questions_in
from wildride_tui.rules.game import Game
from wildride_tui.table.race import Race

SEED = 7200
"""Keep this out of any tuning."""
BOARDS = [load_board(name).board for name in TOUR_BOARDS]
RULES = load_rules().build()
TABLES = (2, 3, 4, 4, 4, 5, 6)
GAMES, POSITIONS_A_GAME, MOST_GAP = 800, 6, 0.07
FLAGS, LONG_DEALS, LONG_ROUNDS, LEAST_AGREED = 120, 1000, 2, 0.9
"""The review's own check plays one round on, in 40 to 200 deals."""
MOST_SECONDS = 15


def played(name, kinds, players=None):
    """A race at a table of equals."""
    rng = Random(f"{SEED}/{name}")
    board, bot = rng.choice(BOARDS), BOTS[rng.choice(kinds)](rng)
    race = Race(board, Game.new(board.track, RULES, players or rng.choice(TABLES), rng))
    while race.game.pending:
        seat, options = race.game.pending[0][:2]
        view = race.view(seat)
        race.answer(seat, bot.choose(view, view.decision) if options[1:] else options[0])
    return race


def questions_of(race):
    return [q for seat in range(race.game.players) for q in questions_in(race, 0, seat)]


def chances():
    """Positions given a chance p should be won about that often."""
    fifths = [[] for _ in range(5)]
    for number in range(GAMES):
        race = played(f"chances/{number}", ["pro", "pro", "rookie"])
        winners = race.game.result.winners
        for question in Random(number).sample(questions_of(race), POSITIONS_A_GAME):
            chance = chance_after(question, question.trial())
            won = (question.view.seat in winners) / len(winners)
            fifths[min(4, int(5 * chance))].append((chance, won))
    gaps = []
    for fifth, cases in enumerate(fifths):
        given, won = map(fmean, zip(*cases, strict=True))
        gaps.append(abs(given - won))
        print(f"{20 * fifth}% to {20 * fifth + 20}%: {len(cases)} given {given:.1%}, won {won:.1%}")
    return max(gaps) <= MOST_GAP


def mistakes():
    """A much longer search, on other deals, should also prefer the choice that was suggested."""
    agreed, judged, number = (
        {verdict: [] for verdict in Verdict if verdict is not Verdict.GOOD},
        0,
        0,
    )
    while sum(map(len, agreed.values())) < FLAGS:
        race = played(f"mistakes/{number}", ["pro", "rookie", "rookie"])
        for question in Random(number).sample(questions_of(race), 12):
            judgement, judged = judge(question), judged + 1
            if judgement.verdict in agreed:
                pair = judgement.best, judgement.choice
                tries = Tries(question.trial(LONG_ROUNDS), pair, question.rng("second opinion"))
                tries.add(LONG_DEALS)
                agreed[judgement.verdict].append(tries.lead(*pair)[0] > 0)
        number += 1
        counts = ", ".join(f"{name} {sum(each)} of {len(each)}" for name, each in agreed.items())
        print(f"{number} games, {judged} answers judged; agreed: {counts}", flush=True)
    return fmean(one for each in agreed.values() for one in each) >= LEAST_AGREED


def time():
    seconds = []
    for players in 2, 2, 3, 4, 4, 6:
        race, began = played(f"time/{len(seconds)}", ["rookie"], players), process_time()
        judged = list(map(judge, questions_in(race, 0, 0)))
        seconds.append(process_time() - began)
        print(f"{players} players: {len(judged)} answers of a seat in {seconds[-1]:.1f} s of CPU")
    return max(seconds) <= MOST_SECONDS


if __name__ == "__main__":
    checks = {check.__name__: check for check in (chances, mistakes, time)}
    missed = [name for name in sys.argv[1:] or checks if not checks[name]()]
    sys.exit(f"Below the mark: {', '.join(missed)}." if missed else 0)
