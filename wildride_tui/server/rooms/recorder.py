"""Getting every finished game into the server's records, with no table waiting for them."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from contextvars import Context
from pathlib import Path

from wildride_tui.records.book import RecordBook
from wildride_tui.records.game_record import digest
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.clock import Clock
from wildride_tui.server.log import log
from wildride_tui.server.rooms.archive import Archive, FinishedGame
from wildride_tui.server.rooms.match import SharedTable
from wildride_tui.table.saving import SavedTable
from wildride_tui.words.results import RecordNews

RETRY_SECONDS = 10


class Recorder:
    def __init__(self, folder: Path, archive: Archive, clock: Clock) -> None:
        self.book = RecordBook(folder, log=self._complain)
        self._archive, self._clock = archive, clock
        self._owners: set[str] = set()
        self._owners_read = False
        self._complaint = ""
        self._catching_up: asyncio.Task[None] | None = None
        self._tried_at = clock.now()

    def knows(self, identity: str) -> bool:
        """Whether any record belongs to this key or guest code."""
        return digest(identity) in self._owners

    def news_of(self, table: SavedTable) -> RecordNews:
        """What an archived game did to the records. It blocks."""
        number = table.archived if isinstance(table, SharedTable) else None
        game = self._archive.games.get(number or 0)
        return self._add(game, table) if game else RecordNews()

    def catch_up(self) -> None:
        """Start on whatever the records lack."""
        if not self._catching_up or self._catching_up.done():
            self._tried_at = self._clock.now()
            self._catching_up = asyncio.create_task(self._catch_up(), context=Context())

    def tick(self) -> None:
        if self._clock.now() - self._tried_at >= RETRY_SECONDS:
            self.catch_up()

    async def _catch_up(self) -> None:
        tried: set[int] = set()
        while games := [game for game in self._archive.unrecorded() if game.number not in tried]:
            game = games[0]
            tried.add(game.number)
            self._owners.update(map(digest, game.owners.values()))
            with suppress(WildRideError):  # Its file has been edited.
                if (await asyncio.to_thread(self._add, game, self._archive.open(game))).kept:
                    self._archive.mark_recorded(game.number)
        if not self._owners_read:
            with suppress(WildRideError):  # The book has logged it.
                self._owners |= await asyncio.to_thread(self.book.owners)
                self._owners_read = True

    def _add(self, game: FinishedGame, table: SavedTable) -> RecordNews:
        outline = game.outline
        resigned = {seat: game.names[seat] for seat, _ in outline.resigned}
        return self.book.add_game(
            table, game.owners, outline.stood_in, played=outline.ended, resigned=resigned
        )

    def _complain(self, text: str) -> None:
        """Once, and not at every try."""
        if text != self._complaint:
            log.error("%s", text)
        self._complaint = text
