"""Options as people type them."""

import json
import os
import re
import shlex
from inspect import signature
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from tests.files.kit import RULES, SAVE, write
from wildride_tui.cli.commands import app
from wildride_tui.cli.options import AsciiOption
from wildride_tui.cli.players import read_players
from wildride_tui.files.boards.library import find_board
from wildride_tui.files.doubts import gathering_doubts


@pytest.mark.parametrize(
    "words", ["Ann,Ben,", ",Ann,,Ben", ",Ann，Ben", "Ann, Ben", "Ann , Ben", "'Ann, Ben'"]
)
def test_commas_may_be_loose(wildride, tables, words):
    wildride("play", "--players", *shlex.split(words), "--season=aloha,", "savanna")
    assert (tables().names, len(tables().races)) == (("Ann", "Ben"), 2)


@pytest.mark.parametrize("words", ["'Ann Ben'", "'Ann;Ben'", "'Ann and Ben'"])
def test_players_without_commas_are_shown_with_them(wildride, words):
    assert "as in --players Ann,Ben." in wildride("play", "--players", *shlex.split(words))[2]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--board Savanna Stretch", "(Stretch)"),
        ("--save my game.json", "(game.json)"),
        ("--season aloha savanna", "(savanna)"),
        ("--save games/", "is a folder"),
        ("--save .", "is a folder"),
    ],
)
def test_a_value_that_will_not_do_is_named(wildride, words, said):
    status, _, err = wildride("play", "--players", "Ann,Ben,", *words.split())
    assert status and said in err


def test_a_word_that_no_option_takes_is_not_ignored(wildride):
    for command in "play", "simulate":
        status, _, err = wildride(command, "Ann", "Ben")
        assert status == 2 and "(Ann Ben)" in err


@pytest.mark.parametrize(
    ("name", "bot"),
    [
        ("pro", "pro"),
        ("Rookie 2", "rookie"),
        ("bot-champion", "champion"),
        ("Champ", "champion"),
        ("bot", "rookie"),
        ("a.py:A", "a.py:A"),
    ],
)
def test_a_person_named_like_a_bot_plays_with_a_warning(name, bot):
    with gathering_doubts() as doubts:
        assert read_players(f"Ann,{name}").entries == ("Ann", name)
    assert f"write bot:{bot}." in str(doubts[0])


def test_the_warning_is_printed_and_then_shown_on_the_screen(wildride, opened):
    _, _, err = wildride("play", "--players", "Ann,pro,Prosper,bot:pro")
    assert err == f"Warning: {opened[0][2]}\n"
    assert "'pro' will be played by hand" in err


def test_in_a_simulation_a_bots_name_is_enough(wildride):
    out = wildride("simulate", "--players", "Random,BOT:rand", "--games", 1, "--json")[1]
    assert json.loads(out)["players"] == ["Random 1", "Random 2"]


def test_every_path_may_start_at_home(wildride, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "me"))
    write(tmp_path / "me" / "r.yaml", RULES)
    wildride("board", "new", "~/b.yaml")
    words = "--rules=~/r.yaml", "--board=~/b.yaml", "--save-dir=~/games", "--betting=Odds"
    assert wildride("simulate", "--players", "random,random", "--games", 1, *words)[0] == 0
    assert wildride("replay", "--json", "~/games/game-000001.json")[0] == 0
    assert not (tmp_path / "~").exists()


def commands(group=app):
    yield from (command.callback for command in group.registered_commands)
    for below in group.registered_groups:
        yield from commands(below.typer_instance)


def test_no_command_reads_a_path_in_a_way_of_its_own_or_forces_unicode_unasked():
    for command in commands():
        hints = get_type_hints(command, include_extras=True)
        for name, hint in hints.items():
            kind, *notes = get_args(hint) or [None]
            if Path in (kind, *get_args(kind)):
                assert notes[0].parser, (command, name)
            if hint == AsciiOption:
                assert signature(command).parameters[name].default is None, command


@pytest.mark.parametrize(
    ("words", "flags"),
    [
        ([], {}),
        (["--ascii", "--speed", "FAST"], {"ascii": True, "unicode": False, "speed": "fast"}),
        (["--unicode"], {"ascii": False, "unicode": True}),
        (["--palette", "color-blind"], {"palette": "colour-blind"}),
    ],
)
def test_flags_overrule_the_settings(wildride, opened, words, flags):
    wildride("play", *words)
    assert opened[0][1] == flags


@pytest.mark.parametrize("name", ["aloha-sands", "my board.yaml", "-odd.yaml"])
def test_the_advice_after_board_new_opens_the_new_board(wildride, tmp_path, name):
    out = wildride("board", "new", "--", name)[1]
    for line in out.splitlines()[1:3]:
        assert find_board(shlex.split(line)[5]).resolve() == tmp_path / name


def test_board_check_does_not_just_say_no_faults_when_it_has_a_doubt(wildride, tmp_path):
    wildride("board", "new", "b.yaml")
    text = (tmp_path / "b.yaml").read_text()
    write(tmp_path / "b.yaml", re.sub("(?m)^name:.*", "name: Track #2", text))
    status, out, _ = wildride("board", "check", "b.yaml")
    assert status == 0 and "No faults." not in out and "warning: '#' began a comment" in out


def test_resume_names_a_damaged_save_and_opens_the_one_before(wildride, opened, home):
    os.utime(write(home / "saves" / "sound.json", SAVE), (1, 1))
    write(home / "saves" / "cut.json", SAVE[:99])
    assert wildride("resume")[0] == 0
    assert "cut.json" in opened[0][2]


def test_a_season_takes_no_other_word_on_boards(wildride, opened, home):
    assert "leave out" in wildride("play", "--season", "aloha,savanna", "--tour")[2]
    assert "nowhere" in wildride("play", "--season", "aloha,nowhere")[2]
    assert not opened


def test_a_file_may_lack_its_ending_and_a_save_its_folder(wildride, home, tmp_path):
    write(home / "saves" / "friday.json", SAVE)
    write(tmp_path / "house.yml", RULES)
    assert wildride("REPLAY", "--JSON", "friday")[0] == 0
    assert wildride("board", "check", "aloha", "--rules", "house")[0] == 0
    assert "Cannot open monday:" in wildride("replay", "--json", "monday")[2]


def test_what_is_passed_over_on_a_command_line_is_said(wildride, opened, tmp_path):
    write(tmp_path / "aloha-sands", "mine")
    assert "write ./aloha-sands" in wildride("play", "--board", "aloha-sands")[2]
    assert wildride("play")[2] == ""
