"""What guests are refused, and that one guest's trouble is nobody else's."""

import asyncio
import gc
import multiprocessing
import time
import weakref

import asyncssh
import pytest

from tests.server.kit import (
    CODES,
    DOWN,
    ENTER,
    HOST,
    OPENSSH,
    UP,
    connect,
    dealt,
    keep_table,
    new_key,
    openssh,
    play_until,
    racing,
    until,
)
from wildride_tui.network import rates
from wildride_tui.server.bot_pool import BotPool
from wildride_tui.server.limits import Limits


async def test_after_wrong_guesses_even_the_right_passphrase_must_wait(venue):
    await venue.start(first_delay=600, longest_delay=600, login_seconds=0.5)
    for _ in range(2):
        with pytest.raises(asyncssh.PermissionDenied):
            await connect(venue.port, password="wrong")
    with pytest.raises(asyncssh.DisconnectError, match="Logging in took more than"):
        await connect(venue.port)


def test_the_wait_doubles_up_to_half_a_minute_for_that_address_alone(monkeypatch):
    monkeypatch.setattr(rates, "monotonic", lambda: 1000)
    guesses, waits = Limits().guesses(), []
    for _ in range(8):
        guesses.note_wrong("here")
        waits.append(guesses.wait("here"))
    assert waits == [0, 1, 2, 4, 8, 16, 30, 30] and guesses.wait("there") == 0


