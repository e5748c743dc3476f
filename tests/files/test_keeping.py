"""Files outlive crashes, and what a crash leaves is cleared."""

import json
import os
import stat
import subprocess
import sys
import time

import pytest

from tests.files.kit import SAMPLES, SAVE, write
from tests.ui.keyboard import play_until
from wildride_tui.files.atomic import write_private
from wildride_tui.files.saves.store import to_continue
from wildride_tui.files.settings.store import change_stored, load_settings
from wildride_tui.files.settings.values import Speed
from wildride_tui.table.saving import SavedTable

YEAR = 365 * 24 * 3600


def aged(path, seconds, content=""):
    then = write(path, content).stat().st_mtime - seconds
    os.utime(path, (then, then))
    return path


def test_the_draft_of_a_killed_save_is_cleared_and_a_live_one_is_not(home):
    dead = aged(home / "saves" / ".old.json.ab_3efgh.tmp", 600)
    live = aged(home / "saves" / ".other.json.12345678.tmp", 0)
    write_private(home / "saves" / "new.json", "{}")
    assert live.exists() and not dead.exists()


def test_a_setting_that_was_written_is_not_put_back_over_another_windows_change(home):
    change_stored({"speed": Speed.SLOW})
    write(home / "settings.json", '{"format": 1, "speed": "fast"}')
    change_stored({"ascii": True})
    assert load_settings()[0].speed is Speed.FAST


def test_in_the_users_own_folder_other_programs_drafts_are_left(tmp_path):
    ours = aged(tmp_path / ".game-000007.json.abcdefgh.tmp", 600)
    theirs = aged(tmp_path / ".thesis.json.abcdefgh.tmp", 600)
    write_private(tmp_path / "game-000001.json", "{}")
    assert theirs.exists() and not ours.exists()


@pytest.mark.parametrize(("durable", "folders"), [(True, [False, True]), (False, [])])
def test_a_durable_write_syncs_the_file_and_then_its_folder(path, monkeypatch, durable, folders):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda fd: synced.append(stat.S_ISDIR(os.fstat(fd).st_mode)))
    write_private(path, "x", durable=durable)
    assert synced == folders


def test_a_damaged_newest_save_is_named_and_the_next_is_offered(home):
    sound = aged(home / "saves" / "sound.json", 30, SAVE)
    aged(home / "saves" / "over.json", 20, (SAMPLES / "save-1-finished.json").read_bytes())
    aged(home / "saves" / "cut.json", 10, SAVE[:900])
    offered, notice = to_continue()
    assert offered.path == sound
    assert notice.startswith("The save cut.json was passed over: it is damaged")


def test_a_clock_that_is_a_year_ahead_clears_no_live_draft(home, monkeypatch):
    live = aged(home / "saves" / ".other.json.12345678.tmp", 0)
    monkeypatch.setattr(time, "time", lambda: live.stat().st_mtime + YEAR)
    write_private(home / "saves" / "new.json", "{}")
    assert live.exists()


def test_a_write_whose_draft_is_cleared_under_it_is_made_again(tmp_path, monkeypatch):
    def clear_once(handle):
        monkeypatch.setattr(os, "fsync", lambda handle: None)
        next(tmp_path.glob(".game.json.*")).unlink()

    monkeypatch.setattr(os, "fsync", clear_once)
    write_private(tmp_path / "game.json", "whole")
    assert (tmp_path / "game.json").read_text() == "whole"


def test_a_save_dated_next_year_is_not_preferred(home):
    future = aged(home / "saves" / "future.json", -YEAR, SAVE)
    assert to_continue()[0].path == future
    real = aged(home / "saves" / "real.json", 3600, SAVE)
    assert to_continue()[0].path == real


@pytest.mark.parametrize("content", ['{"format": 1}', "damaged"])
def test_settings_are_written_through_a_link(home, tmp_path, content):
    real = write(tmp_path / "dotfiles" / "wildride.json", content)
    home.mkdir()
    (home / "settings.json").symlink_to(real)
    assert change_stored({"ascii": True}) == ""
    assert (home / "settings.json").is_symlink() and json.loads(real.read_text())["ascii"]


def test_a_setting_that_could_not_be_written_goes_with_the_next(home):
    write(home, "A file in the folder's place.")
    assert "not saved" in change_stored({"ascii": True})
    home.unlink()
    assert change_stored({"open_hands": True}) == ""
    stored = json.loads((home / "settings.json").read_text())
    assert stored["ascii"] and stored["open_hands"]


def test_a_setting_that_could_not_be_written_is_tried_again_on_leaving(home):
    write(home, "A file in the folder's place.")
    program = f"""
import os
from {change_stored.__module__} import change_stored
assert change_stored({{"ascii": True}})
os.remove(os.environ["WILDRIDE_HOME"])
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120)
    assert load_settings()[0].ascii


def test_a_save_says_when_it_ended_and_only_once_it_has():
    table = SavedTable.open(SAMPLES / "save-1-unfinished.json")
    table.slot = None
    assert table.to_save().ended is None
    before = time.time()
    save = play_until(table, lambda game: game.result).to_save()
    assert save.ended >= before - 1
    assert SavedTable(save.model_copy(update={"ended": 5.0})).to_save().ended == 5
