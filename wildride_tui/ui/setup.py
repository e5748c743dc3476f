"""The set-up screen."""

from __future__ import annotations

from functools import partial

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.minimap import draw_minimap
from wildride_tui.art.text import Span, Words, dim, strong
from wildride_tui.bots import BOTS
from wildride_tui.files.library import Listing, list_boards, load_board, load_rules
from wildride_tui.files.names import LONGEST_NAME
from wildride_tui.rules.deal import MAX_PLAYERS
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.ruleset import Betting
from wildride_tui.table.plan import Plan
from wildride_tui.table.seating import BOT_PREFIX
from wildride_tui.ui.form import BACKSPACE, FormPage, Row, next_of, switch

PERSON, EMPTY = "person", "empty"
FIRST_PLAYERS = ("Player 1", "Player 2", "bot:rookie")
ABOUT_BOTS = {
    "random": "A bot that plays any legal move.",
    "rookie": "A bot that looks one card ahead. A fair first opponent.",
    "pro": "A bot that knows where to park, and when to jump.",
    "champion": "A bot that thinks ahead, for about a second a card.",
}


class RulesForm(FormPage):
    """The board and the variants, which every way of starting a game asks for."""

    list_width = 35

    def __init__(self, plan: Plan | None = None) -> None:
        super().__init__()
        self.plan = plan or Plan(load_rules())
        self.boards = {listing.key: listing for listing in list_boards()}
        if self.plan.board not in self.boards:
            self.boards[self.plan.board] = Listing(self.plan.board, load_board(self.plan.board))

    def draw_beside(self, canvas: Canvas, box: Box) -> None:
        if loaded := self.boards[self.plan.board].loaded:
            y = draw_minimap(canvas, box._replace(height=8), loaded.board) + 1
            box = Box(box.x, y, box.width, box.y + box.height - y)
        super().draw_beside(canvas, box)

    def board_rows(self) -> list[Row]:
        plan = self.plan
        key, loaded, error = self.boards[plan.board]
        second = self.boards[plan.second_board].loaded
        other = second.file.name if second else plan.second_board
        return [
            Row(
                "Board",
                loaded.file.name if loaded else [Span(f"{key} (broken)", "warning")],
                loaded.board.about if loaded else error,
                step=lambda step: self.change(board=next_of(list(self.boards), key, step)),
            ),
            switch(
                "Tour",
                plan.tour,
                f"Two races: this board, then {other}. The totals add up.",
                lambda on: self.change(tour=on),
            ),
        ]

    def variant_rows(self) -> list[Row]:
        rules = self.plan.rules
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
        self.plan = self.plan._replace(**changes)  # type: ignore[arg-type]

    def change_rules(self, **changes: object) -> None:
        self.change(rules=self.plan.rules.model_copy(update=changes))


class SetupPage(RulesForm):
    heading = "New game"

    def __init__(self, plan: Plan | None = None) -> None:
        super().__init__(plan)
        settings = self.game_app.settings
        entries = settings.last_players or FIRST_PLAYERS
        self.kinds = [EMPTY] * MAX_PLAYERS
        self.names = [f"Player {seat + 1}" for seat in range(MAX_PLAYERS)]
        for seat, entry in enumerate(entries):
            if (bot := entry.removeprefix(BOT_PREFIX)) != entry and bot in BOTS:
                self.kinds[seat] = bot
            else:
                self.kinds[seat], self.names[seat] = PERSON, entry
        self.typing_in: int | None = None
        self.change(open_hands=self.plan.open_hands or settings.open_hands)

    def rows(self) -> list[Row]:
        plan = self.plan
        if self.typing_in is not None and self.cursor != self.typing_in + 3:
            self.typing_in = None
        return [
            Row(
                "Start the game",
                "",
                "Press Enter to start, or go down to change anything.",
                self.start,
            ),
            *self.board_rows(),
            *map(self.seat_row, range(MAX_PLAYERS)),
            *self.variant_rows(),
            switch(
                "Open hands",
                plan.open_hands,
                "No hiding of cards and no hand-overs: for families and for teaching.",
                lambda on: self.change(open_hands=on),
            ),
            switch(
                "Free undo",
                plan.free_undo,
                "Take back whole turns. For one person against bots, or with open hands.",
                lambda on: self.change(free_undo=on),
            ),
        ]

    def seat_row(self, seat: int) -> Row:
        label, kind = f"Seat {seat + 1}", self.kinds[seat]

        def step(by: int) -> None:
            self.kinds[seat] = next_of([EMPTY, PERSON, *BOTS], kind, by)

        value: Words = [dim(EMPTY) if kind == EMPTY else Span(f"bot: {kind}", "accent")]
        if kind == PERSON:
            value = [strong(self.names[seat] + "_" * (self.typing_in == seat))]
        about = f"{ABOUT_BOTS.get(kind, '')} Type a name, or go left and right for a bot or nobody."
        return Row(label, value, about.strip(), step=step, type=partial(self.type_name, seat))

    def type_name(self, seat: int, text: str) -> None:
        """The first letter typed replaces the name, and seats a person; Backspace edits it."""
        if text == BACKSPACE:
            self.names[seat] = self.names[seat][:-1]
        else:
            kept = self.names[seat] if self.typing_in == seat else ""
            self.names[seat] = (kept + text)[:LONGEST_NAME]
        self.kinds[seat], self.typing_in = PERSON, seat

    def start(self) -> None:
        from wildride_tui.ui.hot_seat import HotSeatPage

        players = tuple(
            name if kind == PERSON else BOT_PREFIX + kind
            for kind, name in zip(self.kinds, self.names, strict=True)
            if kind != EMPTY
        )
        try:
            table = self.plan._replace(players=players).open_table()
        except WildRideError as error:
            self.problem = str(error)
            return
        self.game_app.change_settings(last_players=players, open_hands=self.plan.open_hands)
        self.game_app.start_over(HotSeatPage(table))