@pytest.mark.parametrize(
    ("request_", "line"),
    [
        ({"command": "echo hello"}, "`plain` or `status`.\n"),
        ({"command": "echo hello", "term_type": "xterm"}, "`plain` or `status`.\r\n"),
    ],
)
async def test_a_command_is_refused_in_one_line(venue, request_, line):
    await venue.start()
    async with connect(venue.port) as connection:
        result = await connection.run(**request_, timeout=20)
    assert (result.exit_status, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert result.stderr.endswith(line)


@pytest.mark.skipif(not OPENSSH, reason="OpenSSH is not installed")
@pytest.mark.parametrize(
    ("options", "line"),
    [
        (["echo", "hello"], "only plays Wild Ride"),
        (["-s", "sftp"], "subsystem request failed"),
        (["-W", HOST + ":{port}"], "forwarding failed"),
        (["-N", "-oExitOnForwardFailure=yes", f"-R{HOST}:0:{HOST}:{{port}}"], "forwarding failed"),
    ],
)
async def test_openssh_is_refused_likewise(venue, tmp_path, options, line):
    await venue.start()
    options = [option.format(port=venue.port) for option in options]
    command, environ = openssh(venue.port, tmp_path, "ann", *options)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
    ssh = await asyncio.create_subprocess_exec(*command, env=environ, **pipes)
    out, errors = await asyncio.wait_for(ssh.communicate(), 20)
    assert ssh.returncode and not out and line in errors.decode()


async def test_nothing_is_forwarded_and_there_is_no_second_terminal(venue, tmp_path):
    await venue.start()
    guest = await venue.guest()
    connection, path = guest.connection, str(tmp_path / "socket")
    for attempt in (
        lambda: connection.open_connection(HOST, venue.port),
        lambda: connection.open_unix_connection(path),
        lambda: connection.create_session(asyncssh.SSHClientSession, term_type="xterm"),
    ):
        with pytest.raises(asyncssh.ChannelOpenError):
            await attempt()
    with pytest.raises(asyncssh.ChannelListenError):
        await connection.forward_remote_port(HOST, 0, HOST, venue.port)
    with pytest.raises(asyncssh.ChannelListenError):
        await connection.forward_remote_path(path, path)
    # asyncssh's client would first need an agent and a display of its own.
    assert not await guest.channel._make_request(b"auth-agent-req@openssh.com")
    x11 = (b"\0", asyncssh.packet.String("MIT-MAGIC-COOKIE-1"), asyncssh.packet.String("00"))
    assert not await guest.channel._make_request(b"x11-req", *x11, bytes(4))
    async with connect(venue.port) as another:
        with pytest.raises(asyncssh.ChannelOpenError):
            await another.start_sftp_client()


async def test_a_full_server_says_so(venue):
    await venue.start(guests=1)
    ann = await venue.guest()
    with pytest.raises(asyncssh.DisconnectError, match="The server is full"):
        await connect(venue.port)
    ann.send("q")
    await until(lambda: not venue.shared.connections)
    await venue.guest()


async def test_one_address_cannot_hold_many_logins_open(venue):
    await venue.start(logins=1)
    _, silent = await asyncio.open_connection(HOST, venue.port)
    await until(lambda: venue.shared.connections)
    with pytest.raises(asyncssh.DisconnectError, match="logins from your address"):
        await connect(venue.port)
    silent.close()


async def test_a_client_that_never_logs_in_or_asks_for_no_terminal_is_let_go(venue):
    await venue.start(login_seconds=0.5)
    reader, silent = await asyncio.open_connection(HOST, venue.port)
    connection = await connect(venue.port)
    assert b"Logging in took more than" in await asyncio.wait_for(reader.read(), 20)
    await asyncio.wait_for(connection.wait_closed(), 20)
    silent.close()


async def test_no_window_is_larger_than_the_limit(venue):
    await venue.start(columns=100, rows=30)
    guest = await venue.guest()
    guest.screen.resize(30, 100)
    guest.send("\x1b[48;9999;9999;0;0t")
    guest.channel.change_terminal_size(60_000, 60_000)
    await guest.sees("This server draws at most 100x30 of your window.")
    assert guest.app.size == (100, 30)


async def test_bytes_that_are_no_keys_do_no_harm(venue):
    await venue.start()
    guest = await venue.guest()
    guest.send(b"\xff\xfe\x00\x1a\x1b[48;0;0;0;0t\x1b[<0;9999;9999M\x1b[<0;-5;0m\x1b[99999999u")
    guest.send(b"\x1b[<35;1;1M" * 100)
    await guest.choose("More")
    await guest.choose("Settings")
    await guest.sees("Palette")


async def test_a_flood_of_packets_ends_that_connection_and_keeps_its_seat(venue):
    keep_table(venue.folder, dealt())
    await venue.start()
    ann, ben = await venue.player(0), await venue.player(1)
    for _ in range(20):
        ben.connection.send_debug("x" * 30_000)
    words = await ben.last_words()
    assert words.startswith("Too much input arrived at once.") and CODES[1] in words
    ann.send(ENTER)
    await ann.sees("Ben, Cat away")


async def test_a_flood_of_keys_is_dropped_with_a_word(venue):
    await venue.start()
    guest = await venue.guest()
    guest.send((UP + DOWN) * 5000)
    await guest.sees("That was cut: too much")
    await until(lambda: guest.app.input.idle and not guest.app.keyboard._waiting)
    assert not guest.closed


async def test_a_guest_who_stops_reading_holds_nobody_up_and_is_repainted_later(venue):
    keep_table(venue.folder, dealt())
    await venue.start()
    key = new_key()  # So that the two have one name, and their screens match.
    stalled, other = [await venue.guest(client_keys=[key]) for _ in range(2)]
    for guest in (stalled, other):
        await guest.watch()
        await guest.sees("Watching")
    stalled.channel.pause_reading()
    stalled.session._write("\x1b[0m" * 50_000)  # Fill the pipe, as a long race would.
    queued = stalled.session._channel.get_write_buffer_size()
    play_until(venue.table, racing)
    await other.sees("Waiting for")
    await until(lambda: other.app.painted and not other.app.screen.source.local.behind)
    assert stalled.session._channel.get_write_buffer_size() <= queued
    stalled.channel.resume_reading()
    await until(lambda: stalled.text == other.text, lambda: stalled.text)


@pytest.mark.parametrize("whose_key", ["own", "another's"])
async def test_a_crash_shows_no_traceback_and_harms_nobody_else(venue, caplog, capfd, whose_key):
    keep_table(venue.folder, dealt())
    await venue.start()
    ann, ben = await venue.player(0), await venue.player(1)

    def fail(canvas):
        raise RuntimeError("a secret hand")

    ben.app.screen.draw = fail
    (ben if whose_key == "own" else ann).send(ENTER)
    assert await ben.last_words() == (
        "Sorry: something went wrong with your screen.\n"
        f"Your seat at table 1 is kept. Your rejoin code is {CODES[1]}.\n"
    )
    assert "RuntimeError at" in caplog.text
    assert "secret" not in caplog.text + str(capfd.readouterr()) + ben.received.decode()
    caplog.clear()
    await venue.player(1)
    assert "c chat" in ann.text and not ann.closed


async def test_bots_think_in_processes_that_are_replaced_if_they_die():
    bot_pool, others = BotPool(1, 5), set(multiprocessing.active_children())
    thinking = asyncio.wrap_future(bot_pool.submit(time.sleep, 60))
    [process] = set(multiprocessing.active_children()) - others
    process.kill()
    with pytest.raises(RuntimeError):
        await asyncio.wait_for(thinking, 20)
    assert await asyncio.wait_for(asyncio.wrap_future(bot_pool.submit(abs, -1)), 20) == 1
    bot_pool.shutdown()


async def test_nothing_is_kept_of_a_guest_who_has_left(venue):
    await venue.start()
    ann, ben = await venue.guest("ann"), await venue.guest("ben")
    await ann.choose("Open a table")
    await ben.choose("Join Ann")
    await ann.choose("Start now, with 2 bots")
    await ben.sees_the_race()
    app = weakref.ref(ann.app)
    ann.drop()
    await until(lambda: not venue.room.groups[0].guest)
    del ann.session, ann.app, ann.guest
    await until(lambda: gc.collect() >= 0 and app() is None)


async def test_a_mouse_may_move_as_fast_as_it_likes(venue):
    await venue.start()
    guest = await venue.guest()
    for y in range(1, 21):
        guest.send("".join(f"\x1b[<35;{x};{y}M" for x in range(1, 81)))
        await asyncio.sleep(0)
    guest.send("c")
    await guest.sees("Chat in the lobby")


async def test_a_lone_escape_is_the_key_once_nothing_follows_it(venue):
    await venue.start()
    guest = await venue.guest()
    guest.send("c")
    await guest.sees("Chat in the lobby")
    guest.send("\x1b")
    await guest.sees("Open a table")
