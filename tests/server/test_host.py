"""What the host can do while the server runs, and the log."""

import asyncio
import logging
import re
import shutil
import signal
import stat
import threading

import asyncssh
import pytest
from typer.testing import CliRunner

from tests.server.kit import CODES, HOST, LibraryClient, connect, dealt, listed, new_key, until
from wildride_tui.cli.serve import host_app
from wildride_tui.files.folders import shipped_folder
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server import log


async def host(*words):
    result = await asyncio.to_thread(CliRunner().invoke, host_app, words, catch_exceptions=False)
    return result.output


async def test_the_host_lists_guests_and_tables_and_gives_out_a_lost_code(venue, caplog):
    await venue.seated(dealt(), 0)
    assert "Ann: at table 1, from 127.0.0.1" in await host("guests")
    tables = await host("tables")
    assert "Ann: thinking" in tables and "Ben: away" in tables and CODES[1] not in tables
    assert await host("code", "1", "ben") == CODES[1] + "\n" and CODES[1] not in caplog.text
    with pytest.raises(WildRideError, match="no table"):
        await host("close", "7")


async def test_the_host_closes_a_table_and_everyone_learns_why(venue):
    [ann] = await venue.seated(dealt(), 0)
    await host("close", "1")
    await ann.sees("The host has closed table 1.")
    ben = await venue.guest("ben")
    await ben.rejoin(CODES[1])
    await ben.sees("The host has closed table")
    assert not venue.path.exists()


async def test_the_host_mutes_a_guest_and_then_removes_them(venue):
    ann, ben = await venue.seated(dealt(), 0, 1)
    await host("mute", "Ben")
    ben.send("+")
    await ben.sees("The host has muted you.")
    await host("remove", "Ben")
    assert await ben.last_words() == "The host has removed you from this server.\n"
    await ann.sees("Bot for Ben")
    again = await LibraryClient.open(venue.port, "ben")
    await until(lambda: again.closed)
    assert b"has removed you" in again.received


async def test_a_restart_is_announced_to_those_here_and_those_who_come(venue):
    [ann] = await venue.seated(dealt(), 0)
    await host("announce")
    for guest in (ann, await venue.guest("ben")):
        await guest.sees("From the host: The server is about to restart.")


async def test_no_order_is_taken_without_the_token_that_only_the_host_can_read(venue):
    await venue.seated(dealt())
    address = venue.folder / "hatch"
    assert stat.S_IMODE(address.stat().st_mode) == 0o600
    for line in (b'["guess", "close", "1"]\n', b"[]\n", b"7\n", b"\xff\n"):
        reader, writer = await asyncio.open_connection(HOST, int(address.read_text().split()[0]))
        writer.write(line)
        assert await asyncio.wait_for(reader.read(), 20) == b""
        writer.close()
    assert venue.lobby.rooms
    await venue.stop()
    with pytest.raises(WildRideError, match="No server answers"):
        await host("tables")


async def test_sighup_rereads_keys_and_boards_and_the_log_file_has_dates(venue, home, tmp_path):
    old, new, keys, path = new_key(), new_key(), tmp_path / "keys", tmp_path / "log"
    keys.write_text(listed(old) + listed(new, "restrict"))
    options = ("--authorized-keys", str(keys), "--passphrase", "--log", str(path))
    server, printed = await venue.run_command(*options)
    keys.write_text(listed(new))
    (home / "boards").mkdir()
    shutil.copy(shipped_folder() / "aloha-sands.yaml", home / "boards" / "mine.yaml")
    server.send_signal(signal.SIGHUP)
    await until(lambda: "Reloaded" in path.read_text())
    await venue.guest(client_keys=[new], password=None)
    with pytest.raises(asyncssh.PermissionDenied):
        await connect(venue.port, client_keys=[old], password=None)
    text, passphrase = path.read_text(), (venue.folder / "passphrase").read_text().strip()
    assert f"Boards: {len(list(shipped_folder().glob('*.yaml'))) + 1}." in text
    assert re.match(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d .*line 2, is refused", text)
    assert passphrase in printed and passphrase not in text


def test_a_log_that_is_held_up_blocks_nobody_and_says_what_it_lost(monkeypatch):
    monkeypatch.setattr(log, "LINES_HELD", 2)
    written, taken, released = [], threading.Event(), threading.Event()
    outlet = log.Outlet(lambda text: (taken.set(), released.wait(20), written.append(text)))
    outlet.say("first")
    assert taken.wait(20)
    for number in range(10):
        outlet.handle(logging.makeLogRecord({"msg": f"line {number}"}))
    assert not written
    released.set()
    while len(written) < 3:
        released.wait()
    outlet.say("last")
    outlet.finish()
    assert written[-1] == "(8 lines were lost while the log was held up)\nlast\n"


async def test_the_host_can_remove_a_player_who_is_away(venue):
    await venue.seated(dealt(), 0)
    assert "Cat is removed" in await host("remove", "cat")
    assert venue.room.names == ["Ann", "Ben"]
