"""Nothing is misread in silence, and a message names the cause."""

import json
import re
import sys

import pytest
import yaml

from tests.files.kit import RULES, SAMPLES, edit, faults_of, straight_board, write
from wildride_tui.demos.format import DemoFile
from wildride_tui.demos.loading import load_demo
from wildride_tui.files.boards.library import read_board, yaml_files
from wildride_tui.files.doubts import gathering_doubts
from wildride_tui.files.folders import shipped_folder
from wildride_tui.files.reading.yaml_file import read_yaml
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.files.saves.store import read_save
from wildride_tui.files.settings.store import load_settings
from wildride_tui.rules.errors import WildRideError
from wildride_tui.scoresheet.scoring import read_sheet

PLAIN = straight_board("name: run, straight: 9")
DEMO = (SAMPLES / "demo-1.yaml").read_text("utf-8")
CARDS = ["black 6, blue 4, green 2", "red 6, wild 2", "blue 5"] * 2


def with_deck(deck):
    return re.sub(r"(?m)^deck:.*\n(?: .*\n)+", lambda _: f"deck: {deck}\n", RULES)


def doubts_of(path, content, read=read_board):
    with gathering_doubts() as doubts:
        read(write(path, content))
    return list(map(str, doubts))


@pytest.mark.parametrize("gap", ["\n  ", ""])
def test_cards_a_line_each_in_brackets_are_not_split_in_silence(path, gap):
    deck = "[" + gap + ",\n  ".join(CARDS) + f",{gap} ]"
    (fault,) = faults_of(path, with_deck(deck), load_rules)
    assert "'black 6, blue 4, green 2' is 3 cards" in str(fault) and "quotes" in fault.fix


def test_quoted_cards_in_brackets_are_read_as_written(path):
    deck = "[\n  " + ",\n  ".join(f'"{card}"' if "," in card else card for card in CARDS) + "]"
    assert not doubts_of(path, with_deck(deck), load_rules)
    assert list(load_rules(path).deck) == CARDS


def test_a_hand_that_could_be_one_card_or_two_opens_as_ever_with_a_warning(path):
    demo = edit(DEMO, '["blue 2, red 4", "blue 2, red 3"]', "[blue 2, red 4]")
    assert "2 cards of one line each" in doubts_of(path, demo, read_demo_file)[0]


def read_demo_file(path):
    return read_yaml(path, DemoFile, lambda file: file)


@pytest.mark.parametrize(
    ("line", "left_out"),
    [
        ("name: Track #2", "'#2'"),
        ("name: Łódka # 2", "'# 2'"),
        ("name: T\nabout: #1 for speed", "'#1 for speed'"),
        ("name: &Co Track", "'&Co'"),
    ],
)
def test_text_that_yaml_cuts_short_draws_a_warning(path, line, left_out):
    (doubt,) = doubts_of(path, edit(PLAIN, "name: Test", line))
    assert f"{left_out} is left out" in doubt


@pytest.mark.parametrize("line", ["name: Test  # mine", "name: 'Track #2'", "name: Track#2"])
def test_a_real_comment_draws_none(path, line):
    assert not doubts_of(path, edit(PLAIN, "name: Test", line))


def test_a_name_that_is_all_comment_is_explained(path):
    faults = faults_of(path, edit(PLAIN, "name: Test", "name: #1"))
    assert "'#' began a comment" in " ".join(map(str, faults))


@pytest.mark.parametrize(
    ("name", "encoding", "read"),
    [("Łódka Dvořák", "cp1250", "£ódka"), ("Трасса", "cp1251", "Òðàññà")],
)
def test_a_guessed_encoding_is_named_with_what_it_gave(path, name, encoding, read):
    (doubt,) = doubts_of(path, edit(PLAIN, "Test", name).encode(encoding))
    assert re.search(f":2: .*Windows-1252.*'{read}'", doubt)


