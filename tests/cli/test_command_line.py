"""The command as a shell sees it."""

import subprocess
import sys

import pytest

from wildride_tui import __version__

TWO = ["--players", "Ann,Ben"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["play", *TWO, "--board", "aloha-snads"], "aloha-sands"),
        (["play", "--board", "nowhere"], "no board"),
        (["play", *TWO, "--board", "."], "directory"),
        (["play", "--players", "Ann"], "2 to 6"),
        (["play", "--players", "A,B,C,D,E,F,G"], "2 to 6"),
        (["play", "--players", "Ann,ann"], "Two players"),
        (["play", "--players", "Ann,"], "2 to 6"),
        (["play", "--players", "Ann,B\x07en"], "cannot be printed"),
        (["play", "--players", "Ann,B\udcffen"], "cannot be printed"),
        (["play", "--players", "Ann,bot:ace"], "bot:rookie"),
        (["play", *TWO, "--rules", "missing.yaml"], "missing.yaml"),
        (["play", *TWO, "--save", "taken.json"], "already exists"),
        (["play", *TWO, "--free-undo"], "open hands"),
        (["resume"], "no unfinished game"),
        (["resume", "missing.json"], "missing.json"),
        (["resume", "."], "directory"),
        (["replay", "taken.json"], "taken.json"),
    ],
    ids=lambda value: ascii(" ".join(value)) if isinstance(value, list) else "",
)
def test_a_mistake_gets_one_line_that_names_it(wildride, tmp_path, home, words, cause):
    (tmp_path / "taken.json").write_bytes(b"\xff precious")
    status, out, err = wildride(*words)
    assert (status, out) == (1, "")
    assert cause in err
    assert err.removesuffix("\n").isprintable()
    assert (tmp_path / "taken.json").read_bytes() == b"\xff precious"
    assert not list(home.rglob("*.json"))


def test_a_wrong_option_lists_the_right_ones(wildride):
    status, _, err = wildride("play", "--speed", "ludicrous")
    assert status == 2
    assert "instant" in err


def test_help_names_the_commands_and_their_options(wildride):
    status, out, _ = wildride("--help")
    assert status == 0
    assert all(word in out for word in ("play", "resume", "replay", "simulate", "board"))
    assert "--players" in wildride("play", "-h")[1]


def test_the_package_runs_as_a_module_and_loads_nothing_heavy_for_its_version():
    command = [sys.executable, "-X", "importtime", "-m", "wildride_tui", "--version"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=30, check=True)
    assert done.stdout == f"wildride {__version__}\n"
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"textual", "yaml", "asyncssh"}


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("res", "resume"), ("play --play", "--players"), ("play --speed ins", "instant")],
)
def test_the_shell_completes(wildride, monkeypatch, typed, offered):
    monkeypatch.setenv("_WILDRIDE_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"wildride {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert wildride()[:2] == (0, f"{offered}\n")


def test_a_python_with_no_sqlite_plays_to_the_results_and_says_what_it_lacks():
    code = "import sys; sys.modules['_sqlite3'] = None; from wildride_tui.cli import main; main()"
    command = [sys.executable, "-c", code, "play", "--plain", "--players", "Ann,bot:random"]
    done = subprocess.run(command, input="\n" * 500, capture_output=True, text=True, check=False)
    assert "Final results" in done.stdout
    assert done.stderr == "Cannot go on: this Python has no module _sqlite3.\n"
