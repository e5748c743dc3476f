"""The streak, and its file."""

import json
import shutil
from datetime import date, timedelta
from functools import partial

import pytest

from tests.files.kit import SAMPLES, write
from wildride_tui.puzzles.streak import Streak, StreakKeeper, streak_path

DAY = date(2027, 2, 28)


def solve(streak, first_try=True, day=None):
    return streak.with_solved(first_try=first_try, day=day)


def test_a_streak_of_format_1_is_still_read(home):
    home.mkdir()
    shutil.copy(SAMPLES / "puzzles-1.json", streak_path())
    streak = StreakKeeper(streak_path()).streak
    assert (streak.grade, streak.solved, streak.run, streak.best_run) == ("hard", 41, 3, 12)
    assert (streak.last_day, streak.days_on(DAY), streak.best_days) == (DAY, 5, 9)


def test_a_wrong_try_ends_the_run_but_the_best_is_remembered():
    streak = solve(solve(solve(Streak())).broken(), first_try=False)
    assert (streak.solved, streak.run, streak.best_run) == (3, 0, 2)


def test_a_missed_day_ends_the_days_and_a_day_counts_once():
    streak = solve(solve(Streak(), day=DAY), day=DAY + timedelta(1))
    assert solve(streak, day=DAY + timedelta(1)) == streak
    assert [streak.days_on(DAY + timedelta(n)) for n in (1, 2, 3)] == [2, 2, 0]
    later = solve(streak, day=DAY + timedelta(3))
    assert (later.days, later.best_days) == (1, 2)


def test_two_windows_both_count():
    keepers = [StreakKeeper(streak_path()) for _ in range(2)]
    for keeper in keepers:
        keeper.change(solve)
    assert StreakKeeper(streak_path()).streak.solved == 2


def test_a_damaged_file_is_named_and_kept():
    keeper = StreakKeeper(write(streak_path(), '{"format": 1, "run'))
    assert "EOF while parsing" in keeper.notice
    keeper.change(solve)
    assert streak_path().with_name("puzzles.json.old").read_text() == '{"format": 1, "run'
    assert StreakKeeper(streak_path()).streak.run == 1


def test_a_streak_that_cannot_be_saved_says_so_and_goes_on(tmp_path):
    keeper = StreakKeeper(write(tmp_path / "file", "") / "puzzles.json")
    for _ in range(2):
        keeper.change(solve)
    assert "not saved" in keeper.notice and keeper.streak.run == 2


@pytest.mark.parametrize("jump", [365, -365, 3])
def test_a_solve_under_a_wrong_date_neither_solves_real_days_nor_ends_their_spell(jump):
    keeper = StreakKeeper(streak_path())
    for offset in (-1, 0, jump, jump + 1):
        keeper.change(partial(solve, day=DAY + timedelta(offset)))
    streak, tomorrow = StreakKeeper(streak_path()).streak, DAY + timedelta(1)
    assert streak.has_solved(DAY) and not streak.has_solved(tomorrow)
    assert solve(streak, day=tomorrow).days_on(tomorrow) == 3


def test_a_solve_that_could_not_be_saved_is_written_with_the_next(home):
    write(home, "A file in the folder's place.")
    StreakKeeper(streak_path()).change(solve)
    home.unlink()
    StreakKeeper(streak_path()).change(solve)
    assert json.loads(streak_path().read_text())["solved"] == 2
