"""`wildride demo` without a screen."""

import pytest
from typer.testing import CliRunner

from tests.demos.kit import SAMPLE
from tools.manual import EXAMPLE, RULES, brought_up_to_date
from wildride_tui.cli.commands import app
from wildride_tui.demos.figure import PAGE_WIDTH, figure
from wildride_tui.demos.library import TOPICS, demo_board
from wildride_tui.demos.loading import load_topic
from wildride_tui.rules.cards import Car
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic


def run(*arguments):
    return CliRunner().invoke(app, ["demo", *arguments], catch_exceptions=False).stdout


def test_the_list_has_a_topic_and_its_title_on_each_line():
    rows = [line.split(maxsplit=1) for line in run("--list").splitlines()]
    assert rows == [[topic, load_topic(topic).title] for topic in TOPICS]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_printed_topic_is_plain_narrow_and_whole(topic):
    text = run(topic, "--print")
    assert text.isascii() and "\x1b" not in text
    assert max(map(len, text.splitlines())) <= 80
    for scene in load_topic(topic).scenes:
        entry = scene.entry
        assert all(part in " ".join(text.split()) for part in (entry.say, entry.task, entry.then))


def test_one_scene_prints_with_its_position_before_and_after():
    text = run(str(SAMPLE), "--print", "--scene", "2")
    assert "1. Just a position" not in text
    assert "|=RED==:      |    4 . . .  |      |" in text
    assert "|  r1  |    4 . . .  |  r2  |  r3  :=RED==$" in text
    assert "Zoë plays Blue 2, Red 4 from the bottom." in text


def test_a_whole_lap_is_cut_into_strips_that_fit():
    board = demo_board("aloha-sands")
    last = len(board.track.spaces) - 1
    traffic = Traffic.arrange(board.track, {Car.RED: 0, Car.BLUE: last})
    text = figure(board, traffic, {}, [0, FINISH])
    assert "RED" in text and "BLUE" in text and "#" in text
    assert max(map(len, text.splitlines())) <= PAGE_WIDTH + 2


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["rmaps"], "Did you mean 'ramps'"),
        (["--print"], "Name a demo file, or a topic"),
        (["ramps", "--scene", "99"], "There is no scene 99"),
        (["ramps", "wilds"], "put --find before it"),
        (["ramps", "sandbox"], "Name it alone"),
        (["sandbox", "--print"], "needs the screen"),
        (["."], "cannot be read"),
    ],
)
def test_a_mistake_is_named(arguments, said):
    with pytest.raises(WildRideError, match=said):
        run(*arguments)


def test_the_examples_in_the_rules_are_current():
    page = RULES.read_text("utf-8")
    assert len(EXAMPLE.findall(page)) == page.count("<!-- demo") > 0
    assert page == brought_up_to_date(page), "Run `python -m tools.manual`."


def test_a_topic_is_known_by_its_start_in_any_case():
    assert run("Ramp", "--print", "--scene", "1").startswith("Ramps")


def test_several_topics_are_shown_in_turn():
    text = run("Wild Ride", "anim", "--print")
    assert text.startswith("The expansion, Animals\n")
    assert text.index("\n6. It moves on after the turn") < text.index("\n7. An animal blocks")


@pytest.mark.parametrize("question", ["what is new", "What's new?", "what does wild ride add"])
def test_asking_what_is_new_finds_the_expansion(question):
    assert run("--find", question).split()[:2] == ["wild-ride", "1"]


def test_but_a_beginner_who_names_the_game_gets_the_intro():
    assert run("--find", "how do you play wild ride").split()[:2] == ["intro", "1"]
    assert run("wild", "ride", "--print").startswith("The expansion")
