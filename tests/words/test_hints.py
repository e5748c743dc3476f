from itertools import islice
from typing import get_args

from tests.bots.kit import ask, moments
from wildride_tui.bots.advice import ProAdvice
from wildride_tui.bots.pro import Pro
from wildride_tui.rules.decisions import Decision, KeepPower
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
            # Within a card, it keeps to the plan made at the card's start: see test_advice.py.
            assert game.turn or choice == ask(Pro(), game)
            assert len(reason) <= 120 and reason.isprintable() and reason.endswith(".")
            kinds.add(type(decision))
    assert kinds == set(get_args(Decision))
