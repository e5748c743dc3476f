"""The menu within a game, and the whole race log."""

from __future__ import annotations

from wildride_tui.actions.action import Actions
from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.panels import draw_standings
from wildride_tui.ui.kit.action_page import ActionRows
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.kit.scroll import Scroll
from wildride_tui.ui.kit.setting_rows import setting_rows
from wildride_tui.ui.race.shown import Shown
from wildride_tui.words.keys import Letter
from wildride_tui.words.narration import powers_in_force
from wildride_tui.words.text import strong, wrap

SIDE_WIDTH = 40


class GameMenu(FormPage):
    heading = "Menu"

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.actions, self._as_rows = actions, ActionRows(self)

    def rows(self) -> list[Row]:
        app, kept = self.game_app, "The game is kept, to carry on later."
        return [
            Row("Back to the race", take=app.go_back),
            *setting_rows(app),
            *self._as_rows(self.actions()),
            Row("Leave the table", "", kept, app.go_home, care=Care.GRAVE),
        ]

    def offered_keys(self) -> list[Key]:
        return [*super().offered_keys(), Key(Letter.MENU, "", self.game_app.go_back)]

    def situation(self) -> object:
        """Enter on a setting moves down a row, and a second must not leave the table."""
        return self.row.care is Care.GRAVE


class LogPage(Page):
    def __init__(self, shown: Shown) -> None:
        super().__init__()
        self.shown = shown
        self.scroll = Scroll()

    def draw(self, canvas: Canvas) -> None:
        """A narrow window has the powers after the log."""
        view, entries = self.shown.view, self.shown.log
        draw_bar(canvas, 0, [strong("Race log and powers")])
        box = Box(1, 1, canvas.width - 2, canvas.height - 2)
        if canvas.width < 2 * SIDE_WIDTH:
            entries = [*entries, [], *powers_in_force(view)]
        else:
            draw_standings(canvas, Box(1, 1, SIDE_WIDTH - 2, 7), view, self.shown.names)
            y = 9
            for words in powers_in_force(view):
                y = canvas.write_wrapped(Box(1, y, SIDE_WIDTH - 2, canvas.height - 1 - y), words)
            box = box._replace(x=SIDE_WIDTH + 1, width=box.width - SIDE_WIDTH)
        lines = [line for entry in entries for line in wrap(entry, box.width, 3)]
        scroll = self.scroll
        if scroll.shown.stop == scroll.length:  # It opens at the latest, and keeps up from there.
            scroll.top = len(lines)
        scroll.draw(canvas, box, lines)

    def offered_keys(self) -> list[Key]:
        close = Key("enter", "", self.game_app.go_back)
        return [*self.scroll.keys(), close, *super().offered_keys()]
