"""The sum over finishing orders, against the real score sheet. Cars are their numbers."""

from itertools import permutations
from random import Random

import pytest

from tests.bots.kit import RULES
from wildride_tui.bots.champion.standings import Ledger, Standings
from wildride_tui.rules.bets import Bet
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.ruleset import Betting
from wildride_tui.rules.scoring import score_race
from wildride_tui.rules.teams import Teams

OWNERS = (0, 1, 2, 1, None, 0)
TEAMS = Teams(
    {car: owner for car, owner in zip(CARS, OWNERS, strict=True) if owner is not None},
    {CARS[0]: 4, CARS[1]: 2, CARS[2]: 1},
    (None,) * 3,
)
BETS = [Bet(0, 0, CARS[1], 1), Bet(1, 0, CARS[2], 3), Bet(2, 0, CARS[4], 2), Bet(2, 1, CARS[2], 4)]


def standings(seat, rules=RULES):
    known = tuple(((bet, 1.0),) for bet in BETS)
    return Standings(Ledger(seat, rules, OWNERS, (4, 2, 1), known, range(0)))


@pytest.mark.parametrize("betting", Betting)
def test_with_every_bet_known_it_names_the_winner_of_the_score_sheet(betting):
    rules, rng = RULES._replace(betting=betting), Random(1)
    for _ in range(300):
        order, seat = tuple(rng.sample(range(6), rng.randint(0, 6))), rng.randrange(3)
        winners = score_race(tuple(CARS[car] for car in order), TEAMS, BETS, rules).winners
        if len(winners) == 1:
            chance = standings(seat, rules).chance_after(order)
            assert chance == pytest.approx(float(seat in winners), abs=0.12)


def test_the_chance_is_the_sum_over_every_order_and_every_early_end():
    table, strengths = standings(0), {0: 2.0, 2: 5.0, 3: 0.5, 5: 1.5}
    expected = 0
    for count in range(len(strengths) + 1):
        for order in permutations(strengths, count):
            chance, left = 1, 1 + sum(strengths.values())
            for car in order:
                chance, left = chance * strengths[car] / left, left - strengths[car]
            expected += chance / left * table.chance_after((1, 4, *order))
    assert table.chance((1, 4), strengths) == pytest.approx(expected, abs=1e-3)
