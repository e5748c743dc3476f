import json
import os

import pytest

from tests.files.kit import ENCODINGS, SAMPLES, SAVE, SETTINGS, edit, write
from wildride_tui.files.saves.store import (
    LARGEST_SAVE,
    SaveError,
    read_save,
    saved_games,
    summarise,
)
from wildride_tui.files.settings.store import Settings, change_stored, load_settings
from wildride_tui.table.saving import SavedTable


@pytest.mark.parametrize("form", ENCODINGS)
def test_a_save_and_settings_are_the_same_however_they_are_saved(home, form):
    text = json.dumps(json.loads(SAVE), indent=1, ensure_ascii=False)
    save = read_save(write(home / "game.json", ENCODINGS[form](text)))
    assert save == read_save(SAMPLES / "save-1-unfinished.json")
    write(home / "settings.json", ENCODINGS[form](SETTINGS))
    assert load_settings() == (Settings.model_validate_json(SETTINGS), "")


def test_settings_may_be_typed_loosely(home):
    write(home / "settings.json", '{"Format": "1", "SPEED": "Fast", "palette": 256, "ascii": "no"}')
    assert load_settings() == (Settings(speed="fast", palette="256", ascii=False), "")


def test_a_save_cut_anywhere_is_refused_with_the_place(path):
    whole = (SAMPLES / "save-1-finished.json").read_bytes().rstrip()
    for length in (*range(1, 150), *range(150, len(whole), 37), len(whole) - 1):
        with pytest.raises(SaveError, match=r"damaged.* at line 1 column|or is cut short"):
            read_save(write(path, whole[:length]))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "EOF while parsing"),
        (SAVE[:900] + "\0" * 500, "EOF while parsing"),
        ("[1, 2]", "not a save"),
        ('{"name": "other"}', "not a save"),
        (SAVE + " " * LARGEST_SAVE, "too large"),
        (edit(SAVE, '"format":1', '"format":2,"weather":"wet"'), "newer version"),
        (edit(SAVE, '"seed":3', '"seed":3,,'), "key must be a string at line 1 column"),
        (edit(SAVE, '"seed":3', '"seed":' + "9" * 5000), "number out of range"),
        (edit(SAVE, '"seed":3', '"seed":' + "[" * 100_000), "recursion limit"),
        (edit(SAVE, '"speed":4', '"speed":40'), "(at races[0].board.ramps[0].speed)"),
        (edit(SAVE, "Zoë", "\\u001b[2J"), "cannot be printed"),
        (edit(SAVE, "Zoë", "\\ud800"), "hex escape"),
        (edit(SAVE, '"hands":[["', '"hands":[["red 1","'), "hands are not those of a deal"),
        (edit(SAVE, '"landing":"bank', '"landing":"meadow'), "lands behind"),
    ],
    ids=lambda value: f"{value[:24]!a}",
)
def test_a_save_that_will_not_do_says_why_and_is_left_alone(path, content, words):
    with pytest.raises(SaveError) as caught:
        SavedTable.open(write(path, content))
    assert words in str(caught.value)
    assert str(caught.value).isprintable()
    assert path.read_bytes() == content.encode()


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_strays_in_the_saves_folder_hide_no_game(tmp_path):
    good, cut = write(tmp_path / "good.json", SAVE), write(tmp_path / "cut.json", SAVE[:99])
    (tmp_path / "folder.json").mkdir()
    (tmp_path / "gone.json").symlink_to("nowhere")
    assert set(saved_games(tmp_path)) == {good, cut}
    assert summarise(good).players == "Zoë, Rookie"
    assert "EOF while parsing" in summarise(cut).error


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (SETTINGS[:30], "EOF while parsing a string at line 3"),
        (edit(SETTINGS, "fast", "warp"), "'speed' cannot be 'warp'"),
        (edit(SETTINGS, '"format": 1', '"format": 2'), "newer version"),
    ],
    ids=["cut", "edited", "newer"],
)
def test_damaged_settings_give_the_defaults_with_a_notice_and_are_not_lost(home, content, words):
    write(home / "settings.json", content)
    settings, notice = load_settings()
    assert settings == Settings()
    assert words in notice
    assert change_stored(dict(Settings(ascii=True))) == ""
    assert load_settings() == (Settings(ascii=True), "")
    assert (home / "settings.json.old").read_text("utf-8") == content
