"""`bot:FILE.py:Class`, in a simulation and at a table."""

import asyncio
import json
import subprocess
import sys

import pytest

from tests.files.kit import write
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.seating import entry_for, seat_players

BOTS = """
import pathlib, random, sys
from wildride_tui.api import PlayCard

pathlib.Path(__file__).with_name("ran").touch()
print("loading")

class Dicey:
    def __init__(self, rng):
        self.rng, self.asked = rng, 0

    def choose(self, view, decision):
        self.asked += 1
        print(type(decision).__name__, self.asked)
        return self.rng.choice([random.choice(decision.options), decision.options[0]])

class First:
    def choose(self, view, decision):
        return decision.options[0]

class Illegal(First):
    def choose(self, view, decision):
        return "purple" if isinstance(decision, PlayCard) else decision.options[0]

class Raises:
    def choose(self, view, decision):
        return {}["red"]

class Exits:
    def choose(self, view, decision):
        sys.exit("\\x1b[2Jbye")

class Needy(First):
    def __init__(self, depth): ...

class Thrifty(Dicey):
    limits_cars = True

def helper(): ...
"""
NOSY = """
import sys
sys.stdin.readline()

class Nosy:
    def __init__(self):
        sys.stdin.read()

    def choose(self, view, decision):
        return input()
"""
PICKY = """
import importlib, pathlib
import helper

class Picky:
    def choose(self, view, decision):
        mine = pathlib.Path(__file__).parent.name
        assert helper.weights.FOLDER == importlib.import_module("late").FOLDER == mine
        assert importlib.import_module("tables.weights") is helper.weights
        return decision.options[0]
"""


@pytest.fixture(autouse=True)
def bots(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    return write(tmp_path / "My Bots.py", BOTS)


def simulate(wildride, name, *more):
    players = f"bot:random,bot:My Bots.py:{name}"
    status, out, err = wildride("simulate", "--players", players, "--seed", 1, "--json", *more)
    assert status == 0, err
    return json.loads(out) | {"seconds": 0}, err


def test_a_bot_gives_the_same_results_on_one_core_or_several(wildride):
    one, two = (simulate(wildride, "Dicey", "--games", 6, "--jobs", jobs)[0] for jobs in (1, 2))
    assert one == two
    assert one["players"] == ["Random", "Dicey"] and "mistakes" not in one
    low, high = one["win_ranges"][1]
    assert low <= one["wins"][1] / 6 <= high


def test_a_bot_lives_for_one_whole_game_and_is_asked_only_what_it_knows(wildride):
    err = simulate(wildride, "Dicey", "--games", 2, "--jobs", 1, "--auction", "one-pass")[1]
    asked = [int(line.split()[1]) for line in err.splitlines() if line != "loading"]
    assert asked.count(1) == 2 and max(asked) > 10
    assert "LimitCars" not in err


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Illegal", "Illegal (seat 1), at PlayCard, answered 'purple'"),
        ("Raises", "Raises (seat 1), at Bid, raised KeyError: 'red' (My Bots.py, line 27)"),
        ("Exits", "raised SystemExit: \\x1b[2Jbye"),
    ],
)
def test_a_mistake_is_named_and_the_games_go_on(wildride, name, said):
    figures, err = simulate(wildride, name, "--games", 2, "--jobs", 2)
    assert figures["games"] == 2 and figures["mistakes"][0] == 0
    assert f"failed {figures['mistakes'][1]} decisions" in err and said in err


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("gone.py:Bot", "no such file"),
        ("My Bots.py", "Say which bot"),
        ("My Bots.py:Frist", "Did you mean 'First'"),
        ("My Bots.py:helper", "not a class with a method `choose`"),
        ("My Bots.py:Needy", "no arguments, or with `rng` alone"),
        ("broken.py:Bot", "SyntaxError"),
        ("empty.py", "has no bot"),
    ],
)
@pytest.mark.parametrize("command", [["play"], ["simulate", "--jobs", "2"]], ids=lambda c: c[0])
def test_a_bot_that_cannot_be_made_is_refused_with_the_cause(
    wildride, tmp_path, command, entry, said
):
    write(tmp_path / "broken.py", "class Bot(:")
    write(tmp_path / "empty.py", "from wildride_tui.api import Rookie")
    status, _, err = wildride(*command, "--players", f"bot:random,bot:{entry}")
    assert status == 1 and said in err


