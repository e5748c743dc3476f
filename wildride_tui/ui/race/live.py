"""A game as it is played: each answer is shown in turn, and then whoever is next is asked."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from functools import cached_property
from typing import assert_never

from wildride_tui.actions.action import Action, Alert
from wildride_tui.actions.race import offer_to_play_out, race_actions
from wildride_tui.art.areas import Areas
from wildride_tui.art.bars import draw_notice
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import HandShown
from wildride_tui.choosers.chooser import Chooser
from wildride_tui.rules.auction import Sealed
from wildride_tui.rules.decisions import Choice
from wildride_tui.table import steps
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.table.race import Answer
from wildride_tui.table.table import Table
from wildride_tui.ui.kit.keys import Care, Key, rare_job
from wildride_tui.ui.race.ending import Ending
from wildride_tui.ui.race.hand_area import Cover, draw_hand_area
from wildride_tui.ui.race.hand_over import HandOver
from wildride_tui.ui.race.hinter import Hinter
from wildride_tui.ui.race.shown import Shown
from wildride_tui.ui.race.source import Source
from wildride_tui.words.hand_over import taken_back
from wildride_tui.words.keys import Letter
from wildride_tui.words.prompts import (
    HINT_COSTS,
    NOTHING_TO_UNDO,
    sealed_answer,
    under_way,
    waiting_for,
)
from wildride_tui.words.text import Span, Words, short_name, strong


class LiveGame(Source):
    """Shows the steps of `LocalSeats`. Whoever made it runs the table's bots."""

    def __init__(self, table: Table, seats: Sequence[int], *, watched: bool = False) -> None:
        self.table = table
        self.local = LocalSeats(table, seats, watched=watched)
        super().__init__(Shown(self.local.race.board, self.local.view(), table.screen_names))
        self.hand_over = HandOver(self.local, self.shown)
        self.caught_up = asyncio.Event()
        """Set while the page is in sight, with nothing left to show."""
        self.warning = ""
        """The table's latest, which stays up until the next key."""
        self._results_shown = False
        self._taken_back: Answer | None = None
        self._warned_at: Chooser | None = None
        """The question at which the player was last told what a hint costs."""

    # For the kind of table to fill in

    def menu_actions(self) -> list[Action]:
        return []

    def rematch_keys(self) -> list[Key]:
        """Offered on the final results."""
        return []

    def show_results(self, ending: Ending) -> None:
        from wildride_tui.ui.race.results import ResultsPage  # Late, for a quick first frame.

        self.page.app.push_screen(ResultsPage(ending))

    # Keeping up with the table

    def start(self) -> None:
        self._unsubscribe = self.table.subscribe(self._table_changed)
        self._table_changed()

    def stop(self) -> None:
        self._unsubscribe()

    def came_into_sight(self) -> None:
        self.page.call_later(self._table_changed)

    def went_out_of_sight(self) -> None:
        self.caught_up.clear()

    def _table_changed(self) -> None:
        self.warning = self.table.warning or self.warning
        if self.local.undone:
            self.animator.stop()
        if not self.animator.running:
            self._take_step()

    def _take_step(self) -> None:
        step = self.local.next_step()
        self.page.hurried = self.local.playing_out
        if self.animator.running:  # Driving on has changed the table, and that is being shown.
            return
        match step:
            case steps.TakenBack():
                self._take_step()
            case steps.Show(events):
                if events and self.page.pace:  # A sealed answer must not interrupt a chooser.
                    self.caught_up.clear()
                    self.asker.stop()
                    self.shown.sealed = Sealed()
                self.animator.play(self.local, self._take_step, self.local.seats)
            case steps.HandOver() | steps.Ask() | steps.Wait() | steps.RaceOver():
                self._show_present(step)
            case _:
                assert_never(step)

    def _show_present(self, step: steps.Step) -> None:
        local, shown, view = self.local, self.shown, self.local.view()
        shown.names, shown.sealed = self.table.screen_names, local.sealed()
        # One key skips a run of bots' turns, and no more.
        skip_on = bool(local.seats) and self._are_bots(view.waiting)
        self.animator.jump_to(view, local.history(), skip_on=skip_on)
        shown.log[:0] = local.opening(shown.names)
        if view.seat != local.holder:  # Or the hand would turn up again before Cunning's owner.
            self.hand_over.stop_peeking()
        if isinstance(step, steps.Ask):
            neutral = self.page.game_app.settings.neutral_highlight
            self.asker.ask(local.advice(view), step.stake, neutral=neutral)
        else:
            self.asker.stop()
        if self.page.is_active:
            self.caught_up.set()
        self.page.redraw()
        if isinstance(step, steps.RaceOver) and self.caught_up.is_set() and not self._results_shown:
            self._results_shown = True
            self.show_results(
                Ending(self.table, local.race, local.seats, self._next_race, self.rematch_keys)
            )

    def _next_race(self) -> None:
        self.local.next_race()
        self.shown.change_board(self.local.race.board)
        self.animator.jump_to(self.local.view(), ())
        self._results_shown = False

    def _are_bots(self, seats: Sequence[int]) -> bool:
        return bool(seats) and all(map(self.table.bot_for, seats))

    @property
    def handing_over(self) -> steps.HandOver | None:
        return None if self.animator.running else self.local.hand_over

    # Input

    def answer(self, choice: Choice, drive_on: bool) -> None:
        self.local.answer(choice, drive_on=drive_on)

    def situation(self) -> object:
        return super().situation(), self.handing_over, self._hint_is_on_offer, self.hinter.thinking

    def keys(self) -> list[Key]:
        keys, asking = self.asker.keys(), self.asker.chooser
        view = self.shown.view
        if self.handing_over is not None:
            label = "when ready" if view.turn else "uncover the hand"
            keys.append(Key("space", label, self._uncover, care=Care.GRAVE))
        elif self.animator.running:  # Any key does, but nobody should learn to skip with Space.
            keys.append(Key("enter", "skip", self.animator.skip))
        elif asking and view.seat == self.local.holder:
            label = "" if self.hand_over.secrets_on_show else "show my hand"
            keys.append(Key("space", label, self.hand_over.peek, spare=True, care=Care.GRAVE))
        if asking and asking.turn() and view.seat in self.table.brisk:
            keys.append(Key(Letter.STEER, "by hand", self._steer_by_hand, care=Care.ANSWER))
        if self._offer:
            keys.append(Key(Letter.PLAY_OUT, "play it out", self._play_out, care=Care.GRAVE))
        keys.append(Key(Letter.UNDO, self._undo_label(), self._undo, care=Care.ONCE))
        if asking:
            care = Care.ANSWER if self._hint_is_on_offer else Care.FREE
            keys.append(Key(Letter.HINT, "hint", self._hint, care=care))
        about_money = asking and asking.turn() is None  # A bid or a bet.
        keys.append(
            Key(Letter.MONEY, "money", self._show_standing, spare=True, listed=not about_money)
        )
        if self._has_missed_turns:
            keys.append(Key(Letter.REPLAY, "recap", self._show_recap, listed=True))
        if self.hand_over.secrets_on_show:
            keys.append(Key(Letter.SORT, "sort", self.asker.sort_by_next_car, listed=True))
        keys.append(rare_job("log and powers", self._show_log))
        menu = Key(f"{Letter.MENU} escape", "menu", self._show_menu, care=Care.ONCE, listed=True)
        return [*keys, menu, *self.page.usual_keys()]

    def takes_key(self, key: str, character: str | None) -> bool:
        self.warning = self.table.warning
        if self.animator.running or self._are_bots(self.shown.view.waiting):
            self.page.skipped.set()
        elif self.handing_over is not None and key == "enter":
            self.asker.remark = self.hand_over.wrong_key(self.handing_over)
            return True
        return False

    @property
    def _has_missed_turns(self) -> bool:
        seat, view = self.local.asked, self.shown.view
        return seat is not None and not view.turn and any(t.seat != seat for t in view.played[-1:])

    @property
    def _offer(self) -> Alert | None:
        return None if self.animator.running else offer_to_play_out(self.local)

    def _play_out(self) -> None:
        if (seat := self.local.asked) is not None:
            self.table.play_out(seat, True)

    def _steer_by_hand(self) -> None:
        self.local.steer_by_hand()
        self.asker.take()

    def _uncover(self) -> None:
        self.hand_over.uncover()
        self._take_step()
        self._restore_highlight()

    def _undo_label(self) -> str:
        seat = self.local.undoer
        if seat is None:
            return ""
        if not seat == self.local.holder == self.shown.view.seat:
            return f"undo for {short_name(self.shown.names[seat], 12)}"
        # Others may be watching, so the key says when it would turn the hand over.
        uncovers = not self.hand_over.secrets_on_show and self.local.undo_takes_back_the_card
        return "undo, reveal" if uncovers else "undo"

    def _undo(self) -> None:
        if (seat := self.local.undoer) is not None:
            self.hand_over.stop_peeking()
            self._taken_back = self.local.undo()
            self._restore_highlight()
            if self.handing_over is not None:
                self.asker.remark = taken_back(self.shown.names[seat])
        elif self.local.seats:
            self.asker.remark = [Span(NOTHING_TO_UNDO, "warning")]

    def _restore_highlight(self) -> None:
        """After an undo, highlight the choice that was taken back."""
        if (chooser := self.asker.chooser) and (answer := self._taken_back):
            if answer.decision == chooser.advice.decision:
                chooser.highlight(answer.choice)
            self._taken_back = None

    @cached_property
    def hinter(self) -> Hinter:
        return Hinter(self.page, self.asker, self.local)

    @property
    def _hint_is_on_offer(self) -> bool:
        warned = self._warned_at is not None and self._warned_at is self.asker.chooser
        return warned and not self.table.helped

    def _hint(self) -> None:
        if not (self.table.helped or self._hint_is_on_offer):
            self._warned_at = self.asker.chooser
            self.asker.remark = [Span(HINT_COSTS, "warning")]
            return
        self.table.note_hint()
        self.hinter.ask()

    # These pages are loaded when they are first opened, to keep the first frame quick.

    def _show_recap(self) -> None:
        """The race is not over, so a replay of it shows no secret."""
        from wildride_tui.table.replay import Replay
        from wildride_tui.ui.race.page import RacePage
        from wildride_tui.ui.race.replay import ReplayViewer

        race, seat = self.local.race, self.local.asked
        assert seat is not None
        replay = Replay(race, self.shown.names, race.after_last_turn(seat))
        self.page.app.push_screen(RacePage(ReplayViewer([lambda: [replay]], recap=True)))

    def _show_log(self) -> None:
        from wildride_tui.ui.race.game_menu import LogPage

        self.page.app.push_screen(LogPage(self.shown))

    def _show_standing(self) -> None:
        from wildride_tui.ui.race.standing import StandingPage

        self.page.app.push_screen(
            StandingPage(self.hand_over.watched_view, self.shown.names, self.table.levels)
        )

    def _show_menu(self) -> None:
        from wildride_tui.ui.race.game_menu import GameMenu

        self.page.app.push_screen(GameMenu(self._all_menu_actions))

    def _all_menu_actions(self) -> list[Action]:
        return [*race_actions(self.local), *self.menu_actions()]

    # Drawing

    def prompt(self) -> Words:
        shown = self.shown
        view, mover = shown.view, shown.effect.motion.mover if shown.effect.motion else None
        if self.hinter.thinking:
            return ["Thinking…"]
        if words := self.asker.prompt():
            return words
        if self.handing_over is not None:
            return self.hand_over.prompt(self.handing_over.seat)
        if shown.reveal and shown.reveal.turned == 1:
            return shown.log[-1]
        if self.animator.running or view.result:
            return under_way(view, shown.names, mover, bids=shown.reveal is not None)
        sealed, waiting = sealed_answer(view, shown.sealed), waiting_for(view, shown.names)
        return [*sealed, " ", *waiting] if sealed else waiting

    def draw_hand_area(self, canvas: Canvas, areas: Areas) -> Box:
        hand: HandShown | Cover | None = None
        if awaited := self.handing_over:
            hand = self.hand_over.cover(awaited)
        elif self.hand_over.secrets_on_show:
            hand = self.asker.hand()
        view, chooser, peeking = self.shown.view, self.asker.chooser, self.hand_over.peeking
        return draw_hand_area(
            canvas, areas.hand_area, view, hand, chooser, news_here=not areas.news, peeking=peeking
        )

    def draw_news(self, canvas: Canvas, box: Box) -> None:
        view, offer = self.shown.view, self._offer
        self.commentator.draw(
            canvas,
            box,
            since_turn=None if view.turn or self.animator.running else self.local.asked,
            reader=view.seat,
            secrets=self.hand_over.secrets_on_show,
            first=[offer.words, " ", strong(Letter.PLAY_OUT, "accent"), f" to {offer.remedy}."]
            if offer
            else (),
        )

    def draw_over(self, canvas: Canvas, areas: Areas) -> None:
        draw_notice(canvas, areas.prompt.y - 1, self.warning)
