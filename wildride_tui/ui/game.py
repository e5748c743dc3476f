"""The game as one sitting sees it: follows the table, hands over, and asks."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import HandShown, draw_backs
from wildride_tui.art.panels import draw_notice, short_name
from wildride_tui.art.text import Span, Words, car_name, dim, money, strong
from wildride_tui.rules.decisions import Choice, Drive
from wildride_tui.rules.events import CardPlayed
from wildride_tui.rules.scoring import score_tour
from wildride_tui.table.sitting import Sitting
from wildride_tui.table.table import Table
from wildride_tui.ui.choice_page import ChoicePage
from wildride_tui.ui.form import Row
from wildride_tui.ui.keys import Key

COVERED_HAND = "covered hand"


class GamePage(ChoicePage):
    """It plays `seats`, and watches the rest. Somebody else runs the table's bots."""

    def __init__(self, table: Table, seats: Sequence[int]) -> None:
        self.table = table
        self.sitting = Sitting(table, seats)
        super().__init__(self.sitting.race.board, self.sitting.view(), table.names)
        self.caught_up = asyncio.Event()
        """Set while the page is in sight, with nothing left to show."""
        self._changed = asyncio.Event()
        self._animating = False
        self._warning = ""
        self._results_shown = False
        self._reread()

    def on_mount(self) -> None:
        self._unsubscribe = self.table.subscribe(self._table_changed)
        self.run_worker(self._follow())
        self._table_changed()

    def on_unmount(self) -> None:
        self._unsubscribe()

    def on_screen_resume(self) -> None:
        self.call_later(self._table_changed)

    def on_screen_suspend(self) -> None:
        self.caught_up.clear()

    # For the page that runs the table to fill in

    can_rematch = False

    def rematch(self) -> None:
        """Start again with the same players."""

    def menu_rows(self) -> list[Row]:
        return []

    def arrived(self) -> None:
        """Called whenever the page has caught up with the table."""

    # Following the table

    def _table_changed(self) -> None:
        self._warning = self.table.warning or self._warning  # It stays up until the next key.
        if self._animating:
            if self.sitting.undone:
                self.skipped.set()
        elif self.pace and self.sitting.behind and self._worth_showing():
            self._animating = True
            self.caught_up.clear()
            self._changed.set()
        else:
            self._catch_up()

    def _worth_showing(self) -> bool:
        """A sealed bid or bet has no events, and must not interrupt a player who is choosing."""
        sitting = self.sitting
        return not sitting.undone and any(True for _ in sitting.race.events(sitting.moment))

    async def _follow(self) -> None:
        sitting = self.sitting
        while True:
            await self._changed.wait()
            self._changed.clear()
            self.stop_asking()
            while sitting.behind and not sitting.undone and self.pace:
                events = sitting.next_events()
                self.view = sitting.view()
                for event in events:
                    await self.show_event(event)
                if sitting.undone or not sitting.behind:
                    break
                sitting.advance()
                self.view = sitting.view()
                if any(isinstance(e, CardPlayed) and e.seat not in sitting.seats for e in events):
                    await self.pause(0.7)
            self._animating = False
            self._catch_up()

    def _catch_up(self) -> None:
        sitting = self.sitting
        if sitting.undone:
            sitting.rewind()
            self._reread()
        while sitting.behind:
            for event in sitting.next_events():
                self.log_event(event)
            sitting.advance()
        sitting.settle()
        if self._animating:  # Driving on has set the next move going.
            return
        self.view = sitting.view()
        if not (sitting.seats and self._only_bots_owe()):
            self.skipped.clear()  # One key skips a run of bots' turns, and no more.
        self.ask()
        if self.is_active:
            self.caught_up.set()
        self.arrived()
        self.redraw()
        if self.view.result and not self._results_shown and self.is_active:
            self._show_results()

    def _only_bots_owe(self) -> bool:
        return bool(self.view.waiting) and all(map(self.table.bot_for, self.view.waiting))

    def _reread(self) -> None:
        self.race_log = []
        if raced := self.table.races.index(self.sitting.race):
            totals = (money(score.total) for score in score_tour(self.table.results[:raced]))
            standing = ", ".join(map(" ".join, zip(self.names, totals, strict=True)))
            self.race_log.append([strong(f"After race {raced}: "), standing])
        for event in self.sitting.history():
            self.log_event(event)

    def _show_results(self) -> None:
        from wildride_tui.ui.results import ResultsPage

        self._results_shown = True
        self.app.push_screen(ResultsPage(self))

    def next_race(self) -> None:
        self.sitting.next_race()
        self.show_board(self.sitting.race.board, self.sitting.view())
        self._reread()
        self._results_shown = False

    # Asking

    def ask(self) -> None:
        if self.sitting.asked is None:
            self.stop_asking()
        else:
            super().ask()

    def answer(self, choice: Choice, *, drive_on: bool) -> None:
        self.stop_asking()
        self.sitting.answer(choice, drive_on=drive_on)

    @property
    def handing_over(self) -> int | None:
        """The seat that must uncover its hand before play goes on."""
        asked = None if self._animating else self.sitting.asked
        return None if asked == self.sitting.holder else asked

    def offered_keys(self) -> list[Key]:
        keys = self.choosing_keys()
        if self.pointer:
            return [*keys, *self.usual_keys()]
        if self.handing_over is not None:
            keys.append(Key("space", "uncover the hand", self._show_hand))
        elif self._animating:
            keys.append(Key("space", "skips", self.skipped.set, "any key"))
        elif self.view.result:
            keys.append(Key("enter", "results", self._show_results))
        keys.append(Key("u", "undo" if self.sitting.can_undo else "", self._undo))
        if self.chooser:
            keys.append(Key("h", "hint", self._hint, spare=True))
        keys.append(Key("l", "log", self.show_log, spare=True))
        return [*keys, Key("m escape", "menu", self._menu), *self.usual_keys()]

    def pressed(self, key: str, character: str | None) -> None:
        self._warning = self.table.warning
        if self._animating or (not self.chooser and self._only_bots_owe()):
            self.skipped.set()
        elif self.handing_over is not None and key == "enter":
            name = short_name(self.names[self.handing_over], 20)
            self.remark = [
                strong(name, "accent"),
                ": press ",
                strong("Space"),
                ", not Enter, to uncover your hand.",
            ]
            return
        super().pressed(key, character)

    def clicked(self, target: object) -> None:
        if self._animating:
            self.skipped.set()
        elif target == COVERED_HAND:
            self._show_hand()
        else:
            super().clicked(target)

    def _show_hand(self) -> None:
        self.sitting.uncover()
        self._catch_up()

    def _undo(self) -> None:
        if self.sitting.can_undo:
            self.sitting.undo()
        elif self.sitting.seats:
            reason = "Nothing to undo: undo stops at a reveal, and at another player's choice."
            self.remark = [Span(reason, "warning")]

    def _hint(self) -> None:
        from wildride_tui.bots.hint import hint

        if self.chooser and self.view.decision:
            choice, reason = hint(self.view, self.view.decision)
            self.chooser.highlight(choice)
            self.remark = [strong("Hint: ", "accent"), reason]

    def show_log(self) -> None:
        from wildride_tui.ui.game_menu import LogPage

        self.app.push_screen(LogPage(self))

    def _menu(self) -> None:
        from wildride_tui.ui.game_menu import GameMenu

        self.app.push_screen(GameMenu(self))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_notice(canvas, self.areas.prompt.y - 1, self._warning)

    def draw_hand(self, canvas: Canvas, box: Box, hand: HandShown) -> int:
        if self.view.seat is not None:
            return super().draw_hand(canvas, box, hand)
        seat = self.handing_over
        if seat is None:
            return box.x + box.width
        x = draw_backs(canvas, box, min(self.view.hand_sizes[seat], 6)) + 1
        name = short_name(self.names[seat], box.x + box.width - x - 1)
        canvas.write(x, box.y + 1, "Pass the keyboard to", "dim")
        canvas.write(x, box.y + 2, [strong(name, "accent")])
        canvas.write(x, box.y + 4, [Span(" Space ", "dark", "focus", True), " uncovers"])
        canvas.target(box, COVERED_HAND)
        return box.x + box.width

    def prompt(self) -> Words:
        view = self.view
        if self.chooser or self.remark:
            return super().prompt()
        if (seat := self.handing_over) is not None:
            return [strong(short_name(self.names[seat], 24), "accent"), *self._errand(seat)]
        if self.reveal:
            return self.race_log[-1] if self.reveal.turned == 1 else ["The bids turn over."]
        if view.result:
            return [strong("The race is over.")]
        if view.turn and self._animating:
            return [strong(self.names[view.turn.seat]), " is driving."]
        waiting = ", ".join(short_name(self.names[seat], 12) for seat in view.waiting)
        return [dim("Waiting for "), waiting]

    def _errand(self, seat: int) -> Words:
        """What a seat is about to be asked, from what everyone can see."""
        view = self.view
        if view.lot:
            return [" bids next, for ", car_name(view.lot.car), "."]
        if view.turn and isinstance(drive := view.turn.decision, Drive):
            why = "" if seat == view.turn.seat else ", being Cunning"
            return [" steers ", car_name(drive.car), f"{why}."]
        if view.betting:
            return [f" bets next: betting line {view.bets_taken + 1} has been crossed."]
        return [" keeps a power next." if view.to_play is None else " plays next."]
