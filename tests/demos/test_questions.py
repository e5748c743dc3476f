"""A question in a player's own words finds its scenes and rules."""

import re

import pytest
from typer.testing import CliRunner

from tests.demos.kit import every_scene
from tests.ui.keyboard import opened, playing, table_for
from tools.benchmarks.questions import WITHOUT_A_SCENE, answered, labelled, off_topic, turned_away
from tools.manual import RULES as RULES_PAGE
from wildride_tui.art.targets import RowSpot
from wildride_tui.cli.commands import app
from wildride_tui.demos.loading import load_topic
from wildride_tui.demos.pages.menu import DemoMenu
from wildride_tui.demos.pages.questions import EXAMPLES, QuestionPage
from wildride_tui.demos.questions.search import answers_to
from wildride_tui.demos.rulebook import RULES
from wildride_tui.rules.errors import WildRideError

JUMP = "can I jump with one move left?"


def best(question, **how):
    return answers_to(question, **how).scenes[0].entry.title


def test_the_rulebook_has_the_numbers_of_the_manual():
    assert set(RULES) == set(re.findall(r"^\*\*([A-Z]\d) ", RULES_PAGE.read_text("utf-8"), re.M))


def test_every_rule_that_can_be_argued_over_has_a_scene():
    shown = {number for scene in every_scene() for number in scene.entry.rules}
    assert set(RULES) - shown == WITHOUT_A_SCENE


def test_a_scene_is_found_by_each_rule_that_it_cites():
    for entry in (scene.entry for scene in every_scene()):
        assert set(re.findall(r"\b[A-Z]\d\b", f"{entry.say} {entry.then}")) <= set(entry.rules)


def test_each_question_that_a_scene_answers_finds_it():
    for entry in (scene.entry for scene in every_scene()):
        for question in entry.answers:
            assert entry in [found.entry for found in answers_to(question).scenes[:3]], question


def test_nearly_all_the_questions_that_it_was_tuned_on_stay_answered():
    questions = labelled("tuned")
    assert sum(answered(*each, within=3) for each in questions.items()) > 0.95 * len(questions)


@pytest.mark.parametrize(
    "question",
    [
        JUMP,
        "CAN I JUMP WITH 1 MOVE LEFT",
        "can i jmup with one mvoe left",
        "can i jump with onemove left",
        "take the shortcut with a single move to spare",
    ],
)
def test_players_words_and_typing_are_allowed_for(question):
    assert best(question) == "The printed speed counts"


@pytest.mark.parametrize(
    ("question", "title"),
    [("prize for third place", "The finish"), ("can i bump a car out of the way", "Blocked")],
)
def test_a_scene_about_bets_or_animals_yields_when_the_question_names_neither(question, title):
    assert best(question) == title


def test_a_question_about_animals_finds_only_scenes_with_animals():
    scenes = answers_to("can you drive thru the snake").scenes
    assert {scene.topic for scene in scenes} == {"animals"}


def test_a_word_that_is_half_typed_is_finished():
    assert best("unpred", still_typing=True) == "Unpredictable"


def test_a_rule_is_found_by_its_number():
    scenes, rules = answers_to("rule w3?")
    assert [rule.number for rule in rules] == ["W3"]
    assert {scene.entry.title for scene in scenes} == {"Passing a ramp up", "The only way on"}


@pytest.mark.parametrize(
    "question",
    [
        "",
        "?",
        "the",
        "how do I order pizza",
        "how to draw a horse",
        "who are you",
        "跳",
        "z" * 9999,
    ],
)
def test_a_question_about_something_else_finds_nothing(question):
    assert answers_to(question) == ((), ())


def test_most_questions_about_other_things_are_turned_away():
    questions = off_topic("tuned")
    assert turned_away(questions) > 0.75 * len(questions)


@pytest.mark.parametrize("words", [[JUMP], JUMP.split()])
def test_the_command_prints_a_scene_on_each_line_and_the_rules_apart(words):
    result = CliRunner().invoke(app, ["demo", "--find", *words], catch_exceptions=False)
    rows = [line.split(maxsplit=2) for line in result.stdout.splitlines()]
    assert rows[0][2] == best(JUMP) and "Rule W4" in result.stderr
    assert all(load_topic(t).scenes[int(n) - 1].entry.title == title for t, n, title in rows)


def test_the_command_says_when_nothing_answers():
    with pytest.raises(WildRideError, match="Try other words"):
        CliRunner().invoke(app, ["demo", "--find", "spaghetti"], catch_exceptions=False)


async def test_a_question_is_asked_in_the_middle_of_a_game_which_is_then_resumed():
    async with playing(table_for("Ann,bot:rookie")) as keyboard:
        game = keyboard.page
        await keyboard.press("?", "/", *"squeze", "backspace", "backspace", *"eze?")
        assert "A step needs an empty space" in keyboard.text or "squeeze on" in keyboard.text
        await keyboard.press("enter")
        assert "squeez" in keyboard.source.entry.title
        await keyboard.press("escape", "escape", "escape")
        assert keyboard.page is game


async def test_taps_alone_get_from_the_menu_to_an_answer_on_a_phone():
    async with opened(DemoMenu, size=(40, 22)) as keyboard:
        await keyboard.click("Ask a question")
        assert isinstance(keyboard.page, QuestionPage)
        await keyboard.click(EXAMPLES[0])
        await keyboard.click(RowSpot(1))
        assert keyboard.source.entry == answers_to(EXAMPLES[0]).scenes[1].entry
