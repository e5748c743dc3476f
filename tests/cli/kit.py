"""Fixtures that run the command in this process."""

import sys

import pytest

from wildride_tui.cli import main


@pytest.fixture
def wildride(monkeypatch, capsys, tmp_path):
    """Runs the command in a scratch folder, for its status, its output and its errors."""

    def run(*words):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["wildride", *map(str, words)])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def opened(monkeypatch):
    """In place of the screen: each first page, the settings overruled, and the notice."""
    runs = []
    monkeypatch.setattr("wildride_tui.cli.screen.require_terminal", lambda: None)
    monkeypatch.setattr(
        "wildride_tui.ui.kit.terminal.run_here",
        lambda page, features, flags, notice: runs.append((page, flags, notice)),
    )
    return runs


@pytest.fixture
def tables(monkeypatch, opened):
    """Gives the table that the last command opened."""
    found = []
    monkeypatch.setattr("wildride_tui.ui.race.hot_seat.hot_seat_page", found.append)

    def last():
        opened[-1][0]()
        return found[-1]

    return last
