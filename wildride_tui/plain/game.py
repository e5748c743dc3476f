"""One keyboard's part in a game: it hears what happens, and answers for its seats."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import TypeVar, assert_never

from wildride_tui.actions.race import offer_to_play_out, race_actions
from wildride_tui.phrases import all_of
from wildride_tui.plain.actions import commands_for
from wildride_tui.plain.commands import Command, listen, obey
from wildride_tui.plain.console import Console, until
from wildride_tui.plain.enquiries import Enquiries
from wildride_tui.plain.menu import nothing_but_enter, pause
from wildride_tui.plain.questioner import Questioner, question_in
from wildride_tui.plain.telling import news_of, opening, teams_lines
from wildride_tui.rules.decisions import LimitCars
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.table.results import results_of
from wildride_tui.table.steps import Ask, HandOver, RaceOver, Show, TakenBack, Wait
from wildride_tui.words.hints import hint
from wildride_tui.words.narration import errand
from wildride_tui.words.prompts import NOTHING_TO_UNDO, bids_so_far
from wildride_tui.words.reading import NotUnderstood, Unclear
from wildride_tui.words.results import say_results
from wildride_tui.words.text import spoken

T = TypeVar("T")


class PlainGame:
    """Whoever made it runs the bots. `commands` are theirs too, such as the server's chat."""

    def __init__(
        self,
        console: Console,
        seats: LocalSeats,
        commands: Sequence[Command] = (),
        searches: Executor | None = None,
    ) -> None:
        self.console, self.seats, self.table = console, seats, seats.table
        self.waiting = asyncio.Event()
        """Set while there is nothing to tell or to ask, which is when a local bot may answer."""
        self._questioner = Questioner(console, seats.answer, seats.advice)
        self._owners_commands, self._searches = commands, searches
        self._hint_wanted = False
        self._changed = asyncio.Event()
        self._warning = ""
        self._undoing = False
        self._announced: tuple[int, int] | None = None
        """The seat and the moment of a hand-over whose errand has been told."""
        self._awaited: list[str] = []

    async def play(self) -> None:
        """Play until the last race's results have been told."""
        unsubscribe = self.table.subscribe(self._changed.set)
        try:
            while not (await self._play_race()).last:
                await pause(self.console, "Press Enter for the next race", self._commands)
                self.seats.next_race()
        finally:
            unsubscribe()

    @property
    def between_races(self) -> bool:
        return self.seats.race is not self.table.race and self.seats.view().result is not None

    async def _play_race(self) -> RaceOver:
        seats = self.seats
        self.console.heading(seats.view().traffic.track.name)
        self.console.say_all(opening(seats, brief=self.console.brief))
        while True:
            match step := self._catch_up():
                case Wait(awaited):
                    await self._wait(awaited)
                case HandOver(seat, passing=True):
                    await self._hand_over(seat)
                case HandOver():  # Lines that have been written cannot be covered.
                    seats.uncover()
                case Ask(seat, stake):
                    await self._ask(seat, stake)
                case RaceOver():
                    results = results_of(self.table, seats.race)
                    self.console.heading(results.heading)
                    self.console.say_all(say_results(results))
                    return step
                case _:
                    assert_never(step)

    def _catch_up(self) -> HandOver | Ask | Wait | RaceOver:
        """Tell what has happened, and return the step that follows."""
        self._count_draw_as_seen()
        while isinstance(step := self.seats.next_step(), TakenBack | Show):
            if isinstance(step, Show):
                while self.seats.behind:
                    self._tell_next()
                    self._count_draw_as_seen()
            elif step.public or self._undoing:
                self.console.say("The last choice is taken back.")
            self._undoing = False
        if self.table.warning != self._warning:
            self._warning = self.table.warning
            self.console.say(self._warning)
        self._changed.clear()
        return step

    def _count_draw_as_seen(self) -> None:
        """With open hands, a draw that is still to be told ends undo, as scripts expect."""
        seats = self.seats
        if seats.behind and not seats.hand_overs and seats.holder is not None:
            self.table.uncover(seats.holder, handed_over=False)

    def _tell_next(self) -> None:
        seats, console, names = self.seats, self.console, self.table.names
        before, events = seats.view(), seats.next_events()
        seats.advance()
        view = seats.view()
        for event in events:
            console.say(news_of(event, view, names, brief=console.brief))
            self._awaited = []
        if before.to_play is None and view.to_play is not None:
            console.heading("The race begins")
            console.say_all(teams_lines(view, names))

    async def _ask(self, seat: int, stake: str) -> None:
        questioner, view = self._questioner, self.seats.view()
        self._awaited, self._announced = [], None
        if isinstance(view.decision, LimitCars) and questioner.is_new(view):
            self.console.say(bids_so_far(view, self.seats.sealed()))
        if stake and questioner.is_new(view):
            self.console.say(f"At stake: {stake}.")
        if offer := offer_to_play_out(self.seats):
            self.console.teach(f"{spoken(offer.words)} Type {offer.verb} to {offer.remedy}.")
        if (line := await self._line_for(seat, questioner.put(view, self.table.names))) is not None:
            ask_hint = Command("hint h", "The best choice found. Enter then takes it.", self._hint)
            by_hand = Command("steer", "Choose a card, and then all its stops.", self._steer, "3")
            commands = [*questioner.commands(), by_hand, ask_hint, *self._commands]
            obey(self.console, line, commands, questioner.answer)
        if self._hint_wanted:
            await self._give_hint(seat)

    async def _hand_over(self, seat: int) -> None:
        def uncover(text: str) -> None:
            nothing_but_enter(text)
            if self._catch_up() == HandOver(seat, passing=True):
                self.seats.uncover()

        name = self.table.names[seat]
        self._questioner.forget()
        if self._announced != (seat, self.seats.moment):
            self._announced = seat, self.seats.moment
            self.console.say([name, *errand(seat, self.seats.view())])
        prompt = f"Pass the keyboard to {name}, then press Enter"
        if (line := await self._line_for(seat, prompt)) is not None:
            obey(self.console, line, self._commands, uncover)

    async def _line_for(self, seat: int, prompt: str) -> str | None:
        return await self._unless_lapsed(seat, self.console.ask(prompt))

    async def _unless_lapsed(self, seat: int, work: Awaitable[T]) -> T | None:
        """None if the question has lapsed: by an undo elsewhere, or the server's clock."""
        asked = question_in(self.seats.race.view(seat))

        def stands() -> bool:
            return question_in(self.seats.race.view(seat)) == asked and not self.table.bot_for(seat)

        async def lapsed() -> None:
            while stands():
                self._changed.clear()
                await self._changed.wait()

        result = await until(lapsed(), work)
        return result if stands() else None

    async def _wait(self, waiting: Sequence[int]) -> None:
        """No prompt is shown, since no answer is wanted, but commands are heard."""
        table, console = self.table, self.console
        people = [table.names[seat] for seat in waiting if not table.bot_for(seat)]
        if not set(people) <= set(self._awaited):
            console.say(f"Waiting for {all_of(people)}.")
        self._awaited = people

        def too_soon(text: str) -> None:
            awaited = all_of(table.names[seat] for seat in waiting)
            if text:
                raise NotUnderstood(text, f"a command to give while you wait for {awaited}")
            console.say(f"Waiting for {awaited}.")

        self.waiting.set()
        try:
            line = await until(self._changed.wait(), listen(console, self._commands))
            if line is not None:
                obey(console, line, self._commands, too_soon)
        finally:
            self.waiting.clear()

    @property
    def _commands(self) -> list[Command]:
        """Made afresh, since a latecomer may have given a seat a new name."""
        enquiries = Enquiries(self.console, self.table.names, self.seats.view, self.seats.history)
        undo = Command("undo u", "Take back your last choice.", self._undo)
        changes = commands_for(self.console, partial(race_actions, self.seats))
        return [*enquiries.commands(), undo, *changes, *self._owners_commands]

    def _steer(self, text: str) -> None:
        choice = self._questioner.move_in(text)
        self.seats.steer_by_hand()
        self.seats.answer(choice)

    def _hint(self, _: str) -> None:
        self._hint_wanted = True

    async def _give_hint(self, seat: int) -> None:
        seats, self._hint_wanted = self.seats, False
        self.console.say("Thinking.")
        search = asyncio.get_running_loop().run_in_executor(
            self._searches, hint, seats.view(), seats.sealed().bids, seats.hand_overs
        )
        if found := await self._unless_lapsed(seat, search):
            self._questioner.suggest(found)
            if not self.table.helped:
                self.console.say("With a hint taken, this game is not rated.")
            self.table.note_hint()

    def _undo(self, _: str) -> None:
        if self.seats.undoer is None:
            raise Unclear(NOTHING_TO_UNDO)
        self.seats.undo()
        self._undoing = True
        self._questioner.forget()
