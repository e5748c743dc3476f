"""The sandbox, without its screen."""

from random import Random

import pytest

from tests.files.kit import write
from wildride_tui.demos.library import (
    find_demo,
    shipped_boards,
    standard_rules,
    store_demo,
    user_demos_folder,
)
from wildride_tui.demos.loading import load_demo
from wildride_tui.demos.pages.card_picker import _spelt_out
from wildride_tui.demos.sandbox import Sandbox
from wildride_tui.demos.scene_run import SceneRun
from wildride_tui.rules.cards import CARS, POWERS, Car
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.track import FINISH


def play_at_random(sandbox, rng):
    run = sandbox.play()
    while run.asked:
        run.answer(rng.choice(run.asked.options))
    sandbox.settle()


def saved(sandbox):
    return load_demo(store_demo(sandbox.as_demo(), "sandbox"))


def standing(traffic):
    return traffic[1:]


@pytest.mark.parametrize("board", shipped_boards())
@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_played_is_saved_as_a_demo_that_ends_the_same_way(board, seed):
    rng, sandbox, ends = Random(seed), Sandbox(board), []
    track = sandbox.position.board.track
    for _ in range(12):
        space = rng.randrange(len(track.spaces))
        if not sandbox.position.traffic.at(space):
            sandbox.put(rng.choice(CARS), space)
        sandbox.pick_card(rng.choice(standard_rules().deck))
        sandbox.pick_power(rng.choice(POWERS))
        play_at_random(sandbox, rng)
        ends.append(standing(sandbox.position.traffic))
    assert [standing(SceneRun(scene).race.game.traffic) for scene in saved(sandbox).scenes] == ends


def test_a_position_that_was_only_set_out_is_saved_too():
    sandbox = Sandbox("savanna-stretch")
    antelope, elephant, _ = sandbox.position.board.track.animals
    sandbox.put(antelope, None)
    sandbox.put(elephant, elephant.perches[1].space)
    sandbox.put(Car.RED, elephant.perches[0].space)
    sandbox.put(Car.BLACK, FINISH)
    sandbox.put(Car.BLUE, None)
    (scene,) = saved(sandbox).scenes
    assert standing(scene.start.traffic) == standing(sandbox.position.traffic)


def test_an_empty_track_cannot_be_played_but_can_be_saved():
    sandbox = Sandbox("aloha-sands")
    for car in CARS:
        sandbox.put(car, None)
    with pytest.raises(WildRideError, match="No car is on the track"):
        sandbox.play()
    assert not saved(sandbox).scenes[0].start.traffic.cars


def test_saving_never_overwrites():
    mine = write(user_demos_folder() / "sandbox-1.yaml", "mine")
    demo = Sandbox("aloha-sands").as_demo()
    paths = [store_demo(demo, "sandbox") for _ in range(2)]
    assert [path.name for path in paths] == ["sandbox-2.yaml", "sandbox-3.yaml"]
    assert mine.read_text() == "mine"
    assert find_demo("sandbox-3") == paths[1]


def test_a_folder_that_cannot_be_written_is_reported():
    write(user_demos_folder(), "a file in the folder's place")
    with pytest.raises(WildRideError, match="Not saved"):
        store_demo(Sandbox("aloha-sands").as_demo(), "sandbox")


def test_two_pieces_never_share_a_space_and_animals_keep_to_their_own():
    sandbox = Sandbox("savanna-stretch")
    track = sandbox.position.board.track
    with pytest.raises(WildRideError, match="The antelope is there already"):
        sandbox.put(Car.RED, track.animals[0].perches[0].space)
    with pytest.raises(WildRideError, match="only on its numbered spaces"):
        sandbox.put(track.animals[0], track.animals[1].perches[1].space)
    assert not sandbox.can_undo


def test_undo_goes_all_the_way_back():
    sandbox = Sandbox("aloha-sands")
    start = sandbox.position
    sandbox.put(Car.RED, 30)
    play_at_random(sandbox, Random(1))
    sandbox.change_board("savanna-stretch")
    sandbox.play()
    for _ in range(4):
        sandbox.undo()
    assert sandbox.position is start and not sandbox.can_undo


def test_the_house_rule_stays_on_when_the_board_changes():
    sandbox = Sandbox("aloha-sands")
    sandbox.switch_squeeze()
    sandbox.change_board("savanna-stretch")
    assert sandbox.position.traffic.squeeze


@pytest.mark.parametrize("typed", ["black 6, wild 4", "Black 6 wild 4", "K6 *4", "k6,w4"])
def test_a_card_may_be_typed_as_the_screen_shows_it(typed):
    assert _spelt_out(typed) == "black 6, wild 4"
