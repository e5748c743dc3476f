"""Nothing is lost, and nothing is counted twice."""

import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from random import Random

import pytest

from tests.files.kit import SAMPLES, write
from tests.records.kit import by_name, finished, rebuilt, result, saved
from wildride_tui.files.folders import saves_folder
from wildride_tui.records import intake, tally
from wildride_tui.records.book import RecordBook
from wildride_tui.records.game_record import digest
from wildride_tui.records.store import open_store
from wildride_tui.rules.errors import WildRideError

KILLED_WHILE_WRITING = """
import os
from tests.records.kit import result
from wildride_tui.records.book import RecordBook
from wildride_tui.records.store import Store
put = Store.put
def die(store, record):
    store.db.execute("PRAGMA cache_size = 0")
    put(store, record)
    if record.played == 2:
        store.db.execute("INSERT INTO files VALUES (zeroblob(99999), '')")  # It spills to the file.
        os._exit(9)
Store.put = die
RecordBook.local().add_result(result(2, "Ann", "Cy"))
"""


def test_games_saved_by_the_first_release_are_taken_in_but_not_unfinished_or_damaged_ones(book):
    for name in ("save-1-finished.json", "save-1-unfinished.json"):
        write(saves_folder() / name, (SAMPLES / name).read_bytes())
    write(saves_folder() / "cut.json", (SAMPLES / "save-1-finished.json").read_bytes()[:900])
    assert {name: each.games for name, each in by_name(book).items()} == dict.fromkeys(
        ("Zoë", "小明", "Rookie"), 1
    )


def test_a_game_counts_once_however_often_it_is_copied_or_shown(book):
    table = finished()
    path = saved(table)
    first = book.add_game(table)
    shutil.copy(path, path.with_name("copy.json"))
    assert book.add_game(table) == first
    assert by_name(book)["Ann"].games == 1


def test_a_record_outlives_its_save(book):
    path = saved(table := finished())
    book.add_game(table)
    path.unlink()
    assert by_name(book)["Ann"].games == 1


def test_a_save_is_read_once_and_a_long_intake_can_stop_and_carry_on(book, monkeypatch):
    for seed in (1, 2):
        saved(finished(seed=seed))
    monkeypatch.setattr(intake, "BATCH", 1)
    assert {each.games for each in book.standings(lambda done, of: done < 1)} == {1}
    assert by_name(book)["Ann"].games == 2
    monkeypatch.setattr(intake, "read_save", None)
    assert by_name(book)["Ann"].games == 2


def test_games_that_end_at_once_are_all_counted(book):
    def end(number):
        return RecordBook.local().add_result(result(number % 12, "Ann", "Ben")).notice

    with ThreadPoolExecutor(6) as pool:
        assert not any(pool.map(end, range(18)))
    assert by_name(book)["Ann"].games == 12


def test_a_process_killed_in_the_middle_of_a_write_loses_nothing(book):
    book.add_result(result(1, "Ann", "Ben"))
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING], timeout=120).returncode == 9
    assert {name: each.games for name, each in by_name(book).items()} == {
        "Ann": 2,
        "Ben": 1,
        "Cy": 1,
    }
    assert not book.take_notice()


def drop_a_table(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("DROP TABLE races")


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_text("not a database, " * 50),
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        lambda path: path.write_bytes(path.read_bytes()[:8192].ljust(path.stat().st_size, b"\0")),
        drop_a_table,
    ],
)
def test_a_damaged_store_is_set_aside_with_a_notice_and_rebuilt(book, damage):
    saved(finished())
    book.add_result(result(1, "Ann", "Cy"))
    games = {name: each.games for name, each in by_name(book).items()}
    damage(book.path)
    damaged = book.path.read_bytes()
    assert {name: each.games for name, each in by_name(book).items()} == games
    (aside,) = book.path.parent.glob("records-damaged-*")
    assert aside.read_bytes() == damaged and aside.name in book.take_notice()


@pytest.mark.parametrize("sample", ["records-1.sqlite3", "records-2.sqlite3"])
def test_stray_bytes_in_the_store_never_stop_a_game_from_being_counted(tmp_path, sample):
    rng, sound = Random(1), (SAMPLES / sample).read_bytes()
    used = [at for at, byte in enumerate(sound) if byte and at > 100]
    for number in range(25):
        spoilt = bytearray(sound)
        for at in rng.sample(used, 3):
            spoilt[at] = rng.randrange(256)
        book = RecordBook(write(tmp_path / str(number) / "records.sqlite3", bytes(spoilt)).parent)
        assert book.add_result(result(9, "Dee", "Ann")).lines
        assert by_name(book)["Dee"].wins == 1


def test_a_newer_versions_store_is_left_as_it_is(book):
    with open_store(book.path) as store:
        store.db.execute("PRAGMA user_version = 3")
    before = book.path.read_bytes()
    assert "newer version" in book.add_game(finished()).notice
    with pytest.raises(WildRideError, match="upgrade"):
        book.standings()
    assert book.path.read_bytes() == before


def test_a_folder_that_cannot_be_written_is_a_notice_and_no_crash(tmp_path):
    book = RecordBook(write(tmp_path / "file", "") / "records")
    assert "not a folder" in book.add_game(finished()).notice


