"""What is chosen before a game, on the command line or the set-up screen."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wildride_tui.files.boards.library import (
    DEFAULT_BOARD,
    TOUR_BOARDS,
    Listing,
    find_board,
    list_boards,
    load_board,
)
from wildride_tui.files.rule_sets import RulesFile
from wildride_tui.files.saves.format import SaveFile
from wildride_tui.files.saves.store import SaveSlot
from wildride_tui.files.settings.values import Steering
from wildride_tui.files.shell import command
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.scoring import LONGEST_SEASON
from wildride_tui.table.saving import SavedTable, new_game
from wildride_tui.table.seating import seat_players


class GameSetup(NamedTuple):
    rules: RulesFile
    players: tuple[str, ...] = ()
    """Names, and `bot:` entries."""
    board: str = DEFAULT_BOARD
    tour: bool = False
    seed: int | None = None
    open_hands: bool = False
    free_undo: bool = False
    save_path: Path | None = None
    later_boards: tuple[str, ...] = ()
    """Those of a season's races after the first."""
    steering: Steering | None = None
    """For everyone, to begin with. None if nobody has said."""

    @property
    def second_board(self) -> str:
        """The board of a tour's second race."""
        first = None
        with suppress(WildRideError):  # Its file may have gone while the set-up screen is open.
            first = find_board(self.board).resolve()
        return next(key for key in TOUR_BOARDS if find_board(key).resolve() != first)

    @property
    def boards(self) -> tuple[str, ...]:
        """One for each race."""
        return (self.board, self.second_board) if self.tour else (self.board, *self.later_boards)

    def on_boards(self, boards: Sequence[str]) -> GameSetup:
        return self._replace(board=boards[0], later_boards=tuple(boards[1:]), tour=False)

    def with_season(self, written: str) -> GameSetup:
        """Set up a season (rule V6) from a typed list, `BOARD,BOARD,...`."""
        boards = [board for entry in written.split(",") if (board := entry.strip())]
        if not 2 <= len(boards) <= LONGEST_SEASON:
            raise WildRideError(
                f"A season has 2 to {LONGEST_SEASON} races, not {len(boards)}. Name a board for "
                f"each, with commas between: --season {','.join(TOUR_BOARDS)}."
            )
        return self.on_boards(boards)

    def deal(self) -> SaveFile:
        return new_game(
            seat_players(self.players),
            [load_board(key).file for key in self.boards],
            self.rules,
            seed=self.seed,
            open_hands=self.open_hands,
            free_undo=self.free_undo,
        )

    def slot(self) -> SaveSlot:
        if self.save_path is None:
            return SaveSlot.fresh()
        if os.path.lexists(self.save_path):
            raise WildRideError(
                f"{self.save_path} already exists. Name another file, "
                f"or carry that game on with `{command('resume', self.save_path)}`."
            )
        return SaveSlot(self.save_path, linked=True)

    def check_files(self) -> None:
        """So that a wrong board or save is reported before any screen opens."""
        for key in self.boards:
            load_board(key)
        self.slot()

    def open_table(self) -> SavedTable:
        table = SavedTable(self.deal(), self.slot())
        table.steer(table.humans, self.steering or Steering.ASK)
        if self.free_undo and not table.may_undo_freely:
            raise WildRideError("Free undo needs open hands, or one person against bots.")
        return table


def boards_on_offer(setup: GameSetup) -> dict[str, Listing]:
    """The library, and any other board that the set-up names. Read once, as a page opens."""
    boards = {listing.key: listing for listing in list_boards()}
    others = [key for key in setup.boards if key not in boards]
    return boards | {key: Listing(key, load_board(key)) for key in others}
