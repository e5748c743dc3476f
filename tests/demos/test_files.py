"""Writing one's own demo, and being told what is wrong with it."""

import re
import shutil
from random import Random

import pytest

from tests.demos.kit import SAMPLE
from tests.files.kit import ENCODINGS, SAMPLES, edit, faults_of, write
from tools.manual import DOCS
from wildride_tui.demos import format as demo_format
from wildride_tui.demos.loading import load_demo
from wildride_tui.demos.printing import demo_text
from wildride_tui.demos.scene_run import SceneRun
from wildride_tui.files.reading.faults import Faulty

DEMO = SAMPLE.read_text("utf-8")
LATER_KEYS = SAMPLES / "demo-1-with-board.yaml"
MANUAL = (DOCS / "demos.md").read_text("utf-8")


@pytest.fixture
def path(tmp_path):
    shutil.copy(SAMPLES / "board-1.yaml", tmp_path)
    return tmp_path / "mine.yaml"


def test_a_demo_of_format_1_plays_the_same_way():
    demo = load_demo(SAMPLE)
    grid, jump, jam, auction, end = (SceneRun(scene).race.game for scene in demo.scenes)
    assert demo.title == "Tour d'essai"
    assert sorted(grid.traffic.cars.values()) == [0, 1, 2, 3, 4, 5]
    assert (jump.traffic.track.names[jump.traffic.cars["red"]], jump.traffic.perches) == (
        "bank left 3",
        (1, None),
    )
    assert (jam.played[0].seat, jam.played[0].play.skipped, jam.traffic.squeeze) == (1, 0, True)
    assert auction.teams == (
        {"red": 0, "blue": 0, "green": 1},
        {"red": 5, "blue": 6, "green": 5},
        ("cunning", None),
    )
    assert (end.result.places, end.result.totals) == (("blue", "red"), (13, 10))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_editor_may_have_saved_it(path, encoding):
    demo = load_demo(write(path, ENCODINGS[encoding](DEMO)))
    assert [s.entry for s in demo.scenes] == [s.entry for s in load_demo(SAMPLE).scenes]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("board: board-1.yaml", "board: aloha-sand", "Did you mean 'aloha-sands'?"),
        ("    hint: Look", "    hnit: Look", "Did you mean 'hint'?"),
        ("mark: [start left 2]", "mark: [strat left 2]", "Did you mean 'start'?"),
        ("cars: {red: woods left 3", "cars: {red: woods left 9", "is off the road"),
        ("blue: woods left 1}", "blue: woods left 3}", "Red is on 'woods left 3' already"),
        ("blue: woods left 1}", "blue: woods right 2}", "The elephant is on"),
        ("{elephant: 1,", "{elephant: 3,", "The elephant has 2 spaces"),
        ("{elephant: 1,", "{lion: 1,", "This board has no 'lion'"),
        ("{name: Ben, cars: [blue]}", "{name: Ben, cars: [red]}", "Red has an owner already"),
        ("- play: blue 2, red 4", "- play: blue 2, red 5", "That card is not in your hand"),
        ("- play: blue 2, red 4", "- play: blue 2, rod 4", "Did you mean 'red'?"),
        ("stops: {red: bank left 3", "stops: {red: bank left 2", "1 step left there"),
        ("stops: {yellow: [", "stops: {blue: [", "Nothing on this card moves Blue"),
        ("wilds: [yellow]", "wilds: [yellow, black]", "more cars than"),
        ("by: Ben\n", "by: Benn\n", "Did you mean 'Ben'?"),
        ("skip: black", "skip: red", "no line for Red"),
        ("jumps: {red: 1}", "jumps: {red: 2}", "give 1 instead"),
        ("order: [red, blue]", "order: [blue, red]", "Blue ends behind Red"),
        ("order: [red, blue]", "order: [red, green]", "Green is not in this scene"),
        ("animals: {elephant: 2}", "animals: {elephant: 1}", "went to its next empty space"),
        ("cars: {yellow: meadow right 2}", "cars: {yellow: finish}", "give 'meadow right 2'"),
        ("cannot: {green: bank middle 1}", "cannot: {green: bridge middle 1}", "can stop there"),
        ("lost: {green: 4}", "lost: {green: 0}", "loses 4 steps behind Black"),
        ("owners: {green: Ben}", "owners: {green: Zoë}", "$5M beats $4M"),
        ("prices: {green: 5}", "prices: {green: 4}", "costs $5M"),
        ("powers: {Zoë: cunning}", "powers: {Zoë: tricky}", "The power kept is Cunning"),
        ("- keep: [cunning]", "- play: red 8", "waiting for 'keep'"),
        ("- keep: [cunning]", "- keep: [strategic]", "Nobody has Strategic"),
        ("- keep: [cunning]", "- {}", "exactly one of"),
        ("{Zoë: [2, 0, 0]}", "{Zoë: [3, 2, 1]}", "give [2, 0, 0]"),
        ("money: {Zoë: 13", "money: {Zoë: 14", "give 13"),
    ],
)
def test_a_fault_is_given_its_line_and_its_reason(path, old, new, said):
    line = DEMO[: DEMO.index(old)].count("\n") + 1
    first = faults_of(path, edit(DEMO, old, new), load_demo)[0]
    assert said in str(first)
    assert first.line == line


