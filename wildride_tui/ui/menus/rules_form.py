"""The rows for boards and variants, which every way of starting a game asks for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.minimap import draw_minimap
from wildride_tui.files.boards.library import Listing
from wildride_tui.rules.ruleset import Betting, Bidding
from wildride_tui.table.game_setup import LONGEST_SEASON, GameSetup
from wildride_tui.ui.kit.form import Row, next_of, switch
from wildride_tui.words.text import Span, dim
from wildride_tui.words.variants import ABOUT_RULES, ONE_PASS_TIP

MAP_HEIGHT = 8
CROWD = 3
Rule = Literal["quick", "auction", "betting", "powers", "squeeze"]


class RulesRows(NamedTuple):
    """It keeps nothing and opens no file, so a page makes one whenever it lists its rows."""

    setup: GameSetup
    """With its boards spelt out by `on_boards`: a tour would have to look for its second."""
    boards: Mapping[str, Listing]
    change: Callable[[GameSetup], object]
    """Called with the set-up as a row has changed it."""

    def board_rows(self) -> list[Row]:
        first, *later = map(self._board_row, range(len(self.setup.boards)))
        races = f"season of {len(later) + 1}" if later else "one"
        return [first, Row("Races", races, ABOUT_RULES["season"], step=self._step_races), *later]

    def variant_rows(self) -> list[Row]:
        rules = self.setup.rules
        full_game = [
            Row("Auction", rules.auction, ABOUT_RULES["auction"], step=self._step_auction),
            Row("Betting", rules.betting, ABOUT_RULES["betting"], step=self._step_betting),
            self._switch("Powers", "powers", rules.powers),
        ]
        if rules.quick:
            full_game = [Row(row.label, [dim("none")], ABOUT_RULES["quick"]) for row in full_game]
        return [
            self._switch("Quick race", "quick", rules.quick),
            *full_game,
            self._switch("Squeeze", "squeeze", rules.squeeze),
        ]

    def auction_tip(self, people: int) -> str:
        """For the row that starts a game with so many people at one keyboard. Often ''."""
        rules = self.setup.rules
        slow = rules.auction is Bidding.LOT_BY_LOT and not (rules.quick or self.setup.open_hands)
        return ONE_PASS_TIP if slow and people >= CROWD else ""

    def draw_board(self, canvas: Canvas, box: Box, row: Row) -> Box:
        """A map of the board that `row` chooses, or else of the first. Returns the room left."""
        keys = {self._label(race): key for race, key in enumerate(self.setup.boards)}
        loaded = self.boards[keys.get(row.label, self.setup.board)].loaded
        if not loaded or box.height < MAP_HEIGHT + 3:
            return box
        y = draw_minimap(canvas, box._replace(height=MAP_HEIGHT), loaded.board) + 1
        return Box(box.x, y, box.width, box.y + box.height - y)

    def _switch(self, label: str, rule: Rule, on: bool) -> Row:
        return switch(label, on, ABOUT_RULES[rule], partial(self._set_rule, rule))

    def _label(self, race: int) -> str:
        return f"Board {race + 1}" if self.setup.later_boards else "Board"

    def _board_row(self, race: int) -> Row:
        key, loaded, error = self.boards[self.setup.boards[race]]
        return Row(
            self._label(race),
            loaded.file.name if loaded else [Span(f"{key} (broken)", "warning")],
            loaded.board.about if loaded else error,
            step=partial(self._step_board, race),
        )

    def _step_board(self, race: int, step: int) -> None:
        keys = list(self.setup.boards)
        keys[race] = next_of(list(self.boards), keys[race], step)
        self.change(self.setup.on_boards(keys))

    def _step_races(self, step: int) -> None:
        """A race that is added goes to the board that the season has used least."""
        keys = list(self.setup.boards)
        races = next_of(range(1, LONGEST_SEASON + 1), len(keys), step)
        sound = [key for key, listing in self.boards.items() if listing.loaded]
        while len(keys) < races:
            keys.append(min(sound, key=keys.count))
        self.change(self.setup.on_boards(keys[:races]))

    def _step_auction(self, step: int) -> None:
        self._set_rule("auction", next_of(list(Bidding), self.setup.rules.auction, step))

    def _step_betting(self, step: int) -> None:
        self._set_rule("betting", next_of(list(Betting), self.setup.rules.betting, step))

    def _set_rule(self, rule: Rule, value: bool | Betting | Bidding) -> None:
        rules = self.setup.rules.model_copy(update={rule: value})
        self.change(self.setup._replace(rules=rules))
