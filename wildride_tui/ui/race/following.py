"""A page that keeps up with a table: it shows each answer in turn, then asks whoever is next."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence

from wildride_tui.rules.decisions import Choice
from wildride_tui.rules.events import CardPlayed
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.table.table import Table
from wildride_tui.ui.race.asker import ChoicePage
from wildride_tui.words.narration import opening_words

LONGEST_LAG = 40
"""In answers, about a round. A page further behind than this jumps to the present."""


class FollowingPage(ChoicePage):
    """It plays `seats`, and watches the rest. Somebody else runs the table's bots."""

    def __init__(self, table: Table, seats: Sequence[int]) -> None:
        self.table = table
        self.local = LocalSeats(table, seats)
        super().__init__(self.local.race.board, self.local.view(), table.names)
        self.caught_up = asyncio.Event()
        """Set while the page is in sight, with nothing left to show."""
        self.animating = False
        self.warning = ""
        """The table's latest, which stays up until the next key."""
        self._changed = asyncio.Event()
        self._reread()

    def on_mount(self) -> None:
        self._unsubscribe = self.table.subscribe(self._table_changed)
        self.run_worker(self._follow())
        self._table_changed()

    def on_unmount(self) -> None:
        self._unsubscribe()

    def on_screen_resume(self) -> None:
        self.call_later(self._table_changed)

    def on_screen_suspend(self) -> None:
        self.caught_up.clear()

    def arrived(self) -> None:
        """Called whenever the page has caught up with the table."""

    def ask(self) -> None:
        if self.local.asked is None:
            self.stop_asking()
        else:
            super().ask()

    def answer(self, choice: Choice, *, drive_on: bool) -> None:
        self.stop_asking()
        self.local.answer(choice, drive_on=drive_on)

    def next_race(self) -> None:
        self.local.next_race()
        self.show_board(self.local.race.board, self.local.view())
        self._reread()

    def only_bots_owe(self) -> bool:
        return bool(self.view.waiting) and all(map(self.table.bot_for, self.view.waiting))

    def catch_up(self) -> None:
        """Go straight to the present."""
        local = self.local
        if local.undone:
            local.rewind()
            self._reread()
        while local.behind:
            for event in local.next_events():
                self.log_event(event)
            local.advance()
        local.settle()
        if self.animating:  # Driving on has set the next move going.
            return
        self.view = local.view()
        if not (local.seats and self.only_bots_owe()):
            self.skipped.clear()  # One key skips a run of bots' turns, and no more.
        self.ask()
        if self.is_active:
            self.caught_up.set()
        self.arrived()
        self.redraw()

    def _table_changed(self) -> None:
        self.warning = self.table.warning or self.warning
        if self.animating:
            if self.local.undone:
                self.skipped.set()
        elif self.pace and self._worth_showing():
            self.animating = True
            self.caught_up.clear()
            self._changed.set()
        else:
            self.catch_up()

    def _worth_showing(self) -> bool:
        """A sealed bid or bet has no events, and must not interrupt a player who is choosing."""
        local = self.local
        return not local.undone and any(True for _ in local.race.events(local.moment))

    async def _follow(self) -> None:
        while True:
            await self._changed.wait()
            self._changed.clear()
            self.stop_asking()
            while 0 < self.local.behind <= LONGEST_LAG and not self.local.undone and self.pace:
                await self._show_next_answer()
            self.animating = False
            self.catch_up()

    async def _show_next_answer(self) -> None:
        local = self.local
        events = local.next_events()
        self.view = local.view()
        for event in events:
            await self.show_event(event)
        if local.undone or not local.behind or local.next_events() is not events:
            self._reread()  # It was taken back while it played.
            return
        local.advance()
        self.view = local.view()
        if any(isinstance(e, CardPlayed) and e.seat not in local.seats for e in events):
            await self.pause(0.7)

    def _reread(self) -> None:
        table, race = self.table, self.local.race
        earlier = table.results[: table.races.index(race)]
        self.race_log = opening_words(race.view(None, 0), self.names, earlier, len(table.races))
        for event in self.local.history():
            self.log_event(event)
