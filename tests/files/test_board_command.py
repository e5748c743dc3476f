import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.files.kit import BOARD, OVAL, edit, play_at_random, write
from wildride_tui.cli.commands import app
from wildride_tui.files.boards.advice import warnings
from wildride_tui.files.boards.format import BoardFile
from wildride_tui.files.boards.library import (
    DEFAULT_BOARD,
    TOUR_BOARDS,
    list_boards,
    load_board,
    read_board,
)
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.errors import WildRideError

GUIDE = Path(__file__).parents[2] / "docs" / "boards.md"


def board(*args):
    return CliRunner().invoke(app, ["board", *map(str, args)], catch_exceptions=False).output


def test_the_shipped_boards_have_no_faults_and_no_warnings():
    listings = list_boards()
    assert listings[0].key == DEFAULT_BOARD
    assert {listing.key for listing in listings} > set(TOUR_BOARDS)
    for _, loaded, error in listings:
        assert not error
        assert not list(warnings(loaded.board, load_rules().build()))


def test_my_own_boards_are_listed_after_those_and_a_broken_one_stops_nothing(home):
    shipped = len(list_boards())
    write(home / "boards" / "broken.yaml", edit(BOARD, "grid:", "gird:"))
    write(home / "boards" / "mine.YML", BOARD)
    write(home / "boards" / f"{DEFAULT_BOARD}.yaml", BOARD)
    write(home / "boards" / "._mine.yaml", b"\0\5\26")
    twin, broken, mine = list_boards()[shipped:]
    assert (broken.loaded, broken.error) == (None, "Line 24: 'gird' is not a key here.")
    assert load_board(mine.key).file == load_board(twin.key).file != load_board(DEFAULT_BOARD).file
    assert re.search(r"broken +\(broken\) Line 24.*\nmine +Côte d'Essai", board("list"))


def test_a_misspelt_board_gets_a_suggestion():
    assert (
        load_board(DEFAULT_BOARD.replace("-", " ").title()).file == load_board(DEFAULT_BOARD).file
    )
    with pytest.raises(WildRideError, match=f"Did you mean '{DEFAULT_BOARD}'"):
        load_board(DEFAULT_BOARD[:-1])


def test_a_new_board_can_be_played_at_once_and_is_never_overwritten(path):
    board("new", path)
    assert re.fullmatch(r"No faults\..*\n", board("check", path))
    assert len(play_at_random(read_board(path).board.track, load_rules().build(), 4, 1).places) > 2
    write(path, "my work")
    with pytest.raises(WildRideError, match="already exists"):
        board("new", path)
    assert path.read_text() == "my work"


def test_a_new_rule_set_is_the_standard_one(path):
    board("new", "--rules", path)
    assert load_rules(path) == load_rules()


def test_every_space_is_labelled_on_request_and_the_key_names_its_piece(path):
    picture = board("show", write(path, BOARD), "--names")
    assert len(set(re.findall(r"[a-k][LMR]\d", picture))) == 72
    assert "j last bend" in picture


def test_a_loop_that_does_not_close_is_drawn_with_its_gap_and_then_refused(path):
    write(path, edit(OVAL, "radius: 2", "radius: 4"))
    shown = CliRunner().invoke(app, ["board", "show", str(path)])
    assert re.search(r"start_.*\n(.*\*.*\n){3}.*end\*", shown.output)
    assert "does not close" in str(shown.exception)


def test_text_from_a_board_stays_text(path):
    text = edit(BOARD, "Côte d'Essai", "'[red]A[/] :car:'", "name: home", "name: '[/b]'")
    picture = board("show", write(path, text), "--names")
    assert "[red]A[/] :car:" in picture
    assert "k [/b]" in picture


def test_the_schema_describes_every_key():
    schema = json.loads(board("schema"))
    assert list(schema["properties"]) == list(BoardFile.model_fields)
    assert schema["additionalProperties"] is False
    assert "deck" in json.loads(board("schema", "--rules"))["properties"]


def test_watching_redraws_on_each_save_and_shows_faults_in_place(path, monkeypatch):
    saves = [edit(BOARD, "grid:", "gird:"), None, edit(BOARD, "Côte", "Rue"), None, None]

    def sleep(seconds):
        if not saves:
            raise KeyboardInterrupt
        if text := saves.pop(0):
            write(path, text)

    monkeypatch.setattr("wildride_tui.cli.board_picture.time.sleep", sleep)
    first, faulty, mended, _ = board("show", write(path, BOARD), "--watch").split("Ctrl+C")
    assert "Côte d'Essai" in first
    assert "Côte d'Essai" in faulty and "mine.yaml:24: 'gird'" in faulty
    assert "Rue d'Essai" in mended and "gird" not in mended


def test_the_real_command_copes_with_an_ascii_terminal_and_fails_on_a_fault(path):
    def run(*args):
        command = [sys.executable, "-m", "wildride_tui", "board", *args, path]
        environ = os.environ | {"PYTHONIOENCODING": "ascii"}
        return subprocess.run(command, env=environ, capture_output=True, text=True, timeout=60)

    write(path, BOARD)
    assert "C?te d'Essai" in run("show").stdout
    write(path, edit(BOARD, "grid:", "gird:"))
    refused = run("export")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert refused.stderr == f"{path}:24: 'gird' is not a key here. Did you mean 'grid'?\n"


def test_each_step_of_the_guide_gives_a_board(path):
    """A block replaces the top-level keys that it holds, as the guide tells its reader to."""
    tutorial = GUIDE.read_text("utf-8").partition("## Typing in a printed board")[0]
    keys = {}
    for block in re.findall(r"```yaml\n(.*?)```", tutorial, re.DOTALL):
        keys |= {entry.partition(":")[0]: entry for entry in re.split(r"(?m)^(?=\w)", block)}
        track = read_board(write(path, "".join(keys.values()))).board.track
    assert track.ramps and track.animals and track.bet_lines
    assert board("check", path).strip() in tutorial
