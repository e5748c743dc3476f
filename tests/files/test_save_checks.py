"""A save edited into what no game could give is refused, and lists show only what is safe."""

import json
import stat

import pytest

from tests.files.kit import SAVE, write
from wildride_tui.files.atomic import write_private
from wildride_tui.files.names import LONGEST_NAME, checked_name
from wildride_tui.files.saves.store import SaveError, read_save, saved_games, summarise


def test_a_card_slipped_into_a_hand_is_noticed(path):
    save = json.loads(SAVE)
    save["races"][0]["deal"]["hands"][0][0] = "red 9"
    with pytest.raises(SaveError, match="a card that the deck lacks: red 9"):
        read_save(write(path, json.dumps(save)))


def test_a_power_dealt_twice_is_noticed(path):
    save = json.loads(SAVE)
    lots = save["races"][0]["deal"]["lots"]
    lots[0][1] = lots[1][1]
    with pytest.raises(SaveError, match="powers in the deal"):
        read_save(write(path, json.dumps(save)))


def test_brisk_steering_for_a_seat_that_is_not_there_is_noticed(path):
    with pytest.raises(SaveError, match="a seat that the game lacks"):
        read_save(write(path, json.dumps(json.loads(SAVE) | {"brisk": [6]})))


def test_a_list_of_saves_passes_nothing_for_a_terminal_to_obey(path):
    save = json.loads(SAVE) | {"progress": "\x1b[2J"}
    assert summarise(write(path, json.dumps(save))).progress == ""


def test_a_hidden_file_is_not_a_saved_game(tmp_path):
    write(tmp_path / "._game.json", "What macOS leaves on a memory stick.")
    assert saved_games(tmp_path) == []


def test_a_new_folder_for_saves_is_its_owners_alone(tmp_path):
    write_private(tmp_path / "saves" / "game.json", "{}")
    assert stat.S_IMODE((tmp_path / "saves").stat().st_mode) == 0o700


def test_a_name_may_be_just_as_long_as_the_limit():
    assert checked_name("x" * LONGEST_NAME)
    with pytest.raises(ValueError, match="longer"):
        checked_name("x" * (LONGEST_NAME + 1))
