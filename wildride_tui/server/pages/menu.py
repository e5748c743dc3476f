"""Short lists of choices."""

from __future__ import annotations

from collections.abc import Callable

from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.kit.keys import Care


class Menu(FormPage):
    help_topic = "guests"

    def __init__(self, heading: str, rows: Callable[[], list[Row]], when_empty: str = "") -> None:
        super().__init__()
        self.heading, self._rows, self._when_empty = heading, rows, when_empty

    def rows(self) -> list[Row]:
        rows = self._rows()
        return [*rows, Row("Back", "", "" if rows else self._when_empty, self.game_app.go_back)]


def grave_row(app: WildRideApp, label: str, about: str, act: Callable[[], object]) -> Row:
    """A row for what cannot be undone. It asks again, with the highlight on Back."""

    def agree() -> None:
        app.go_back()
        act()

    def ask() -> None:
        page = Menu(f"{label}?", lambda: [Row("Yes", "", about, agree, care=Care.GRAVE)])
        page.cursor = 1
        app.push_screen(page)

    return Row(label, "", about, ask)
