"""Listening, and stopping so that every guest gets their terminal back."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

import asyncssh

from wildride_tui.network.addresses import explaining_failure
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
    shared = Shared(entry, lobby, lobby.limits.guesses(), set())
    listener = await _listen(host, port, shared, host_key)
    try:
        yield Listening(shared, listener.get_port(), host_key.get_fingerprint())
    finally:
        listener.close()
        await _send_everyone_home(shared)


async def _listen(
    host: str, port: int, shared: Shared, key: asyncssh.SSHKey
) -> asyncssh.SSHAcceptor:
    with explaining_failure(host, port):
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


async def _send_everyone_home(shared: Shared) -> None:
    partings: list[asyncio.Task[object]] = []
    for connection in list(shared.connections):
        connection.dismiss("The host has stopped the server.")
        partings.append(asyncio.create_task(connection.closed.wait()))
        if connection.session and connection.session.playing:
            partings.append(connection.session.playing)
    if partings:
        await asyncio.wait(partings, timeout=5 * PARTING_SECONDS)
