import pytest

from tests.rules.kit import (
    BLACK,
    BLUE,
    GREEN,
    NARROW,
    RED,
    RULES,
    YELLOW,
    drive,
    of_kind,
    play,
    playing,
    race,
    route_to,
    row,
    stops,
    track_of,
)
from wildride_tui.layout.pieces import Bend, Straight
from wildride_tui.rules.cards import Power
from wildride_tui.rules.events import CarMoved

ABREAST = {"red": "left 1", "blue": "middle 1", "green": "right 1"}
BEND = track_of(
    Straight("road", 4, (1,)), Bend("bend", 1, 1, (1,), (2,), 1), Straight("exit", 9, (1,))
)


def test_r2_each_line_is_driven_in_full_before_the_next():
    game = playing("red 3, blue 4", track_of(NARROW), red="middle 1", blue="middle 3")
    drive(game, "middle 2", "middle 7")
    assert game.to_play == 1


def test_r2_a_finished_cars_line_is_skipped():
    assert playing("yellow 6, red 4", home=[YELLOW], **ABREAST).pending[0].car is RED


def test_r3_i_steer_every_car_on_my_card():
    assert playing("blue 2", **ABREAST).pending[0].seat == 0


def test_r3_a_step_goes_straight_or_diagonally_ahead():
    assert stops(playing("red 1", red="left 5")) == {"left 6", "middle 6"}
    assert stops(playing("red 1", red="middle 5")) == row(6)


def test_r3_a_space_alongside_is_ahead_if_its_front_edge_is():
    track = track_of(Straight("road", 9, (0, 1), stagger=(1,)))
    assert stops(playing("red 1", track, red="middle 3")) == {"left 3", "middle 4"}


@pytest.mark.parametrize(("squeeze", "stop"), [(False, "left 5"), (True, "middle 6")])
def test_r4_v4_i_cannot_squeeze_between_two_cars_without_the_house_rule(squeeze, stop):
    rules = RULES._replace(squeeze=squeeze)
    assert stops(playing("red 1", rules=rules, red="left 5", blue="left 6", green="middle 5")) == {
        stop
    }


def test_r4_i_can_pull_out_round_a_single_car():
    assert stops(playing("red 1", red="left 5", blue="left 6")) == {"middle 6"}


def test_r5_a_car_must_use_its_movement_while_it_can():
    assert stops(playing("red 4", red="middle 1")) == row(5)


def test_r5_a_blocked_car_loses_the_rest():
    game = playing("red 6", track_of(NARROW), red="middle 1", blue="middle 4")
    (move,) = of_kind(CarMoved, drive(game, "middle 3"))
    assert (move.route.lost, move.blockers) == (4, (BLUE,))


def test_r5_i_may_steer_a_rival_into_a_jam():
    game = playing("blue 4", blue="left 1", red="left 4", green="middle 4")
    assert stops(game) == {"left 3", "middle 5", "right 5"}


def test_r5_i_may_go_the_long_way_round():
    track = track_of(Straight("road", 9, (0, 1), stagger=(1,)))
    assert {"left 2", "left 3"} <= stops(playing("red 2", track, red="left 1"))


def test_r6_two_wilds_move_different_cars_that_are_not_on_the_card():
    game = playing("wild 2, wild 1, red 1", **ABREAST)
    assert game.pending[0].options == (BLUE, GREEN)
    game.answer(0, BLUE)
    drive(game, "middle 3")
    assert game.pending[0].options == (GREEN,)


def test_r6_a_wild_may_name_a_blocked_car():
    game = playing("wild 5", track_of(NARROW), red="middle 2", blue="middle 1")
    game.answer(0, BLUE)
    assert stops(game) == {"middle 1"}


def test_r6_a_wild_with_no_car_to_name_is_skipped():
    assert playing("wild 4, red 2", home=[BLUE], red="left 1").pending[0].line == 1


def test_r7_crossing_the_line_is_a_step_and_needs_no_exact_count():
    assert stops(playing("red 2", red="middle 18")) == row(20)
    assert stops(playing("red 3", red="middle 18")) == {"finish"}
    assert stops(playing("red 6", red="middle 18")) == {"finish"}


