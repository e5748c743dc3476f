"""A party on the network: its socket, its addresses and its phones."""

from __future__ import annotations

import asyncio
import os
import socket
from collections.abc import Iterable
from contextlib import suppress

from wildride_tui.network.addresses import EVERY_NETWORK, addresses_of, web_address
from wildride_tui.network.rates import Guesses
from wildride_tui.party.keeping import PartyFile, keep, reopened
from wildride_tui.party.party import Party
from wildride_tui.party.phones import Phones
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.table.saving import SavedTable
from wildride_tui.web.listener import bind, serving_site
from wildride_tui.web.site import Site
from wildride_tui.words.keys import Letter

USUAL_PORT = 8642
"""The same each time, if it is free, so that a firewall need be asked only once."""


def usual_host() -> str:
    return os.environ.get("WILDRIDE_PARTY_HOST") or EVERY_NETWORK


class Hosting:
    def __init__(self, party: Party, places: Iterable[tuple[str, int]]) -> None:
        """It listens on the first host and port that can be had."""
        self.party, self.phones = party, Phones(party)
        self.host, self._socket = _bind_first(list(places))
        self.port: int = self._socket.getsockname()[1]
        self.addresses = addresses_of(self.host)
        """The one on show is first."""
        self.warning = ""
        self._kept_for: object = None
        party.listeners.append(self._keep)

    @classmethod
    def new(cls, setup: GameSetup, host: str | None = None, port: int | None = None) -> Hosting:
        ports = (USUAL_PORT, 0) if port is None else (port,)
        return cls(Party(setup), ((host or usual_host(), each) for each in ports))

    @classmethod
    def again(cls, kept: PartyFile, table: SavedTable) -> Hosting:
        places = (kept.host, kept.port), (kept.host, 0), (usual_host(), 0)
        hosting = cls(reopened(kept, table), places)
        if (hosting.host, hosting.port) != (kept.host, kept.port):
            table.warning = f"The link has changed. Press {Letter.GUESTS} to show the new one."
        if hosting.host != kept.host:
            table.warning = (
                f"{kept.host} has gone, so the party listens on {hosting.host}. {table.warning}"
            )
        hosting._keep()
        return hosting

    @property
    def address(self) -> str:
        return web_address(self.addresses[0], self.port)

    @property
    def link(self) -> str:
        return self.address + self.party.link

    def next_address(self) -> None:
        self.addresses.append(self.addresses.pop(0))

    async def serve(self) -> None:
        """Until it is cancelled."""
        try:
            async with serving_site(Site(self.phones, Guesses(), self.host), self._socket):
                await asyncio.Event().wait()
        finally:
            self.phones.close()

    def table_changed(self) -> None:
        """The party's file follows the save to a new name, and goes when the game ends."""
        if self._place_of_game() != self._kept_for:
            self._keep()

    def _place_of_game(self) -> object:
        table = self.party.table
        return table and table.slot and (table.slot.path, table.finished)

    def _keep(self) -> None:
        self._kept_for = self._place_of_game()
        self.warning = keep(self.party, self.host, self.port)


def _bind_first(places: list[tuple[str, int]]) -> tuple[str, socket.socket]:
    for host, port in places[:-1]:
        with suppress(WildRideError):
            return host, bind(host, port)
    return places[-1][0], bind(*places[-1])
