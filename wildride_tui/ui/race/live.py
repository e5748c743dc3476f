"""The game on screen: hand-overs, undo, hints, and the way to the menu and the results."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from time import monotonic

from wildride_tui.art.bars import draw_notice
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import HandShown, draw_backs
from wildride_tui.art.targets import KeySpot
from wildride_tui.rules.track import Animal
from wildride_tui.table.table import Table
from wildride_tui.ui.kit.form import Row
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.race.following import FollowingPage
from wildride_tui.words.narration import errand
from wildride_tui.words.text import Span, Words, dim, short_name, strong

DOUBLE_TAP = 0.6
"""Seconds in which a repeated Space or click is taken for a slip, and uncovers nothing."""


class GamePage(FollowingPage):
    def __init__(self, table: Table, seats: Sequence[int]) -> None:
        super().__init__(table, seats)
        self._results_shown = False
        self._peeking_at: int | None = None
        """The turn in which the player has asked to see their hand while driving."""
        self._skipped_at = -inf

    @property
    def can_rematch(self) -> bool:
        return True

    def rematch(self) -> None:
        """Start again with the same players."""
        raise NotImplementedError

    def menu_rows(self) -> list[Row]:
        return []

    def catch_up(self) -> None:
        super().catch_up()
        if self.view.result and self.caught_up.is_set() and not self._results_shown:
            self._show_results()

    def next_race(self) -> None:
        super().next_race()
        self._results_shown = False

    @property
    def handing_over(self) -> int | None:
        """The seat that must take the keyboard before play goes on."""
        asked = None if self.animating else self.local.asked
        return None if asked == self.local.holder else asked

    @property
    def secrets_on_show(self) -> bool:
        """At a shared keyboard a hand goes face down once its card is played, so all may watch."""
        watched = self.local.hand_overs and self.view.turn is not None
        return self.view.seat is not None and (
            not watched or self._peeking_at == len(self.view.played)
        )

    def offered_keys(self) -> list[Key]:
        keys = self.choosing_keys()
        if self.pointer:
            return [*keys, *self.usual_keys()]
        if self.handing_over is not None:
            label = "when ready" if self.view.turn else "uncover the hand"
            keys.append(Key("space", label, self._take_over))
        elif self.animating:  # Any key does, but nobody should learn to skip with Space.
            keys.append(Key("enter", "skip", self.skipped.set))
        elif self.chooser:
            keys.append(Key("space", "", self._peek))
        keys.append(Key("u", self._undo_label(), self._undo))
        if self.chooser:
            keys.append(Key("h", "hint", self._hint, spare=True))
        keys.append(Key("l", "log", self._show_log, spare=True))
        return [*keys, Key("m escape", "menu", self._menu), *self.usual_keys()]

    def pressed(self, key: str, character: str | None) -> None:
        self.warning = self.table.warning
        if self.animating or (not self.chooser and self.only_bots_owe()):
            self.skipped.set()
            if key == "space":
                self._skipped_at = monotonic()
        elif self.handing_over is not None and key == "enter":
            name = strong(self.names[self.handing_over], "accent")
            self.remark = [
                name,
                ": press ",
                strong("Space"),
                ", not Enter, when you have the keyboard.",
            ]
            return
        super().pressed(key, character)

    def clicked(self, target: object) -> None:
        if self.animating:
            self.skipped.set()
        else:
            super().clicked(target)

    def _take_over(self) -> None:
        if monotonic() - self._skipped_at > DOUBLE_TAP and not self.repeated_click(DOUBLE_TAP):
            self._peeking_at = None
            self.local.uncover()
            self.catch_up()

    def _peek(self) -> None:
        self._peeking_at = None if self.secrets_on_show else len(self.view.played)

    def _undo_label(self) -> str:
        if (seat := self.local.undoer) is None:
            return ""
        return (
            "undo" if seat == self.local.holder else f"undo for {short_name(self.names[seat], 12)}"
        )

    def _undo(self) -> None:
        if (seat := self.local.undoer) is not None:
            self._peeking_at = None
            self.local.undo()
            if self.handing_over is not None:
                self.remark = [strong(self.names[seat], "accent"), "'s last choice is taken back."]
        elif self.local.seats:
            reason = "Nothing to undo: undo stops at a reveal, and at another player's choice."
            self.remark = [Span(reason, "warning")]

    def _hint(self) -> None:
        from wildride_tui.words.hints import hint

        if self.chooser and self.view.decision:
            choice, reason = hint(self.view, self.view.decision)
            self.chooser.highlight(choice)
            self.remark = [strong("Hint: ", "accent"), reason]

    def _show_log(self) -> None:
        from wildride_tui.ui.race.game_menu import LogPage

        self.app.push_screen(LogPage(self))

    def _menu(self) -> None:
        from wildride_tui.ui.race.game_menu import GameMenu

        self.app.push_screen(GameMenu(self))

    def _show_results(self) -> None:
        from wildride_tui.ui.race.results import ResultsPage

        self._results_shown = True
        self.app.push_screen(ResultsPage(self))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_notice(canvas, self.areas.prompt.y - 1, self.warning)

    def draw_hand(self, canvas: Canvas, box: Box, hand: HandShown) -> int:
        if self.secrets_on_show:
            return super().draw_hand(canvas, box, hand)
        end = box.x + min(box.width, 43)  # The log keeps its place whatever is shown here.
        seat = self.view.seat if self.handing_over is None else self.handing_over
        if seat is None:
            return end
        x = draw_backs(canvas, box, max(1, min(self.view.hand_sizes[seat], 4))) + 1
        space = Span(" Space ", "dark", "focus", True)
        button: Words = [space, " uncovers"]
        if self.handing_over is not None:
            canvas.write(x, box.y + 1, "Pass the keyboard to", "dim")
            canvas.write(x, box.y + 2, [strong(short_name(self.names[seat], end - x), "accent")])
            button = [space, " when ready"] if self.view.turn else button
        else:
            canvas.write(x, box.y + 1, "Everyone may watch.", "dim")
            button = [strong("space", "accent"), dim(" uncovers the hand")]
            if self.local.undo_takes_back_the_card:
                canvas.write(x, box.y + 5, [dim("and so does "), strong("u", "accent")])
        canvas.target(
            Box(x, box.y + 4, canvas.write(x, box.y + 4, button) - x, 1), KeySpot("space")
        )
        return end

    def prompt(self) -> Words:
        view, mover = self.view, self.effect.motion and self.effect.motion.mover
        if self.chooser or self.remark:
            return super().prompt()
        if (seat := self.handing_over) is not None:
            return [strong(self.names[seat], "accent"), *errand(seat, view)]
        if self.reveal:
            return self.race_log[-1] if self.reveal.turned == 1 else ["The bids turn over."]
        if view.result:
            return [strong("The race is over.")]
        if isinstance(mover, Animal):
            return [f"A car has crossed its line, so the {mover.name} moves on."]
        if view.turn and self.animating:
            return [strong(self.names[view.turn.seat]), " is driving."]
        waiting = ", ".join(short_name(self.names[seat], 12) for seat in view.waiting)
        cunning = view.turn and view.turn.seat not in view.waiting
        return [
            dim("Waiting for "),
            waiting,
            dim(", who steers by being Cunning" if cunning else ""),
        ]
