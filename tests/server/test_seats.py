"""Dropping out, coming back, and the files that let a table outlive the server."""

import shutil

import pytest

from tests.server.kit import (
    CODES,
    ENTER,
    HOST,
    SAMPLES,
    dealt,
    keep_table,
    listed,
    new_key,
    play_until,
    racing,
    until,
)
from wildride_tui.server.guest import caller_from, free_name
from wildride_tui.server.rooms.room_file import read_room


async def test_a_key_gets_its_seat_back_after_a_restart_and_a_name_does_not(venue):
    anns, bens = new_key(), new_key()
    keys = listed(anns) + listed(bens)
    await venue.start(keys)
    ann = await venue.guest("ann", client_keys=[anns])
    await ann.choose("Open a table")
    await ann.choose("Start now")
    await ann.sees_the_race()
    await venue.stop()
    await venue.start(keys)
    namesake = await venue.guest("ann", client_keys=[bens])
    assert "table 1" not in namesake.text and namesake.highlighted().startswith("Rejoin")
    ann = await venue.guest("other", client_keys=[anns])
    await ann.choose("Your turn at table 1")
    await ann.sees("Ann: ")


async def test_rejoining_takes_the_seat_from_a_link_that_has_died_unnoticed(venue):
    keep_table(venue.folder, dealt())
    await venue.start()
    old, new = await venue.player(0), await venue.player(0)
    assert await old.last_words() == "Your seat is now being played from another connection.\n"
    new.send(ENTER)
    await new.sees("Waiting for Ben, Cat")


async def test_wrong_codes_are_slowed_down(venue):
    keep_table(venue.folder, dealt())
    await venue.start(first_delay=60)
    guest = await venue.guest()
    await guest.rejoin(CODES[0][:-1])
    await guest.sees("No seat or table has")
    guest.send(ENTER + CODES[0][-1] + ENTER)
    await guest.sees("Too many wrong tries.")
    assert not venue.room.attended


async def test_the_opener_lets_a_bot_stand_in_until_the_player_is_back(venue):
    path = keep_table(venue.folder, dealt())
    await venue.start()
    ann, cat = await venue.player(0), await venue.player(2)
    cat.send(ENTER + "b")
    await cat.sees("A bot can stand in for")
    ann.send(ENTER)
    await ann.sees("b call in a bot")
    assert "b call in a bot" not in cat.text and not venue.table.stand_ins
    ann.send("b")
    await until(lambda: venue.table.race.now >= 3)
    assert read_room(path).stand_ins == ((1, "pro"),)
    await venue.player(1)
    assert not venue.table.stand_ins


async def test_leaving_keeps_a_seat_and_giving_it_up_does_not(venue):
    path = keep_table(venue.folder, dealt(("Ann", "Ben")))
    await venue.start()
    ann = await venue.player(0)
    ann.send("m")
    await ann.choose("Leave the table")
    await ann.choose("Your turn at table 1")
    await ann.sees_the_race()
    ann.send("m")
    await ann.choose("Give up your seat")
    await ann.choose("Yes")
    await ann.sees("Open a table")
    assert "table 1" not in ann.text
    kept = read_room(path)
    assert [group.seats for group in kept.parties] == [(1,)] and kept.stand_ins == ((0, "pro"),)
    assert venue.table.race.now == 0  # No bot plays on in an empty room.


async def test_a_table_of_format_1_still_opens(venue):
    (venue.folder / "tables").mkdir(parents=True)
    shutil.copy(SAMPLES / "table-1.json", venue.folder / "tables" / "7.json")
    await venue.start()
    assert venue.room.number == 7 and venue.table.progress() == "turn 3"
    assert [group.names for group in venue.room.groups] == [["Ann", "Ben"], ["Cat"]]
    assert venue.table.stand_ins == {2: "pro"}
    assert venue.room.seating.bots[3] == "rookie" and venue.room.groups[1].owner == "CCCC-4444"


async def test_the_files_of_a_later_server_still_open(venue):
    samples = {
        "table-2": "tables/1",
        "table-2-seating": "tables/2",
        "server-game-1": "games/1",
        "lost-seats-1": "lost_seats",
    }
    for sample, place in samples.items():
        (venue.folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(SAMPLES / f"{sample}.json", venue.folder / f"{place}.json")
    await venue.start()
    (racing, seating), services = venue.lobby.rooms, venue.lobby.services
    assert (racing.table.progress(), racing.table.stand_ins) == ("turn 3", {1: "pro"})
    assert (seating.table, seating.names, seating.code) == (None, ["Ann", "Ben"], "3CAR-23YP")
    assert (seating.seating.pace.clock, seating.barred) == (
        60,
        {caller_from("Cat", HOST, None).mark},
    )
    assert (seating.score[0].total, seating.chat.said[0].text) == (17, "Ещё раз?")
    assert services.archive.open(services.archive.games[1]).results[0].totals == (17, 3, -1)
    assert services.lost_seats.why(CODES[2]) == "Ann has removed you from table 1."


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('{"format":2', '{"format":3', "a newer version"),
        ('"seats":[1]', '"seats":[0]', "do not fit"),
        ('"answers":[[0,"', '"answers":[[0,"x', "breaks the rules"),
    ],
)
async def test_a_damaged_table_is_reported_and_left_alone(venue, caplog, old, new, cause):
    path = keep_table(venue.folder, play_until(dealt(), racing))
    path.write_text(damaged := path.read_text().replace(old, new, 1))
    await venue.start()
    assert cause in caplog.text
    caplog.clear()
    ann = await venue.guest()
    await ann.rejoin(CODES[0])
    await ann.sees("cannot read table")
    assert venue.lobby.open_table(ann.guest).number == 2
    assert path.read_text() == damaged


async def test_guests_hear_of_a_failed_save_but_of_no_path(venue, home, caplog):
    (home / "boards").mkdir(parents=True)
    (home / "boards" / "broken.yaml").write_text("name: [")
    path = keep_table(venue.folder, dealt())
    await venue.start()
    assert "broken" not in venue.lobby.services.boards
    ann = await venue.player(0)
    shutil.rmtree(path.parent)
    path.parent.touch()
    ann.send(ENTER)
    await ann.sees("The server cannot save this game.")
    await until(lambda: str(path) in caplog.text)
    caplog.clear()
    assert home.name.encode() not in ann.received


@pytest.mark.parametrize(
    ("wanted", "given"),
    [
        ("ann", "ann 2"),
        ("", "Guest"),
        ("\x1b[2J", "Guest"),
        ("Bot:pro", "Guest"),
        ("from THE host", "Guest"),
        ("x" * 99, "x" * 24),
    ],
)
def test_any_login_name_becomes_a_name_that_will_do(wanted, given):
    assert free_name(wanted, ["Ann"]) == given