def test_the_games_own_files_are_read_without_the_detector(monkeypatch):
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    assert read_board(SAMPLES / "board-1.yaml").file.name == "Côte d'Essai"
    assert read_save(SAMPLES / "save-1-finished.json").finished


def test_no_shipped_file_draws_a_warning():
    with gathering_doubts() as doubts:
        load_rules()
        for board in yaml_files(shipped_folder()):
            read_board(board)
        for demo in yaml_files(shipped_folder() / "demos"):
            read_demo_file(demo)
    assert doubts == []


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        (straight_board("bend: left, spaces: 1, 2, 3"), "needs brackets", 6),
        (straight_board("spaces: 1, 2, 3, bend: left"), "needs brackets", 6),
        (edit(PLAIN, "{name: run, straight: 9}", "bend: left\n    spaces: 1, 2, 3"), "brackets", 7),
        (edit(PLAIN, "grid: [", "grid: ", "1]", "1"), "[a, b, c]", 3),
        (straight_board("straight: 3, lanes: left, middle"), "needs brackets", 6),
        (straight_board("straight: 3, lanes: [left, center]"), "Did you mean 'middle'", 6),
        (edit(PLAIN, "start middle 2", "start Centre 2"), "Did you mean 'middle'", 3),
        (edit(PLAIN, "start left 2", "“start left 2”"), "'“start left 2”' is not", 3),
        (edit(PLAIN, "Test", "“Test: the first”"), "mapping values are not allowed", 2),
        (PLAIN + "loop: ‘no’\n", "true or false, not '‘no’'", 9),
        (PLAIN.replace("  - ", "  – "), "mapping values are not allowed", 5),
        (edit(PLAIN, "- {name: run", "• {name: run"), "expected '-'", 6),
        (PLAIN + "bet_lines:\n  — run 3\n  — run 6\n", "no piece called '— run 3", 9),
        (edit(PLAIN, "- {name: run", "-{name: run"), "expected '-'", 6),
        (
            edit(PLAIN, "name: Test", "name：Test"),
            "':', while scanning a simple key from line 2",
            3,
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_slip_of_typing_gets_its_line_and_cause(path, text, cause, line):
    assert any(cause in str(fault) and fault.line == line for fault in faults_of(path, text))


@pytest.mark.parametrize("read", [read_board, load_rules, load_demo, read_save, read_sheet])
def test_a_file_of_another_kind_is_refused(read):
    samples = {
        read_board: "board-1.yaml",
        load_rules: "rules-1.yaml",
        load_demo: "demo-1.yaml",
        read_save: "save-1-finished.json",
        read_sheet: "sheet-1.yaml",
        None: "settings-1.json",
    }
    del samples[read]
    for sample in samples.values():
        with pytest.raises(WildRideError, match=r"is missing|not a key here|not a save"):
            read(SAMPLES / sample)


def test_json_is_read_with_its_tabs_and_escaped_emoji(path):
    board = yaml.safe_load(PLAIN) | {"name": "Go \U0001f3c1", "about": r"\ud83d\ude00"}
    file = read_board(write(path, json.dumps(board, indent="\t"))).file
    assert (file.name, file.about) == (board["name"], board["about"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "speed": "fast",\n}', "trailing comma at line 2"),
        ('{"format": 1, // mine\n"speed": "fast"}', "key must be a string at line 1"),
        ('{"format": 1, "speed": “fast”}', "expected value at line 1"),
        ('{"format": 1, "speed": "fats"}', "'speed' cannot be 'fats'"),
    ],
)
def test_settings_edited_by_hand_are_refused_with_the_cause(home, text, cause):
    write(home / "settings.json", text)
    assert cause in load_settings()[1]


def test_a_colon_without_its_space_and_a_missing_format_get_the_exact_fix(path):
    sheet = "players: [{name: Ann, cars: {red:4}}, {name: Ben}]\nplaces: [red]\n"
    fixes = [fault.fix for fault in faults_of(path, sheet, read_sheet)]
    assert {"Put a space after the colon.", "Add 'format: 1'."} <= set(fixes)
