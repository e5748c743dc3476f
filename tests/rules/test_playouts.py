"""Whole games of random answers, checked at every decision."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.kit import RULES
from wildride_tui.files.boards.library import TOUR_BOARDS, load_board
from wildride_tui.rules.auction import Sealed
from wildride_tui.rules.cards import CARS, speed_8
from wildride_tui.rules.decisions import Bid, PlaceBet
from wildride_tui.rules.game import Game
from wildride_tui.rules.ruleset import Betting

TRACKS = [load_board(name).board.track for name in TOUR_BOARDS]
SEEDED = settings(derandomize=True, deadline=None, database=None)
seeds = st.integers(0, 10**6)
variants = st.builds(
    RULES._replace,
    betting=st.sampled_from(Betting),
    squeeze=st.booleans(),
    powers=st.booleans(),
    quick=st.sampled_from([False, False, True]),
)


def playout(track, rules, players, seed):
    """Each game before and after an answer. Some tables pass a lot, to reach the second round."""
    rng = Random(seed)
    game, shyness = Game.new(track, rules, players, rng), rng.choice([0, 0.9])
    for _ in range(1000):
        decision = rng.choice(game.pending)
        shy = isinstance(decision, Bid) and rng.random() < shyness
        before, game = game, game.copy()
        untouched = dict(vars(before))
        game.answer(decision.seat, decision.options[-1] if shy else rng.choice(decision.options))
        assert vars(before) == untouched
        yield before, game
        if not game.pending:
            return
    raise AssertionError("the game never ends")


def check_traffic(before, now):
    spaces = [*now.cars.values(), *(perch.space for _, perch in now.animals())]
    assert len(set(spaces)) == len(spaces)
    assert now.taken == sum(1 << space for space in spaces)
    assert sorted([*now.cars, *now.places]) == list(CARS)
    assert now.places[: len(before.places)] == before.places
    assert all(now.front(car) >= before.front(car) for car in CARS)
    for was, perch in zip(before.perches, now.perches, strict=True):
        assert perch is None or perch >= was


def check_table(game):
    dealt = sum(game.deal.hands + game.deal.piles, tuple(map(speed_8, game.teams.owners)))
    played = tuple(turn.play.card for turn in game.played)
    assert Counter(sum(game.hands + game.piles, played)) == Counter(dealt)
    assert bool(game.pending) != bool(game.result)
    assert len({decision.seat for decision in game.pending}) == len(game.pending)
    assert len(game.pending) < 2 or game.to_play is None or isinstance(game.pending[0], PlaceBet)
    for decision in game.pending:
        assert 0 < len(decision.options) == len(set(decision.options))
    if game.to_play is not None:
        assert set(game.teams.owners.values()) == set(range(game.players))
        assert all(game.teams.powers) == (game.rules.powers and not game.rules.quick)


@pytest.mark.parametrize("players", range(2, 7))
@settings(SEEDED, max_examples=12)
@given(st.sampled_from(TRACKS), variants, seeds)
def test_no_game_ever_breaks_the_rules(players, track, rules, seed):
    for before, game in playout(track, rules, players, seed):
        check_traffic(before.traffic, game.traffic)
        check_table(game)
    assert not any(
        game.hands[game.teams.owners[car]] for car in game.traffic.cars if car in game.teams.owners
    )
    assert len(game.bets) == game.bets_taken * players
    paid = zip(game.result.places, rules.prizes, strict=False)
    prizes = sum(prize for car, prize in paid if car in game.teams.owners)
    assert sum(score.prizes for score in game.result.scores) == prizes


def redealt(game, seat, rng):
    """The same game, but for everything that this seat cannot see."""

    def others(hands, own=None):
        return tuple(
            hand if index == own else tuple(rng.sample(game.rules.deck, len(hand)))
            for index, hand in enumerate(hands)
        )

    twin = game.copy()
    twin.hands, twin.piles = others(game.hands, seat), others(game.piles)
    seen = len(game.auction.offers) + 1
    lots = game.deal.lots[:seen] + game.deal.lots[seen:][::-1]
    twin.deal = game.deal._replace(
        hands=others(game.deal.hands), piles=others(game.deal.piles), lots=lots
    )
    twin.sealed = {bidder: Sealed((rng.choice(game.rules.deck),)) for bidder in game.sealed}
    twin.bets = tuple(b if b.seat == seat else b._replace(car=rng.choice(CARS)) for b in game.bets)
    twin.pending = tuple(d if d.seat == seat else d._replace(options=()) for d in game.pending)
    return twin


@settings(SEEDED, max_examples=12)
@given(st.sampled_from(TRACKS), variants, st.integers(2, 6), seeds)
def test_my_view_is_the_same_whatever_the_secrets_are(track, rules, players, seed):
    rng = Random(seed)
    for game, _ in playout(track, rules, players, seed):
        for seat in (None, rng.randrange(players)):
            assert redealt(game, seat, rng).view(seat) == game.view(seat)


@settings(SEEDED, max_examples=8)
@given(st.sampled_from(TRACKS), st.integers(2, 6), seeds)
def test_nobody_can_tell_which_bid_or_bet_i_made(track, players, seed):
    for game, _ in playout(track, RULES, players, seed):
        call = game.pending[0]
        if isinstance(call, PlaceBet) or (isinstance(call, Bid) and game.pending[1:]):
            one, other = game.copy(), game.copy()
            assert one.answer(call.seat, call.options[0]) == other.answer(
                call.seat, call.options[-1]
            )
            for seat in {None, *range(players)} - {call.seat}:
                assert one.view(seat) == other.view(seat)
