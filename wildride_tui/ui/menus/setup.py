"""The set-up screen."""

from __future__ import annotations

from functools import partial

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.bots import BOTS
from wildride_tui.files.names import LONGEST_NAME, repeated_name
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.deal import MAX_PLAYERS
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.table.game_setup import GameSetup, boards_on_offer
from wildride_tui.table.seating import BOT_PREFIX
from wildride_tui.ui.kit.form import FormPage, Row, next_of, switch
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.kit.text_field import TextField
from wildride_tui.ui.menus.picture import draw_picture
from wildride_tui.ui.menus.rules_form import RulesRows
from wildride_tui.words.text import Span, Words, dim, strong
from wildride_tui.words.variants import ABOUT_BOTS, ABOUT_RULES

PERSON, EMPTY = "person", "empty"
FIRST_PLAYERS = ("Player 1", "Player 2", "bot:rookie")
FORM_HEIGHT, MAP_AND_WORDS = 19, 14
"""In rows."""


class SetupPage(FormPage):
    heading = "New game"
    list_width = 35

    def __init__(self, setup: GameSetup | None = None) -> None:
        super().__init__()
        setup, settings = setup or GameSetup(load_rules()), self.game_app.settings
        setup = setup._replace(open_hands=setup.open_hands or settings.open_hands)
        self.setup = setup.on_boards(setup.boards)
        self.boards = boards_on_offer(self.setup)
        self._board_shown_large = False
        entries = settings.last_players or FIRST_PLAYERS
        self.kinds = [EMPTY] * MAX_PLAYERS
        self.names = [f"Player {seat + 1}" for seat in range(MAX_PLAYERS)]
        for seat, entry in enumerate(entries):
            if (bot := entry.removeprefix(BOT_PREFIX)) != entry and bot in BOTS:
                self.kinds[seat] = bot
            else:
                self.kinds[seat], self.names[seat] = PERSON, entry
        self.fields = [self._name_field(seat) for seat in range(MAX_PLAYERS)]

    @property
    def rules(self) -> RulesRows:
        return RulesRows(self.setup, self.boards, self.change)

    def change(self, setup: GameSetup) -> None:
        self.setup = setup

    def rows(self) -> list[Row]:
        setup, tip = self.setup, self.rules.auction_tip(self.kinds.count(PERSON))
        about = f"Press Enter to start, or go down to change anything. {tip}".strip()
        return [
            Row("Start the game", "", about, self.start, care=Care.ANSWER),
            *self.rules.board_rows(),
            *map(self.seat_row, range(MAX_PLAYERS)),
            *self.rules.variant_rows(),
            switch(
                "Open hands",
                setup.open_hands,
                ABOUT_RULES["open_hands"],
                lambda on: self.change(setup._replace(open_hands=on)),
            ),
            switch(
                "Free undo",
                setup.free_undo,
                ABOUT_RULES["free_undo"],
                lambda on: self.change(setup._replace(free_undo=on)),
            ),
        ]

    def offered_keys(self) -> list[Key]:
        keys = super().offered_keys()
        if self.cursor == 0 and self.rules.auction_tip(self.kinds.count(PERSON)):
            keys.insert(1, Key("o", "one-pass auction", self._bid_in_one_pass))
        return keys

    def _bid_in_one_pass(self) -> None:
        rules = self.setup.rules.model_copy(update={"auction": Bidding.ONE_PASS})
        self.change(self.setup._replace(rules=rules))

    def draw(self, canvas: Canvas) -> None:
        """A large window has room for the first board itself, in place of a small map."""
        draw_bar(canvas, 0, [strong(self.heading)])
        loaded, room = self.boards[self.setup.board].loaded, canvas.height - FORM_HEIGHT - 2
        top = 1
        if loaded and room >= loaded.board.road.height and canvas.width >= 80:
            top = draw_picture(canvas, top, room, loaded.board)
        self._board_shown_large = top > 1 and not self.setup.later_boards
        self.draw_form(canvas, Box(0, top, canvas.width, canvas.height - top - 1))

    def draw_beside(self, canvas: Canvas, box: Box) -> None:
        if box.height >= MAP_AND_WORDS and not self._board_shown_large:
            box = self.rules.draw_board(canvas, box, self.row)
        super().draw_beside(canvas, box)

    def seat_row(self, seat: int) -> Row:
        label, kind = f"Seat {seat + 1}", self.kinds[seat]

        def step(by: int) -> None:
            self.kinds[seat] = next_of([EMPTY, PERSON, *BOTS], kind, by)
            self.fields[seat] = self._name_field(seat)

        value: Words = [dim(EMPTY) if kind == EMPTY else Span(f"bot: {kind}", "accent")]
        if kind == PERSON:
            value = [strong(self.names[seat] or " ")]
        about = f"{ABOUT_BOTS.get(kind, '')} Type a name, or go left and right for a bot or nobody."
        done = partial(setattr, self, "cursor", 0) if kind == EMPTY else None  # Back to Start.
        return Row(label, value, about.strip(), done, step, self.fields[seat])

    def _name_field(self, seat: int) -> TextField:
        """Typing in any seat gives it to a person."""

        def name(text: str) -> None:
            self.kinds[seat], self.names[seat] = PERSON, text

        text = self.names[seat] if self.kinds[seat] == PERSON else ""
        return TextField(text, longest=LONGEST_NAME, replacing=True, changed=name)

    def start(self) -> None:
        from wildride_tui.ui.race.hot_seat import hot_seat_page

        players = tuple(
            name if kind == PERSON else BOT_PREFIX + kind
            for kind, name in zip(self.kinds, self.names, strict=True)
            if kind != EMPTY
        )
        people = (name for kind, name in zip(self.kinds, self.names, strict=True) if kind == PERSON)
        if name := repeated_name(people):
            self.problem = f"Two players are called '{name}'; each needs a name of their own."
            return
        try:
            table = self.setup._replace(players=players).open_table()
        except WildRideError as error:
            self.problem = str(error)
            return
        self.game_app.change_settings(open_hands=self.setup.open_hands)
        self.game_app.start_over(hot_seat_page(table))