def test_r7_r8_my_car_leaves_the_track_at_once_and_i_complete_the_card():
    at = {"red": "middle 20", "green": "middle 19", "blue": "middle 1"}
    game = playing("red 1, green 2", track_of(NARROW), home=[BLACK], **at)
    drive(game, "finish", "finish")
    assert game.traffic.places == (BLACK, RED, GREEN)
    play(game)
    drive(game, "middle 2")
    assert game.to_play == 1


def test_r8_out_of_cards_i_am_skipped_but_others_still_move_my_car():
    game = race("blue 3", **ABREAST)
    game.hands = (game.hands[0], ())
    play(game)
    drive(game, "middle 4")
    assert game.pending[0].seat == 0


def test_p1_aggressive_may_take_one_more_step_on_the_top_line():
    game = playing("red 3", powers=(Power.AGGRESSIVE, None), red="middle 1")
    assert stops(game) == row(4) | row(5)
    assert (route_to(game, "left 4").bonus, route_to(game, "left 5").bonus) == (0, 1)


def test_p1_aggressive_does_nothing_for_a_rival_a_lower_line_or_a_wild():
    game = playing("blue 2, red 1", powers=(Power.AGGRESSIVE,) * 2, **ABREAST)
    assert stops(game) == row(3)
    drive(game, "left 3")
    assert stops(game) == {"left 2", "middle 2"}
    game = playing("wild 2", powers=(Power.AGGRESSIVE, None), **ABREAST)
    game.answer(0, RED)
    assert stops(game) == row(3)


def test_p2_cunning_steers_its_own_car_even_on_my_wild():
    game = playing("wild 2, green 1", powers=(None, Power.CUNNING), **ABREAST)
    game.answer(0, BLUE)
    assert game.pending[0].seat == 1
    drive(game, "left 3")
    assert game.pending[0].seat == 0


@pytest.mark.parametrize(
    ("card", "start", "expected"),
    [
        pytest.param("red 1", "middle 1", {"middle 2", "middle 4"}, id="both steps or neither"),
        pytest.param("red 2", "middle 1", {"middle 3", "middle 4"}, id="not into a bend"),
        pytest.param("red 3", "middle 4", {"exit middle 1"}, id="not after a bend"),
        pytest.param(
            "red 1", "bend middle 2", {"exit middle 1", "exit middle 3"}, id="from a bend"
        ),
        pytest.param("red 1", "exit middle 7", {"exit middle 8", "finish"}, id="to the finish"),
    ],
)
def test_p3_determined_has_two_more_steps_on_straights(card, start, expected):
    assert stops(playing(card, BEND, powers=(Power.DETERMINED, None), red=start)) == expected


def test_p3_determined_may_drive_to_a_space_that_a_jump_would_reach_sooner():
    pieces = Straight("road", 6, (1,)), Bend("bend", 1, 1, (1,), (4,), 1)
    track = track_of(*pieces, ramps=[("middle 1", "middle 6", 4)])
    game = playing("red 4", track, powers=(Power.DETERMINED, None), red="middle 1")
    assert stops(game) == {"middle 5", "middle 6", "bend middle 3"}


def test_p4_strategic_skips_one_coloured_line():
    game = race("blue 6, wild 4, red 2", powers=(Power.STRATEGIC, None), **ABREAST)
    assert [way.skipped for way in game.pending[0].options] == [None, 0, 2, None, None]
    play(game, skipped=0)
    assert game.pending[0].options == (GREEN,)


def test_p5_tricky_plays_from_the_bottom():
    at = {"red": "middle 1", "blue": "middle 3"}
    game = race("red 3, blue 4", track_of(NARROW), powers=(Power.TRICKY, None), **at)
    play(game, reversed=True)
    assert [move.line for move in of_kind(CarMoved, drive(game, "middle 7", "middle 4"))] == [1, 0]


def test_p6_unpredictable_wilds_name_any_car_still_racing():
    game = playing("wild 2, wild 1, red 1", powers=(Power.UNPREDICTABLE, None), **ABREAST)
    game.answer(0, RED)
    drive(game, "left 3")
    assert game.pending[0].options == (BLUE, GREEN, RED)
