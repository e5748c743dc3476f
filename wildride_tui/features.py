"""Every feature that one page opens from another. Each is loaded when it is first opened, to keep
the first frame quick."""

from __future__ import annotations

from concurrent.futures import Executor, ThreadPoolExecutor
from functools import cached_property
from typing import TYPE_CHECKING

from wildride_tui.actions.action import Destination, Place, ToGame
from wildride_tui.ui.kit.page import Page

if TYPE_CHECKING:
    from wildride_tui.files.saves.format import SaveFile
    from wildride_tui.table.saving import SavedTable
    from wildride_tui.words.results import RecordNews


class LocalFeatures:
    """For a player at this machine, with their own files."""

    @cached_property
    def searches(self) -> Executor:
        return ThreadPoolExecutor(1)

    def home(self) -> Page:
        from wildride_tui.ui.menus.home import HomePage

        return HomePage()

    def page_for(self, destination: Destination) -> Page:
        match destination:
            case ToGame(table):
                return _game_page(table)
            case Place.PARTY:
                from wildride_tui.files.rule_sets import load_rules
                from wildride_tui.party.hosting import Hosting
                from wildride_tui.party.pages.router import party_page
                from wildride_tui.table.game_setup import GameSetup

                return party_page(Hosting.new(GameSetup(load_rules())))
            case Place.NEW_GAME:
                from wildride_tui.ui.menus.setup import SetupPage

                return SetupPage()
            case Place.INTRO:
                return self.demo("intro")
            case Place.DEMOS:
                from wildride_tui.demos.pages.menu import DemoMenu

                return DemoMenu()
            case Place.PUZZLES:
                from wildride_tui.puzzles.pages.menu import PuzzleMenu

                return PuzzleMenu()
            case Place.SAVED_GAMES:
                from wildride_tui.ui.menus.saves import SavesPage

                return SavesPage()
            case Place.RECORDS:
                from wildride_tui.records.book import RecordBook
                from wildride_tui.records.page import RecordsPage

                return RecordsPage(RecordBook.local(), may_edit=True)
            case Place.SCORE_SHEET:
                from wildride_tui.scoresheet.pages.sheet import first_page

                return first_page()
            case Place.SETTINGS:
                from wildride_tui.ui.menus.settings import SettingsPage

                return SettingsPage(local=True)
        raise LookupError(destination)

    def help(self, topic: str) -> Page:
        from wildride_tui.ui.menus.help import HelpPage

        return HelpPage(topic)

    def demo(self, topic: str) -> Page:
        from wildride_tui.demos.loading import load_topic
        from wildride_tui.demos.pages.player import demo_page

        return demo_page(load_topic(topic))

    def questions(self) -> Page:
        from wildride_tui.demos.pages.questions import QuestionPage

        return QuestionPage()

    def review(self, table: SavedTable, seat: int | None = None) -> Page:
        from wildride_tui.review.page import ReviewPage

        return ReviewPage(table, seat, play_on=_play_on)

    def record_game(self, table: SavedTable) -> RecordNews:
        from wildride_tui.records.book import RecordBook

        return RecordBook.local().add_game(table)


def _game_page(table: SavedTable) -> Page:
    from wildride_tui.ui.race.hot_seat import hot_seat_page

    if table.slot and table.slot.resumed:
        from wildride_tui.party.keeping import kept_party

        if kept := kept_party(table):
            from wildride_tui.party.hosting import Hosting
            from wildride_tui.party.pages.router import party_page

            return party_page(Hosting.again(kept, table))
    return hot_seat_page(table)


def _play_on(save: SaveFile) -> Page:
    """A new game, from the middle of an old one."""
    from wildride_tui.files.saves.store import SaveSlot
    from wildride_tui.table.saving import SavedTable

    table = SavedTable(save, SaveSlot.fresh())
    table.changed()
    return _game_page(table)
