"""One game at a table: its bots, who is being waited for, and the turn clock."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Callable, Collection, Coroutine, Iterable
from contextvars import Context
from typing import Any

from wildride_tui.files.saves.format import Player
from wildride_tui.server.clock import Clock
from wildride_tui.server.log import log_fault
from wildride_tui.server.news import in_own_visit
from wildride_tui.server.rooms.seating import Pace
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.seating import STAND_IN

RESULTS_SECONDS = 30
"""Added to the clock for reading the last race's results."""
RETRY_SECONDS = 5


class SharedTable(SavedTable):
    """A table that several guests follow."""

    archived: int | None = None
    """The number under which the game is kept, once it is over."""

    def subscribe(self, on_change: Callable[[], None]) -> Callable[[], None]:
        return super().subscribe(in_own_visit(on_change))


class Match:
    def __init__(
        self, table: SharedTable, pace: Pace, clock: Clock, changed: Callable[[], None]
    ) -> None:
        """`changed` is called when the wait is for somebody else, and at the end."""
        self.table, self.pace = table, pace
        self.helped = False
        """Whether any seat was not played by one hand throughout."""
        self.resigned: dict[int, str] = {}
        """The seats that were given up for good, and on whose record each still goes."""
        self.asked_at: dict[int, float] = {}
        """The people's seats that owe an answer, and since when."""
        self.lapsed: set[int] = set()
        """The seats whose last answer was the clock's."""
        self._clock, self._changed = clock, changed
        self._race = table.race
        self._answers = self._count_answers()
        self._timed_out: set[int] = set()
        self._running = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        self._note_who_is_asked()
        # In contexts of their own, or both would belong to the guest who pressed Start.
        Context().run(table.subscribe, self._table_changed)
        self._spawn(self._play_bots())

    def waited(self, seat: int) -> float:
        return max(0, self._clock.now() - self.asked_at[seat]) if seat in self.asked_at else 0

    def time_left(self, seat: int) -> float | None:
        if not self.pace.clock or seat not in self.asked_at:
            return None
        return max(0, self.pace.clock - self.waited(seat))

    def answers_by(self, seats: Iterable[int]) -> int:
        """It never goes down, so it tells one wait for these seats from the next."""
        return sum(self._answers[seat] for seat in seats)

    def attend(self, anybody_here: bool) -> None:
        """In an empty room the bots and the clock stop, unless the table is a slow one."""
        if not (anybody_here or self.pace.slow):
            self._running.clear()
        elif not self._running.is_set():
            self._running.set()
            if not self.pace.slow:
                self.asked_at = dict.fromkeys(self.asked_at, self._clock.now())

    def stand_in(self, seats: Iterable[int], playing: bool) -> None:
        for seat in seats:
            self.lapsed.discard(seat)
            self.table.stand_in(seat, playing=playing)
        self.table.changed()

    def allow_for_results(self, seats: Iterable[int]) -> None:
        for seat in self.asked_at.keys() & set(seats):
            self.asked_at[seat] += RESULTS_SECONDS

    def resign(self, seats: Collection[int], owner: str) -> None:
        if not self.table.finished:
            self.helped = True
            self.resigned |= dict.fromkeys(seats, owner)
        self.stand_in(seats, True)

    def hand_over(self, seat: int, name: str) -> None:
        self.helped = True
        self.resigned.pop(seat, None)
        self.table.reseat(seat, Player(name=name))

    def tick(self) -> None:
        for seat in self.asked_at.keys() - self._timed_out if self._running.is_set() else ():
            if self.time_left(seat) == 0:
                self._timed_out.add(seat)
                self._spawn(self._answer_for(seat))

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _table_changed(self) -> None:
        before = set(self.asked_at)
        self._note_who_is_asked()
        if set(self.asked_at) != before or self.table.finished:
            self._changed()

    def _note_who_is_asked(self) -> None:
        """A wait begins afresh with each new answer, but not with one undone and redone."""
        table, now = self.table, self._clock.now()
        answers = self._count_answers()
        answered = set(answers - self._answers)
        self._answers |= answers
        if not table.driven_on:  # That is no sign that the player is back.
            self.lapsed -= answered - self._timed_out
        self.helped |= not answered.isdisjoint({*table.stand_ins, *self._timed_out})
        if table.race is not self._race:
            self._race, self.asked_at, now = table.race, {}, now + RESULTS_SECONDS
        owing = [each.seat for each in table.race.game.pending if not table.bot_for(each.seat)]
        self.asked_at = {
            seat: now if seat in answered else self.asked_at.get(seat, now) for seat in owing
        }

    def _count_answers(self) -> Counter[int]:
        return Counter(answer.decision.seat for race in self.table.races for answer in race.answers)

    async def _answer_for(self, seat: int) -> None:
        try:
            if await self.table.answer_by_bot(seat, STAND_IN):
                self.lapsed.add(seat)
                self._changed()
        except Exception as error:
            await self._pause_after(error)
        finally:
            self._timed_out.discard(seat)

    async def _play_bots(self) -> None:
        while not self.table.finished:
            try:
                await self._running.wait()
                await self.table.play_bots(self._running.wait)
            except Exception as error:
                await self._pause_after(error)

    async def _pause_after(self, error: Exception) -> None:
        log_fault("A bot failed, and will try again", error)
        await asyncio.sleep(RETRY_SECONDS)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard, context=Context())
