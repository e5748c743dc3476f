"""Running the server: what `wildride serve` prints, and how it is stopped."""

from __future__ import annotations

import asyncio
import gc
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable, Sized
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from wildride_tui.phrases import cause_of
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.host.control import server_folder, taking_orders
from wildride_tui.server.host.invitation import Web, invitation
from wildride_tui.server.host.lock import sole_use_of
from wildride_tui.server.host.orders import Orders
from wildride_tui.server.limits import Limits
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.log import log, log_fault, logging_to
from wildride_tui.server.on_turn import OnTurn
from wildride_tui.server.rooms.services import Services
from wildride_tui.server.ssh.connection import PARTING_SECONDS
from wildride_tui.server.ssh.entry import Entry, kept_passphrase
from wildride_tui.server.ssh.listener import Listening, listening

MOST_THREADS = 1000
"""A login needs one, and so does each page that waits for locked records."""


class Options(NamedTuple):
    host: str
    port: int
    keys: Path | None
    by_passphrase: bool
    new_passphrase: bool
    log_file: Path | None
    limits: Limits
    on_turn: OnTurn | None
    web: Web | None


def host_games(options: Options) -> None:
    folder = server_folder()
    try:
        with sole_use_of(folder), logging_to(options.log_file) as say, suppress(KeyboardInterrupt):
            if options.new_passphrase:
                kept_passphrase(folder, renew=True)
            entry = Entry(folder, options.keys, by_passphrase=options.by_passphrase)
            asyncio.run(_serve_until_stopped(options, entry, say))
    except OSError as error:
        raise WildRideError(f"Cannot use {error.filename or folder}: {cause_of(error)}.") from None


@asynccontextmanager
async def serving(
    host: str,
    port: int,
    entry: Entry,
    limits: Limits,
    on_turn: OnTurn | None = None,
    web: Web | None = None,
) -> AsyncIterator[tuple[Listening, Orders]]:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(MOST_THREADS))
    lobby = Lobby(Services(entry.folder, limits), on_turn)
    ticking = asyncio.create_task(_keep_time(lobby))
    try:
        lobby.resume_tables()
        async with listening(host, port, entry, lobby) as server, AsyncExitStack() as browsers:
            if web:
                from wildride_tui.server.browser.door import serving_browsers  # Slow to load.

                site = serving_browsers(host, *web, lobby, entry, server.shared.guesses)
                web = web._replace(port=await browsers.enter_async_context(site))
            invite = partial(invitation, host, server.port, entry, server.fingerprint, web)
            orders = Orders(lobby, entry, invite)
            try:
                async with taking_orders(entry.folder, orders.obey):
                    yield server, orders
            finally:
                lobby.turns.on_turn = None  # Those who are now sent away are called at the restart.
    finally:
        ticking.cancel()
        lobby.stop()
        lobby.services.close()
        entry.storage.close()
        if on_turn:
            await on_turn.finish(PARTING_SECONDS)


async def _serve_until_stopped(options: Options, entry: Entry, say: Callable[[str], None]) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    loop.set_exception_handler(_log_stray_fault)
    running = serving(
        options.host, options.port, entry, options.limits, options.on_turn, options.web
    )
    async with running as (server, orders):
        if sys.platform != "win32":  # There, Ctrl+C cancels this task, which does as well.
            loop.add_signal_handler(signal.SIGINT, stop.set)
            loop.add_signal_handler(signal.SIGTERM, stop.set)
            tied = os.isatty(1) and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN
            loop.add_signal_handler(signal.SIGHUP, _hung_up, orders, stop, tied)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGHUP})  # See `cli.main`.
        say(orders.invitation())
        entry.log_complaints()
        for room in (room for room in orders.lobby.rooms if not room.finished):
            log.info("Table %d is waiting for %s", room.number, ", ".join(room.names))
        gc.freeze()  # What is loaded by now stays, and need never be looked through again.
        _pace_collections(server.shared.connections)
        await stop.wait()
    log.info("Stopped")


def _hung_up(orders: Orders, stop: asyncio.Event, tied_to_terminal: bool) -> None:
    """The signal that asks for a reload is also the one that a closing terminal sends."""
    if tied_to_terminal and not os.isatty(1):
        stop.set()
        return
    try:
        orders.reread()
    except (WildRideError, OSError) as error:
        log.error("The keys and passphrase stay as they were. %s", error)


async def _keep_time(lobby: Lobby) -> None:
    while True:
        await asyncio.sleep(1)
        try:
            lobby.tick()
        except Exception as error:
            log_fault("The clock failed", error)


def _pace_collections(connections: Sized) -> None:
    """Everyone waits for a garbage collection, so the more guests, the rarer they are.

    Even a young one is long, since every screen's last frame is young.
    """
    gc.set_threshold(2000 + 1000 * len(connections), 5, 5)
    asyncio.get_running_loop().call_later(1, _pace_collections, connections)


def _log_stray_fault(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if error := context.get("exception"):
        log_fault("Something failed", error)
