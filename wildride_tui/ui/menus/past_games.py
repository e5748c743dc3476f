"""All that concerns games already played, one step from the home screen to keep that short."""

from __future__ import annotations

from wildride_tui.art.canvas import Canvas
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.menus.saves import SavesPage
from wildride_tui.ui.menus.title import draw_title


class PastGamesPage(FormPage):
    def rows(self) -> list[Row]:
        show, feature = self.app.push_screen, self.game_app.feature
        return [
            Row(
                "Saved games and replays",
                about="Carry on, watch again, review or delete.",
                take=lambda: show(SavesPage()),
            ),
            Row(
                "Records",
                about="Results and ratings for each name.",
                take=lambda: show(feature.records()),
            ),
            Row(
                "Score sheet",
                about="Add up a game that was played on cardboard.",
                take=lambda: show(feature.score_sheet()),
            ),
            Row("Back", take=self.game_app.go_back),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self)
