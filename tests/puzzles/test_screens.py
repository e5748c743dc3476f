"""Solving puzzles with real keys and taps, and the command."""

import threading
from datetime import date

import pytest
from typer.testing import CliRunner

from tests.files.kit import write
from tests.puzzles.kit import puzzle
from tests.ui.keyboard import opened
from wildride_tui.cli.commands import app
from wildride_tui.demos.library import user_demos
from wildride_tui.demos.loading import load_demo
from wildride_tui.demos.scene_run import SceneRun
from wildride_tui.files.boards.library import TEMPLATE
from wildride_tui.files.folders import user_boards_folder
from wildride_tui.puzzles import supply
from wildride_tui.puzzles.grades import Grade
from wildride_tui.puzzles.pages import menu, searching
from wildride_tui.puzzles.pages.menu import PuzzleMenu
from wildride_tui.puzzles.pages.playlist import puzzle_page
from wildride_tui.puzzles.streak import StreakKeeper, streak_path
from wildride_tui.puzzles.supply import Order
from wildride_tui.rules.errors import WildRideError

MONDAY = date(2027, 1, 4)


@pytest.fixture(autouse=True)
def searches(monkeypatch):
    """Every search finds the same puzzle. Gives the thread that each ran on."""
    threads = []

    def make_puzzle(order):
        threads.append(threading.current_thread())
        return puzzle()._replace(order=order)

    monkeypatch.setattr(searching, "search", lambda order: make_puzzle(order)[1:3])
    monkeypatch.setattr(menu, "today", lambda: MONDAY)
    return threads


def solving(**how):
    return opened(lambda: puzzle_page(puzzle(), StreakKeeper(streak_path())), **how)


def stored():
    return StreakKeeper(streak_path()).streak


async def solve(keyboard):
    await keyboard.until(lambda: keyboard.source and keyboard.chooser)
    script = SceneRun(keyboard.source.run.scene).race.answers
    while keyboard.chooser:
        keyboard.chooser.highlight(script[keyboard.source.run.race.now].choice)
        await keyboard.press("enter")


async def test_solving_one_lengthens_the_streak_and_enter_brings_the_next():
    async with solving(size=(40, 22)) as keyboard:
        await solve(keyboard)
        assert "That's it" in keyboard.text and "streak 1" in keyboard.text
        await keyboard.click("next")
        await solve(keyboard)
        assert keyboard.source.playlist.puzzle.order.seed == 2
        await keyboard.press("r")
        await solve(keyboard)
    assert (stored().run, stored().solved) == (2, 2)


async def test_the_defaults_fail_with_a_reason_and_that_ends_the_streak():
    StreakKeeper(streak_path()).change(lambda streak: streak.with_solved(first_try=True))
    async with solving() as keyboard:
        assert keyboard.chooser.cursor == 0
        await keyboard.press("d")
        assert "Not quite" in keyboard.text and "streak 0" in keyboard.text
        right = (
            str(keyboard.source.run.race.answers[0].choice.card)
            == keyboard.source.entry.moves[0].play
        )
        assert (
            "card is right" in keyboard.source.playlist.after_a_miss(keyboard.source.run)
        ) == right
        await keyboard.press("enter")
        await solve(keyboard)
    assert (stored().run, stored().best_run, stored().solved) == (0, 1, 2)


async def test_a_puzzle_whose_answer_was_shown_does_not_count():
    async with solving() as keyboard:
        await keyboard.press("a", "r")
        await solve(keyboard)
    assert stored().solved == 0


async def test_a_puzzle_is_kept_as_one_of_your_demos():
    async with solving() as keyboard:
        await keyboard.take("keep as a file")
        assert "wildride demo puzzle-1" in keyboard.text
    assert load_demo(user_demos()[0]).scenes[0].entry == puzzle().file.scenes[0]


async def test_todays_puzzle_counts_a_day_and_leads_back_to_the_menu():
    async with opened(PuzzleMenu) as keyboard:
        await keyboard.click("Today's")
        await solve(keyboard)
        await keyboard.press("enter")
        assert "solved" in keyboard.text and "1 day in a row" in keyboard.text


async def test_a_guest_touches_none_of_the_hosts_files_and_never_holds_up_the_loop(home, searches):
    mine = write(user_boards_folder() / "private.yaml", TEMPLATE.read_text("utf-8"))
    async with opened(lambda: PuzzleMenu(may_save=False)) as keyboard:
        assert "private" not in keyboard.page.boards
        await keyboard.press("3", "right", "2", "enter")
        await solve(keyboard)
        await keyboard.take("keep as a file")
        assert "streak 1" in keyboard.text and "--grade medium --seed" in keyboard.text
    assert [path for path in home.rglob("*") if path.is_file()] == [mine]
    assert searches and threading.main_thread() not in searches


async def test_a_search_that_finds_nothing_says_so(monkeypatch):
    def nothing(order):
        raise WildRideError("No puzzle turned up.")

    monkeypatch.setattr(searching, "search", nothing)
    async with solving() as keyboard:
        for _ in range(2):
            await keyboard.press("n")
            await keyboard.until(lambda: "No puzzle turned up" in keyboard.text)


def run(*arguments):
    return CliRunner().invoke(app, ["puzzle", *arguments], catch_exceptions=False).stdout


def test_the_command_saves_and_prints_the_puzzle_of_a_seed(tmp_path):
    text = run("--seed", "1", "--save", str(tmp_path / "p.yaml"), "--print")
    (scene,) = load_demo(tmp_path / "p.yaml").scenes
    assert scene.entry == puzzle(Grade.MEDIUM).file.scenes[0]
    assert scene.entry.task in " ".join(text.split())


def test_the_daily_puzzle_takes_no_seed():
    with pytest.raises(WildRideError, match="the same for all"):
        run("--daily", "--seed", "1")


async def test_a_second_hint_names_the_card_and_the_solve_then_adds_nothing_to_the_streak():
    async with solving() as keyboard:
        await keyboard.press("h")
        assert "Play card" not in keyboard.text
        await keyboard.press("h")
        cards = list(map(str, keyboard.chooser.cards))
        assert f"Play card {cards.index(keyboard.source.entry.moves[0].play) + 1}" in keyboard.text
        await solve(keyboard)
    assert (stored().run, stored().solved) == (0, 1)


async def test_the_days_puzzle_does_not_count_when_opened_again_after_its_answer_was_shown():
    daily = puzzle()._replace(order=Order.daily(MONDAY))
    async with opened(lambda: puzzle_page(daily, StreakKeeper(streak_path()))) as keyboard:
        await keyboard.press("a")
    async with opened(lambda: puzzle_page(daily, StreakKeeper(streak_path()))) as keyboard:
        await solve(keyboard)
    assert (stored().solved, stored().days) == (0, 0)


async def test_the_hints_for_the_days_puzzle_are_remembered_when_it_is_opened_again():
    daily = puzzle()._replace(order=Order.daily(MONDAY))
    async with opened(lambda: puzzle_page(daily, StreakKeeper(streak_path()))) as keyboard:
        await keyboard.press("h", "h")
    async with opened(lambda: puzzle_page(daily, StreakKeeper(streak_path()))) as keyboard:
        await solve(keyboard)
    assert (stored().run, stored().days) == (0, 1)


def test_saving_the_days_puzzle_with_its_answer_counts_as_help(tmp_path, monkeypatch):
    monkeypatch.setattr(supply, "today", lambda: MONDAY)
    monkeypatch.setattr(supply, "make_puzzle", lambda order: puzzle())
    run("--daily", "--save", str(tmp_path / "p.yaml"))
    assert stored().missed_day == MONDAY
