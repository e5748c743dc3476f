"""Positions with one good answer. Seat 0 owns Red, and seat 1 owns Blue."""

from random import Random

import pytest

from tests.bots.kit import ask
from tests.rules.kit import (
    BLACK,
    BLUE,
    GREEN,
    NARROW,
    RED,
    WIDE,
    all_pass,
    auction,
    bid,
    cards,
    named,
    play,
    playing,
    race,
    track_of,
)
from wildride_tui.bots.bidding import lot_worth
from wildride_tui.bots.champion import Champion
from wildride_tui.bots.evaluation import Evaluation
from wildride_tui.bots.forecast import Forecast
from wildride_tui.bots.pace import steps_to_go
from wildride_tui.bots.pro import Pro
from wildride_tui.bots.rookie import Rookie
from wildride_tui.layout.pieces import Straight
from wildride_tui.rules.bets import Bet
from wildride_tui.rules.cards import CARS, Power
from wildride_tui.rules.deal import Lot

HOME = Straight("home", 12, (0, 1, 2))
RAMP = track_of(Straight("road", 30, (0, 1, 2)), ramps=[("left 4", "left 14", 5)])


def holding(game, hand):
    game.hands = (cards(hand), *game.hands[1:])
    return game.mid_race(game.rules, game.traffic, game.teams, game.hands, bets=game.bets)


@pytest.mark.parametrize("bot", [Pro(), Champion(Random(1), effort=0.03)])
def test_it_takes_the_win_when_it_is_there(bot):
    game = holding(race("red 1", red="left 17", blue="right 19"), "red 2/red 5/blue 5")
    assert str(ask(bot, game).card) == "red 5"


def test_it_spends_a_rivals_big_move_while_the_rival_is_blocked():
    game = race("red 1", track_of(NARROW), red="middle 5", blue="middle 4")
    game = holding(game, "red 4, blue 6/blue 6, red 4/red 5/red 5")
    assert str(ask(Pro(), game).card) == "blue 6, red 4"


def test_it_keeps_its_8_while_its_car_is_blocked():
    game = race("red 1", track_of(NARROW), red="middle 2", blue="middle 4")
    assert str(ask(Pro(), holding(game, "red 8/red 1/red 5")).card) == "red 1"


def test_it_parks_a_car_in_the_way_of_a_rival():
    track = track_of(Straight("road", 6, (0, 1, 2)), Straight("neck", 2, (0, 1)), HOME)
    game = playing("green 3, blue 6", track, red="home left 3", blue="right 5", green="left 4")
    game.answer(0, ask(Pro(), game))
    assert named(game, game.traffic.cars[GREEN]) == "neck middle 1"
    assert named(game, ask(Pro(), game).stop) == "right 6"


def test_it_plays_the_card_that_is_fast_enough_for_the_ramp_and_jumps():
    game = holding(race("red 1", RAMP, red="left 2", blue="right 6"), "red 4/red 5, blue 2/red 4")
    game.answer(0, ask(Pro(), game))
    assert named(game, ask(Pro(), game).stop).endswith(" 16")


def test_it_steers_a_rival_past_the_ramp():
    game = playing("blue 5", RAMP, red="right 8", blue="left 2")
    assert named(game, ask(Pro(), game).stop).endswith(" 7")


def test_it_steers_a_rival_into_the_pocket_behind_an_animal():
    pieces = Straight("road", 6, (0, 1, 2)), Straight("neck", 2, (1, 2)), HOME
    track = track_of(*pieces, animals={"python": ["neck middle 1"]})
    game = playing("blue 6", track, red="right 1", blue="middle 4")
    assert named(game, ask(Pro(), game).stop) == "left 6"


@pytest.mark.parametrize("backed", [GREEN, BLACK])
def test_it_plays_for_its_bet(backed):
    game = race("red 1", red="left 1", blue="right 1", green="left 17", black="right 17")
    game.bets = (Bet(0, 0, backed, 1),)
    assert ask(Pro(), holding(game, "green 5/black 5")).card.lines[0].car is backed


