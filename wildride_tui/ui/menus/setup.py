"""The set-up screen."""

from __future__ import annotations

from functools import partial

from wildride_tui.bots import BOTS
from wildride_tui.files.names import LONGEST_NAME
from wildride_tui.rules.deal import MAX_PLAYERS
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.table.seating import BOT_PREFIX
from wildride_tui.ui.kit.form import Row, next_of, switch
from wildride_tui.ui.kit.text_field import TextField
from wildride_tui.ui.menus.rules_form import ABOUT_BOTS, RulesForm
from wildride_tui.words.text import Span, Words, dim, strong

PERSON, EMPTY = "person", "empty"
FIRST_PLAYERS = ("Player 1", "Player 2", "bot:rookie")


class SetupPage(RulesForm):
    heading = "New game"

    def __init__(self, setup: GameSetup | None = None) -> None:
        super().__init__(setup)
        settings = self.game_app.settings
        entries = settings.last_players or FIRST_PLAYERS
        self.kinds = [EMPTY] * MAX_PLAYERS
        self.names = [f"Player {seat + 1}" for seat in range(MAX_PLAYERS)]
        for seat, entry in enumerate(entries):
            if (bot := entry.removeprefix(BOT_PREFIX)) != entry and bot in BOTS:
                self.kinds[seat] = bot
            else:
                self.kinds[seat], self.names[seat] = PERSON, entry
        self.fields = [self._name_field(seat) for seat in range(MAX_PLAYERS)]
        self.change(open_hands=self.setup.open_hands or settings.open_hands)

    def rows(self) -> list[Row]:
        setup = self.setup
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
                setup.open_hands,
                "No hiding of cards and no hand-overs: for families and for teaching.",
                lambda on: self.change(open_hands=on),
            ),
            switch(
                "Free undo",
                setup.free_undo,
                "Take back whole turns. For one person against bots, or with open hands.",
                lambda on: self.change(free_undo=on),
            ),
        ]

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
        from wildride_tui.ui.race.hot_seat import HotSeatPage

        players = tuple(
            name if kind == PERSON else BOT_PREFIX + kind
            for kind, name in zip(self.kinds, self.names, strict=True)
            if kind != EMPTY
        )
        try:
            table = self.setup._replace(players=players).open_table()
        except WildRideError as error:
            self.problem = str(error)
            return
        self.game_app.change_settings(open_hands=self.setup.open_hands)
        self.game_app.start_over(HotSeatPage(table))
