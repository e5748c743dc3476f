"""A game on one board, with every moment that led to the present one."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from wildride_tui.layout.board import Board
from wildride_tui.rules.decisions import Choice, Decision, Drive, NameCar, PlayCard
from wildride_tui.rules.events import Event
from wildride_tui.rules.game import Game
from wildride_tui.rules.view import View


class Answer(NamedTuple):
    decision: Decision
    choice: Choice
    events: tuple[Event, ...]
    game: Game
    """As it stood afterwards."""
    too_late: bool = False
    """Whether it was given for a person whose time had run out."""


class Race:
    """Moment n is the game after n answers. Screens use `view` and `events`; the rest is secret."""

    def __init__(self, board: Board, start: Game) -> None:
        self.board = board
        self.start = start
        self.answers: list[Answer] = []

    @property
    def now(self) -> int:
        return len(self.answers)

    @property
    def game(self) -> Game:
        return self.game_at(self.now)

    def game_at(self, moment: int) -> Game:
        return self.answers[moment - 1].game if moment else self.start

    def view(self, seat: int | None, moment: int | None = None) -> View:
        return self.game_at(self.now if moment is None else moment).view(seat)

    def events(self, since: int = 0, until: int | None = None) -> Iterator[Event]:
        for answer in self.answers[since:until]:
            yield from answer.events

    def after_last_turn(self, seat: int) -> int:
        """The moment at which a seat last finished a card; 0 if it has yet to."""
        ended = [
            moment
            for moment, answer in enumerate(self.answers, 1)
            if isinstance(answer.decision, PlayCard | NameCar | Drive)
            and not answer.game.turn
            and answer.game.played[-1].seat == seat
        ]
        return max(ended, default=0)

    def answer(self, seat: int, choice: Choice, *, too_late: bool = False) -> Answer:
        game = self.game.copy()
        decision = game.decision(seat)
        events = game.answer(seat, choice)
        assert decision
        # The game's own option: one that is only equal to it would be misspelt in a save.
        options: tuple[Choice, ...] = decision.options
        choice = options[options.index(choice)]
        self.answers.append(Answer(decision, choice, tuple(events), game, too_late))
        return self.answers[-1]

    def withdraw(self, moment: int) -> None:
        """Take out a seat's sealed answers from this one on, and keep everyone else's."""
        first, *later = self.answers[moment:]
        self.rewind(moment)
        for answer in later:
            if (seat := answer.decision.seat) != first.decision.seat:
                self.answer(seat, answer.choice, too_late=answer.too_late)

    def rewind(self, moment: int) -> None:
        del self.answers[moment:]
