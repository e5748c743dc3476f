"""What all the tables share."""

from __future__ import annotations

import asyncio
from concurrent.futures import Executor
from pathlib import Path

from wildride_tui.files.boards.library import Listing, list_boards
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.records.book import RecordBook
from wildride_tui.server.chat import Manners
from wildride_tui.server.guest import Clock, Guest
from wildride_tui.server.limits import Limits
from wildride_tui.server.log import log
from wildride_tui.server.tables.archive import Archive
from wildride_tui.server.tables.lost_seats import LostSeats
from wildride_tui.server.tables.match import SharedTable
from wildride_tui.table.saving import SavedTable
from wildride_tui.words.results import RecordNews


class House:
    def __init__(
        self, folder: Path, limits: Limits, clock: Clock, bot_pool: Executor, review_pool: Executor
    ) -> None:
        """Reviews have a pool of their own, so that no table's bots wait behind them."""
        self.folder, self.limits, self.clock = folder, limits, clock
        self.bot_pool, self.review_pool = bot_pool, review_pool
        self.guests: list[Guest] = []
        self.rules = load_rules()
        self.boards: dict[str, Listing] = {}
        self.manners = Manners(limits, clock)
        self.archive = Archive(folder / "games")
        self.records = RecordBook(folder / "records", log=lambda text: log.error("%s", text))
        self.lost_seats = LostSeats(folder / "lost_seats.json")
        self.read_boards()

    def read_boards(self) -> None:
        """Ahead of need, so that nothing a guest does opens a board or hears of a broken one."""
        self.boards = {}
        for listing in list_boards():
            if listing.loaded:
                self.boards[listing.key] = listing
            else:
                log.warning("The board %s is not on offer: %s", listing.key, listing.error)

    def record(self, table: SavedTable) -> RecordNews:
        """Count a game of the archive's, however often it is offered, once. It blocks."""
        game = (
            self.archive.games.get(table.archived or 0) if isinstance(table, SharedTable) else None
        )
        if not game:
            return RecordNews()
        return self.records.add_game(table, game.owners, game.outline.stood_in)

    def record_soon(self, table: SavedTable) -> None:
        asyncio.get_running_loop().run_in_executor(None, self.record, table)
