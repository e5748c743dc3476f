"""A race on a phone: it follows the steps of `LocalSeats`, and puts each question by a chooser."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable, Sequence
from functools import partial

from wildride_tui.actions.action import Action, Actions
from wildride_tui.actions.race import offer_to_play_out, race_actions
from wildride_tui.choosers import chooser_for
from wildride_tui.choosers.chooser import Chooser, Question
from wildride_tui.choosers.driving import CardChooser
from wildride_tui.rules.decisions import Choice, Decision
from wildride_tui.table import steps
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.table.table import Table
from wildride_tui.web.menus import help_page, submenu, text_page
from wildride_tui.web.page import Button, Page, Press, opener
from wildride_tui.web.race_parts import race_parts
from wildride_tui.web.results import results_page
from wildride_tui.words.standing import standing
from wildride_tui.words.text import in_order

YOUR_TURN = "Your turn"


class PhoneRace:
    """It goes on while no page is open, so a locked phone holds up no brisk steering."""

    def __init__(
        self,
        table: Table,
        seats: Sequence[int],
        changed: Callable[[], object],
        moved: Callable[[], object] = lambda: None,
        menu_actions: Actions = list,
    ) -> None:
        """`changed` is told of the table's changes, and `moved` of a tap that makes none."""
        self.table, self.local = table, LocalSeats(table, seats)
        self._changed, self._moved, self._menu_actions = changed, moved, menu_actions
        self.considering: tuple[Decision, Choice] | None = None
        """The option last tapped. It is as secret as an answer to that decision would be."""
        self._chooser: Chooser | None = None
        self._asking: object = None
        self._question = ""
        self._whole_track = False
        self._unsubscribe = table.subscribe(self._table_changed)
        self._soon = asyncio.get_running_loop().call_soon(self._catch_up)

    def stop(self) -> None:
        self._unsubscribe()
        self._soon.cancel()

    def _table_changed(self) -> None:
        """Not at once, since catching up may itself give an answer."""
        self._soon.cancel()
        self._soon = asyncio.get_running_loop().call_soon(self._catch_up)
        self._changed()

    def _catch_up(self) -> steps.Step:
        local = self.local
        while isinstance(step := local.next_step(), steps.TakenBack | steps.Show):
            while local.behind:
                local.advance()
        view = local.view()
        if not isinstance(step, steps.Ask):
            self._chooser = None
        elif not self._chooser or self._chooser.advice.decision != view.decision:
            names, cards = self.table.screen_names, in_order(view.hand)
            self._chooser = chooser_for(Question(view, local.advice(view), names, cards))
            self._chooser.stake, self._chooser.has_keys = step.stake, False
            self._whole_track = False
        if (asking := (local.race, local.asked, type(step), self._chooser)) != self._asking:
            # Not a count, which would start again when a party is resumed.
            self._asking, self._question = asking, secrets.token_hex(4)
        return step

    def page(self, *, results: bool = True) -> Page:
        """Without `results`, a race that is over stays on the track."""
        step = self._catch_up()
        local, chooser = self.local, self._chooser
        if isinstance(step, steps.RaceOver) and results:
            return self._results_page(step)
        go = self._answer_button(chooser) if chooser else None
        if isinstance(step, steps.HandOver):
            go = Button("uncover", "Uncover the hand", local.uncover)
        offer = offer_to_play_out(local)
        return Page(
            "race.html",
            local.race.board.track.name,
            partial(race_parts, local, chooser, whole_track=self._whole_track),
            self._question,
            go,
            self._tools(),
            {"zoom": lambda _: self._zoom(), **(self._options(chooser) if chooser else {})},
            YOUR_TURN if go else "",
            [f"{offer.words} The menu can {offer.remedy}."] if offer else [],
        )

    def _results_page(self, step: steps.RaceOver) -> Page:
        page = results_page(self.table, self.local.race, self.local.seats)
        go = None if step.last else Button("next", "Next race", self._next_race)
        return page._replace(question=self._question, go=go)

    def _next_race(self) -> None:
        self.local.next_race()
        self._moved()

    # Answering

    def _answer_button(self, chooser: Chooser) -> Button:
        """Its name says which option, so it never takes one that another tab has highlighted."""
        options: tuple[Choice, ...] = chooser.advice.decision.options
        name = f"go {options.index(chooser.choice)}"
        return Button(name, chooser.verb.capitalize(), partial(self._answer, chooser.choice))

    def _answer(self, choice: Choice, *, drive_on: bool = False, by_hand: bool = False) -> None:
        self._chooser = self.considering = None
        if by_hand:
            self.local.steer_by_hand()
        self.local.answer(choice, drive_on=drive_on)

    def _options(self, chooser: Chooser) -> dict[str, Press]:
        def pick(move: Callable[[], object], _: str) -> None:
            move()
            self.considering = chooser.advice.decision, chooser.choice
            self._moved()

        usable = (n for n in range(len(chooser.items)) if n not in chooser.hand().unusable)
        moves = {f"pick {n}": partial(chooser.go_to, n) for n in usable}
        if isinstance(chooser, CardChooser):
            for n, play in enumerate(chooser.ways()):
                moves[f"way {chooser.cursor} {n}"] = partial(chooser.highlight, play)
        return {name: partial(pick, move) for name, move in moves.items()}

    def _undo(self) -> None:
        self._chooser = self.considering = self._asking = None
        answer = self.local.undo()
        self._catch_up()
        if answer and self._chooser and self._chooser.advice.decision == answer.decision:
            self._chooser.highlight(answer.choice)

    def _zoom(self) -> None:
        self._whole_track = not self._whole_track

    # The bottom row

    def _tools(self) -> list[Button]:
        local, chooser, tools = self.local, self._chooser, []
        if local.undoer is not None:
            tools.append(Button("undo", "Undo", self._undo))
        if chooser and chooser.turn():
            brisk, name = chooser.advice.seat in self.table.brisk, self._answer_button(chooser).name
            answer = partial(self._answer, chooser.choice, by_hand=brisk, drive_on=not brisk)
            label = "Steer" if brisk else "Drive all"
            tools.append(Button(f"{name} {label.lower()}", label, answer))
        return [
            *tools,
            opener("Money", self._money_page),
            opener("Help", partial(help_page, chooser.topic if chooser else "playing")),
            opener("Menu", partial(submenu, "Menu", self._all_menu_actions)),
        ]

    def _money_page(self) -> Page:
        table = self.table
        sections = partial(standing, self.local.view(), table.screen_names, table.levels)
        return text_page("Money and cards", sections, columns=True)

    def _all_menu_actions(self) -> list[Action]:
        return [*(race_actions(self.local) if self.local.seats else ()), *self._menu_actions()]
