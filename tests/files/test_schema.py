"""An editor that checks a file against the schema agrees with the game."""

import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.files.kit import BOARD, RULES, edit, straight_board, write
from wildride_tui.files.boards.format import BoardFile
from wildride_tui.files.boards.library import TEMPLATE, read_board, yaml_files
from wildride_tui.files.folders import shipped_folder
from wildride_tui.files.reading.faults import Faulty
from wildride_tui.files.reading.schema import schema_of
from wildride_tui.files.rule_sets import RulesFile, load_rules

PLAIN = straight_board("name: run, straight: 9")
GRID = PLAIN.splitlines()[2]


def verdicts(path, text, model=BoardFile, read=read_board):
    try:
        loads = bool(read(write(path, text)))
    except Faulty:
        loads = False
    return loads, Draft202012Validator(schema_of(model)).is_valid(yaml.safe_load(text))


def test_the_schemas_are_sound_and_pass_every_shipped_board(path):
    for model in BoardFile, RulesFile:
        Draft202012Validator.check_schema(schema_of(model))
    for board in *yaml_files(shipped_folder()), TEMPLATE:
        assert verdicts(path, board.read_text("utf-8")) == (True, True)
    assert verdicts(path, BOARD) == (True, True)


@pytest.mark.parametrize(
    ("old", "new", "good"),
    [
        ("name: Test", "name: Test\nbet-lines: [run 3]", True),
        ("name: Test", "name: Test\nBet Lines: run 3", True),
        ("name: Test", "name: Test\nbet_lines:\nscenery:\nabout:", True),
        ("name: Test", "NAME: 1984", True),
        ("name: Test", "name: No\nloop: 'off'\nheading: West", True),
        ("format: 1", "format: '1'", True),
        ("straight: 9", "Straight: '9', stagger: Left", True),
        (GRID, "grid: []", False),
        (GRID, "grid: start left 1", False),
        (GRID, "", False),
        ("name: Test", "name:", False),
        ("name: Test", "name: ''", False),
        ("name: Test", "name: Test\nloop:", False),
        ("name: Test", "name: Test\nbet_lines: [run 1, run 2, run 3, run 4]", False),
        ("name: Test", "name: Test\ncolour: red", False),
        ("name: Test", "name: Test\nHeading: up", False),
        ("format: 1", "format: 2", False),
        (", straight: 9", "", False),
        ("straight: 9", "straight: 0", False),
        ("straight: 9", "straight: 9, bend: left", False),
    ],
)
def test_the_schema_and_the_loader_agree_on_a_board(path, old, new, good):
    assert verdicts(path, edit(PLAIN, old, new)) == (good, good)


@pytest.mark.parametrize(
    ("old", "new", "good"),
    [
        ("betting: odds", "Betting: Odds", True),
        ("bet_payouts", "bet-payouts", True),
        ("black 6", "Black6", True),
        ("black 6", "purple 6", False),
        ("black 6", "black 10", False),
        ("betting: odds", "betting:", False),
    ],
)
def test_the_schema_and_the_loader_agree_on_a_rule_set(path, old, new, good):
    assert verdicts(path, edit(RULES, old, new), RulesFile, load_rules) == (good, good)
