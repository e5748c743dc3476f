"""Every store and file that a release wrote opens whole."""

import pytest

from tests.files.kit import SAMPLES, write
from tests.records.kit import games_by_name, rebuilt
from wildride_tui.files.folders import saves_folder
from wildride_tui.records.game_record import digest


def place(sample, path):
    write(path, (SAMPLES / sample).read_bytes())


@pytest.mark.parametrize("sample", ["records-1.sqlite3", "records-2.sqlite3"])
def test_a_store_holds_the_same_records_and_knows_its_game(book, sample):
    place(sample, book.path)
    place("save-1-finished.json", saves_folder() / "old.json")
    assert [(each.name, each.games, each.wins, each.rating) for each in book.standings()] == [
        ("Ann", 2, 1, 1615),
        ("小明", 1, 1, 1615),
        ("Ben", 2, 1, 1529),
        ("Rookie", 1, 0, 1529),
        ("Pro", 1, 0, 1357),
        ("Zoë", 1, 0, 1357),
    ]
    assert not book.take_notice()


def test_the_games_of_a_store_of_version_1_outlive_a_rebuild_though_they_had_no_files(book):
    place("records-1.sqlite3", book.path)
    games = book.games()
    assert len(games) == 3 and rebuilt(book).games() == games


def test_a_store_of_version_1_joins_spellings_but_not_table_mates_or_guests(book):
    """The O'Neils shared a table, the D'Arcys did not, and the Anns had different keys."""
    place("records-1-namesakes.sqlite3", book.path)
    counted = {"O'Neil": 2, "O’Neil": 2, "D'Arcy": 2, "Ann": 1, "Ann (2)": 1}
    assert digest("second key") in book.owners()
    assert games_by_name(book) == games_by_name(rebuilt(book)) == counted


def test_a_result_file_of_format_1_is_taken_in(book, home):
    place("result-1.json", home / "results" / "old.json")
    counted = [(each.name, each.wins, each.best_total) for each in book.standings()]
    assert counted == [("Ann", 1, 20), ("Ben", 0, 15), ("Pro", 0, 10)]


def test_corrections_of_format_1_mean_the_same(book, home):
    place("records-1.sqlite3", book.path)
    place("corrections-1.json", home / "corrections.json")
    assert games_by_name(book) == {"Anne": 1, "Ben": 2, "Pro": 1, "小明": 1, "Rookie": 1}
