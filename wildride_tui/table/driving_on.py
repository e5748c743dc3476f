"""Driving the rest of a card for a player who has asked for that."""

from __future__ import annotations

from collections.abc import Callable

from wildride_tui.rules.decisions import Choice
from wildride_tui.rules.game import Game
from wildride_tui.rules.view import View


class DrivingOn:
    def __init__(self, steer: Callable[[View], Choice]) -> None:
        self._steer = steer
        self._asked: set[tuple[int, int]] = set()
        """Each a seat, and the number of the card on which it asked."""

    def start(self, seat: int, game: Game) -> None:
        """Drive the rest of the card in play, or all of the one about to be played."""
        self._asked.add((seat, len(game.played) + (game.turn is None)))

    def stop(self) -> None:
        self._asked.clear()

    def next_answer(self, game: Game) -> tuple[int, Choice] | None:
        """None once the card is done, or while another seat has to steer."""
        if game.turn and (seat := game.pending[0].seat, len(game.played)) in self._asked:
            return seat, self._steer(game.view(seat))
        return None
