"""A game at this keyboard alone: every human seat is here, and so are the bots."""

from collections.abc import Sequence

from wildride_tui.files.saves.store import SaveSlot
from wildride_tui.table.saving import SavedTable, rematch
from wildride_tui.table.seating import BOT_PREFIX, entry_for, seat_players
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.race.ending import Ending
from wildride_tui.ui.race.live import LiveGame
from wildride_tui.ui.race.page import RacePage
from wildride_tui.words.keys import Letter


def hot_seat_page(table: SavedTable) -> RacePage:
    return RacePage(HotSeat(table))


class HotSeat(LiveGame):
    table: SavedTable

    def __init__(self, table: SavedTable) -> None:
        super().__init__(table, table.humans)

    def start(self) -> None:
        table = self.table
        if table.newly_dealt:
            table.changed()  # The deal is saved before anyone sees it.
            if table.humans:
                players = tuple(map(entry_for, table.players))
                self.page.game_app.change_settings(last_players=players)
        super().start()
        # Bots wait for the screen, which leaves time to undo and keeps a resume where one left off.
        self.page.run_worker(table.play_bots(audience=self.caught_up.wait))

    def rematch_keys(self) -> list[Key]:
        return [Key(Letter.NEXT, "play again", self._rematch, care=Care.GRAVE)]

    def _rematch(self) -> None:
        self.page.game_app.start_over(hot_seat_page(self.table.again()))

    def show_results(self, ending: Ending) -> None:
        super().show_results(ending._replace(play_against=self._play_against))

    def _play_against(self, bots: Sequence[str]) -> None:
        """A rematch in which the bots' seats go to these, in order."""
        entries = (BOT_PREFIX + bot for bot in bots)
        players = seat_players([next(entries) if p.bot else p.name for p in self.table.players])
        save = rematch(self.table.to_save().model_copy(update={"players": players}))
        self.page.game_app.start_over(hot_seat_page(SavedTable(save, SaveSlot.fresh())))

    def objection(self) -> str:
        return self.table.objection()

    def farewell(self) -> str:
        return self.table.farewell()
