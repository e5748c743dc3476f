"""How `wildride host` reaches the running server: a port on loopback, and a token for it in a
file that only the host can read. An order and its reply are each one line of JSON."""

from __future__ import annotations

import asyncio
import json
import secrets
import socket
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from time import monotonic, sleep

from wildride_tui.files.atomic import write_private
from wildride_tui.files.folders import data_folder
from wildride_tui.rules.errors import WildRideError

LOOPBACK = "127.0.0.1"
ADDRESS_FILE = "hatch"
"""Keeps its name, so that an upgraded `wildride host` finds a server that is still running."""
PATIENCE = 10
STARTING_SECONDS = 5


def server_folder() -> Path:
    return data_folder() / "server"


@asynccontextmanager
async def taking_orders(folder: Path, obey: Callable[[Sequence[str]], str]) -> AsyncIterator[None]:
    token = secrets.token_hex(16)

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError, ValueError, TypeError, RecursionError):
            shown, *order = json.loads(await asyncio.wait_for(reader.readline(), PATIENCE))
            if secrets.compare_digest(shown, token):
                try:
                    reply = (True, obey(order))
                except WildRideError as error:
                    reply = (False, str(error))
                writer.write(_line(reply))
                await writer.drain()

    server = await asyncio.start_server(serve, LOOPBACK, 0)
    path = folder / ADDRESS_FILE
    try:
        write_private(path, f"{server.sockets[0].getsockname()[1]} {token}\n", durable=False)
        yield
    finally:
        server.close()
        with suppress(OSError):
            path.unlink()


def give_order(folder: Path, *order: str) -> str:
    try:
        link, token = _connect(folder)
        with link:
            link.sendall(_line([token, *order]))
            with link.makefile("rb") as replies:
                done, reply = json.loads(replies.readline())
    except (OSError, ValueError):
        raise WildRideError(
            f"No server answers for {folder}. If one is running, give this command as the same "
            "user, with the same WILDRIDE_HOME."
        ) from None
    if not done:
        raise WildRideError(reply)
    return str(reply)


def _connect(folder: Path) -> tuple[socket.socket, str]:
    """The server may have been started only a moment ago."""
    deadline = monotonic() + STARTING_SECONDS
    while True:
        try:
            port, token = (folder / ADDRESS_FILE).read_text().split()
            return socket.create_connection((LOOPBACK, int(port)), PATIENCE), token
        except (FileNotFoundError, ConnectionRefusedError):
            if monotonic() > deadline:
                raise
            sleep(0.1)


def _line(values: Sequence[object]) -> bytes:
    return json.dumps(values).encode() + b"\n"
