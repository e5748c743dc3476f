"""The part of setting up that a table here and a table on the server share."""

from __future__ import annotations

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.minimap import draw_minimap
from wildride_tui.files.boards.library import Listing, list_boards, load_board
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.ruleset import Betting
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.ui.kit.form import FormPage, Row, next_of, switch
from wildride_tui.words.text import Span

ABOUT_BOTS = {
    "random": "A bot that plays any legal move.",
    "rookie": "A bot that looks one card ahead. A fair first opponent.",
    "pro": "A bot that knows where to park, and when to jump.",
    "champion": "A bot that thinks ahead, for about a second a card.",
}


class RulesForm(FormPage):
    """The board and the variants, which every way of starting a game asks for."""

    list_width = 35

    def __init__(self, setup: GameSetup | None = None) -> None:
        super().__init__()
        self.setup = setup or GameSetup(load_rules())
        self.boards = {listing.key: listing for listing in list_boards()}
        if self.setup.board not in self.boards:
            self.boards[self.setup.board] = Listing(self.setup.board, load_board(self.setup.board))

    def draw_beside(self, canvas: Canvas, box: Box) -> None:
        if loaded := self.boards[self.setup.board].loaded:
            y = draw_minimap(canvas, box._replace(height=8), loaded.board) + 1
            box = Box(box.x, y, box.width, box.y + box.height - y)
        super().draw_beside(canvas, box)

    def board_rows(self) -> list[Row]:
        setup = self.setup
        key, loaded, error = self.boards[setup.board]
        second = self.boards[setup.second_board].loaded
        other = second.file.name if second else setup.second_board
        return [
            Row(
                "Board",
                loaded.file.name if loaded else [Span(f"{key} (broken)", "warning")],
                loaded.board.about if loaded else error,
                step=lambda step: self.change(board=next_of(list(self.boards), key, step)),
            ),
            switch(
                "Tour",
                setup.tour,
                f"Two races: this board, then {other}. The totals add up.",
                lambda on: self.change(tour=on),
            ),
        ]

    def variant_rows(self) -> list[Row]:
        rules = self.setup.rules
        quick = "Cars are dealt out. No auction, powers or bets: prizes decide."
        odds = "Standard bets pay fixed sums. Odds pay more the further back the car lies."
        squeeze = "House rule: a car may slip diagonally between two others."
        powers = "Each car is sold with a power. Turn them off for a simpler game."
        return [
            switch("Quick race", rules.quick, quick, lambda on: self.change_rules(quick=on)),
            Row(
                "Betting",
                rules.betting,
                odds,
                step=lambda step: self.change_rules(
                    betting=next_of(list(Betting), rules.betting, step)
                ),
            ),
            switch("Powers", rules.powers, powers, lambda on: self.change_rules(powers=on)),
            switch("Squeeze", rules.squeeze, squeeze, lambda on: self.change_rules(squeeze=on)),
        ]

    def change(self, **changes: object) -> None:
        self.setup = self.setup._replace(**changes)  # type: ignore[arg-type]

    def change_rules(self, **changes: object) -> None:
        self.change(rules=self.setup.rules.model_copy(update=changes))
