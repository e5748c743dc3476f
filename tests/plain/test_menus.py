"""The home menu, setting up, and the demos."""

from functools import partial
from itertools import repeat

import pytest

from tests.plain.kit import SPEAKABLE, converse
from wildride_tui.actions.action import Action
from wildride_tui.demos.library import TOPICS
from wildride_tui.demos.loading import load_topic
from wildride_tui.files.saves.store import read_save, saved_games
from wildride_tui.files.settings.store import load_settings
from wildride_tui.plain.actions import commands_for
from wildride_tui.plain.demo_menu import demo_menu
from wildride_tui.plain.demos import play_demo
from wildride_tui.plain.home import home_menu
from wildride_tui.plain.menu import pause
from wildride_tui.puzzles.streak import StreakKeeper, streak_path
from wildride_tui.puzzles.supply import today


def test_a_game_is_set_up_in_words():
    lines = ["new", "Ann", "Ann, pro and Ben", "season savanna, aloha", "auction one-pass"]
    player = converse(home_menu, [*lines, "betting odds", "powers off", "open hands", "start"])
    assert "2 to 6" in player.replies[2]
    save = read_save(*saved_games())
    assert [(p.name, p.bot) for p in save.players] == [("Ann", None), ("Pro", "pro"), ("Ben", None)]
    assert [race.board.name for race in save.races] == ["Savanna Stretch", "Aloha Sands"]
    assert (save.rules.auction, save.rules.betting, save.rules.powers) == (
        "one-pass",
        "odds",
        False,
    )
    assert save.open_hands


def test_the_same_lines_set_up_the_same_game_on_a_second_run():
    for _ in range(2):
        converse(home_menu, ["new", "Ann, Ben", "open hands", "start"])
    assert [read_save(path).open_hands for path in saved_games()] == [True, True]


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("powers n", "standard betting and no powers"),
        ("squeeze y", "powers and squeeze"),
        ("Open hands: yes", "powers and open hands"),
        ("auction onepass", "one-pass auction"),
    ],
)
def test_short_forms_at_the_set_up(line, rules):
    assert rules in converse(home_menu, ["new", "", line]).replies[3]


def test_a_number_picks_a_board_but_throws_no_switch():
    player = converse(home_menu, ["new", "", "board 2", "powers 1"])
    assert "Board: Savanna Stretch." in player.replies[3]
    assert "'1' is not a choice" in player.replies[4]


def test_a_saved_season_is_read_without_symbols():
    converse(home_menu, ["new", "", "season 1 2", "", "pass"])
    assert "Continue. Aloha Sands, Savanna Stretch, race 1" in converse(home_menu, []).heard


def test_home_offers_the_game_that_was_left_and_remembers_its_players():
    converse(home_menu, ["", "Zoe rookie", "", "pass"])
    assert "Zoe: your bid" in converse(home_menu, [""]).replies[1]
    assert "Enter for Zoe and Rookie" in converse(home_menu, ["new"]).replies[1]


def test_the_settings_are_kept():
    converse(home_menu, ["settings", "y", "yes"])
    settings, _ = load_settings()
    assert settings.plain
    assert settings.brief


def test_a_question_finds_a_scene_to_hear():
    player = converse(home_menu, ["demos", "find can I jump with one move left?", "no movement"])
    assert "No movement left" in player.replies[2]
    assert "Press Enter to play it" in player.replies[3]


def test_help_takes_a_topic_or_a_rule():
    player = converse(home_menu, ["help ramp", "help W7"])
    assert player.replies[1].startswith("Ramps.")
    assert "W7" in player.replies[2]


@pytest.mark.parametrize("topic", TOPICS)
def test_enter_alone_gets_through_a_demo_and_every_word_can_be_spoken(topic):
    demo = load_topic(topic)
    heard = converse(lambda console: play_demo(console, demo), repeat("")).heard
    assert f"Scene {len(demo.scenes)} of" in heard
    assert not set(SPEAKABLE.sub("", heard.replace("> ", "")))


def test_the_expansion_goes_by_name_and_the_numbers_stay():
    player = converse(partial(demo_menu, own_files=False), ["wild ride"])
    assert "9: Back." in player.heard and "Scene 1 of 6" in player.heard


class TestATask:
    """Red must jump, once Yellow has cleared the landing."""

    def attempt(self, *lines):
        demo = load_topic("ramps")
        scene = [scene.entry.title for scene in demo.scenes].index("Clear the landing")
        return converse(lambda console: play_demo(console, demo, scene), lines)

    def test_is_solved_by_typing(self):
        assert "That's it." in self.attempt("d yellow 6 red 5").replies[-1]

    def test_a_wrong_try_gets_the_rule_and_another_go(self):
        reply = self.attempt("d yellow 6 red 4").replies[-1]
        assert "Not quite. Red has speed 4 on this card; this ramp needs 5. (rule W1)" in reply
        assert "Which card?" in reply

    def test_enter_does_not_give_it_away_but_show_does(self):
        assert "That's it." not in self.attempt("d").heard
        assert "You play Yellow 6, Red 5." in self.attempt("show").replies[-1]


def test_a_grave_verb_does_nothing_until_it_is_typed_for_good():
    done = []
    resign = Action("Resign", "You lose your seat.", lambda: done.append(True), grave=True)

    def talk(console):
        return pause(console, "Ready", commands_for(console, lambda: [resign]))

    assert "To be sure, type: resign for good" in converse(talk, ["resign"]).heard and not done
    converse(talk, ["resign for good"])
    assert done


def test_todays_puzzle_once_heard_is_no_first_try_on_the_screen():
    assert "Your turn" in converse(home_menu, ["puzzles", "today"]).heard
    assert StreakKeeper(streak_path()).streak.missed_day == today()
