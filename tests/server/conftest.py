import asyncio
import logging
import re
import sys
from contextlib import AsyncExitStack, suppress

import pytest

from tests.server.kit import CODES, HOST, OPENSSH, PASSPHRASE, LibraryClient, OpenSSHClient, until
from wildride_tui.files.settings.values import Speed
from wildride_tui.server.limits import Limits
from wildride_tui.server.ssh.entry import Entry
from wildride_tui.server.ssh.listener import serving

BY_PASSPHRASE = Entry(passphrase=PASSPHRASE)


class Venue:
    """A server in this process or another, and its guests. All are cleared away afterwards."""

    def __init__(self, home, scratch):
        self.folder, self.scratch = home / "server", scratch
        self.clients, self.processes = [], []
        self.door = None
        self._running = AsyncExitStack()

    async def start(self, entry=BY_PASSPHRASE, **limits):
        server = serving(HOST, 0, entry, self.folder, Limits(keys_a_second=1000, **limits))
        self.door, self.port, _ = await self._running.enter_async_context(server)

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
        return self.door.lobby.rooms[0]

    @property
    def table(self):
        return self.room.table

    async def guest(self, name="ann", *, real=False, speed=Speed.INSTANT, **options):
        """In the lobby. `real` asks for OpenSSH, where it is installed."""
        earlier = set(self.door.connections) if self.door else set()
        if real and OPENSSH:
            client = await OpenSSHClient.open(self.port, self.scratch, name)
        else:
            client = await LibraryClient.open(self.port, name, **options)
        self.clients.append(client)
        await until(lambda: b"Quit" in client.received, lambda: client.text)
        if self.door:
            [connection] = self.door.connections - earlier
            client.session = connection.session
            client.session.app.change_settings(speed=speed)
        return client

    async def player(self, seat, **options):
        """Back in a seat of a table that `keep_table` left."""
        client = await self.guest(**options)
        await client.rejoin(CODES[seat])
        await client.sees("m menu")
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
async def venue(home, tmp_path, caplog):
    caplog.set_level(logging.INFO, "wildride.ssh")
    venue = Venue(home, tmp_path)
    yield venue
    await venue.clear_away()
    faults = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not faults  # A test that expects one clears the log.
