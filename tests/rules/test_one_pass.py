from random import Random

import pytest

from tests.rules.kit import BLACK, BLUE, GREEN, RULES, WIDE, cards, track_of
from wildride_tui.bots.bot import RandomBot, ask
from wildride_tui.rules.auction import Sealed
from wildride_tui.rules.cards import CARS, POWERS
from wildride_tui.rules.deal import Deal, Lot
from wildride_tui.rules.decisions import Bid, LimitCars
from wildride_tui.rules.game import Game
from wildride_tui.rules.ruleset import Bidding

HIGH = "black 6, blue 6, green 6, orange 6, red 6, yellow 6"
LOW = "black 2, blue 2, green 2, orange 2, red 2, yellow 2"


def one_pass(*hands):
    """The lots are Black, Blue, Green, Orange, Red, Yellow."""
    deal = Deal(CARS, tuple(map(cards, hands)), ((),) * len(hands), tuple(map(Lot, CARS, POWERS)))
    return Game(track_of(WIDE), RULES, deal, Bidding.ONE_PASS)


def seal(game, seat, on=CARS, limit=6):
    """The seat's one card on these cars, and a pass on the rest."""
    for car in CARS:
        assert game.answer(seat, game.hands[seat][0] if car in on else None) == []
    return game.answer(seat, limit)


def test_v5_all_six_lots_are_shown_and_i_bid_on_each_in_turn():
    game = one_pass(HIGH, LOW)
    assert [lot.car for lot in game.view(None).auction.lots] == list(CARS)
    for car in CARS:
        assert game.decision(0).lot.car is game.view(0).lot.car is car
        assert game.view(1).lot.car is BLACK
        game.answer(0, None)
    assert game.decision(0) == LimitCars(0, (1, 2, 3, 4, 5, 6))


def test_lot_by_lot_the_later_lots_stay_unknown():
    assert Game.new(track_of(WIDE), RULES, 3, Random(1)).view(0).auction.lots == ()


def test_v5_my_bids_stop_counting_at_my_limit_and_are_then_never_shown():
    game = one_pass(HIGH, LOW)
    seal(game, 0, limit=2)
    offers = seal(game, 1)
    assert [offer.buyer for offer in offers] == [0, 0, 1, 1, 1, 1]
    assert [offer.cards[0] for offer in offers[2:]] == [None] * 4


def test_v5_the_last_cars_are_still_kept_for_those_who_have_none():
    game = one_pass(HIGH, LOW, LOW)
    seal(game, 0), seal(game, 1)
    assert [offer.buyer for offer in seal(game, 2)] == [0, 0, 0, 0, 1, 2]


def test_v5_a_second_round_is_bid_as_usual():
    game = one_pass(HIGH, LOW)
    seal(game, 0, on=[BLACK, GREEN])
    seal(game, 1, on=[])
    (call,) = game.pending
    assert (call.seat, call.lot.car) == (1, BLUE)
    assert game.answer(1, game.hands[1][0])[0].buyer == 1


def test_v5_nobody_else_can_tell_what_i_have_sealed():
    games = one_pass(HIGH, LOW), one_pass(HIGH, LOW)
    seal(games[0], 0, on=[], limit=1), seal(games[1], 0)
    first, second = (game.view(1)._replace(traffic=None) for game in games)
    assert first == second
    assert games[1].sealed_by(0).limit == 6
    assert games[1].sealed_by(1) == games[1].sealed_by(None) == Sealed()


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_bot_that_never_heard_of_one_pass_meets_only_decisions_that_it_knows(players):
    met = set()

    class Released(RandomBot):
        def choose(self, view, decision):
            met.add(type(decision))
            return super().choose(view, decision)

    game = Game.new(track_of(WIDE), RULES, players, Random(3), Bidding.ONE_PASS)
    bot = Released(Random(1))
    while game.pending:
        decision = game.pending[0]
        game.answer(decision.seat, ask(bot, game.view(decision.seat), decision))
    assert game.result and Bid in met and LimitCars not in met
