"""A guest's time on the server in plain mode: the lobby, a table, and the lobby again."""

from __future__ import annotations

import asyncio
from collections.abc import Callable

from wildride_tui.network.rates import Allowance
from wildride_tui.plain.console import LONGEST_LINE, Console, Quit, until
from wildride_tui.server.guest import Guest
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.plain.link import GuestLink
from wildride_tui.server.plain.lobby import InLobby
from wildride_tui.server.plain.table import AtTable


class PlainVisit:
    def __init__(
        self,
        lobby: Lobby,
        guest: Guest,
        write: Callable[[str], None],
        columns: Callable[[], int] | None,
    ) -> None:
        self.lobby, self.guest = lobby, guest
        self._link = GuestLink(write, columns=columns, pace=1 / lobby.limits.keys_a_second)
        self._console = Console(self._link)
        self._allowance = Allowance(lobby.limits.typed_bytes)
        self._stopped = asyncio.Event()

    async def run(self) -> bool:
        """True if they left on purpose."""
        stop_notices = self.guest.notices.subscribe(self._console.quote)
        try:
            await until(self._stopped.wait(), self._wander())
        except Quit:
            return not self._link.ended
        finally:
            stop_notices()
        return False

    def feed(self, data: bytes) -> bool:
        """False for a flood."""
        self.guest.touch()
        typed = sum(min(len(line), LONGEST_LINE) + 1 for line in data.splitlines())
        return self._allowance.spend(typed) and self._link.feed(data)

    def end_input(self) -> None:
        self._link.close()

    def stop(self) -> None:
        self._stopped.set()

    async def _wander(self) -> None:
        console, lobby, guest = self._console, self.lobby, self.guest
        console.quote("Downforce: Wild Ride, in plain mode. Type help at any time.")
        if greeting := lobby.greeting(guest):
            console.quote(greeting)
        while True:
            if room := lobby.room_of(guest):
                await AtTable(console, lobby, room, guest).stay()
            else:
                await InLobby(console, lobby, guest).stay()
