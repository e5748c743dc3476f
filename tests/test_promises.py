"""What was written against an earlier release, or stored by it, still works."""

import json
import runpy

import pytest
from typer.testing import CliRunner

from tests.files.kit import SAMPLES, write
from tests.surface import surface
from wildride_tui.cli.commands import app
from wildride_tui.demos.format import DemoFile
from wildride_tui.files.boards.format import BoardFile
from wildride_tui.files.reading.yaml_file import read_yaml
from wildride_tui.files.rule_sets import RulesFile
from wildride_tui.files.settings.store import Settings
from wildride_tui.puzzles.streak import Streak
from wildride_tui.records.game_record import GameRecord
from wildride_tui.server.rooms.archive import GameFile
from wildride_tui.server.rooms.room_file import RoomFile
from wildride_tui.table.saving import SavedTable


def frozen(name):
    return (SAMPLES / name).read_text("utf-8")


def keeps(new, old):
    """Whether all of `old` is in `new`, which may have gained keys."""
    if isinstance(old, dict):
        return all(key in new and keeps(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(keeps, new, old))
    return new == old


def test_a_program_prints_what_it_did(capsys):
    runpy.run_path(str(SAMPLES / "program-1.py"))
    assert capsys.readouterr().out == frozen("program-1.txt")


@pytest.mark.parametrize("release", ["surface-1.json", "surface-2.json"])
def test_no_name_field_command_or_flag_has_gone_or_moved(release):
    then, now = json.loads(frozen(release)), surface()
    for name, members in then["api"].items():
        assert now["api"][name][: len(members)] == members, name
    for command, flags in then["commands"].items():
        assert set(flags) <= set(now["commands"][command]), command


@pytest.mark.parametrize(
    "line",
    (frozen("printed-1.jsonl") + frozen("printed-2.jsonl")).splitlines(),
    ids=lambda line: line[11:24],
)
def test_the_json_that_a_command_printed_has_only_gained_fields(line, monkeypatch, home):
    write(home / "records.sqlite3", (SAMPLES / "records-1.sqlite3").read_bytes())
    monkeypatch.chdir(SAMPLES)
    then = json.loads(line)
    printed = CliRunner().invoke(app, then["words"], catch_exceptions=False).stdout
    assert keeps([json.loads(row) for row in printed.splitlines()], then["printed"])


@pytest.mark.parametrize(
    "name", ["save-1-finished.json", "save-1-unfinished.json", "save-1-brisk.json"]
)
def test_a_save_is_written_back_as_it_was(name):
    save = SavedTable.open(SAMPLES / name).to_save()
    assert save.model_dump(mode="json") == json.loads(frozen(name))


@pytest.mark.parametrize(
    ("name", "model"),
    [
        ("settings-1.json", Settings),
        ("settings-1-full.json", Settings),
        ("puzzles-1-spells.json", Streak),
        ("result-1-corrected.json", GameRecord),
        ("table-2-resigned.json", RoomFile),
        ("server-game-1-resigned.json", GameFile),
    ],
)
def test_a_stored_file_is_written_back_as_it_was(name, model):
    text = frozen(name)
    assert model.model_validate_json(text).model_dump(mode="json") == json.loads(text)


@pytest.mark.parametrize(
    ("name", "model"),
    [("board-1.yaml", BoardFile), ("rules-1.yaml", RulesFile), ("demo-1.yaml", DemoFile)],
)
def test_every_value_in_a_typed_file_is_read_as_it_was(name, model):
    content = read_yaml(SAMPLES / name, model, lambda file: file)
    assert keeps(content.model_dump(mode="json"), json.loads(frozen("read-1.json"))[name])
