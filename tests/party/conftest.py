import asyncio
from contextlib import suppress

import pytest

from tests.web.kit import Client
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.party.hosting import Hosting
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.web import phone


class Host:
    """A party on loopback, and its phones. All are cleared away afterwards."""

    def __init__(self):
        self.clients, self._tasks, self.hosting = [], [], None

    def new(self, players="", rules=None, seed=1, **setup):
        """Not yet served, which is for a screen to do."""
        rules = load_rules().model_copy(update=rules or {})
        setup = GameSetup(rules, tuple(filter(None, players.split(","))), seed=seed, **setup)
        self.hosting = Hosting.new(setup, "127.0.0.1", 0)
        return self.hosting

    def open(self, *players, **setup):
        return self.serve(self.new(*players, **setup))

    def serve(self, hosting):
        self.hosting = hosting
        self._tasks.append(asyncio.create_task(hosting.serve()))
        return hosting.party

    @property
    def table(self):
        return self.hosting.party.table

    def start(self):
        self.hosting.party.start()
        self._tasks.append(asyncio.create_task(self.table.play_bots()))
        return self.table

    def stranger(self):
        self.clients.append(Client(self.hosting.address))
        return self.clients[-1]

    async def join(self, *names):
        return [await self.stranger().join(name, self.hosting.party.link) for name in names]

    async def stop(self):
        while self._tasks:
            (task := self._tasks.pop()).cancel()
            with suppress(asyncio.CancelledError):
                await task


@pytest.fixture
async def host(monkeypatch):
    monkeypatch.setattr(phone, "PRESSES", 100_000)  # Tests tap faster than any thumb.
    host = Host()
    yield host
    for client in host.clients:
        await client.close()
    await host.stop()
    assert not (host.hosting and host.hosting.phones.fault)
