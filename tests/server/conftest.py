import asyncio
import logging
import re
import sys
from contextlib import AsyncExitStack, suppress

import pytest

from tests.server.kit import (
    CODES,
    HOST,
    OPENSSH,
    PASSPHRASE,
    LibraryClient,
    OpenSSHClient,
    keep_table,
    until,
)
from wildride_tui.files.settings.values import Speed
from wildride_tui.server import bot_pool, clock
from wildride_tui.server.host import running
from wildride_tui.server.limits import Limits
from wildride_tui.server.ssh.entry import Entry
from wildride_tui.table.thinking import DaemonThreads
from wildride_tui.ui.kit.debounce import Slips


class Trusting(Slips):
    """Tests press keys faster than any finger."""

    def may_be_held(self, *_):
        return False

    def is_slip(self, *_):
        return False


class Venue:
    """A server in this process or another, and its guests. All are cleared away afterwards."""

    def __init__(self, home, scratch):
        self.folder, self.scratch = home / "server", scratch
        self.clients, self.processes = [], []
        self.shared = None
        self.monotonic = 0.0
        """What the server's clock goes by. It stands still unless `wait` moves it."""
        self._running = AsyncExitStack()

    async def start(self, keys=None, passphrase=True, on_turn=None, web=None, **limits):
        """`keys` is the text of a list of keys."""
        self.folder.mkdir(parents=True, exist_ok=True)
        self.keys_path = None if keys is None else self.scratch / "keys"
        if self.keys_path:
            self.keys_path.write_text(keys)
        if not (self.folder / "passphrase").exists():
            (self.folder / "passphrase").write_text(PASSPHRASE)
        entry = Entry(self.folder, self.keys_path, by_passphrase=passphrase)
        limits = Limits(keys_a_second=1000, **limits)
        server = running.serving(HOST, 0, entry, limits, on_turn, web)
        (self.shared, self.port, _), self.orders = await self._running.enter_async_context(server)
        self.lobby = self.shared.lobby
        if found := re.search(r"http://[\d.]+:(\d+)", self.orders.invitation()):
            self.web_port = int(found[1])

    def wait(self, seconds):
        self.lobby.services.clock._now += seconds
        self.lobby.tick()

    async def restart(self, *args, **options):
        await self.stop()
        await self.start(*args, **options)

    async def stop(self):
        await self._running.aclose()

    async def run_command(self, *options):
        """Returns the process, and what it printed before its log."""
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "wildride_tui", "serve", "--port", "0", *options),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.processes.append(process)
        printed = (await asyncio.wait_for(process.stdout.readuntil(b"again.\n"), 30)).decode()
        self.port = int(re.search(r"ssh -p (\d+)", printed)[1])
        return process, printed

    @property
    def room(self):
        return self.lobby.rooms[0]

    @property
    def table(self):
        return self.room.table

    async def guest(self, name="ann", *, real=False, speed=Speed.INSTANT, slips=False, **options):
        """In the lobby. `real` asks for OpenSSH, where it is installed; `slips` for real timing."""
        earlier = set(self.shared.connections) if self.shared else set()
        if real and OPENSSH:
            client = await OpenSSHClient.open(self.port, self.scratch, name)
        else:
            client = await LibraryClient.open(self.port, name, **options)
        self.clients.append(client)
        await until(lambda: "q quit" in client.text or "Quit" in client.text, lambda: client.text)
        if self.shared:
            [connection] = self.shared.connections - earlier
            client.session = connection.session
            client.guest, client.app = client.session.guest, client.session.visit.app
            client.app.change_settings(speed=speed)
            if not slips:
                client.app.input._slips = Trusting()
        return client

    async def player(self, seat, **options):
        """Back in a seat of a table that `keep_table` left."""
        client = await self.guest(**options)
        await client.rejoin(CODES[seat])
        await until(lambda: "Type your" not in client.text, lambda: client.text)
        return client

    async def seated(self, table, *seats, room=None, **limits):
        """Start with one table, and these players back at it."""
        self.path = keep_table(self.folder, table, **room or {})
        await self.start(**limits)
        return [await self.player(seat, name=table.names[seat].lower()) for seat in seats]

    async def watcher(self, name="sam", **options):
        client = await self.guest(name, **options)
        await client.watch()
        await until(lambda: self.lobby.room_of(client.guest) and "Watch a" not in client.text)
        return client

    async def clear_away(self):
        for client in self.clients:
            client.drop()
        await self.stop()
        for process in self.processes:
            with suppress(ProcessLookupError):
                process.kill()
            await asyncio.wait_for(process.communicate(), 20)
        await until(lambda: all(client.closed for client in self.clients))


@pytest.fixture
async def venue(home, tmp_path, caplog, monkeypatch):
    caplog.set_level(logging.INFO, "wildride.server")
    monkeypatch.setattr(bot_pool, "BotPool", lambda *_, **__: DaemonThreads())  # Quicker to start.
    venue = Venue(home, tmp_path)
    monkeypatch.setattr(clock, "monotonic", lambda: venue.monotonic)
    yield venue
    await venue.clear_away()
    faults = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not faults  # A test that expects one clears the log.
