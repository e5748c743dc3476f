"""Files outlive crashes, and what a crash leaves is cleared."""

import os
import stat

import pytest

from tests.files.kit import SAMPLES, SAVE, write
from wildride_tui.files.atomic import write_private
from wildride_tui.files.saves.store import to_continue


def aged(path, seconds, content=""):
    then = write(path, content).stat().st_mtime - seconds
    os.utime(path, (then, then))
    return path


def test_the_draft_of_a_killed_save_is_cleared_and_a_live_one_is_not(home):
    dead = aged(home / "saves" / ".old.json.ab_3efgh.tmp", 600)
    live = aged(home / "saves" / ".other.json.12345678.tmp", 0)
    write_private(home / "saves" / "new.json", "{}")
    assert live.exists() and not dead.exists()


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
    assert to_continue() == (sound, "The save cut.json was passed over: it is cut short.")
