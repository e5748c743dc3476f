"""Paths, keywords and boards as people type them, and commands as they paste them."""

import os
import shlex
import sys
from pathlib import Path

import pytest

from tests.files.kit import BOARD, write
from wildride_tui.files.boards.library import find_board
from wildride_tui.files.settings.store import Settings, change_stored, load_settings
from wildride_tui.files.settings.values import PaletteName
from wildride_tui.files.shell import command
from wildride_tui.files.typed import read_keyword, read_path
from wildride_tui.rules.errors import WildRideError


@pytest.mark.parametrize("typed", ["~/a b.json", "'~/a b.json'", ' "~/a b.json" ', "“~/a b.json”"])
def test_a_tilde_is_the_home_folder(monkeypatch, tmp_path, typed):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert read_path(typed) == tmp_path / "a b.json"


def test_a_file_that_really_has_quotes_in_its_name_is_found(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert read_path(write(Path("'odd'"), "").name).exists()


@pytest.mark.parametrize("typed", ["", " ", "a\0b"])
def test_what_cannot_be_a_path_is_refused(typed):
    with pytest.raises(WildRideError, match="The path"):
        read_path(typed)


@pytest.mark.parametrize(
    "typed", ["color-blind", "Colour Blind", "COLORBLIND", "colour–blind", "col"]
)
def test_a_keyword_may_be_spelt_many_ways(typed):
    assert read_keyword(typed, PaletteName, "palette") is PaletteName.COLOUR_BLIND


@pytest.mark.parametrize(
    ("typed", "said"),
    [("r", "could be red or rose"), ("rad", "mean 'red'"), ("2", "Use"), ("", "Use")],
)
def test_a_keyword_in_doubt_is_not_guessed(typed, said):
    with pytest.raises(WildRideError, match=said):
        read_keyword(typed, ["red", "rose", "256"], "colour")


def test_settings_take_the_same_spellings(home):
    write(home / "settings.json", '{"format": 1, "Palette": "ColorBlind", "close-up": "yes"}')
    assert load_settings() == (Settings(palette="colour-blind", close_up=True), "")


def test_settings_gain_a_new_key_only_when_it_is_used(home):
    change_stored(dict(Settings(plain=True)))
    text = (home / "settings.json").read_text()
    assert "plain" in text and "close_up" not in text and "unicode" not in text


@pytest.mark.parametrize(
    ("typed", "stem"),
    [
        ("Python's Coil", "pythons-coil"),
        ("python’s coil", "pythons-coil"),
        ("aloha", "aloha-sands"),
        ("Smile", "crocodile-smile"),
        ("SavannaStretch.yaml", "savanna-stretch"),
        ("cote d'essai", "mine"),
        ("here", "here"),
    ],
)
def test_a_board_goes_by_any_name_that_can_mean_no_other(home, tmp_path, monkeypatch, typed, stem):
    write(home / "boards" / "mine.yaml", BOARD)
    write(tmp_path / "here.yaml", BOARD)
    (tmp_path / "aloha").mkdir()
    monkeypatch.chdir(tmp_path)
    assert find_board(typed).stem == stem


def test_a_word_that_two_boards_share_names_both(home):
    write(home / "boards" / "aloha-nights.yaml", BOARD)
    with pytest.raises(WildRideError, match="aloha-sands or aloha-nights"):
        find_board("aloha")


def test_a_listed_board_is_found_without_listing_any_folder(home, monkeypatch):
    mine = write(home / "boards" / "mine.yaml", BOARD)
    shipped = find_board("aloha-sands")
    monkeypatch.setattr(Path, "iterdir", None)
    assert [find_board(key) for key in ("aloha-sands", "mine", str(mine))] == [shipped, mine, mine]


def test_a_command_survives_the_shell():
    words = "resume", Path("Ann's $game.json"), Path("-x.json"), "--plain"
    assert shlex.split(command(*words))[2:] == [str(words[1]), f".{os.sep}-x.json", "--plain"]


def test_a_command_for_windows_has_no_single_quotes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    written = command("replay", r"C:\My Games\a.json", r"C:\b.json")
    assert written == r'wildride replay "C:\My Games\a.json" C:\b.json'
