"""Nothing is lost to a full disk, a locked one, or a clock that jumps."""

import errno
import json
import shutil
import threading
import time

import pytest

from tests.server.kit import ENTER, SAMPLES, dealt, keep_table, play_until, until
from tests.server.test_endings import DAY, PAIR, finish, nearly_over
from tests.server.test_plain import listener
from wildride_tui.files import json_store
from wildride_tui.records import folder
from wildride_tui.server import clock, storage
from wildride_tui.server.guest import caller_from
from wildride_tui.server.moderation import ModerationFile
from wildride_tui.server.rooms import admission, recorder
from wildride_tui.server.rooms.room_file import read_room


@pytest.fixture
def disk(monkeypatch):
    """Add a folder's name to it, and nothing can be written there."""
    full, write = set(), storage.write_private

    def write_unless_full(path, *args, **options):
        if path.parent.name in full:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, *args, **options)

    for module in (storage, json_store):
        monkeypatch.setattr(module, "write_private", write_unless_full)
    monkeypatch.setattr(storage, "RETRY_SECONDS", 0.01)
    return full


def games_recorded(venue):
    return {each.name: each.games for each in venue.lobby.services.records.book.standings()}


async def test_a_game_that_ends_on_a_full_disk_is_written_once_there_is_room(venue, disk, caplog):
    [ann] = await venue.seated(nearly_over(), 0)
    disk |= {"tables", "games", "results"}
    finish(venue.table)
    await ann.sees("Final results")
    venue.room.close("Closed.")
    assert venue.path.exists() and not venue.lobby.rooms
    await until(lambda: venue.lobby.services.records._catching_up.done())
    disk.clear()
    await until(lambda: not venue.path.exists())
    venue.wait(recorder.RETRY_SECONDS)
    await until(lambda: not venue.lobby.services.archive.unrecorded())
    await venue.restart()
    assert len(venue.lobby.services.archive.games) == 1
    assert games_recorded(venue) == {"Ann": 1, "Ben": 1}
    caplog.clear()


async def test_a_tables_file_keeps_its_game_until_the_archive_has_it(venue, disk, caplog):
    [ann] = await venue.seated(nearly_over(), 0)
    disk |= {"games", "results"}
    finish(venue.table)
    venue.room.rematch(ann.guest)
    await venue.stop()
    assert read_room(venue.path).game.finished
    disk.clear()
    await venue.start()
    await until(lambda: games_recorded(venue) == {"Ann": 1, "Ben": 1})
    assert (venue.folder / "games" / "1.json").exists()
    caplog.clear()


async def test_no_guest_waits_for_a_disk_or_records_that_hang(venue, monkeypatch):
    ann, ben = await venue.seated(dealt(), 0, 1)
    freed, write = threading.Event(), storage.write_private
    monkeypatch.setattr(storage, "write_private", lambda *a, **k: freed.wait(30) and write(*a, **k))
    monkeypatch.setattr(folder, "open_store", lambda *_: pytest.fail("the records were opened"))
    cy = await listener(venue, "cy")
    await cy.says("code ZZZZ-2222", "No seat or table has that code")
    for guest, answers in ((ann, 1), (ben, 2)):
        guest.send(ENTER)
        await until(lambda answers=answers: venue.table.race.now == answers)
    assert not read_room(venue.path).game.races[0].answers
    freed.set()
    await until(lambda: len(read_room(venue.path).game.races[0].answers) == 2)


async def test_nothing_is_deleted_on_the_word_of_a_date_that_jumped(venue, monkeypatch):
    keep_table(venue.folder, finish(dealt(PAIR)), 2)
    await venue.seated(dealt(), room={"slow": True, "used_at": time.time() - 400 * DAY})
    venue.wait(1)
    monkeypatch.setattr(clock, "time", lambda: time.time() + 365 * DAY)
    await venue.restart()
    venue.wait(3)
    assert len(venue.lobby.rooms) == 2 and venue.lobby.services.archive.games


async def test_however_old_a_game_is_kept_until_the_records_have_it(venue, disk, caplog):
    disk.add("results")
    await venue.seated(finish(dealt(PAIR)))
    venue.wait(100 * DAY)
    assert venue.lobby.services.archive.unrecorded()
    await until(lambda: venue.lobby.services.records._catching_up.done())
    caplog.clear()


