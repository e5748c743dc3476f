"""Listening for browsers. aiohttp limits neither its connections nor their time, so this does."""

from __future__ import annotations

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import cast

from aiohttp import web

from wildride_tui.network.addresses import explaining_failure
from wildride_tui.web.site import Site

REQUEST_SECONDS = 20
MOST_FROM_ONE, MOST_IN_ALL = 40, 400
"""Connections that have not become a phone's socket."""
BUSY = (
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Type: text/plain\r\n\r\n"
    b"There are too many connections. Try again in a moment."
)

_unheard = logging.Logger("wildride.web")
_unheard.disabled = True  # aiohttp would print every malformed request over the screen.


def bind(host: str, port: int, port_option: str = "--port") -> socket.socket:
    with explaining_failure(host, port, port_option):
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address, family=family)


@asynccontextmanager
async def serving_site(site: Site, bound: socket.socket) -> AsyncIterator[None]:
    runner = web.AppRunner(site.app, access_log=None, logger=_unheard)
    await runner.setup()
    assert runner.server
    connections = _Connections(runner.server)
    site.on_socket = connections.keep
    listener = await asyncio.get_running_loop().create_server(lambda: connections, sock=bound)
    try:
        yield
    finally:
        listener.close()
        # Not `runner.cleanup`, whose wait prints a traceback if the program is ending.
        for connection in runner.server.connections:
            connection.force_close()


class _Connections(asyncio.Protocol):
    """It meets each new connection, and passes on those for which there is room."""

    def __init__(self, server: web.Server) -> None:
        self._server = server
        self._waiting: dict[asyncio.BaseTransport, str] = {}
        """With the address of each."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._waiting = {t: address for t, address in self._waiting.items() if not t.is_closing()}
        address, others = (transport.get_extra_info("peername") or [""])[0], self._waiting.values()
        if len(others) >= MOST_IN_ALL or list(others).count(address) >= MOST_FROM_ONE:
            cast(asyncio.Transport, transport).write(BUSY)
            transport.close()
            return
        self._waiting[transport] = address
        asyncio.get_running_loop().call_later(REQUEST_SECONDS, self._time_is_up, transport)
        transport.set_protocol(handler := self._server())
        handler.connection_made(transport)

    def keep(self, request: web.Request) -> None:
        if request.transport:
            self._waiting.pop(request.transport, None)

    def _time_is_up(self, transport: asyncio.BaseTransport) -> None:
        if self._waiting.pop(transport, None) is not None:
            cast(asyncio.Transport, transport).abort()
