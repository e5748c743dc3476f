"""The set-up screen."""

from __future__ import annotations

from functools import partial

from wildride_tui.actions.new_game import EMPTY, NewGame
from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.ui.kit.action_page import ActionRows
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.kit.keys import Care, Key, rare_job
from wildride_tui.ui.menus.board_map import draw_board_map
from wildride_tui.ui.menus.picture import draw_picture
from wildride_tui.words.text import dim, strong

FIRST_PLAYERS = ("Player 1", "Player 2", "bot:rookie")
FORM_HEIGHT, MAP_AND_WORDS = 20, 14
"""In rows."""


class SetupPage(FormPage):
    heading = "New game"
    list_width = 35

    def __init__(self, setup: GameSetup | None = None) -> None:
        super().__init__()
        app, setup = self.game_app, setup or GameSetup(load_rules())
        setup = setup._replace(
            steering=setup.steering or app.settings.steering,
            open_hands=setup.open_hands or app.settings.open_hands,
        )
        self.game = NewGame(setup, app.settings, FIRST_PLAYERS, app.change_settings)
        self._as_rows = ActionRows(self)
        self._board_shown_large = False

    def rows(self) -> list[Row]:
        start, *others = self._as_rows(self.game.actions())
        return [start._replace(care=Care.ANSWER), *map(self._back_to_start, others)]

    def _back_to_start(self, row: Row) -> Row:
        """Enter on an empty seat ends the naming of players."""
        empty = row.value == [dim(EMPTY)]
        return row._replace(take=partial(setattr, self, "cursor", 0)) if empty else row

    def offered_keys(self) -> list[Key]:
        keys = super().offered_keys()
        if self.cursor == 0 and self.game.one_pass_is_quicker:
            one_pass = partial(self.game.variants.set_rule, "auction", Bidding.ONE_PASS)
            keys.insert(1, rare_job("one-pass auction", one_pass))
        return keys

    def draw(self, canvas: Canvas) -> None:
        """A large window has room for the first board itself, in place of a small map."""
        draw_bar(canvas, 0, [strong(self.heading)])
        loaded = self.game.boards[self.game.setup.board].loaded
        top, room = 1, canvas.height - FORM_HEIGHT - 2
        if loaded and room >= loaded.board.road.height and canvas.width >= 80:
            top = draw_picture(canvas, top, room, loaded.board)
        self._board_shown_large = top > 1 and not self.game.setup.later_boards
        self.draw_form(canvas, Box(0, top, canvas.width, canvas.height - top - 1))

    def draw_beside(self, canvas: Canvas, box: Box) -> None:
        if box.height >= MAP_AND_WORDS and not self._board_shown_large:
            box = draw_board_map(canvas, box, self.game.variants, self.row)
        super().draw_beside(canvas, box)
