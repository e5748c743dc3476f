"""What keeps a program's slips from changing the game."""

import copy
import pickle
from random import Random

import pytest

from tests.rules.kit import RED, RULES, WIDE, auction, bid, playing, track_of
from wildride_tui.rules import deal
from wildride_tui.rules.cards import POWERS
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.events import BetsOpened, BetsPlaced
from wildride_tui.rules.game import Game
from wildride_tui.rules.refusals import IllegalAnswer
from wildride_tui.rules.ruleset import Betting


def sold():
    game = auction("black 5", "black 2")
    bid(game, "black 5", "")
    return game


def mutable_parts(value, path="view", seen=None):
    """The way to each list, set or plain dict that can be reached by public names."""
    seen = set() if seen is None else seen
    if id(value) in seen or isinstance(value, str | int | float):
        return
    seen.add(id(value))
    if type(value) in (dict, list, set):
        yield path
    elif isinstance(value, tuple):
        for name, part in zip(getattr(value, "_fields", range(len(value))), value, strict=True):
            yield from mutable_parts(part, f"{path}.{name}", seen)
    elif hasattr(value, "__dict__"):
        for name, part in vars(value).items():
            if not name.startswith("_") and not name.endswith("_memo"):
                yield from mutable_parts(part, f"{path}.{name}", seen)


def test_nothing_in_a_view_can_be_changed():
    game = Game.new(track_of(WIDE, bet_lines=[6]), RULES, 3, Random(1))
    while game.pending:
        decision = game.pending[0]
        assert list(mutable_parts(game.view(decision.seat))) == []
        game.answer(decision.seat, decision.options[0])


@pytest.mark.parametrize(
    "meddle",
    [
        lambda view: view.teams.prices.update(red=-50),
        lambda view: view.teams.owners.clear(),
        lambda view: view.traffic.cars.pop(RED),
        lambda view: view.traffic.cars.__setitem__(RED, 0),
        lambda view: setattr(view.traffic.track, "bet_lines", ()),
    ],
)
def test_a_bot_that_writes_to_its_view_is_told_to_work_on_a_copy(meddle):
    with pytest.raises(TypeError, match="cannot be changed"):
        meddle(sold().view(0))


def test_a_copy_of_a_view_is_the_bots_to_change():
    game = sold()
    for own in (copy.copy, copy.deepcopy, dict, lambda prices: prices.copy()):
        own(game.view(0).teams.prices)[RED] = 1
    assert pickle.loads(pickle.dumps(game.view(0))).teams == game.teams
    assert RED not in game.teams.prices


@pytest.mark.parametrize("word", ["odds", "Odds", Betting.ODDS])
def test_odds_may_be_asked_for_by_a_plain_word(word):
    game = Game.new(track_of(WIDE), RULES._replace(betting=word), 2, Random(1))
    assert game.rules.betting is Betting.ODDS


def test_an_unknown_way_of_betting_is_refused():
    with pytest.raises(WildRideError, match="standard or odds, not 'evens'"):
        Game.new(track_of(WIDE), RULES._replace(betting="evens"), 2, Random(1))


def test_an_illegal_answer_names_the_seat_the_decision_and_the_value():
    with pytest.raises(IllegalAnswer, match="Seat 0 answered Drive with 'purple'"):
        playing("red 3", red="left 1", blue="right 1").answer(0, "purple")


def test_a_seventh_power_is_dealt_like_the_rest(monkeypatch):
    monkeypatch.setattr(deal, "POWERS", (*POWERS, "seventh"))
    deals = [deal.shuffle_and_deal(RULES, 3, Random(seed)) for seed in range(5)]
    assert {lot.power for each in deals for lot in each.lots} == {*POWERS, "seventh"}


def test_the_opening_of_bets_is_not_their_placing():
    assert BetsOpened(0) != BetsPlaced(0)


def test_a_word_is_not_taken_for_a_switch_nor_a_negative_number_for_a_seat():
    with pytest.raises(WildRideError, match="squeeze is True or False"):
        Game.new(track_of(WIDE), RULES._replace(squeeze="false"), 2, Random(1))
    with pytest.raises(WildRideError, match="seats are 0 to 1"):
        sold().view(-1)


def test_the_auction_may_be_named_by_a_plain_word_but_not_by_any_word():
    assert Game.new(track_of(WIDE), RULES, 2, Random(1), "One Pass").auction.lots
    with pytest.raises(WildRideError, match="lot-by-lot or one-pass"):
        Game.new(track_of(WIDE), RULES, 2, Random(1), "dutch")
