"""Listening, and stopping so that every guest gets their terminal back."""

from __future__ import annotations

import asyncio
import errno
import os
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import NamedTuple

import asyncssh

from wildride_tui.files.reading.faults import cause_of
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.bot_pool import BotPool
from wildride_tui.server.limits import Guesses, Limits
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.ssh.connection import PARTING_SECONDS, Connection, Door
from wildride_tui.server.ssh.entry import Entry, kept_host_key

KEEPALIVE_SECONDS = 10
"""A link that misses three of these in a row is dead."""


class Server(NamedTuple):
    door: Door
    port: int
    fingerprint: str


@asynccontextmanager
async def serving(
    host: str, port: int, entry: Entry, folder: Path, limits: Limits
) -> AsyncIterator[Server]:
    """`folder` holds the host key and the tables."""
    host_key = kept_host_key(folder)
    with BotPool() as bot_pool:
        lobby = Lobby(folder / "tables", limits, bot_pool)
        door = Door(entry, lobby, Guesses(limits), set())
        listener = await _listen(host, port, door, host_key)
        try:
            lobby.resume_tables()
            yield Server(door, listener.get_port(), host_key.get_fingerprint())
        finally:
            listener.close()
            for room in lobby.rooms:
                room.stop()
            await _send_everyone_home(door)
            bot_pool.shutdown(cancel_futures=True)


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    """Two servers would write over each other's tables. The lock dies with the process."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise WildRideError(
                    f"Another server is already using {folder}. "
                    "Stop it, or give this one its own WILDRIDE_HOME."
                ) from None
        yield


async def _listen(host: str, port: int, door: Door, key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            host,
            port,
            server_factory=lambda: Connection(door),
            server_host_keys=[key],
            server_version="wildride",
            config=None,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            kbdint_auth=False,
            kex_algs="-diffie-hellman-*,rsa*",  # These are slow enough to hold up every table.
            compression_algs=None,  # A few bytes could unpack to more than any limit allows.
            login_timeout=0,  # Connection keeps its own, which also covers asking for a terminal.
            keepalive_interval=KEEPALIVE_SECONDS,
            keepalive_count_max=3,
        )
    except UnicodeError:
        raise WildRideError(f"{host[:60]!a} is not an address. Check --host.") from None
    except OSError as error:
        # asyncio buries the cause in a sentence of its own.
        number = error.errno or 0
        cause = os.strerror(number).lower() if number > 0 else cause_of(error)
        option = "--port" if number in (errno.EADDRINUSE, errno.EACCES) else "--host"
        raise WildRideError(
            f"Cannot listen on {host} port {port}: {cause}. Try another {option}."
        ) from None


async def _send_everyone_home(door: Door) -> None:
    partings: list[asyncio.Task[object]] = []
    for connection in list(door.connections):
        connection.dismiss("The host has stopped the server.")
        partings.append(asyncio.create_task(connection.closed.wait()))
        if connection.session and connection.session.playing:
            partings.append(connection.session.playing)
    if partings:
        await asyncio.wait(partings, timeout=5 * PARTING_SECONDS)
