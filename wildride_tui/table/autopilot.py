"""Steering for a player who has asked for that: for the rest of a card, or briskly."""

from __future__ import annotations

from wildride_tui.rules.decisions import Drive
from wildride_tui.rules.game import Game
from wildride_tui.words.stakes import at_stake


class Autopilot:
    def __init__(self) -> None:
        self._whole_cards: dict[tuple[int, int], bool] = {}
        """By a seat and the number of a card: whether all of it is to be driven, or none."""
        self._taken_back: Game | None = None

    def set_for_the_card(self, seat: int, game: Game, *, driving: bool) -> None:
        """For the rest of the card in play, or all of the one about to be played."""
        self._whole_cards[seat, len(game.played) + (game.turn is None)] = driving

    def stop_at(self, game: Game) -> None:
        """An undo has led here, so this is the player's to answer."""
        self._whole_cards = {
            (seat, card): driving
            for (seat, card), driving in self._whole_cards.items()
            if not driving and card <= len(game.played)
        }
        self._taken_back = game

    def drives(self, game: Game, *, brisk: bool) -> bool:
        """Whether it answers the pending decision, for a seat that is or is not `brisk`."""
        if not game.turn:
            return False
        decision = game.pending[0]
        if (driving := self._whole_cards.get((decision.seat, len(game.played)))) is not None:
            return driving
        routine = brisk and isinstance(decision, Drive) and game is not self._taken_back
        return routine and not at_stake(game.turn)
