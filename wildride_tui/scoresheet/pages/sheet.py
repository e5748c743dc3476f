"""The sheet: a row for each part of a game, in the order that they happen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from wildride_tui.files.reading.faults import Faulty
from wildride_tui.files.rule_sets import RulesFile, load_rules
from wildride_tui.phrases import counted, listed
from wildride_tui.records.game_record import day_of
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.ruleset import Betting
from wildride_tui.scoresheet.draft import Draft
from wildride_tui.scoresheet.format import SheetFile
from wildride_tui.scoresheet.pages.bets import BetsPage
from wildride_tui.scoresheet.pages.cars import CarsPage, OrderPage
from wildride_tui.scoresheet.pages.setting_up import PlayersPage, RulesPage
from wildride_tui.scoresheet.recording import record_sheet
from wildride_tui.scoresheet.scoring import player_faults, score_sheet
from wildride_tui.scoresheet.store import KeptSheet, kept_sheets, read_kept
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.race.scores import ScoresPage
from wildride_tui.words.keys import Letter
from wildride_tui.words.results import RecordNews, Results
from wildride_tui.words.text import Words, dim, joined, small_chip


def first_page(rules: RulesFile | None = None, betting: Betting | None = None) -> Page:
    """The latest sheet if it is still open, or else a new one for the same players.

    To name rules or betting is to ask for a new one.
    """
    kept, problem = KeptSheet(Draft(load_rules().build())), ""
    if sheets := kept_sheets():
        try:
            kept = KeptSheet.open(sheets[0])
        except WildRideError as error:
            problem = f"{error} This is a new sheet."
    if kept.draft.scored or rules or betting:
        kept = KeptSheet(kept.draft.following())
    if rules:
        kept.draft.use_rules(rules)
    if betting:
        kept.draft.rules = kept.draft.rules._replace(betting=betting)
    page = SheetPage(kept)
    page.problem = problem
    return page


class SheetPage(FormPage):
    heading = "Score sheet"
    help_topic = "winning"

    def __init__(self, kept: KeptSheet) -> None:
        super().__init__()
        self.kept = kept
        self._doubt_told = ""
        self._warned = False

    def on_screen_resume(self) -> None:
        """The highlight goes to the first part that is not filled in."""
        draft = self.kept.draft
        filled = [
            not player_faults(draft.to_file()),
            bool(draft.sales) or self.cursor > 0,
            all(map(draft.cars_of, draft.seats)),
            *(not draft.yet_to_bet(line) or bool(draft.finish) for line in range(draft.bet_lines)),
            not draft.yet_to_finish() or draft.revealed,
            False,
        ]
        self.cursor = filled.index(False)
        self.game_app.notice = self.kept.warning or self.game_app.notice

    def rows(self) -> list[Row]:
        kept, draft = self.kept, self.kept.draft
        names = ", ".join(draft.names[seat] for seat in draft.seats)
        rules = f"{draft.rules.betting}, {counted(draft.bet_lines, 'line')}"
        sold = sum(len(draft.cars_of(seat)) for seat in draft.seats)
        finish = joined(([small_chip(car)] for car in draft.places), " ")
        adding = "Shows the bets and the winner, and records the game."
        return [
            self._part("Players", names, "Who is at the table.", partial(PlayersPage, kept)),
            self._part("Rules", rules, "The track, betting and payouts.", partial(RulesPage, kept)),
            self._part(
                "Cars",
                f"{sold} sold" if sold else "",
                "Who bought which car, and for how much.",
                partial(CarsPage, kept),
            ),
            *map(self._bet_row, range(draft.bet_lines)),
            self._part("Finish", finish, "The order of the cars home.", partial(OrderPage, kept)),
            Row("Add it up", "", adding, self._add, care=Care.ANSWER),
            Row("New sheet", "", "For the same players. This one is kept.", self._new_sheet),
            Row("Earlier sheets", "", "Look at one again, or correct it.", self._earlier_sheets),
        ]

    def objection(self) -> str:
        if self.kept.warning:
            self.kept.save()  # The disk may have room by now.
        if not self.kept.warning or self._warned:
            return ""
        self._warned = True
        return f"{self.kept.warning} Do that again to leave, and lose it."

    def farewell(self) -> str:
        open_sheet = self.kept.path and not (self.kept.draft.scored or self.kept.warning)
        return "Saved. To carry on: wildride score" if open_sheet else ""

    def _part(self, label: str, value: Words | str, about: str, page: Callable[[], Page]) -> Row:
        def open_page() -> None:
            if self.kept.draft.seats or label in ("Players", "Rules"):
                self.app.push_screen(page())
            else:
                self.problem, self.cursor = "First say who is playing.", 0

        return Row(label, value or [dim("to enter")], about, open_page)

    def _bet_row(self, line: int) -> Row:
        draft = self.kept.draft
        made = len(draft.seats) - len(draft.yet_to_bet(line))
        state = f"{made} of {len(draft.seats)} {'made' if draft.revealed else 'sealed'}"
        about = f"When the first car has crossed betting line {line + 1}."
        page = partial(BetsPage, self.kept, line)
        return self._part(f"Bet {line + 1}", state if made else "", about, page)

    def _doubt(self) -> str:
        """What may have been forgotten. It is said once, as adding up gives the bets away."""
        draft = self.kept.draft
        if not draft.finish:
            return "No car has finished."
        for line in range(draft.bet_lines):
            if waiting := draft.yet_to_bet(line):
                names = listed((draft.names[seat] for seat in waiting), "and")
                return f"Bet {line + 1} is missing for {names}."
        if racing := draft.yet_to_finish():
            return f"There is no place for {listed((car.title() for car in racing), 'or')}."
        return ""

    def _add(self) -> None:
        draft = self.kept.draft
        try:
            results = score_sheet(draft.to_file(), draft.rules)
        except Faulty as error:
            self.problem = error.faults[0].cause
            return
        if not draft.scored and (doubt := self._doubt()) and doubt != self._doubt_told:
            self.problem, self._doubt_told = f"{doubt} Choose this again to add up anyway.", doubt
            return
        draft.revealed = draft.scored = True
        self.kept.save()
        self.app.push_screen(SheetResultsPage(results, draft.to_file(), self._new_sheet))

    def _new_sheet(self) -> None:
        self._show(KeptSheet(self.kept.draft.following()))

    def _earlier_sheets(self) -> None:
        if paths := [path for path in kept_sheets() if path != self.kept.path]:
            self.app.push_screen(EarlierPage(paths, self._show))
        else:
            self.problem = "There are no other sheets yet."

    def _show(self, kept: KeptSheet) -> None:
        if self.game_app.may_leave():
            self.game_app.start_over(SheetPage(kept))


class SheetResultsPage(ScoresPage):
    def __init__(self, results: Results, sheet: SheetFile, new_sheet: Callable[[], None]) -> None:
        super().__init__(results)
        self.sheet, self.new_sheet = sheet, new_sheet

    def record(self) -> RecordNews:
        return record_sheet(self.sheet, self.results)

    def ways_on(self) -> list[Key]:
        return [
            self.back_key()._replace(label="correct"),
            Key(Letter.NEXT, "new sheet", self.new_sheet),
        ]


class EarlierPage(FormPage):
    heading = "Earlier sheets"

    def __init__(self, paths: list[Path], show: Callable[[KeptSheet], None]) -> None:
        super().__init__()
        self._rows = [_listing(path, show) for path in paths]

    def rows(self) -> list[Row]:
        return self._rows


def _listing(path: Path, show: Callable[[KeptSheet], None]) -> Row:
    try:
        sheet = read_kept(path)
    except WildRideError as error:
        return Row("Damaged", about=str(error))
    day = day_of(sheet.played) if sheet.played else "Undated"
    names = ", ".join(player.name for player in sheet.players)
    about = f"{sheet.track or 'A game'}: {names}. {'Added up' if sheet.scored else 'Still open'}."
    return Row(day, names, about, lambda: show(KeptSheet.open(path)))