def test_a_bot_may_import_its_neighbours_and_be_named_like_a_library(wildride, tmp_path):
    write(tmp_path / "bots" / "my_weights.py", "PICK = 0")
    bot = "import json, my_weights\nclass Mine:\n def choose(s, v, d):\n"
    write(
        tmp_path / "bots" / "json.py", f"{bot}  return d.options[json.loads('0') + my_weights.PICK]"
    )
    out = wildride("simulate", "--players", "bots/json.py,bots/json.py", "--games", 1, "--json")[1]
    assert json.loads(out)["players"] == ["Mine 1", "Mine 2"] and "mistakes" not in out


def test_at_a_table_a_mistake_is_shown_and_the_game_is_finished(wildride, tables):
    wildride("play", "--players", "bot:random,bot:My Bots.py:Illegal", "--quick", "--seed", 1)
    table, warnings = tables(), []
    table.subscribe(lambda: warnings.append(table.warning))
    asyncio.run(table.play_bots())
    assert any("Illegal (seat 1), at PlayCard, answered 'purple'" in text for text in warnings)
    assert SavedTable.open(table.slot.path).results == table.results
    assert list(table.again().own_bots) == [1]


def test_a_save_opens_without_the_bot_and_never_runs_it(wildride, tables, bots, tmp_path):
    out = wildride("play", "--players", "bot:random,bot:My Bots.py:First", "--quick")[1]
    assert f"--bot '{bots}:First'" in out
    table = tables()
    table.changed()
    # A copy that was never loaded, where a careless reader of the save would look for it.
    trap = write(tmp_path / "trap" / "trap.py", BOTS)
    save = table.slot.path.read_text().replace("My Bots.py", str(trap))
    path = write(trap.with_name("game.json"), save)

    assert "the pro plays for First" in wildride("resume", path)[2]
    asyncio.run(tables().play_bots())
    assert '"end"' in wildride("replay", "--json", path)[1]
    assert not trap.with_name("ran").exists()


def test_resume_seats_the_bot_again_when_it_is_named(wildride, tables):
    wildride("play", "--players", "Ann,bot:My Bots.py:First")
    tables().changed()
    assert wildride("resume", "--bot", "My Bots.py:First")[2] == ""
    assert list(tables().own_bots) == [1]
    assert "Dicey has no seat" in wildride("resume", "--bot", "My Bots.py:Dicey")[2]


def test_a_guest_or_a_settings_file_cannot_seat_one(wildride, tables, bots):
    with pytest.raises(WildRideError, match="only by --players"):
        seat_players(["Ann", f"bot:{bots}:First"])
    assert not bots.with_name("ran").exists()
    wildride("play", "--players", "Ann,bot:My Bots.py:First")
    assert entry_for(tables().players[1]) == "bot:pro"


def test_a_bot_that_knows_the_one_pass_auction_is_asked_for_its_limit(wildride):
    err = simulate(wildride, "Thrifty", "--games", 1, "--auction", "one-pass")[1]
    assert "LimitCars" in err


def command(*words, **options):
    return subprocess.run(
        [sys.executable, "-m", "wildride_tui", *words],
        capture_output=True,
        text=True,
        timeout=60,
        **options,
    )


def test_a_bot_cannot_take_the_players_lines(tmp_path):
    bot = write(tmp_path / "nosy.py", NOSY)
    done = command("play", "--plain", "--players", f"Ann,bot:{bot}", input="pass\npass\n")
    assert "Lot 3 of 6" in done.stdout and "raised EOFError" in done.stdout


def test_in_a_simulation_a_bot_has_the_keyboard_for_its_debugger(tmp_path):
    bot = write(tmp_path / "bot.py", PICKY.replace("import helper", "breakpoint()"))
    done = command("simulate", "--players", f"{bot},random", "--games", "1", input="p 6 * 7\n")
    assert "(Pdb) 42" in done.stderr


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_two_versions_of_a_bot_each_get_the_files_beside_them(tmp_path, jobs):
    for folder in (tmp_path, tmp_path / "old"):
        write(folder / "bot.py", PICKY)
        write(folder / "helper.py", "from tables import weights")
        write(folder / "tables" / "weights.py", f"FOLDER = {folder.name!r}")
        write(folder / "late.py", f"FOLDER = {folder.name!r}")
    words = "--players", "old/bot.py,bot.py", "--games", "2", "--jobs", jobs, "--json"
    done = command("simulate", *words, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert "mistakes" not in json.loads(done.stdout)


def test_what_a_bot_writes_by_any_means_stays_out_of_the_results(tmp_path):
    loud = (
        "import os\nclass Loud:\n def choose(s, v, d):\n  os.write(1, b'!')\n  return d.options[0]"
    )
    players = f"{write(tmp_path / 'loud.py', loud)},random"
    done = command("simulate", "--players", players, "--games", "2", "--json")
    assert json.loads(done.stdout)["games"] == 2 and "!" in done.stderr
