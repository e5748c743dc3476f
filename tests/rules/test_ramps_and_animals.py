import pytest

from tests.rules.kit import (
    NARROW,
    RED,
    WIDE,
    drive,
    named,
    of_kind,
    play,
    playing,
    route_to,
    row,
    stops,
    track_of,
)
from wildride_tui.layout.pieces import Bend, Straight
from wildride_tui.rules.cards import Power
from wildride_tui.rules.events import AnimalMoved, BetsOpened

RAMP = ("middle 5", "middle 12", 4)
JUMP = track_of(NARROW, ramps=[RAMP])
ELEPHANT = {"elephant": ["left 4", "left 8", "left 12"]}
SAVANNA = track_of(WIDE, animals=ELEPHANT)


def perched(game):
    return [named(game, perch.space) for _, perch in game.traffic.animals()]


def test_w1_orange_is_too_slow_for_the_ramp():
    assert stops(playing("orange 3", JUMP, orange="middle 5", red="middle 1")) == {"middle 8"}


def test_w1_red_cannot_jump_while_yellow_is_on_the_landing():
    assert stops(playing("red 4", JUMP, red="middle 5", yellow="middle 12")) == {"middle 9"}


def test_w1_w2_a_car_with_no_movement_left_stops_on_the_take_off():
    assert stops(playing("red 4", JUMP, red="middle 1")) == {"middle 5"}


def test_w2_w3_i_may_jump_for_one_step_and_drive_on_or_keep_to_the_road():
    assert stops(playing("red 4", JUMP, red="middle 5")) == {"middle 9", "middle 15"}


def test_w2_a_car_may_jump_two_ramps_in_one_move():
    game = playing(
        "red 4", track_of(NARROW, ramps=[RAMP, ("middle 13", "middle 18", 2)]), red="middle 5"
    )
    path = [named(game, space) for space in route_to(game, "middle 19").path]
    assert path == ["middle 12", "middle 13", "middle 18", "middle 19"]


def test_w3_with_the_road_blocked_i_must_jump():
    assert stops(playing("red 4", JUMP, red="middle 5", blue="middle 6")) == {"middle 15"}


def test_w3_a_line_that_i_jump_over_is_crossed():
    game = playing("red 4", track_of(NARROW, ramps=[RAMP], bet_lines=[8]), red="middle 2")
    assert of_kind(BetsOpened, drive(game, "middle 12"))


def test_w4_a_car_with_one_step_left_still_jumps_at_its_wilds_speed():
    game = playing("wild 4", JUMP, red="middle 2")
    game.answer(0, RED)
    assert stops(game) == {"middle 6", "middle 12"}


def test_w4_a_bonus_is_movement_but_not_speed():
    powers = (Power.AGGRESSIVE, None)
    assert stops(playing("red 3", JUMP, powers=powers, red="middle 5")) == {"middle 8", "middle 9"}
    assert "middle 12" in stops(playing("red 4", JUMP, powers=powers, red="middle 1"))


@pytest.mark.parametrize(("landing", "allowed"), [("middle 8", True), ("bend middle 1", False)])
def test_p3_determined_jumps_only_to_a_straight(landing, allowed):
    pieces = Straight("road", 8, (1,)), Bend("bend", 1, 1, (1,), (2,), 1)
    track = track_of(*pieces, ramps=[("middle 3", landing, 1)])
    game = playing("red 1", track, powers=(Power.DETERMINED, None), red="middle 1")
    assert (landing in stops(game)) == allowed


def test_w5_the_elephant_blocks_yellow_and_with_blue_blocks_orange():
    track = track_of(WIDE, animals=ELEPHANT, large=[("road left 4", "road middle 5")])
    at = {"yellow": "left 3", "orange": "right 3", "blue": "right 4", "red": "left 1"}
    game = playing("yellow 4, orange 2", track, **at)
    assert stops(game) == {"left 3"}
    drive(game, "left 3")
    assert stops(game) == {"right 3"}


def test_w5_w8_a_large_space_is_one_ordinary_space_when_empty():
    track = track_of(NARROW, large=[("road middle 2", "road middle 3")])
    assert stops(playing("red 2", track, red="middle 1")) == {"middle 4"}


def test_w6_w8_blue_passes_and_the_elephant_moves_on_when_the_turn_ends():
    game = playing("blue 2, red 1", SAVANNA, blue="right 3", red="left 3")
    drive(game, "right 5")
    assert stops(game) == {"middle 4"}
    drive(game, "middle 4")
    assert perched(game) == ["left 8"]
    assert game.traffic.at(SAVANNA.ids["road left 4"]) is None


@pytest.mark.parametrize(("start", "stop"), [("right 3", "right 4"), ("right 5", "right 6")])
def test_w6_only_crossing_its_line_this_turn_moves_an_animal(start, stop):
    assert not of_kind(AnimalMoved, drive(playing("red 1", SAVANNA, red=start), stop))


def test_w6_an_animal_moves_once_however_many_cars_and_lines():
    game = playing("red 6, blue 6", SAVANNA, red="right 4", blue="middle 3")
    drive(game, "right 10", "right 9")
    assert perched(game) == ["left 8"]


def test_w6_animals_move_in_board_order_after_the_last_turn_too():
    herd = {"python": ["left 19", "left 20"], "antelope": ["middle 18", "left 20"]}
    game = playing("red 6", track_of(WIDE, animals=herd), red="right 17")
    moves = of_kind(AnimalMoved, drive(game, "finish"))
    assert [(move.animal.name, move.to) for move in moves] == [("python", 1), ("antelope", None)]
    assert game.result


@pytest.mark.parametrize(
    ("parked", "expected"),
    [({"blue": "left 8"}, ["left 12"]), ({"blue": "left 8", "green": "left 12"}, [])],
)
def test_w7_an_animal_skips_taken_spaces_and_leaves_if_all_are(parked, expected):
    game = playing("red 1", SAVANNA, red="right 4", **parked)
    drive(game, "right 5")
    assert perched(game) == expected


def test_w7_w8_it_leaves_from_its_last_space_and_cars_may_drive_there():
    track = track_of(WIDE, animals={"python": ["left 4"]})
    game = playing("red 1", track, red="right 4", blue="middle 3")
    drive(game, "right 5")
    play(game)
    assert (perched(game), stops(game)) == ([], row(4))
