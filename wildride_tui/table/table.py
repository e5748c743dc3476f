"""The table: takes answers, makes the forced ones, lets bots play, saves, and tells the screens."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from concurrent.futures import Executor

from wildride_tui.files.saves.format import Player
from wildride_tui.files.settings.values import Steering
from wildride_tui.rules.decisions import Bid, Choice, Decision
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.ruleset import PODIUM
from wildride_tui.rules.scoring import Result
from wildride_tui.rules.view import View
from wildride_tui.table import undo
from wildride_tui.table.race import Race
from wildride_tui.table.screen_names import level_of, screen_names
from wildride_tui.table.seating import STAND_IN
from wildride_tui.table.thinking import DaemonThreads, think

TOO_SOON_TO_PLAY_OUT = "That is for when three cars are home."


class Table:
    """Plays its races in order: one, or the several of a tour or season."""

    def __init__(
        self,
        players: Sequence[Player],
        races: Sequence[Race],
        *,
        seed: int = 0,
        open_hands: bool = False,
        free_undo: bool = False,
        hinted: bool = False,
        brisk: Collection[int] = (),
    ) -> None:
        self.races = tuple(races)
        self._seat(players)
        self.seed = seed
        self.open_hands = open_hands
        self.free_undo = free_undo and self.may_undo_freely
        self.hinted = hinted
        """Whether anyone has taken a hint, or had free undo for part of the game."""
        self.brisk = set(brisk)
        """The seats that are asked for a stop only when something is at stake."""
        self.left_to_the_pro: set[tuple[Race, int]] = set()
        """The seats whose players have asked for a race to be played out."""
        self.driven_on = False
        """Whether the latest answer was given for a person who was not asked."""
        self.stand_ins: dict[int, str] = {}
        """The bot playing for each absent human."""
        self.stood_in = False
        """Whether one of those has answered, so that the game is not rated."""
        self.own_bots: dict[int, Callable[[View, Decision], Awaitable[Choice]]] = {}
        """Users' bots by seat. Only the command line puts any here, so a save runs no code."""
        self.executor_for: Callable[[str], Executor] = lambda bot: DaemonThreads()
        """Where each kind of bot thinks."""
        self.keep: Callable[[], str] = lambda: ""
        """Saves the game, and returns a warning for the players or ''."""
        self.warning = ""
        self.notice = ""
        """News for the players, which goes with the warning at the next change."""
        self._subscribers: list[Callable[[], None]] = []
        self._floors = {race: undo.floor_on_resume(race, self.humans) for race in races}
        """For each race, the earliest moment that an ordinary undo may reach."""
        self._make_forced_choices()

    def _seat(self, players: Sequence[Player]) -> None:
        self.players = tuple(players)
        self.names = tuple(player.name for player in players)
        animals = (each.name for race in self.races for each in race.start.traffic.track.animals)
        self.screen_names = screen_names(players, animals)
        self.levels = tuple(map(level_of, players))
        self.humans = tuple(seat for seat, player in enumerate(players) if not player.bot)

    def reseat(self, seat: int, player: Player) -> None:
        """A latecomer takes a seat as it stands. Nothing before now can be undone."""
        self._seat([*self.players[:seat], player, *self.players[seat + 1 :]])
        self.stand_ins.pop(seat, None)
        self.brisk.discard(seat)
        self.left_to_the_pro.discard((self.race, seat))
        self.free_undo &= self.may_undo_freely
        self._floors[self.race] = self.race.now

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
    def has_secrets(self) -> bool:
        """Whether the people here hide their hands from one another."""
        return not self.open_hands and len(self.humans) != 1

    @property
    def may_undo_freely(self) -> bool:
        """Free undo is allowed only where no person's hand is hidden from another."""
        return not self.has_secrets

    def subscribe(self, on_change: Callable[[], None]) -> Callable[[], None]:
        """Call back after each change, once it is saved. Returns the way to stop."""
        self._subscribers.append(on_change)
        return lambda: self._subscribers.remove(on_change)

    def answer(
        self, seat: int, choice: Choice, *, too_late: bool = False, driven_on: bool = False
    ) -> None:
        """An answer given for a person who was `too_late` cannot be undone."""
        race = self.race
        answer = race.answer(seat, choice, too_late=too_late)
        self.driven_on = driven_on
        if too_late:
            self._floors[race] = race.now
        elif seat in self.humans and len(answer.decision.options) > 1:
            self._floors[race] = undo.floor_after(race, self.humans, self._floors[race])
        self._make_forced_choices()
        self.changed()

    def uncover(self, seat: int, *, handed_over: bool) -> None:
        """Note that a seat's hand is on show, so that undo cannot cross what it reveals."""
        race = self.race
        last = undo.ordinary_undo(race, self.humans, self._floors[race])
        by_another = last is not None and race.answers[last].decision.seat != seat
        newly_seen = handed_over and by_another and not self.open_hands
        if newly_seen or undo.has_drawn(race, seat, self._floors[race]):
            self._floors[race] = race.now

    def undo_moment(self, seats: Collection[int]) -> int | None:
        """The moment to which undo would take whoever plays these seats, if it is allowed."""
        race = self.race
        if self.finished:
            return None
        moment = undo.ordinary_undo(race, self.humans, self._floors[race])
        if moment is None and self.free_undo:
            moment = undo.free_undo(race, self.humans)
        seat = None if moment is None else race.answers[moment].decision.seat
        return moment if seat is not None and seat in seats and not self.plays_out(seat) else None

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

    def sealed_moment(self, seats: Collection[int]) -> int | None:
        return undo.last_sealed(self.race, seats, discreet=self.has_secrets)

    def withdraw(self, seats: Collection[int]) -> int | None:
        """Take back these seats' latest sealed bid or bet. Returns whose it was, if any."""
        race = self.race
        if (moment := self.sealed_moment(seats)) is None:
            return None
        seat = race.answers[moment].decision.seat
        race.withdraw(moment)
        self._floors[race] = race.now
        self.changed()
        return seat

    def allow_free_undo(self, on: bool) -> None:
        self.hinted |= self.free_undo  # Turning it off again does not make the game a fair one.
        self.free_undo = on and self.may_undo_freely
        self.changed()

    def steering_of(self, seat: int) -> Steering:
        return Steering.BRISK if seat in self.brisk else Steering.ASK

    def steer(self, seats: Collection[int], steering: Steering) -> None:
        self.brisk = self.brisk | {*seats} if steering is Steering.BRISK else self.brisk - {*seats}

    @property
    def may_play_out(self) -> bool:
        """Once three cars are home, the bets and the large prizes are settled."""
        return not self.finished and len(self.race.game.traffic.places) >= PODIUM

    def plays_out(self, seat: int) -> bool:
        return self.may_play_out and (self.race, seat) in self.left_to_the_pro

    def play_out(self, seat: int, on: bool) -> None:
        """Have the pro finish this race for a player. The game stays rated."""
        if not self.may_play_out:
            raise WildRideError(TOO_SOON_TO_PLAY_OUT)
        (self.left_to_the_pro.add if on else self.left_to_the_pro.discard)((self.race, seat))
        self.changed()

    @property
    def helped(self) -> bool:
        """Whether hints or free undo have been used, so that the game is not rated."""
        return self.hinted or self.free_undo

    def note_hint(self) -> None:
        if not self.hinted:
            self.hinted = True
            self.changed()

    def stand_in(self, seat: int, *, playing: bool) -> None:
        """Have a bot play for a person, or stop. The caller says when the table has changed."""
        self.stand_ins.pop(seat, None)
        if playing:
            self.stand_ins[seat] = STAND_IN

    def bot_for(self, seat: int) -> str | None:
        player = self.players[seat]
        if player.own_bot or self.plays_out(seat):
            return STAND_IN
        return player.bot or self.stand_ins.get(seat)

    async def play_bots(self, audience: Callable[[], Awaitable[object]] | None = None) -> None:
        """Answer for the bots until the game ends. They think off the event loop.

        A bot that has made up its mind waits for `audience`, if given, before it answers.
        """
        changed = asyncio.Event()
        unsubscribe = self.subscribe(changed.set)
        try:
            while not self.finished:
                changed.clear()
                if not await self._play_a_bot(audience):
                    await changed.wait()
        finally:
            unsubscribe()

    def changed(self) -> None:
        """Save, then tell every subscriber."""
        self.warning, self.notice = f"{self.notice} {self.keep()}".strip(), ""
        for on_change in list(self._subscribers):
            on_change()

    async def answer_by_bot(self, seat: int, bot: str) -> bool:
        """Let a bot give one answer for a person. False if the person answered first."""
        race, decision = self.race, self.race.game.decision(seat)
        if decision is None:
            return False
        choice = await self._think(bot, decision)
        if race.game.decision(seat) != decision:
            return False
        self.answer(seat, choice, too_late=True)
        return True

    async def _play_a_bot(self, audience: Callable[[], Awaitable[object]] | None) -> bool:
        race = self.race
        for decision in race.game.pending:
            seat = decision.seat
            if bot := self.bot_for(seat):
                choice = await self._think(bot, decision)
                if audience:
                    await audience()
                # An undo, or a human's return, may have come first.
                if race.game.decision(seat) is decision and self.bot_for(seat):
                    self.stood_in |= seat in self.stand_ins
                    self.answer(seat, choice)
                return True
        return False

    async def _think(self, bot: str, decision: Decision) -> Choice:
        race, seat = self.race, decision.seat
        if own := self.own_bots.get(seat):
            return await own(race.view(seat), decision)
        asked = sum(answer.decision.seat == seat for answer in race.answers)
        seed = f"{self.seed}/{self.races.index(race)}/{seat}/{asked}"
        return await asyncio.get_running_loop().run_in_executor(
            self.executor_for(bot), think, bot, seed, race.view(seat), decision
        )

    def _make_forced_choices(self) -> None:
        while forced := self._forced_decision():
            self.race.answer(forced.seat, forced.options[0])

    def _forced_decision(self) -> Decision | None:
        # To skip a bidder would tell the other people at the table what that bidder holds.
        discreet = self.humans if self.has_secrets else ()
        for decision in self.race.game.pending:
            secret = isinstance(decision, Bid) and decision.seat in discreet
            if len(decision.options) == 1 and not secret:
                return decision
        return None