def test_a_guest_cannot_take_anothers_record_by_typing_their_name(book, tmp_path):
    server = RecordBook(tmp_path / "server")
    server.add_game(finished(seed=1), {0: "Ann's key", 1: "Ben's key"})
    ann = by_name(server)["Ann"]
    server.add_game(finished(seed=2), {0: "another key"})
    assert by_name(server)["Ann"] == ann
    assert {name: each.games for name, each in by_name(server).items()} == {
        "Ann": 1,
        "Ann (2)": 1,
        "Ben": 1,
    }
    assert digest("Ann's key") in server.owners() and digest("Ann") not in server.owners()
    assert b"Ann's key" not in server.path.read_bytes()
    assert not book.standings()


def test_the_server_rebuilds_its_records_with_their_owners_though_it_keeps_no_saves(tmp_path):
    server = RecordBook(tmp_path / "server")
    server.add_game(finished(seed=1), {0: "Ann's key", 1: "Ben's key"}, stood_in=True)
    server.path.write_text("damaged" * 100)
    assert "rebuilt" in server.add_game(finished(seed=2), {0: "Ann's key"}).notice
    ann = by_name(server)["Ann"]
    assert (ann.games, ann.rated_games) == (2, 1)


def test_a_server_tells_its_log_which_file_is_in_trouble_and_not_its_guests(tmp_path):
    logged = []
    server = RecordBook(write(tmp_path / "private", "") / "records", log=logged.append)
    assert server.add_game(finished()).notice.endswith("Tell the host.")
    with pytest.raises(WildRideError, match=r"^The server cannot use its records"):
        server.standings()
    assert ["private" in line for line in logged] == [True, True]


def test_an_emptied_store_is_rebuilt_with_a_notice(book):
    book.add_game(finished())
    book.path.write_bytes(b"")
    book.standings()
    assert "were damaged" in book.take_notice()


def test_a_game_is_kept_once_its_file_is_written_and_a_retry_keeps_its_date(tmp_path):
    server = RecordBook(tmp_path / "server")
    in_the_way = write(tmp_path / "server" / "results", "")
    assert not server.add_game(finished(), played=1000).kept
    in_the_way.unlink()
    assert server.add_game(finished(), played=1000).kept
    (record,) = server.player_records(by_name(server)["Ann"].player)
    assert [game.played for game in record.recent] == [1000]


def test_no_fault_of_the_stores_escapes_or_loses_the_game(book, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(sqlite3, "connect", lambda *_, **__: 1 / 0)
        news = book.add_game(finished())
    assert news.kept and "ZeroDivisionError" in news.notice
    assert by_name(book)["Ann"].games == 1


def test_a_game_counts_for_whoever_gave_up_the_seat_and_is_marked(tmp_path):
    server = RecordBook(tmp_path / "server")
    server.add_game(finished("Ann,Ben"), {0: "Ann's key", 1: "Cy's key"}, resigned={1: "Cy"})
    (record,) = server.player_records(by_name(server)["Cy"].player)
    assert [game.mark for game in record.recent] == ["a seat given up"]


def test_a_python_whose_sqlite_cannot_serialize_keeps_records(book, monkeypatch):
    class Older(sqlite3.Connection):
        serialize = deserialize = None

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Older))
    assert not book.add_game(finished()).notice and by_name(book)["Ann"].games == 1


def test_a_rebuild_keeps_a_game_whose_save_is_gone(book):
    path = saved(finished())
    before = book.standings()
    path.unlink()
    assert rebuilt(book).standings() == before != []


def test_a_result_file_that_is_cut_short_is_named(book):
    book.add_result(record := result(1, "Ann", "Ben"))
    path = book.results.path(record.id)
    path.write_bytes(path.read_bytes()[:90])
    assert not rebuilt(book).standings()
    assert f"{path.name}: it is damaged" in book.take_notice()


@pytest.mark.parametrize("newer_is_the_copy", [False, True])
@pytest.mark.parametrize("name", ["{}.sync-conflict-20260314-ABC.json", "{} (1).json", "0.json"])
def test_of_two_copies_of_a_result_the_later_revision_stands(book, name, newer_is_the_copy):
    book.add_result(record := result(1, "Ann", "Ben"))
    path = book.results.path(record.id)
    versions = [path.read_bytes()]
    book.add_result(result(1, "Ben", "Ann"))
    versions.insert(newer_is_the_copy, path.read_bytes())
    path.write_bytes(versions[0])
    path.with_name(name.format(record.id)).write_bytes(versions[1])
    assert by_name(book)["Ben"].wins == by_name(rebuilt(book))["Ben"].wins == 1


def test_a_moved_folder_is_not_rated_again(tmp_path, monkeypatch):
    first = RecordBook(tmp_path / "first")
    for number in range(3):
        first.add_result(result(number, "Ann", "Ben"))
    before = first.standings()
    shutil.copytree(tmp_path / "first", tmp_path / "moved", copy_function=shutil.copy)
    monkeypatch.setattr(tally, "rate", None)
    assert RecordBook(tmp_path / "moved").standings() == before
