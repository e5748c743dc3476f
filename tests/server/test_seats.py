"""Dropping out, coming back, and the files that let a table outlive the server."""

import shutil
from pathlib import Path

import asyncssh
import pytest

from tests.server.kit import CODES, ENTER, dealt, keep_table, play_until, racing, until
from wildride_tui.server.guest import free_name
from wildride_tui.server.room_file import read_room
from wildride_tui.server.ssh.entry import Entry

SAMPLE = Path(__file__).parents[1] / "samples" / "table-1.json"


async def test_a_key_gets_its_seat_back_after_a_restart_and_a_name_does_not(venue):
    anns, bens = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(2))
    listed = b"".join(key.export_public_key() for key in (anns, bens)).decode()
    entry = Entry(keys=asyncssh.import_authorized_keys(listed))
    await venue.start(entry)
    ann = await venue.guest("ann", client_keys=[anns])
    await ann.choose("Open a table")
    await ann.choose("Start now")
    await ann.sees("Auction")
    await venue.stop()
    await venue.start(entry)
    namesake = await venue.guest("ann", client_keys=[bens])
    assert "Back to table" not in namesake.text and namesake.highlighted() == "Rejoin with a code"
    ann = await venue.guest("other", client_keys=[anns])
    await ann.choose("Back to table 1 as Ann")
    await ann.sees("Ann: ")


async def test_rejoining_takes_the_seat_from_a_link_that_has_died_unnoticed(venue):
    keep_table(venue.folder, dealt())
    await venue.start()
    old, new = await venue.player(0), await venue.player(0)
    assert "taken back from another connection" in await old.last_words()
    new.send(ENTER)
    await new.sees("Waiting for Ben, Cat")


async def test_wrong_codes_are_slowed_down(venue):
    keep_table(venue.folder, dealt())
    await venue.start(first_delay=60)
    guest = await venue.guest()
    await guest.rejoin(CODES[0][:-1])
    await guest.sees("No seat has that code.")
    guest.send(ENTER + CODES[0][-1] + ENTER)
    await guest.sees("Too many wrong codes.")
    assert venue.room.opener is None


async def test_the_opener_lets_a_bot_stand_in_until_the_player_is_back(venue):
    path = keep_table(venue.folder, dealt())
    await venue.start()
    ann, cat = await venue.player(0), await venue.player(2)
    cat.send(ENTER + "b")
    await cat.sees("Away: Ben.")
    ann.send(ENTER)
    await ann.sees("Away: Ben. Press b to let a bot stand in.")
    assert "Press b" not in cat.text and not venue.table.stand_ins
    ann.send("b")
    await ann.sees("lot 2 of 6")
    assert read_room(path).stand_ins == ((1, "pro"),)
    await venue.player(1)
    assert not venue.table.stand_ins


async def test_leaving_keeps_a_seat_and_giving_it_up_does_not(venue):
    path = keep_table(venue.folder, dealt(("Ann", "Ben")))
    await venue.start()
    ann = await venue.player(0)
    ann.send("m")
    await ann.choose("Leave the table")
    await ann.choose("Back to table 1 as Ann")
    await ann.sees("Auction")
    ann.send("m")
    await ann.choose("Give up your seat")
    await ann.choose("Really give up")
    await ann.sees("Open a table")
    assert "Back to table" not in ann.text
    kept = read_room(path)
    assert [party.seats for party in kept.parties] == [(1,)] and kept.stand_ins == ((0, "pro"),)
    assert venue.table.race.now == 0  # No bot plays on in an empty room.


async def test_a_table_of_format_1_still_opens(venue):
    (venue.folder / "tables").mkdir(parents=True)
    shutil.copy(SAMPLE, venue.folder / "tables" / "7.json")
    await venue.start()
    assert venue.room.number == 7 and venue.table.progress() == "turn 3"
    assert [party.names for party in venue.room.parties] == [["Ann", "Ben"], ["Cat"]]
    assert venue.table.stand_ins == {2: "pro"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('{"format":1', '{"format":2', "a newer version"),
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
    await ann.choose("Open a table")
    await ann.sees("Table 2")
    assert path.read_text() == damaged


async def test_guests_hear_of_a_failed_save_but_of_no_path(venue, home, caplog):
    (home / "boards").mkdir(parents=True)
    (home / "boards" / "broken.yaml").write_text("name: [")
    path = keep_table(venue.folder, dealt())
    await venue.start()
    assert "broken" not in venue.door.lobby.boards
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
        ("x" * 99, "x" * 24),
    ],
)
def test_any_login_name_becomes_a_name_that_will_do(wanted, given):
    assert free_name(wanted, ["Ann"]) == given
