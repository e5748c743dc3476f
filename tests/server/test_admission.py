"""Who is kept out, who is not heard, and who is told apart."""

import asyncio
import os
import signal
import subprocess
import sys

import pytest

from tests.server.kit import CODES, ENTER, HOST, connect, dealt, keep_table, new_key, until
from tests.server.test_host import host
from tests.server.test_plain import listener
from wildride_tui.server.actions.company import CompanyActions
from wildride_tui.server.guest import caller_from, free_name
from wildride_tui.server.rooms import admission


async def is_refused(venue, name, **options):
    async with connect(venue.port, name, **options) as connection:
        process = await connection.create_process("plain")
        greeted = await asyncio.wait_for(process.stdout.readline(), 20)
        return not greeted and "removed you from this server" in await process.stderr.read()


async def test_a_rejoin_code_is_shown_only_to_one_who_asks_for_it(venue):
    [ann] = await venue.seated(dealt(), 0)
    await ann.is_asked()
    ann.send("m")
    await ann.sees("Call in a stand-in")
    assert CODES[0].encode() not in ann.received.partition(b"Lot 1")[2]
    ann.send("mg")
    await ann.sees(CODES[0])


async def test_a_watcher_neither_hears_nor_sees_a_private_tables_code(venue):
    await venue.start()
    ann, sam = await listener(venue, "ann"), await listener(venue, "sam")
    await ann.says("open", "Table 1")
    await sam.says("watch 1", "You are watching")
    await ann.says("private on", "Its code is")
    await sam.hears("The table is private.")
    assert venue.room.code not in sam.heard
    shown = [CompanyActions(venue.room, guest).privacy().value for guest in venue.room.guests]
    assert shown == [venue.room.code, "on"]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_removed_player_with_no_key_stays_out_though_she_was_away(venue, restart):
    keep_table(venue.folder, dealt(("Ann", "Eve")))
    await venue.start()
    (await venue.player(1, name="evelyn")).drop()
    await until(lambda: not venue.lobby.services.guests)
    if restart:
        await venue.restart()
    assert "Eve is removed" in await host("remove", "eve")
    assert await is_refused(venue, "EVELYN")
    assert await is_refused(venue, "evelyn", client_keys=[new_key()])
    assert not await is_refused(venue, "ann")


async def test_a_guest_who_has_already_left_the_lobby_can_be_removed(venue):
    await venue.start()
    assert not await is_refused(venue, "eve")
    await until(lambda: not venue.lobby.services.guests)
    await host("remove", "Eve")
    assert await is_refused(venue, "eve")


async def test_a_removal_reaches_every_connection_and_seat_of_one_who_came_back_with_no_code(venue):
    keep_table(venue.folder, dealt(("Ann", "Eve")))
    await venue.start()
    (await venue.player(1, name="eve")).drop()
    await until(lambda: not venue.lobby.services.guests)
    back, with_a_key = await venue.guest("eve"), await venue.guest("eve", client_keys=[new_key()])
    await host("remove", str(back.guest.number))
    assert venue.room.names == ["Ann"]
    await until(lambda: back.closed and with_a_key.closed)


async def test_only_the_hosts_order_lifts_a_removal(venue):
    await venue.start()
    key = new_key()
    await venue.guest("eve", client_keys=[key])
    await host("remove", "eve")
    venue.orders.reread()
    await venue.restart()
    assert await is_refused(venue, "mallory", client_keys=[key])
    assert await is_refused(venue, "eve")
    assert not await is_refused(venue, "eve", client_keys=[new_key()])
    assert "No longer removed: Eve." in await host("reload")
    assert not await is_refused(venue, "eve", client_keys=[key])


async def test_an_absent_player_who_is_removed_from_a_table_cannot_sit_down_again(venue):
    await venue.start()
    lobby = venue.lobby
    ann, eve = (lobby.enter(caller_from(name, HOST, None), print) for name in ("ann", "eve"))
    room = lobby.open_table(ann)
    room.join(eve)
    lobby.depart(eve, on_purpose=False)
    admission.remove(room, ann, room.groups[1])
    assert not lobby.tables_to_watch(lobby.enter(caller_from("EVE", HOST, None), print))


async def test_mutes_outlast_the_connection_and_the_server(venue):
    await venue.start()
    key = new_key()
    ann, ben = await venue.guest("ann", client_keys=[key]), await venue.guest("ben")
    await venue.guest("cy")
    venue.lobby.services.moderation.mute(ann.guest, ben.guest, True)
    await host("mute", "cy")
    await venue.restart()
    ann, ben = await venue.guest("annie", client_keys=[key]), await venue.guest("ben")
    cy = await listener(venue, "cy")
    await cy.says("say hello", "The host has muted you.")
    ben.send("chello" + ENTER)
    await until(lambda: venue.lobby.chat.said)
    assert not any(line.speaker for line in venue.lobby.chat.heard_by(ann.guest))


async def test_names_that_look_the_same_are_told_apart_in_the_lobby_and_at_a_table(venue):
    await venue.start()
    first, second = await listener(venue, "o'neil"), await listener(venue, "ben")
    await second.says("name O’NEIL", "You are O’NEIL 2.")
    await second.says("open", "Seated: O’NEIL.")
    await first.says("watch 1", "You are watching")
    first.send("say hi\n")
    await second.hears("O'neil 2 (watching) says: hi")
    await first.says("sit", "Seated: O’NEIL and O'neil 2.")


async def test_watchers_with_a_players_name_are_told_apart_from_each_other_too(venue):
    keep_table(venue.folder, dealt(("Ann", "Ben")))
    await venue.start()
    for _ in range(3):
        venue.room.watch(venue.lobby.enter(caller_from("ann", HOST, None), print))
    assert list(map(venue.room.name_of, venue.room.watchers)) == ["Ann 4", "Ann 2", "Ann 3"]


def test_a_long_name_has_room_for_its_number():
    taken = []
    for _ in range(12):
        taken.append(free_name("x" * 24, taken))
    assert len(set(taken)) == 12 and max(map(len, taken)) == 24


async def test_a_hang_up_harms_neither_a_starting_server_nor_its_bots(venue):
    keep_table(venue.folder, dealt(("Ann", "bot:rookie")), slow=True)
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-X", "importtime", "-m", "wildride_tui", "serve", "--port", "0"),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    venue.processes.append(process)

    async def printed(words):
        while words not in (line := await asyncio.wait_for(process.stdout.readline(), 30)):
            assert line

    await printed(b"typer")
    os.killpg(process.pid, signal.SIGHUP)
    assert "passphrase" in await host("invite")
    await printed(b"Reloaded.")

    def children():
        rows = subprocess.check_output(["ps", "-A", "-o", "ppid=,pid=,stat="], text=True)
        fields = map(str.split, rows.splitlines())
        return {pid for up, pid, state in fields if int(up) == process.pid and "Z" not in state}

    await until(lambda: len(children()) == 2)
    before = children()
    os.killpg(process.pid, signal.SIGHUP)
    await printed(b"Reloaded.")
    assert children() == before
