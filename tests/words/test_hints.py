from itertools import islice
from typing import get_args

from tests.bots.kit import ask, moments
from tests.rules.kit import NARROW, auction, playing, race, track_of
from wildride_tui.bots.advice import ProAdvice
from wildride_tui.bots.pro import Pro
from wildride_tui.layout.pieces import Bend, Straight
from wildride_tui.rules.decisions import Decision, KeepPower, PlaceBet, PlayCard
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.words.hints import hint


def test_a_hint_is_the_pros_choice_with_a_short_reason_for_every_kind_of_decision():
    kinds = set()
    for seed, players in enumerate([2, 4, 6]):
        bidding = Bidding.ONE_PASS if players == 6 else Bidding.LOT_BY_LOT
        for number, game in enumerate(islice(moments(seed, players, bidding=bidding), 200)):
            decision = game.pending[0]
            if number % 2 and not isinstance(decision, KeepPower):
                continue
            choice, reason = hint(ProAdvice(game.view(decision.seat)))
            assert choice in decision.options
            if isinstance(decision, PlayCard | PlaceBet | KeepPower):
                assert choice == ask(Pro(), game)
            else:
                assert choice == ProAdvice(game.view(decision.seat)).first_choice()
            assert len(reason) <= 140 and reason.isprintable() and reason.endswith(".")
            kinds.add(type(decision))
    assert kinds == set(get_args(Decision))


def reason(game):
    return hint(ProAdvice(game.view(0))).reason


def test_a_pass_is_explained_by_the_cheapest_bid():
    assert reason(auction("black 6/red 6", "red 5")).endswith("bid, $6M, leaves no profit.")


def test_a_card_that_costs_my_car_movement_says_so():
    game = race("red 6", track_of(NARROW), red="middle 1", blue="middle 5")
    game.pending = (game.pending[0]._replace(options=game.pending[0].options[:1] * 2),)
    assert reason(game) == "It moves Red 3, though your Red loses 3."


def test_a_stop_is_explained_by_the_steps_that_it_gains_or_costs():
    track = track_of(
        Straight("road", 2, (0, 1)),
        Bend("turn", 1, 2, (0, 1), (8, 3), 2),
        NARROW._replace(name="home"),
    )
    assert "nearer the finish" in reason(
        playing("red 3", track, red="left 1", blue="home middle 1")
    )
    assert "the long way" in reason(playing("blue 3", track, blue="left 1", red="home middle 1"))
