"""Letting browsers in. A browser's cookie does for it what a key does for ssh."""

from __future__ import annotations

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hashlib import sha256

from yarl import URL

from wildride_tui.network.rates import Guesses
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.browser.visit import BrowserVisit
from wildride_tui.server.guest import BROWSER_KEY, Caller, caller_from
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.log import log_fault
from wildride_tui.server.ssh.entry import Entry
from wildride_tui.web.door import Visitor
from wildride_tui.web.listener import bind, serving_site
from wildride_tui.web.phone import Phone
from wildride_tui.web.site import Site


@asynccontextmanager
async def serving_browsers(
    host: str, port: int, public_url: str | None, lobby: Lobby, entry: Entry, guesses: Guesses
) -> AsyncIterator[int]:
    """Yields the port. Wrong passphrases count alike here and over ssh."""
    bound = bind(host, port, "port for --web")
    door = BrowserDoor(lobby, entry, bound.getsockname()[1])
    site = Site(door, guesses, host, URL(public_url) if public_url else None)
    stop_ticks = lobby.ticks.subscribe(door.forget_the_absent)
    try:
        async with serving_site(site, bound):
            yield door.port
    finally:
        stop_ticks()
        for visit in door.visits.values():
            visit.end()


class BrowserDoor:
    def __init__(self, lobby: Lobby, entry: Entry, port: int) -> None:
        self._lobby, self._entry, self.port = lobby, entry, port
        self.cookie = f"wildride-{sha256(os.fsencode(entry.folder)).hexdigest()[:8]}"
        self.secret_name = "passphrase" if entry.passphrase else ""
        self.visits: dict[str, BrowserVisit] = {}

    def is_secret(self, typed: str, visitor: Visitor) -> bool:
        return self._entry.accepts_passphrase(typed, visitor.address)

    def is_link(self, path: str) -> bool:
        return False

    def let_in(self, visitor: Visitor) -> None:
        self._begin_visit(visitor)
        if self._entry.passphrase:
            self._entry.remember(_key(visitor))

    def phone_of(self, visitor: Visitor) -> Phone | None:
        entry, visit = self._entry, self.visits.get(visitor.id)
        if visit and not visit.phone.shut_out:
            return visit.phone
        if visitor.name and (entry.open_to_anyone or entry.remembers(_key(visitor))):
            return self._begin_visit(visitor).phone
        if visitor.name:
            self._lobby.check_not_removed(_caller(visitor))
        return None

    def report(self, fault: Exception) -> None:
        log_fault("A browser's page failed", fault)

    def forget_the_absent(self) -> None:
        for cookie, visit in list(self.visits.items()):
            if visit.is_abandoned:
                self.visits.pop(cookie).end()

    def _begin_visit(self, visitor: Visitor) -> BrowserVisit:
        limits = self._lobby.limits
        if len(self.visits) >= 2 * limits.guests:  # Some only show why they were sent away.
            raise WildRideError(limits.when_full)
        visit = self.visits[visitor.id] = BrowserVisit(self._lobby, _caller(visitor))
        return visit


def _key(visitor: Visitor) -> str:
    return BROWSER_KEY + visitor.id[:32]


def _caller(visitor: Visitor) -> Caller:
    return caller_from(visitor.name, visitor.address, _key(visitor))
