"""The home screen."""

from __future__ import annotations

from wildride_tui.actions.action import Action
from wildride_tui.actions.home import home_actions
from wildride_tui.art.canvas import Canvas
from wildride_tui.ui.kit.action_page import ActionRows
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.menus.title import draw_title


class HomePage(FormPage):
    is_home = True

    def __init__(self) -> None:
        super().__init__()
        self.actions, notice = self._list_actions()
        self.game_app.notice = self.game_app.notice or notice
        self._as_rows = ActionRows(self)
        self._been_away = False

    def on_screen_suspend(self) -> None:
        self._been_away = True
        if self.actions[self.cursor].verbs == "learn":
            self.cursor = 1  # On New game, for when they come back.

    def on_screen_resume(self) -> None:
        if self._been_away:  # The game to continue may have been deleted meanwhile.
            self.mark_outdated()
            self.actions, _ = self._list_actions()

    def _list_actions(self) -> tuple[list[Action], str]:
        return home_actions(has_played=bool(self.game_app.settings.last_players))

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self)

    def rows(self) -> list[Row]:
        return self._as_rows(self.actions)
