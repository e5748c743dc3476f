"""The shipped demos teach the rules that they say they do."""

import pytest

from tests.demos.kit import every_scene, every_try, scene_called
from wildride_tui.demos.checking import misses, refusals_shown
from wildride_tui.demos.library import EXPANSION, TOPICS, topic_path
from wildride_tui.demos.loading import WORDS_A_MINUTE, load_topic
from wildride_tui.demos.printing import scene_text
from wildride_tui.demos.scene_run import VIEWER, SceneRun
from wildride_tui.rules.cards import POWERS
from wildride_tui.rules.events import AnimalMoved, CarMoved
from wildride_tui.rules.refusals import (
    LandingTaken,
    MustDriveOn,
    NoMovementLeft,
    SpaceTaken,
    Squeezed,
    TooSlow,
)

SCENES = every_scene()
TASKS = [scene for scene in SCENES if scene.entry.task]


def title(scene):
    return scene.entry.title


def test_every_shipped_demo_is_a_topic():
    assert {path.stem for path in topic_path("intro").parent.iterdir()} == set(TOPICS)


@pytest.mark.parametrize("scene", SCENES, ids=title)
def test_a_scene_ends_as_it_says(scene):
    run = SceneRun(scene)
    assert not run.faults and not misses(run)
    assert run.race.now > run.opening or not scene.entry.moves


@pytest.mark.parametrize("scene", TASKS, ids=title)
def test_a_task_can_be_solved_and_can_be_failed(scene):
    assert {not misses(run) for run in every_try(scene)} == {True, False}


def test_every_topic_has_something_to_do():
    watched = [t for t in TOPICS if not any(scene.entry.task for scene in load_topic(t).scenes)]
    assert watched == [EXPANSION]


def test_the_expansion_is_six_scenes_in_three_minutes_even_read_aloud():
    demo = load_topic(EXPANSION)
    events = [list(SceneRun(scene).race.events(0)) for scene in demo.scenes]
    moves = [[each for each in scene if isinstance(each, CarMoved)][-1] for scene in events]
    refusals = [[*map(type, refusals_shown(SceneRun(scene)).values())] for scene in demo.scenes]
    track = demo.scenes[0].board.track
    assert [len(move.ramps_jumped(track)) for move in moves[:4]] == [1, 0, 0, 2]
    assert refusals[1:3] == [[TooSlow], [LandingTaken]]
    assert [move.blockers[0].name for move in moves[4:]] == ["elephant"] * 2
    assert [any(isinstance(e, AnimalMoved) for e in scene) for scene in events[4:]] == [False, True]
    words = demo.reading_minutes * WORDS_A_MINUTE
    assert words / 120 + len(demo.scenes) * 8 / 60 < 3  # With eight seconds to watch each move.


def test_a_caption_is_short():
    texts = [text for s in SCENES for text in (s.entry.say, s.entry.task, s.entry.then)]
    assert [text for text in texts if len(text.split()) > 28] == []


def test_the_intro_is_under_five_minutes_even_for_a_slow_reader():
    entries = [scene.entry for scene in load_topic("intro").scenes]
    words = " ".join(
        f"{e.title} {e.say} {e.task} {e.tip} {e.hint} {e.then}" for e in entries
    ).split()
    assert len(words) < 5 * 140


@pytest.mark.parametrize(
    ("topic", "scene", "kind"),
    [
        ("ramps", "Too slow", TooSlow),
        ("ramps", "Nowhere to land", LandingTaken),
        ("ramps", "No movement left", NoMovementLeft),
        ("ramps", "A bonus is not speed", TooSlow),
        ("ramps", "The only way on", MustDriveOn),
        ("animals", "An animal blocks", SpaceTaken),
        ("basics", "No squeezing", Squeezed),
    ],
)
def test_a_closed_way_is_closed_for_the_reason_that_the_scene_gives(topic, scene, kind):
    (refusal,) = refusals_shown(SceneRun(scene_called(topic, scene))).values()
    assert type(refusal) is kind


def test_the_ramp_that_is_passed_up_could_have_been_jumped():
    run = SceneRun(scene_called("ramps", "Passing a ramp up"))
    ((drive, traffic),) = run.drives()
    assert any(ramp.landing in r.path for r in drive.options for ramp in traffic.track.ramps)
    assert "loses 4 behind Red" in scene_text(run.scene)


def test_an_animal_and_a_car_block_together():
    assert "behind the elephant and Blue" in scene_text(
        scene_called("animals", "An animal and a car")
    )


def test_the_elephant_moves_after_the_last_car():
    events = SceneRun(scene_called("animals", "Only when the turn ends")).race.events(1)
    assert list(map(type, events)) == [CarMoved, CarMoved, AnimalMoved]


def test_each_power_has_its_scene():
    assert {scene.start.teams.powers[VIEWER] for scene in load_topic("powers").scenes} == {*POWERS}


@pytest.mark.parametrize(
    ("topic", "scene", "reasons"),
    [
        ("ramps", "Clear the landing", ["on the ramp's landing", "speed 4", "could have jumped"]),
        ("ramps", "Two ramps", ["speed 5 on this card; this ramp needs 6"]),
        ("animals", "Shift the elephant", ["The elephant is in the way"]),
        ("animals", "Let it stand", ["A car crossed the elephant's line"]),
        ("basics", "Top to bottom", ["Green is in the way"]),
        ("ending", "First over the line", ["It finished, but later"]),
        ("auction", "Ties", ["more lines, then fewer wilds", "beats a pass"]),
        ("auction", "Pay no more than you must", ["$2M beats $1M", "costs $6M"]),
    ],
)
def test_a_wrong_try_gets_the_real_reason(topic, scene, reasons):
    tries = every_try(scene_called(topic, scene))
    given = " ".join({miss.reason for run in tries for miss in misses(run)[:1]})
    assert [reason for reason in reasons if reason not in given] == []
