"""The bets at one line. They stay secret until the sheet has been added up."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Canvas
from wildride_tui.rules.bets import payouts
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.scoresheet.pages.cars import OrderPage, car_row
from wildride_tui.scoresheet.store import KeptSheet
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.words.options import paying_places
from wildride_tui.words.text import ORDINALS, Words, car_name, dim, fit, plain, strong


class BetsPage(FormPage):
    def __init__(self, kept: KeptSheet, line: int) -> None:
        super().__init__()
        self.kept, self.line = kept, line
        self.heading = f"Bet {line + 1}"

    @property
    def _needs_positions(self) -> bool:
        draft = self.kept.draft
        return draft.odds and len(draft.positions[self.line]) < len(CARS)

    def on_screen_resume(self) -> None:
        """The highlight goes to whatever comes next."""
        waiting = self.kept.draft.yet_to_bet(self.line)
        next_row = int(self.kept.draft.odds) if waiting else len(self.rows()) - 1
        self.cursor = 0 if self._needs_positions else next_row

    def rows(self) -> list[Row]:
        draft, rows = self.kept.draft, []
        if draft.odds:
            about = "Odds go by where each car lies now. Everyone may see this."
            order = partial(OrderPage, self.kept, self.line)
            known = [dim("to enter")] if self._needs_positions else "entered"
            rows.append(Row("Positions", known, about, lambda: self.app.push_screen(order())))
        waiting = draft.yet_to_bet(self.line)
        about = "Each player in turn picks a car, unseen by the others."
        take_all = partial(self._take_bets, waiting or draft.seats)
        return [
            *rows,
            Row("Take the bets" if waiting else "Take them all again", "", about, take_all),
            *map(self._player_row, draft.seats),
            Row("Done", take=self.game_app.go_back),
        ]

    def _player_row(self, seat: int) -> Row:
        draft = self.kept.draft
        state: Words = [dim("to bet")]
        if car := draft.bets.get((seat, self.line)):
            state = [car_name(car)] if draft.revealed else ["sealed"]
        about = "Take this bet alone, or correct it."
        return Row(draft.names[seat], state, about, partial(self._take_bets, [seat]))

    def _take_bets(self, seats: Sequence[int]) -> None:
        if self._needs_positions:
            self.problem, self.cursor = "First enter the position of every car.", 0
        elif seats:
            self.app.push_screen(_turn_to_bet(self.kept, self.line, seats))


def _turn_to_bet(kept: KeptSheet, line: int, seats: Sequence[int]) -> Page:
    """`seats` are those still to bet, in order."""
    return (PickPage if kept.draft.revealed else HandOverPage)(kept, line, seats)


class HandOverPage(Page):
    def __init__(self, kept: KeptSheet, line: int, seats: Sequence[int]) -> None:
        super().__init__()
        self.kept, self.line, self.seats = kept, line, seats

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas, 0, [strong(f"Bet {self.line + 1}")])
        name = fit(self.kept.draft.names[self.seats[0]], canvas.width - 2)
        y = canvas.height // 3
        canvas.write_centred(y, "Pass the keyboard to")
        canvas.write_centred(y + 2, [strong(name, "accent")])
        canvas.write_centred(y + 4, "Press Space when nobody is looking.", "dim")

    def offered_keys(self) -> list[Key]:
        return [Key("space", "ready", self._uncover, care=Care.GRAVE), *super().offered_keys()]

    def _uncover(self) -> None:
        self.app.switch_screen(PickPage(self.kept, self.line, self.seats))


class PickPage(FormPage):
    """The highlight never starts on an earlier bet: anyone could open this page to look."""

    def __init__(self, kept: KeptSheet, line: int, seats: Sequence[int]) -> None:
        super().__init__()
        self.kept, self.line, self.seats = kept, line, seats
        self.heading = f"{kept.draft.names[seats[0]]}: back a car"

    def rows(self) -> list[Row]:
        return list(map(self._row, CARS))

    def _row(self, car: Car) -> Row:
        draft = self.kept.draft
        position = draft.positions[self.line].get(car, 1)
        pays = paying_places(payouts(self.line, position, draft.rules))
        about = f"Pays {', '.join(map(plain, pays))}."
        owner = draft.names[draft.sales[car][0]] if car in draft.sales else ""
        lies = f"{ORDINALS[position - 1]} " if draft.odds else ""
        row = car_row(car, [lies, dim(owner)], about, partial(self._bet, car))
        return row._replace(care=Care.ANSWER)

    def _bet(self, car: Car) -> None:
        seat, *others = self.seats
        self.kept.draft.bets[seat, self.line] = car
        self.kept.changed()
        if others:
            self.app.switch_screen(_turn_to_bet(self.kept, self.line, others))
        else:
            self.game_app.go_back()
