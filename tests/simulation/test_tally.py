import pytest

from tests.rules.kit import NARROW, WIDE, drive, play, race, space, track_of
from wildride_tui.bots.rookie import Rookie
from wildride_tui.simulation.running import play_out
from wildride_tui.simulation.tally import Share, Tally


def counted(game, *stops):
    """The tally of the first card alone."""
    events = play(game) + drive(game, *stops)
    play_out(game, [Rookie(), Rookie()])
    tally = Tally()
    tally.count_race(game, events)
    return tally


def test_two_jumps_of_a_ramp_are_one_game_with_it():
    track = track_of(WIDE, ramps=[("left 2", "left 9", 3)])
    tally = counted(race("red 4, blue 4", track, red="left 2", blue="left 1"), "left 12", "left 11")
    assert (tally.times[track.ramps[0]], tally.games_with[track.ramps[0]]) == (2, 1)


def test_movement_lost_to_an_animal_is_counted_where_the_car_stopped():
    track = track_of(NARROW, animals={"python": ["middle 4"]})
    tally = counted(race("red 5", track, red="middle 2", blue="middle 1"), "middle 3")
    assert tally.lost == {space(track.ids, "middle 3"): 4}
    assert tally.games_with[track.animals[0]] == 1


@pytest.mark.parametrize(("stop", "leaps"), [("left 6", 1), ("right 6", 0)])
def test_an_animal_that_passes_over_a_car_is_counted(stop, leaps):
    track = track_of(WIDE, animals={"python": ["left 3", "left 6", "left 9"]})
    tally = counted(race("red 4", track, red="right 2", blue="middle 1"), stop)
    assert tally.leaps[track.animals[0]] == leaps


def test_a_shared_win_is_split():
    game = race("red 1", red="left 1", blue="right 1")
    play_out(game, [Rookie(), Rookie()])
    tally = Tally()
    tally.count_result(game, [1, 0])
    assert tally.wins(0) == tally.wins(1) == Share(0.5, 1)


def test_the_interval_is_wilsons():
    assert Share(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Share(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)


def test_three_cars_home_are_a_full_podium():
    tally = Tally()
    tally.finishers.update([2, 3, 6, 6])
    assert tally.full_podiums == Share(3, 4)
