"""Who is who, and which game came first."""

import os
import shutil
from itertools import permutations

import pytest

from tests.records.kit import finished, game_of, games_by_name, rebuilt, result, saved
from tests.ui.keyboard import opened
from wildride_tui.files.folders import saves_folder
from wildride_tui.files.saves.store import SaveSlot
from wildride_tui.records import adding
from wildride_tui.records.book import RecordBook
from wildride_tui.ui.menus.setup import SetupPage

YEAR = 365 * 24 * 3600


@pytest.mark.parametrize("other", ["O’Neil", "O'NEİL", "o`neil", "O'Ne\u200cil"])
def test_a_name_is_one_record_whatever_the_keyboard_does_to_it(book, other):
    book.add_result(game_of(1, "O'Neil", "Zoe"))
    book.add_result(game_of(2, other, "Zoë"))
    assert games_by_name(book) == {"O'Neil": 2, "Zoe": 1, "Zoë": 1}


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_two_who_have_shared_a_table_stay_apart_whatever_the_order_of_the_games(book, order):
    tables = [("O'Neil", "Ann"), ("O’Neil", "Ann"), ("O'Neil", "O’Neil")]
    for number, table in enumerate(order):
        book.add_result(game_of(number, *tables[table]))
    assert games_by_name(book) == {"O'Neil": 2, "O’Neil": 2, "Ann": 2}
    assert book.standings() == rebuilt(book).standings()


def test_a_save_may_seat_both_spellings(book):
    book.add_game(finished("O'Neil,O’Neil"))
    assert games_by_name(book) == {"O'Neil": 1, "O’Neil": 1}


async def test_the_set_up_screen_refuses_two_names_that_are_the_same():
    async with opened(SetupPage, last_players=("O'Neil", "O’Neil")) as keyboard:
        await keyboard.press("enter")
        assert "Two players are called" in keyboard.page.problem


def test_guests_of_one_name_are_numbered_and_none_can_pass_for_another(book):
    for number, name in enumerate(["Ann (2)", "Ann", "ANN", "Ann (3)"]):
        book.add_result(game_of(number, name, "Ben", owners=[str(number), "Ben's key"]))
    assert set(games_by_name(book)) == {"Ann (2)", "Ann", "ANN (3)", "Ann (3) (2)", "Ben"}


def copied_backwards(source, target):
    """As cp leaves them, with file times that say nothing of the order of play."""
    target.mkdir(parents=True)
    for age, path in enumerate(sorted(source.iterdir(), key=lambda path: path.stat().st_mtime)):
        os.utime(shutil.copy(path, target / f"{9 - age}.json"), (1e9 - age,) * 2)


def test_games_are_rated_in_the_order_of_play_and_not_of_arrival(book, tmp_path):
    games = [result(1, "Ann", "Ben"), result(2, "Ben", "Cy"), result(3, "Cy", "Ann")]
    backwards = RecordBook(tmp_path / "backwards")
    for early, late in zip(games, reversed(games), strict=True):
        book.add_result(early)
        backwards.add_result(late)
    assert backwards.standings() == book.standings()


def test_the_games_of_one_date_keep_their_order_when_the_results_are_copied(book, tmp_path):
    games = [result(number, "Ann", "Ben").model_copy(update={"played": 9}) for number in range(5)]
    for game in games:
        book.add_result(game)
    copied_backwards(book.results.folder, tmp_path / "copy" / "results")
    listed = RecordBook(tmp_path / "copy").games()
    assert [game.id for game in reversed(listed)] == [game.id for game in games]


def test_the_order_of_play_outlives_a_copy_of_the_saves(book, tmp_path):
    for seed in (1, 2, 3):
        saved(finished(seed=seed))
    copied_backwards(saves_folder(), tmp_path / "copy" / "saves")
    assert RecordBook(tmp_path / "copy", tmp_path / "copy" / "saves").games() == book.games()


def test_a_save_that_does_not_say_when_it_ended_goes_by_the_date_in_its_name(book):
    for name, players in (("2025-03-14-200000", "Ben,Cy"), ("2025-03-13-200000", "Ann,Cy")):
        save = finished(players).to_save().model_copy(update={"ended": None})
        SaveSlot(saves_folder() / f"{name}.json").write(save)
    later, earlier = book.games()
    assert later.seats[0].name == "Ben" and later.played - earlier.played == 24 * 3600


def test_a_game_follows_one_that_was_played_while_the_clock_was_a_year_ahead(book, monkeypatch):
    for now, name in ((2 * YEAR, "Ann"), (YEAR, "Ben")):
        monkeypatch.setattr(adding, "time", lambda now=now: now)
        book.add_result(result(now, name, "Cy"))
    assert [game.seats[0].name for game in rebuilt(book).games()] == ["Ben", "Ann"]
