"""The table: takes answers, makes the forced ones, lets bots play, saves, and tells the screens."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from concurrent.futures import Executor
from random import Random

from wildride_tui.bots import BOTS
from wildride_tui.files.saves.format import Player
from wildride_tui.rules.decisions import Bid, Choice, Decision
from wildride_tui.rules.scoring import Result
from wildride_tui.rules.view import View
from wildride_tui.table import undo
from wildride_tui.table.race import Race


def think(bot: str, seed: str, view: View, decision: Decision) -> Choice:
    """A bot is made anew for each decision, so a resumed game goes on as it would have."""
    return BOTS[bot](Random(seed)).choose(view, decision)


class Table:
    """Plays its races in order: one, or on a tour several."""

    def __init__(
        self,
        players: Sequence[Player],
        races: Sequence[Race],
        *,
        seed: int = 0,
        open_hands: bool = False,
        free_undo: bool = False,
    ) -> None:
        self.players = tuple(players)
        self.names = tuple(player.name for player in players)
        self.humans = tuple(seat for seat, player in enumerate(players) if not player.bot)
        self.races = tuple(races)
        self.seed = seed
        self.open_hands = open_hands
        self.free_undo = free_undo and self.may_undo_freely
        self.stand_ins: dict[int, str] = {}
        """The bot playing for each absent human."""
        self.keep: Callable[[], str] = str
        """Saves the game, and returns a warning for the players or ''."""
        self.warning = ""
        self._subscribers: list[Callable[[], None]] = []
        self._floors = {race: undo.floor_on_resume(race, self.humans) for race in races}
        self._make_forced_choices()

    @property
    def race(self) -> Race:
        return next((race for race in self.races if race.game.pending), self.races[-1])

    @property
    def races_begun(self) -> tuple[Race, ...]:
        return self.races[: self.races.index(self.race) + 1]

    @property
    def finished(self) -> bool:
        return not self.race.game.pending

    @property
    def results(self) -> list[Result]:
        return [result for race in self.races if (result := race.game.result)]

    @property
    def may_undo_freely(self) -> bool:
        """Going back is fair only where no other human has anything to hide."""
        return self.open_hands or len(self.humans) == 1

    def subscribe(self, on_change: Callable[[], None]) -> Callable[[], None]:
        """Call back after each change, once it is saved. Returns the way to stop."""
        self._subscribers.append(on_change)
        return lambda: self._subscribers.remove(on_change)

    def answer(self, seat: int, choice: Choice) -> None:
        race = self.race
        answer = race.answer(seat, choice)
        if seat in self.humans and len(answer.decision.options) > 1:
            self._floors[race] = undo.floor_after(race, self.humans, self._floors[race])
        self._make_forced_choices()
        self.changed()

    def uncover(self, seat: int, *, handed_over: bool) -> None:
        """Note that a seat's hand is on show, so that undo cannot cross what it reveals."""
        race = self.race
        if self.open_hands and not undo.has_drawn(race, seat, self._floors[race]):
            return
        last = undo.ordinary_undo(race, self.humans, self._floors[race])
        by_another = last is not None and race.answers[last].decision.seat != seat
        if (handed_over and by_another) or undo.has_drawn(race, seat, self._floors[race]):
            self._floors[race] = race.now

    def undo_moment(self, seats: Collection[int]) -> int | None:
        """The moment to which undo would take whoever plays these seats, if it is allowed."""
        race = self.race
        if self.finished:
            return None
        moment = undo.ordinary_undo(race, self.humans, self._floors[race])
        if moment is None and self.free_undo:
            moment = undo.free_undo(race, self.humans)
        if moment is not None and race.answers[moment].decision.seat in seats:
            return moment
        return None

    def undo(self, seats: Collection[int]) -> int | None:
        """Take back the last choice. Returns the seat whose it was, or None if that is barred."""
        moment = self.undo_moment(seats)
        if moment is None:
            return None
        race = self.race
        seat = race.answers[moment].decision.seat
        race.rewind(moment)
        self._floors[race] = min(self._floors[race], moment)
        self.changed()
        return seat

    def bot_for(self, seat: int) -> str | None:
        return self.players[seat].bot or self.stand_ins.get(seat)

    async def play_bots(
        self,
        executor: Executor | None = None,
        audience: Callable[[], Awaitable[object]] | None = None,
    ) -> None:
        """Answer for the bots until the game ends. They think off the event loop.

        A bot that has made up its mind waits for `audience`, if given, before it answers.
        """
        changed = asyncio.Event()
        unsubscribe = self.subscribe(changed.set)
        try:
            while not self.finished:
                changed.clear()
                if not await self._play_a_bot(executor, audience):
                    await changed.wait()
        finally:
            unsubscribe()

    def changed(self) -> None:
        """Save, then tell every subscriber."""
        self.warning = self.keep()
        for on_change in list(self._subscribers):
            on_change()

    async def _play_a_bot(
        self, executor: Executor | None, audience: Callable[[], Awaitable[object]] | None
    ) -> bool:
        race = self.race
        for decision in race.game.pending:
            seat = decision.seat
            if bot := self.bot_for(seat):
                asked = sum(answer.decision.seat == seat for answer in race.answers)
                seed = f"{self.seed}/{self.races.index(race)}/{seat}/{asked}"
                choice = await asyncio.get_running_loop().run_in_executor(
                    executor, think, bot, seed, race.view(seat), decision
                )
                if audience:
                    await audience()
                # An undo, or a human's return, may have come first.
                if race.game.decision(seat) is decision and self.bot_for(seat):
                    self.answer(seat, choice)
                return True
        return False

    def _make_forced_choices(self) -> None:
        while forced := self._forced_decision():
            self.race.answer(forced.seat, forced.options[0])

    def _forced_decision(self) -> Decision | None:
        # To skip a bidder would tell the other people at the table what that bidder holds.
        discreet = () if self.may_undo_freely else self.humans
        for decision in self.race.game.pending:
            secret = isinstance(decision, Bid) and decision.seat in discreet
            if len(decision.options) == 1 and not secret:
                return decision
        return None
