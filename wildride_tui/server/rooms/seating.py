"""What is chosen for a table's next game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wildride_tui.files.boards.library import Listing
from wildride_tui.files.saves.format import SaveFile
from wildride_tui.rules.deal import MAX_PLAYERS, MIN_PLAYERS
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.table.saving import new_game
from wildride_tui.table.seating import BOT_PREFIX, USUAL_BOT, seat_players

USUAL_SEATS = 4


class Pace(NamedTuple):
    clock: int = 0
    """The seconds that each answer may take, or 0 for no clock."""
    slow: bool = False
    """For a game over days, in which nobody is hurried."""


PACES = (Pace(), Pace(120), Pace(60), Pace(30), Pace(slow=True))


class Seating(NamedTuple):
    setup: GameSetup
    bots: tuple[str, ...] = (USUAL_BOT,) * USUAL_SEATS
    """For each seat, who takes it if nobody else has by the start."""
    pace: Pace = PACES[0]

    def with_seats(self, seats: int, people: int) -> Seating:
        size = max(MIN_PLAYERS, people, min(seats, MAX_PLAYERS))
        return self._replace(bots=(*self.bots, *self.bots[-1:] * MAX_PLAYERS)[:size])

    def among(self, boards: Mapping[str, Listing]) -> Seating:
        """The host may have taken a board away."""
        keys = [key if key in boards else next(iter(boards)) for key in self.setup.boards]
        return self._replace(setup=self.setup.on_boards(keys))

    def deal(self, names: Sequence[str], boards: Mapping[str, Listing]) -> SaveFile:
        players = seat_players([*names, *(BOT_PREFIX + bot for bot in self.bots[len(names) :])])
        files = [loaded.file for key in self.setup.boards if (loaded := boards[key].loaded)]
        return new_game(players, files, self.setup.rules)
