"""Listening, and stopping so that every guest gets their terminal back."""

from __future__ import annotations

import asyncio
import errno
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

import asyncssh

from wildride_tui.phrases import cause_of
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.limits import Guesses
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.ssh.connection import PARTING_SECONDS, Connection, Shared
from wildride_tui.server.ssh.entry import Entry, kept_host_key

KEEPALIVE_SECONDS = 10
"""A link that misses three of these in a row is dead."""


class Listening(NamedTuple):
    shared: Shared
    port: int
    fingerprint: str


@asynccontextmanager
async def listening(host: str, port: int, entry: Entry, lobby: Lobby) -> AsyncIterator[Listening]:
    host_key = kept_host_key(entry.folder)
    shared = Shared(entry, lobby, Guesses(lobby.limits), set())
    listener = await _listen(host, port, shared, host_key)
    try:
        yield Listening(shared, listener.get_port(), host_key.get_fingerprint())
    finally:
        listener.close()
        await _send_everyone_home(shared)


async def _listen(
    host: str, port: int, shared: Shared, key: asyncssh.SSHKey
) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            host,
            port,
            server_factory=lambda: Connection(shared),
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


async def _send_everyone_home(shared: Shared) -> None:
    partings: list[asyncio.Task[object]] = []
    for connection in list(shared.connections):
        connection.dismiss("The host has stopped the server.")
        partings.append(asyncio.create_task(connection.closed.wait()))
        if connection.session and connection.session.playing:
            partings.append(connection.session.playing)
    if partings:
        await asyncio.wait(partings, timeout=5 * PARTING_SECONDS)
