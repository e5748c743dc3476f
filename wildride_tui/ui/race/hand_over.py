"""At a shared keyboard: when a hand lies face down, and what it takes to uncover it."""

from __future__ import annotations

from wildride_tui.rules.view import View
from wildride_tui.table import steps
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.ui.race.hand_area import Cover
from wildride_tui.ui.race.shown import Shown
from wildride_tui.words import hand_over as words
from wildride_tui.words.narration import errand
from wildride_tui.words.text import Words


class HandOver:
    def __init__(self, local: LocalSeats, shown: Shown) -> None:
        self.local, self.shown = local, shown
        self._peeking_at: int | None = None
        """The turn in which the player has asked to see their hand while driving."""

    @property
    def peeking(self) -> bool:
        view = self.shown.view
        return view.turn is not None and self._peeking_at == len(view.played)

    @property
    def secrets_on_show(self) -> bool:
        """A hand goes face down once its card is played, so that all may watch."""
        view = self.shown.view
        watched = self.local.hand_overs and view.turn is not None
        own = view.seat is not None and view.seat == self.local.holder
        return own and (not watched or self.peeking)

    def watched_view(self) -> View:
        """No more than is fit for whoever may be looking."""
        view = self.shown.view
        if self.secrets_on_show:
            return view
        return view._replace(seat=None, hand=(), bets=(), decision=None)

    def uncover(self) -> None:
        self.stop_peeking()
        self.local.uncover()

    def peek(self) -> None:
        self._peeking_at = None if self.secrets_on_show else len(self.shown.view.played)

    def stop_peeking(self) -> None:
        self._peeking_at = None

    def prompt(self, awaited: int) -> Words:
        return [words.awaited_name(self.shown.names[awaited]), *errand(awaited, self.shown.view)]

    def wrong_key(self, awaited: steps.HandOver) -> Words:
        return words.not_enter(self.shown.names[awaited.seat], passing=awaited.passing)

    def cover(self, awaited: steps.HandOver) -> Cover:
        view = self.shown.view
        call = words.call_to_keyboard(self.shown.names[awaited.seat], passing=awaited.passing)
        if self.local.watched and not view.turn:
            call.append(words.LOOK_AWAY)
        button = words.space_button(mid_card=view.turn is not None)
        return Cover(0 if view.turn else view.hand_sizes[awaited.seat], call, button)
