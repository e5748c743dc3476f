"""A game at this keyboard alone: every human seat is here, and this page runs the bots."""

import os
import shlex

from wildride_tui.files.saves.store import SaveSlot
from wildride_tui.table.saving import NOT_SAVED, SavedTable, rematch
from wildride_tui.table.seating import entry_for
from wildride_tui.ui.race.live import GamePage


class HotSeatPage(GamePage):
    def __init__(self, table: SavedTable) -> None:
        super().__init__(table, table.humans)
        self.saved_table = table
        self._warned = False

    def on_mount(self) -> None:
        if not self.table.races[0].now:
            self.table.changed()  # The deal is saved before anyone sees it.
            if self.table.humans:
                self.game_app.change_settings(
                    last_players=tuple(map(entry_for, self.table.players))
                )
        # Bots wait for the screen, which leaves time to undo and keeps a resume where one left off.
        self.run_worker(self.table.play_bots(audience=self.caught_up.wait))

    def rematch(self) -> None:
        table = SavedTable(rematch(self.saved_table.to_save()), SaveSlot.fresh())
        self.game_app.start_over(HotSeatPage(table))

    @property
    def _unsaved(self) -> bool:
        return self.table.warning.startswith(NOT_SAVED) and not self.table.finished

    def objection(self) -> str:
        if self._unsaved:
            self.table.changed()  # The disk may have room by now.
        if not self._unsaved or self._warned:
            return ""
        self._warned = True
        return "This game could not be saved. Do that again to leave, and lose it."

    def farewell(self) -> str:
        slot = self.saved_table.slot
        if not slot or self.table.finished:
            return ""
        if not os.path.lexists(slot.path):
            return "This game could not be saved."
        state = "The last answers were not saved." if self._unsaved else "Saved."
        return f"{state} To carry on: wildride resume {shlex.quote(str(slot.path))}"