async def test_days_unused_add_up_over_restarts(venue):
    await venue.seated(finish(dealt(PAIR)))
    await until(lambda: not venue.lobby.services.archive.unrecorded())
    for kept in (True, False):
        await venue.restart()
        venue.wait(50 * DAY)
        assert (venue.folder / "games" / "1.json").exists() == kept


async def test_time_in_which_the_server_was_frozen_is_not_taken_from_a_player(venue):
    await venue.seated(dealt(PAIR), 0, 1, room={"clock": 30})
    venue.monotonic += 1
    assert venue.room.match.time_left(0) == pytest.approx(29)
    venue.monotonic += 32
    venue.lobby.tick()
    assert venue.room.match.time_left(0) > 27


async def test_a_game_given_up_once_a_car_is_home_is_played_out_and_counts(venue):
    table = play_until(dealt(("Ann", "bot:rookie")), lambda game: game.view(None).traffic.places)
    [ann] = await venue.seated(table, 0)
    admission.give_up_seat(venue.room, ann.guest)
    await ann.sees("Open a table")
    await venue.restart()
    await until(lambda: not venue.lobby.rooms and not venue.lobby.services.archive.unrecorded())
    standings = venue.lobby.services.records.book.standings()
    assert {(each.name, each.games, each.rated_games) for each in standings} == {
        ("Ann", 1, 0),
        ("Rookie", 1, 0),
    }


async def test_a_game_given_up_by_everyone_before_that_is_dropped(venue):
    [ann] = await venue.seated(dealt(("Ann", "bot:rookie")), 0)
    admission.give_up_seat(venue.room, ann.guest)
    assert not venue.lobby.rooms and not venue.path.exists()


async def test_one_who_resigns_among_others_has_the_game_on_their_record(venue):
    ann, _ = await venue.seated(nearly_over(), 0, 1)
    admission.give_up_seat(venue.room, ann.guest)
    finish(venue.table)
    await until(lambda: games_recorded(venue) == {"Ann": 1, "Ben": 1})


@pytest.mark.parametrize(
    "edit",
    [
        lambda kept: kept["outline"].update(winners=[7]),
        lambda kept: kept["outline"]["holders"][0].update(seats=[-1]),
        lambda kept: kept["game"].update(finished=False),
        lambda kept: kept["game"]["races"][0]["answers"].clear(),
        lambda kept: kept["game"]["races"][0]["answers"].reverse(),
    ],
)
async def test_an_edited_game_is_refused_and_cuts_nobody_off(venue, caplog, edit):
    kept = json.loads((SAMPLES / "server-game-1.json").read_text())
    edit(kept)
    (venue.folder / "games").mkdir(parents=True)
    (venue.folder / "games" / "1.json").write_text(json.dumps(kept))
    await venue.start()
    ann = await listener(venue)
    ann.send("results 1\n")
    await ann.says("results", "No game has been finished")
    assert "edited or damaged" in caplog.text
    caplog.clear()


def test_a_damaged_file_of_the_servers_is_set_aside_when_it_is_next_saved(tmp_path, caplog):
    path, files = tmp_path / "moderation.json", storage.Storage()
    path.write_text('{"format": 1, "rem')
    assert files.load(path, ModerationFile) is None and "Cannot read" in caplog.text
    caplog.clear()
    files.save(path, ModerationFile())
    files.close()
    assert files.load(path, ModerationFile) == ModerationFile()
    assert (tmp_path / "moderation.json.old").read_text() == '{"format": 1, "rem'


async def test_the_servers_clock_and_moderation_files_open(venue):
    venue.folder.mkdir(parents=True)
    for name in ("clock", "moderation"):
        shutil.copy(SAMPLES / f"{name}-1.json", venue.folder / f"{name}.json")
    await venue.start()
    services = venue.lobby.services
    ann = venue.lobby.enter(caller_from("ann", "192.0.2.1", "SHA256:ann"), print)
    assert services.clock.age(None) == 3 * DAY
    assert services.moderation.is_removed(caller_from("eve", "192.0.2.7", None))
    assert services.moderation.is_silenced(ann) and services.moderation.has_muted(
        ann, "cy@192.0.2.3"
    )