@pytest.mark.parametrize(
    ("scene", "said"),
    [
        ("", "either 'say'"),
        ("task: Go.", "needs its answer"),
        ("say: Go., moves: [{play: red 1}]", "must state their outcome"),
        ("say: Go., lots: [{car: red}], cars: {red: start left 1}", "before the race"),
        (
            "task: Go., cars: {red: home left 1}, moves: [{play: red 1}], expect: {order: [red]}",
            "nothing to decide",
        ),
    ],
)
def test_a_scene_must_be_whole(path, scene, said):
    text = f"format: 1\ntitle: T\nboard: board-1.yaml\nscenes:\n  - {{title: S, {scene}}}\n"
    (fault,) = faults_of(path, text, load_demo)
    assert (said in str(fault), fault.line) == (True, 5)


def test_faults_in_several_scenes_come_together(path):
    text = edit(DEMO, "jumps: {red: 1}", "jumps: {red: 0}", "{green: 5}", "{green: 1}")
    assert len(faults_of(path, text, load_demo)) == 2


def test_no_slip_of_the_pen_gets_a_traceback(path):
    rng, lines = Random(1), DEMO.splitlines()
    words = re.findall(r"\w+", DEMO)
    loaded = 0
    for _ in range(30):
        spoilt, n = list(lines), rng.randrange(6, len(lines))
        old = rng.choice(re.findall(r"\w+", spoilt[n]) or [""])
        spoilt[n] = spoilt[n].replace(old, rng.choice(words), 1) * (rng.random() < 0.6)
        try:
            loaded += bool(demo_text(load_demo(write(path, "\n".join(spoilt)))))
        except Faulty as error:
            assert all(fault.line for fault in error.faults)
    assert 0 < loaded < 30


def test_the_manuals_example_plays_and_its_fault_is_the_real_one(tmp_path, monkeypatch):
    example, fault = re.findall(r"```\w*\n(.*?)```", MANUAL, re.DOTALL)[1:]
    monkeypatch.chdir(tmp_path)
    path = write(tmp_path / "my-demo.yaml", example).relative_to(tmp_path)
    assert len(load_demo(path).scenes) == 2
    with pytest.raises(Faulty) as caught:
        load_demo(write(path, edit(example, "jumps: {red: 1}", "jumps: {red: 2}")))
    assert str(caught.value) == fault.strip()


def test_the_manual_and_the_sample_have_every_key():
    names = ["DemoFile", "SceneEntry", "PlayerEntry", "MoveEntry", "ExpectEntry"]
    for key in (key for name in names for key in getattr(demo_format, name).model_fields):
        assert f"`{key}`" in MANUAL
        assert f"{key}:" in DEMO + LATER_KEYS.read_text("utf-8")


def test_a_demo_that_carries_its_board_plays_with_no_other_file(tmp_path):
    (scene,) = load_demo(shutil.copy(LATER_KEYS, tmp_path / "sent.yaml")).scenes
    assert scene.board.track.name == "The funnel"
    end = SceneRun(scene).race.game.traffic
    assert end.track.names[end.cars["blue"]] == "wide right 2"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("blue: rhino", "blue: rino", "Did you mean 'rhino'"),
        ("blue: rhino", "blue: red", "Blue does not end right behind Red"),
        ("{red: 1}", "{blue: 1}", "Blue ends 2nd, behind Red"),
        ("[W5]", "[W9]", "There is no rule 'W9'"),
        ("space: wide right 3", "space: wide right 9", "off the road"),
        ("board_file:", "board: aloha-sands\nboard_file:", "either 'board' or 'board_file'"),
    ],
)
def test_a_fault_in_a_goal_or_a_carried_board_has_its_line(tmp_path, old, new, said):
    with pytest.raises(Faulty, match=said) as caught:
        load_demo(write(tmp_path / "sent.yaml", edit(LATER_KEYS.read_text("utf-8"), old, new)))
    assert all(fault.line for fault in caught.value.faults)
