"""One keyboard's seats at a table: what it has been shown, whose hand it sees, what is next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from wildride_tui.bots.advice import ProAdvice, discreet_advice
from wildride_tui.rules.auction import Sealed
from wildride_tui.rules.decisions import Choice, Drive
from wildride_tui.rules.events import Event, PowerKept
from wildride_tui.rules.game import Game
from wildride_tui.rules.view import View
from wildride_tui.table.autopilot import Autopilot
from wildride_tui.table.race import Answer
from wildride_tui.table.steps import Ask, HandOver, RaceOver, Show, Step, TakenBack, Wait
from wildride_tui.table.table import Table
from wildride_tui.words.narration import opening_words
from wildride_tui.words.stakes import at_stake
from wildride_tui.words.text import Words


class LocalSeats:
    """Hot-seat play has every human seat here; a spectator has none.

    The table may run ahead while the screen animates, so this keeps its own moment.
    """

    def __init__(
        self, table: Table, seats: Sequence[int], *, can_cover: bool = True, watched: bool = False
    ) -> None:
        """Without `can_cover`, as in plain mode, Cunning's owner gets a hand-over unless brisk.

        A screen that is `watched` by other players covers even a lone seat's hand.
        """
        self.table, self._can_cover, self.watched = table, can_cover, watched
        self.seats = tuple(seats)
        self.hand_overs = len(self.seats) > (0 if watched else 1) and not table.open_hands
        self.holder = None if self.hand_overs or not seats else self.seats[0]
        """The seat whose secrets are on show."""
        self.at_keyboard: int | None = None
        """Who took the keyboard last. They still have it once their hand is covered."""
        *earlier, self.race = table.races_begun
        if earlier and seats and not any(a.decision.seat in seats for a in self.race.answers):
            self.race = earlier[-1]  # They may not have seen its results yet.
        self._shown: list[Answer] = list(self.race.answers)
        self._showing: list[Answer] = []
        """The next one, from the time that its events begin to be shown."""
        self._autopilot = Autopilot()

    def next_step(self) -> Step:
        """Call it after each change at the table, and after carrying out each step."""
        if self.undone:
            return self._rewind()
        if not self.behind:
            self._settle()
        if self.behind:  # Perhaps only now, by driving on.
            return Show(tuple(self.race.events(self.moment)))
        if self.race.game.result:
            return RaceOver(last=self.race is self.table.races[-1])
        if (seat := self.asked) is None:
            return Wait(tuple(self.view().waiting))
        turn = self.race.game.turn
        stopping = seat in self.table.brisk and turn and isinstance(turn.decision, Drive)
        return self.hand_over or Ask(seat, at_stake(turn) if turn and stopping else "")

    # What has been shown

    @property
    def moment(self) -> int:
        return len(self._shown)

    @property
    def behind(self) -> int:
        """How many answers have yet to be shown."""
        return max(0, self.race.now - self.moment)

    @property
    def undone(self) -> bool:
        """Whether something shown, or being shown, has since been taken back."""
        latest = self._showing or self._shown[-1:]
        end = self.moment + len(self._showing)
        return self.race.answers[end - 1 : end] != latest

    def view(self) -> View:
        game = self._shown[-1].game if self._shown else self.race.start
        seat = self._cunning_in(game)
        return game.view(self.holder) if seat is None else self._view_for(seat, game)

    def _cunning_in(self, game: Game) -> int | None:
        """The seat here that steers on another's card. That takes no secret, so no hand-over."""
        if not (self.hand_overs and game.turn) or (seat := game.pending[0].seat) == game.turn.seat:
            return None
        here = seat in self.seats and not self.table.bot_for(seat)
        return seat if here and (self._can_cover or seat in self.table.brisk) else None

    def _view_for(self, seat: int, game: Game) -> View:
        view = game.view(seat)
        return view._replace(hand=(), bets=()) if seat == self._cunning_in(game) else view

    def sealed(self) -> Sealed:
        """The holder's own bids, until they are shown to all."""
        return self._shown[-1].game.sealed_by(self.holder) if self._shown else Sealed()

    def opening(self, names: Sequence[str]) -> list[Words]:
        """The lines that begin this race's log."""
        table = self.table
        earlier = table.results[: table.races.index(self.race)]
        return opening_words(self.race.view(None, 0), names, earlier, len(table.races))

    def history(self) -> Iterator[Event]:
        return (event for answer in self._shown for event in answer.events)

    def next_events(self) -> tuple[Event, ...]:
        """What the next answer led to. The hand is covered first if its holder is done."""
        answer = self.race.answers[self.moment]
        self._showing = [answer]
        if not self.view().turn:
            self._cover_if_done(answer)
        return answer.events

    def advance(self) -> None:
        answer = self.race.answers[self.moment]
        self._shown.append(answer)
        self._showing = []
        self._cover_if_done(answer)

    def _cover_if_done(self, answer: Answer) -> None:
        """A hand stays uncovered only while its holder has more to answer and nothing is shown."""
        quiet = all(isinstance(event, PowerKept) for event in answer.events)
        thinking = quiet and answer.game.decision(self.holder)
        if self.hand_overs and not answer.game.turn and not thinking:
            self.holder = None

    def _rewind(self) -> TakenBack:
        self._showing, public = [], False
        while self._shown and self.undone:
            public |= bool(self._shown.pop().events)
        self._autopilot.stop_at(self.race.game)
        return TakenBack(public)

    def next_race(self) -> None:
        self.race = self.table.races[self.table.races.index(self.race) + 1]
        self._shown, self._autopilot = [], Autopilot()

    # Who is asked

    @property
    def asked(self) -> int | None:
        """The seat here that owes an answer, once everything before it has been shown."""
        if self.behind or self.undone:
            return None
        owing = (decision.seat for decision in self.race.game.pending)
        here = [seat for seat in owing if seat in self.seats and not self.table.bot_for(seat)]
        return min(here, key=self._place_in_queue, default=None)

    def _place_in_queue(self, seat: int) -> int:
        """Whoever has the keyboard answers first, and then the others in seat order."""
        return (seat - (self.at_keyboard or 0)) % len(self.table.players)

    @property
    def hand_over(self) -> HandOver | None:
        seat = self.asked
        if seat is None or seat in (self.holder, self._cunning_in(self.race.game)):
            return None
        return HandOver(seat, passing=self.hand_overs and seat != self.at_keyboard)

    def _settle(self) -> None:
        """Once nothing is left to show: drive on if told to, else show the right hand or none."""
        seat, game = self.asked, self.race.game
        if seat is not None and self._autopilot.drives(game, brisk=seat in self.table.brisk):
            choice = self.advice(self._view_for(seat, game)).first_choice()
            self.table.answer(seat, choice, driven_on=True)
        elif self.hand_overs:
            if self.hand_over:
                self.holder = None
        elif self.holder is not None:
            self.holder = self.holder if seat is None else seat
            self.table.uncover(self.holder, handed_over=False)

    def uncover(self) -> None:
        if (seat := self.asked) is not None:
            self.holder = self.at_keyboard = seat
            self.table.uncover(seat, handed_over=True)

    def advice(self, view: View) -> ProAdvice:
        return discreet_advice(view) if self.hand_overs else ProAdvice(view)

    def answer(self, choice: Choice, *, drive_on: bool = False) -> None:
        """With `drive_on`, the rest of the card is then driven as it was previewed."""
        seat = self.view().seat
        assert seat is not None
        if drive_on:
            self._autopilot.set_for_the_card(seat, self.race.game, driving=True)
        self.table.answer(seat, choice)

    def steer_by_hand(self) -> None:
        """Ask for every stop of the card in play, or of the one about to be played."""
        if (seat := self.asked) is not None:
            self._autopilot.set_for_the_card(seat, self.race.game, driving=False)

    @property
    def acting(self) -> int | None:
        """The seat for which a choice from a menu is made."""
        choices = (self.asked, self.holder, self.at_keyboard)
        return next((seat for seat in choices if seat is not None), None)

    @property
    def playing_out(self) -> bool:
        """Whether everyone here who has a car still racing has left it to the pro."""
        view = self.view()  # The table may be in its next race by now, or finished.
        left = {seat for seat in self.seats if (self.race, seat) in self.table.left_to_the_pro}
        racing = {view.teams.owners.get(car) for car in view.traffic.cars}
        return bool(left) and racing.intersection(self.seats) <= left

    # Undo

    @property
    def undoer(self) -> int | None:
        """The seat whose choice an undo would take back, if one is allowed."""
        moment = self._undo_moment()
        return None if moment is None else self.race.answers[moment].decision.seat

    @property
    def undo_takes_back_the_card(self) -> bool:
        moment = self._undo_moment()
        return moment is not None and not self.race.game_at(moment).turn

    def undo(self) -> Answer | None:
        """Returns what was taken back, if anything could be."""
        if (moment := self._undo_moment()) is None:
            return None
        answer = self.race.answers[moment]
        if self._cunning_in(self.race.game) is not None:
            self.holder = None  # The rival may have the keyboard, and must not get to the hand.
        self._autopilot.stop_at(self.race.game_at(moment))
        if self.table.withdraw(self._may_withdraw()) is None:
            self.table.undo(self.seats)
        return answer

    def _may_withdraw(self) -> list[int]:
        """A sealed answer can be changed until the keyboard is passed."""
        return [seat for seat in self.seats if not self.hand_overs or seat == self.at_keyboard]

    def _undo_moment(self) -> int | None:
        if self.race is not self.table.race:
            return None
        sealed = self.table.sealed_moment(self._may_withdraw())
        return self.table.undo_moment(self.seats) if sealed is None else sealed
