"""What all the tables share."""

from __future__ import annotations

from pathlib import Path

from wildride_tui.files.boards.library import Listing, list_boards
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.server.bot_pool import Pools
from wildride_tui.server.chat import Manners
from wildride_tui.server.clock import Clock
from wildride_tui.server.guest import Guest, free_name
from wildride_tui.server.limits import Limits
from wildride_tui.server.log import log
from wildride_tui.server.moderation import Moderation
from wildride_tui.server.rooms.archive import Archive
from wildride_tui.server.rooms.lost_seats import LostSeats
from wildride_tui.server.rooms.recorder import Recorder
from wildride_tui.server.storage import Storage


class Services:
    def __init__(self, folder: Path, limits: Limits) -> None:
        self.folder, self.limits = folder, limits
        self.storage = storage = Storage()
        self.clock = Clock(folder / "clock.json", storage)
        self.pools = Pools(limits.bot_processes)
        self.guests: list[Guest] = []
        self.rules = load_rules()
        self.boards: dict[str, Listing] = {}
        self.moderation = Moderation(folder / "moderation.json", storage)
        self.manners = Manners(limits, self.clock, self.moderation)
        self.archive = Archive(folder / "games", storage, self.clock)
        self.records = Recorder(folder / "records", self.archive, self.clock)
        self.lost_seats = LostSeats(folder / "lost_seats.json", storage)
        self.read_boards()

    def read_boards(self) -> None:
        """Ahead of need, so that nothing a guest does opens a board or hears of a broken one."""
        self.boards = {}
        for listing in list_boards():
            if listing.loaded:
                self.boards[listing.key] = listing
            else:
                log.warning("The board %s is not on offer: %s", listing.key, listing.error)

    def name_guest(self, guest: Guest, wanted: str) -> None:
        """Two connections with one key are one person, and may share a name."""
        others = (g for g in self.guests if g is not guest and not (g.key and g.key == guest.key))
        guest.chosen_name = free_name(wanted)
        guest.name = free_name(wanted, (other.name for other in others))

    def close(self) -> None:
        self.pools.shutdown()
        self.clock.save()
        self.storage.close()
