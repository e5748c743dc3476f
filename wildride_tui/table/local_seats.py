"""One keyboard's place at a table: how much it has been shown, and whose hand it may see."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from wildride_tui.bots.default_driving import default_choice
from wildride_tui.rules.decisions import Choice
from wildride_tui.rules.events import Event
from wildride_tui.rules.view import View
from wildride_tui.table.race import Answer
from wildride_tui.table.table import Table


class LocalSeats:
    """Hot-seat play is a local with every human seat; a spectator's has none.

    The table may run ahead while the screen animates, so a local keeps its own moment.
    """

    def __init__(self, table: Table, seats: Sequence[int]) -> None:
        self.table = table
        self.seats = tuple(seats)
        self.hand_overs = len(self.seats) > 1 and not table.open_hands
        self.holder = None if self.hand_overs or not seats else self.seats[0]
        """The seat whose secrets are on show."""
        *earlier, self.race = table.races_begun
        if earlier and seats and not any(a.decision.seat in seats for a in self.race.answers):
            self.race = earlier[-1]  # They may not have seen its results yet.
        self._shown: list[Answer] = list(self.race.answers)
        self._driving_on: set[int] = set()
        """The seats that have asked for the rest of this card to be driven for them."""

    @property
    def moment(self) -> int:
        return len(self._shown)

    @property
    def behind(self) -> int:
        """How many answers have yet to be shown."""
        return max(0, self.race.now - self.moment)

    @property
    def asked(self) -> int | None:
        """The seat here that owes an answer, once everything before it has been shown."""
        if self.behind or self.undone:
            return None
        owing = (decision.seat for decision in self.race.game.pending)
        return next((s for s in owing if s in self.seats and not self.table.bot_for(s)), None)

    @property
    def undone(self) -> bool:
        """Whether something already shown has since been taken back."""
        return self.race.answers[self.moment - 1 : self.moment] != self._shown[-1:]

    def view(self) -> View:
        game = self._shown[-1].game if self._shown else self.race.start
        return game.view(self.holder)

    def history(self) -> Iterator[Event]:
        return (event for answer in self._shown for event in answer.events)

    def next_events(self) -> tuple[Event, ...]:
        """What the next answer led to. The hand is covered first if its holder is done."""
        answer = self.race.answers[self.moment]
        if not self.view().turn:
            self._cover_if_done(answer)
        return answer.events

    def advance(self) -> None:
        answer = self.race.answers[self.moment]
        self._shown.append(answer)
        self._cover_if_done(answer)
        if not answer.game.turn:
            self._driving_on.clear()

    def _cover_if_done(self, answer: Answer) -> None:
        """Another seat's sealed answer leaves the holder to go on thinking."""
        thinking = answer.decision.seat != self.holder and not answer.events
        if self.hand_overs and not answer.game.turn and not thinking:
            self.holder = None

    def rewind(self) -> None:
        while self._shown and self.undone:
            self._shown.pop()
        self._driving_on.clear()

    def settle(self) -> None:
        """Once nothing is left to show: drive on if told to, else show the right hand or none."""
        seat = self.asked
        if seat is not None and seat in self._driving_on and (turn := self.race.game.turn):
            self.table.answer(seat, default_choice(turn))
        elif self.hand_overs:
            if seat not in (None, self.holder):
                self.holder = None
        elif self.holder is not None:
            self.holder = self.holder if seat is None else seat
            self.table.uncover(self.holder, handed_over=False)

    def uncover(self) -> None:
        if (seat := self.asked) is not None:
            self.holder = seat
            self.table.uncover(seat, handed_over=True)

    def answer(self, choice: Choice, *, drive_on: bool = False) -> None:
        """With `drive_on`, the rest of the card is then driven the natural way."""
        assert self.holder is not None
        if drive_on:
            self._driving_on.add(self.holder)
        self.table.answer(self.holder, choice)

    @property
    def undoer(self) -> int | None:
        """The seat whose choice an undo would take back, if one is allowed."""
        moment = self.table.undo_moment(self.seats) if self.race is self.table.race else None
        return None if moment is None else self.race.answers[moment].decision.seat

    @property
    def undo_takes_back_the_card(self) -> bool:
        moment = self.table.undo_moment(self.seats)
        return (
            moment is not None
            and self.race is self.table.race
            and not self.race.game_at(moment).turn
        )

    def undo(self) -> None:
        self._driving_on.clear()
        self.table.undo(self.seats)

    def next_race(self) -> None:
        self.race = self.table.races[self.table.races.index(self.race) + 1]
        self._shown = []
