"""The host's side: what `wildride serve` prints, and how it is stopped."""

from __future__ import annotations

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Sized
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from wildride_tui.files.folders import data_folder
from wildride_tui.files.reading.faults import cause_of
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.limits import Limits
from wildride_tui.server.log import log, log_fault
from wildride_tui.server.ssh.entry import Entry, kept_passphrase, read_authorized_keys
from wildride_tui.server.ssh.listener import serving, sole_use_of


def host_games(
    host: str, port: int, keys: Path | None, *, anyone: bool, new_passphrase: bool
) -> None:
    folder = data_folder() / "server"
    handler = logging.StreamHandler(sys.stdout)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%H:%M:%S"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        with sole_use_of(folder), suppress(KeyboardInterrupt):
            if keys:
                entry = Entry(keys=read_authorized_keys(keys))
            elif anyone:
                entry = Entry()
            else:
                entry = Entry(passphrase=kept_passphrase(folder, renew=new_passphrase))
            asyncio.run(_serve_until_stopped(host, port, entry, folder))
    except OSError as error:
        raise WildRideError(f"Cannot use {error.filename or folder}: {cause_of(error)}.") from None


def invitation(host: str, port: int, entry: Entry, fingerprint: str) -> str:
    try:
        address = ip_address(host)
        private, everywhere = address.is_loopback, address.is_unspecified
    except ValueError:
        private, everywhere = host == "localhost", False
    if entry.passphrase:
        way_in = f"When ssh asks for a password, the passphrase is\n\n    {entry.passphrase}\n"
    elif entry.keys:
        way_in = "Only the keys in your file are let in."
    else:
        way_in = "ANYONE who can reach that port is let in."
    lines = [
        "Wild Ride is open. Guests type\n",
        f"    ssh -p {port} {socket.gethostname() if everywhere else host}\n",
        way_in,
        f"The host key that ssh shows them should be\n\n    ED25519 {fingerprint}\n",
    ]
    if private:
        lines.append("Only this machine can connect. To open it up, add --host 0.0.0.0")
    if everywhere:
        lines.append("If that name means nothing to their machine, give them this one's address.")
    return "\n".join([*lines, "Ctrl+C stops the server. Races carry on when it starts again.\n"])


async def _serve_until_stopped(host: str, port: int, entry: Entry, folder: Path) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    loop.set_exception_handler(_log_stray_fault)
    if sys.platform != "win32":  # There, Ctrl+C cancels this task, which does as well.
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                loop.add_signal_handler(number, stop.set)
    async with serving(host, port, entry, folder, Limits()) as server:
        print(invitation(host, server.port, entry, server.fingerprint), flush=True)
        for room in server.door.lobby.rooms:
            log.info("Table %d is waiting for %s", room.number, ", ".join(room.names))
        gc.freeze()  # What is loaded by now stays, and need never be looked through again.
        _pace_collections(server.door.connections)
        await stop.wait()
    log.info("Stopped")


def _pace_collections(connections: Sized) -> None:
    """Everyone waits for a full garbage collection, so the more guests, the rarer they are."""
    gc.set_threshold(*gc.get_threshold()[:2], 10 + len(connections) * 3 // 2)
    asyncio.get_running_loop().call_later(1, _pace_collections, connections)


def _log_stray_fault(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if error := context.get("exception"):
        log_fault("Something failed", error)
