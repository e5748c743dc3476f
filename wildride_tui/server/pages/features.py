"""The features as a guest has them."""

from wildride_tui.actions.action import Destination, Place, ToResults, ToReview
from wildride_tui.demos.pages.menu import DemoMenu
from wildride_tui.demos.pages.questions import QuestionPage
from wildride_tui.features import LocalFeatures
from wildride_tui.puzzles.pages.menu import PuzzleMenu
from wildride_tui.puzzles.streak import StreakKeeper
from wildride_tui.records.page import RecordsPage
from wildride_tui.review.page import ReviewPage
from wildride_tui.server.pages.chat import ChatPage
from wildride_tui.server.pages.results import kept_results
from wildride_tui.server.pages.router import PageRouter
from wildride_tui.table.saving import SavedTable
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.menus.settings import SettingsPage
from wildride_tui.words.results import RecordNews


class GuestFeatures:
    """It inherits nothing, so that no new feature can reach the host's files unnoticed."""

    def __init__(self, router: PageRouter) -> None:
        self._router, self._services = router, router.lobby.services
        self._streak = StreakKeeper()
        self.searches = self._services.pools.searches

    def home(self) -> Page:
        return self._router.lobby_page()

    def page_for(self, destination: Destination) -> Page:
        match destination:
            case ToResults():
                return kept_results(destination)
            case ToReview(table, seat):
                return self.review(table, seat)
            case Place.CHAT:
                return ChatPage(self._router.context, None)
            case Place.DEMOS:
                return DemoMenu(may_save=False)
            case Place.PUZZLES:
                return PuzzleMenu(may_save=False, keeper=self._streak)
            case Place.RECORDS:
                return RecordsPage(self._services.records.book)
            case Place.SETTINGS:
                return SettingsPage()
        raise LookupError(destination)

    def help(self, topic: str) -> Page:
        return LocalFeatures().help(topic)

    def demo(self, topic: str) -> Page:
        return LocalFeatures().demo(topic)

    def questions(self) -> Page:
        return QuestionPage()

    def review(self, table: SavedTable, seat: int | None = None) -> Page:
        page: ReviewPage = ReviewPage(
            table,
            seat,
            play_on=lambda game: self._router.page_to_play_on(game, page.review.seat),
            executor=self.searches,
        )
        return page

    def record_game(self, table: SavedTable) -> RecordNews:
        return self._services.records.news_of(table)
