"""What counts as meeting a scene's outcome, and the reason given for a miss."""

import pytest

from wildride_tui.demos.builder import build_scene
from wildride_tui.demos.checking import misses
from wildride_tui.demos.format import SceneEntry
from wildride_tui.demos.library import demo_board
from wildride_tui.demos.scene_run import SceneRun

LEVEL = {"red": "beach middle 1", "blue": "beach right 2"}
QUEUE = {"red": "lagoon middle 1", "blue": "lagoon middle 5"}
ON_A_RAMP = {"red": "beach left 1", "blue": "boardwalk middle 1"}


def reasons(cars, play, stop, expect, **rest):
    move = {"play": play, "stops": {"red": [stop]}}
    entry = {"title": "T", "say": "S", "cars": cars, "moves": [move], "expect": expect, **rest}
    run = SceneRun(build_scene(SceneEntry.model_validate(entry), demo_board("aloha-sands")))
    assert not run.faults
    return " ".join(miss.reason for miss in misses(run))


@pytest.mark.parametrize("expect", [{"order": ["red", "blue"]}, {"position": {"red": 1}}])
def test_level_is_not_ahead(expect):
    assert "level with Blue" in reasons(LEVEL, "red 1", "beach middle 2", expect)


def test_a_car_at_the_back_of_a_queue_is_stuck_and_one_short_of_it_is_not():
    expect = {"stuck": {"red": "blue"}}
    assert not reasons(QUEUE, "red 5", "lagoon middle 4", expect)
    assert "3 steps away, and Red has 2" in reasons(QUEUE, "red 2", "lagoon middle 3", expect)


def test_a_car_that_could_jump_is_not_stuck():
    expect = {"stuck": {"red": "blue"}}
    assert "still has a way past Blue" in reasons(ON_A_RAMP, "red 1", "beach left 2", expect)


def test_what_a_player_paid_is_for_all_their_cars_together():
    players = [{"name": "You", "cars": ["red", "blue"], "paid": 5}, {"name": "Ann"}]
    cars, expect = {"red": "last-bend right 1"}, {"money": {"You": 16}}
    assert not reasons(cars, "red 1", "finish", expect, players=players, finished=["blue"])
