"""YAML as people really save it."""

import re
import tracemalloc
import unicodedata
from typing import Literal

import pytest
import yaml

from tests.files.kit import BOARD, ENCODINGS, RULES, SAMPLES, edit, faults_of, write
from wildride_tui.files.boards.library import read_board
from wildride_tui.files.reading.faults import MOST_FAULTS, Faults, Faulty
from wildride_tui.files.reading.model import Model
from wildride_tui.files.reading.yaml_file import LARGEST_YAML, read_yaml
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.cards import Car

SPELLINGS = ENCODINGS | {
    "quoted numbers": lambda text: re.sub(r"(?<=[:,\[] )(\d+)(?=[,\]}\n])", r'"\1"', text),
    "capital keys": lambda text: re.sub(r"\w+:", lambda key: key[0].upper(), text),
    "capital keywords": lambda text: re.sub(
        r"\b(true|odds|sand|water|palm|auto|wild|red|elephant)\b", lambda w: w[0].upper(), text
    ),
    "hyphens in keys": lambda text: text.replace("bet_", "bet-"),
    "yes for true": lambda text: text.replace("true", "Yes"),
    "separate accents": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "code fence": lambda text: f"```yaml\n{text}```\n",
    "document marks": lambda text: f"---\n{text}---\n",
    "block style": lambda text: yaml.safe_dump(yaml.safe_load(text)),
}


@pytest.mark.parametrize("form", SPELLINGS)
def test_a_board_and_a_rule_set_are_the_same_however_they_are_saved(path, form):
    board = read_board(write(path, SPELLINGS[form](BOARD)))
    assert board.file == read_board(SAMPLES / "board-1.yaml").file
    assert load_rules(write(path, SPELLINGS[form](RULES))) == load_rules(SAMPLES / "rules-1.yaml")


def test_a_board_is_the_same_without_the_fast_yaml_parser(monkeypatch):
    expected = read_board(SAMPLES / "board-1.yaml").file
    monkeypatch.delattr(yaml, "CSafeLoader", raising=False)
    assert read_board(SAMPLES / "board-1.yaml").file == expected


@pytest.mark.parametrize("name", ["1984", "No", "010", "1:30", "Трасса", "サバンナ", "a [b]c[/b]"])
def test_a_name_is_taken_as_it_is_written(path, name):
    assert read_board(write(path, edit(BOARD, "Côte d'Essai", name))).file.name == name


def test_a_piece_may_borrow_from_another(path):
    text = edit(
        BOARD,
        *("{name: mill,", "&turn {name: mill,"),
        *("{name: last bend, bend: right, spaces: [1, 2, 3]}", "{<<: *turn, name: last bend}"),
    )
    assert read_board(write(path, text)).file == read_board(SAMPLES / "board-1.yaml").file


def test_a_heading_with_nothing_under_it_is_an_empty_list(path):
    text = edit(BOARD, "  - {takeoff", "#  - {takeoff")
    assert read_board(write(path, text)).file.ramps == ()


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("bet_lines", "bet_line", 25, "Did you mean 'bet_lines'?"),
        ("stagger: [middle]", "stagger: [midle]", 10, "Did you mean 'middle'?"),
        ("heading: east", "Loop: false", 6, "'Loop' is repeated: it is also on line 5"),
        ("  - {name: bank", "\t- {name: bank", 15, "indented with a tab"),
        ("stretch: 1", "stretch:1", 14, "space after the colon"),
        ("speed: 4", "speed: fast", 28, "whole number, not 'fast'"),
        ("speed: 4", "speed: 10", 28, "at most 9"),
        (", speed: 4", "", 28, "'speed' is missing"),
        ("loop: true", "loop:", 5, "'loop' has no value"),
        (
            "woods left 1, bank]",
            "woods left 1, bank",
            27,
            "']', while parsing a flow sequence from line 25",
        ),
        ("A lap that", "A lap: that", 4, "mapping values are not allowed"),
        ("Côte", '"\\e[2J" #', 3, "'\\x1b[2J' holds a character that cannot be printed"),
        ("Côte", "\x1b[2J", 3, "cannot be printed"),
        ("Côte", "a\u202eb", 3, "cannot be printed"),
        ("Côte", "!!python/name:os.system", 3, "YAML tag"),
        ("Côte d'Essai", "*star", 3, "stands for nothing"),
        ("[8, 8]}", "[8, 8]}\n---\nname: Other", 46, "second document"),
        ("[16, 7]", "[nan, 7]", 42, "finite number"),
        ("[16, 7]", "[1e300, 7]", 42, "at most 2000"),
        ("format: 1", "format: 2\nweather: wet", 2, "newer version"),
    ],
)
def test_a_slip_is_reported_with_its_line_and_cause(path, old, new, line, words):
    fault = faults_of(path, edit(BOARD, old, new))[0]
    assert words in str(fault)
    assert fault.line == line
    assert str(fault).isprintable()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (b"just words", "should be keys with values"),
        (BOARD.encode("utf-16")[:-1], "cut short"),
        (b"\x89PNG\r\n\x1a\n\0\0\xff\xfe\xfd", "not UTF-8"),
    ],
    ids=["empty", "prose", "cut utf-16", "picture"],
)
def test_a_file_that_is_no_board_says_why(path, content, words):
    assert words in str(faults_of(path, content)[0])


LAUGHS = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
NESTED_ALIASES = "a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 2000))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("#" * (LARGEST_YAML + 1), "too large"),
        ("[" * 100_000, "nest"),
        (NESTED_ALIASES, "nested too deeply"),
        (LAUGHS, "holds too much"),
        ("&a [*a]", "stands for nothing"),
    ],
    ids=["size", "nesting", "nesting by alias", "aliases", "self-reference"],
)
def test_a_file_past_a_limit_is_refused_in_little_memory(path, content, words):
    tracemalloc.start()
    try:
        assert words in str(faults_of(path, content)[0])
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def test_a_flood_of_faults_is_cut_short(path):
    with pytest.raises(Faulty, match=f"Stopped after {MOST_FAULTS} faults"):
        read_board(write(path, BOARD + "".join(f"key{n}: 1\n" for n in range(5000))))


class Say(Model):
    say: str


class Move(Model):
    cars: dict[Car, int]
    pace: Literal["slow", "fast"] = "slow"


class Script(Model):
    steps: tuple[Say | Move, ...]


def test_any_model_can_be_read_and_checked(path):
    def check(script):
        faults = Faults()
        faults.add(("steps", 1, "cars", "red"), "Too far.")
        faults.raise_any()

    write(path, "steps:\n- Say: Hello\n- pace: FAST\n  cars:\n    Blue: 1\n    RED: '3'\n")
    steps = read_yaml(path, Script, lambda script: script.steps)
    assert steps == (Say(say="Hello"), Move(cars={Car.BLUE: 1, Car.RED: 3}, pace="fast"))
    with pytest.raises(Faulty, match=r"mine\.yaml:6: Too far\."):
        read_yaml(path, Script, check)
