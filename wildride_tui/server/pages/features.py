"""The features as a guest has them."""

from collections.abc import Callable

from wildride_tui.demos.pages.menu import DemoMenu
from wildride_tui.features import LocalFeatures
from wildride_tui.ui.kit.page import Page


class GuestFeatures(LocalFeatures):
    """Home is the lobby, and nothing reaches the host's files."""

    def __init__(self, lobby_page: Callable[[], Page]) -> None:
        self._lobby_page = lobby_page

    def home(self) -> Page:
        return self._lobby_page()

    def demo_menu(self) -> Page:
        return DemoMenu(may_save=False)