def test_it_backs_a_clear_leader():
    game = race("blue 1", track_of(WIDE, bet_lines=[12]), red="left 2", blue="right 12")
    play(game)
    game.answer(0, ask(Pro(), game))
    assert ask(Pro(), game) is BLUE


@pytest.mark.parametrize(
    ("power", "card", "declared"),
    [
        (Power.STRATEGIC, "red 6, blue 5", {"skipped": 1}),
        (Power.TRICKY, "red 6, blue 5", {"reversed": True}),
    ],
)
def test_it_declares_a_power_that_pays(power, card, declared):
    game = race(card, track_of(NARROW), powers=(power, None), red="middle 5", blue="middle 4")
    choice = ask(Pro(), game)
    assert choice == choice._replace(card=cards(card)[0], **declared)


@pytest.mark.parametrize(("power", "steps"), [(Power.AGGRESSIVE, 5), (Power.DETERMINED, 6)])
def test_it_claims_its_extra_steps(power, steps):
    game = playing("red 4", powers=(power, None), red="left 1", blue="right 6")
    assert len(ask(Pro(), game).path) == steps


def test_when_unpredictable_it_moves_its_own_car_twice():
    powers = (Power.UNPREDICTABLE, None)
    game = playing("wild 4, red 2", powers=powers, red="left 1", blue="right 6", green="left 9")
    assert ask(Pro(), game) is RED


def test_when_cunning_it_jumps_on_a_rivals_card():
    game = playing("blue 5", RAMP, powers=(None, Power.CUNNING), red="right 8", blue="left 2")
    assert named(game, ask(Pro(), game).stop).endswith(" 16")


def test_it_values_a_car_by_its_hand_the_grid_and_the_power():
    def worth(hand="red 5", grid=CARS, power=Power.TRICKY):
        view = auction(hand, "red 5", grid=grid).view(0)
        return lot_worth(Lot(BLACK, power), 0, view.hand, view)

    assert worth(hand="black 5") > worth() > worth(grid=CARS[::-1])
    assert worth(power=Power.CUNNING) > worth()


def test_it_bids_the_least_when_nobody_else_may_bid():
    game = auction("blue 5", "black 1/black 2/black 6/black 6/black 6")
    bid(game, "", "")
    bid(game, "blue 5", "")
    all_pass(game, 4)
    assert str(ask(Pro(), game)) == "black 1"


def test_it_rates_a_car_lower_the_closer_another_stands_in_its_way():
    def strength(green):
        view = race("red 1", track_of(NARROW), red="middle 8", green=green).view(0)
        return Evaluation(view, 0, 1).prospects(view.traffic, view.hand)[RED].strength

    assert strength("middle 9") < strength("middle 12") < strength("middle 18")


def test_it_counts_a_bet_for_less_when_its_rivals_will_have_made_it_too():
    def worth(green_then):
        game = race("red 1", red="left 5", blue="right 5", green="left 17")
        then = race("red 1", red="left 1", blue="right 1", green=green_then, black="left 5")
        game.bets, game.traffic_at_bets = (Bet(0, 0, GREEN, 1),), (then.traffic,)
        return Forecast(game.view(0), 0, 1).worth(game.traffic, game.hands[0])

    assert worth("left 12") < worth("middle 1") - 3


def test_it_bids_as_high_as_leaves_it_a_profit():
    game = auction("black 1/black 2/black 6", "blue 5")
    assert str(ask(Pro(), game)) == "black 2"


def test_a_ramp_ahead_shortens_the_road():
    level = track_of(Straight("road", 30, (0, 1, 2)))
    takeoff = RAMP.ids["road left 4"]
    assert steps_to_go(RAMP)[takeoff] < steps_to_go(level)[takeoff] - 2


def test_even_the_rookie_prefers_the_card_that_gives_a_rival_less():
    game = holding(race("red 1", red="left 1", blue="right 1"), "red 4, blue 6/red 4, blue 1")
    assert str(ask(Rookie(), game).card) == "red 4, blue 1"
