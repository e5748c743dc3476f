"""The menu within a game, and the whole race log."""

from __future__ import annotations

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.panels import draw_standings
from wildride_tui.rules.powers import EFFECTS
from wildride_tui.ui.kit.form import FormPage, Row, switch
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.menus.settings import setting_rows
from wildride_tui.ui.race.live import GamePage
from wildride_tui.ui.race.track_view import TrackPage
from wildride_tui.words.text import Span, chip, dim, strong, wrap


class GameMenu(FormPage):
    heading = "Menu"

    def __init__(self, game: GamePage) -> None:
        super().__init__()
        self.game = game

    def rows(self) -> list[Row]:
        app, game, table = self.game_app, self.game, self.game.table
        rows = [
            Row("Back to the race", take=app.go_back),
            Row(
                "Race log and powers",
                "",
                "Every power, and all that has happened. The key is l.",
                lambda: self._press("l"),
            ),
        ]
        if game.chooser:
            rows += [
                Row(
                    "Hint",
                    "",
                    "What the pro would do, and why. The key is h.",
                    lambda: self._press("h"),
                ),
                Row(
                    "Why not?",
                    "",
                    "Point at a space or a ramp. The key is w.",
                    lambda: self._press("w"),
                ),
            ]
        rows += [*setting_rows(app), *game.menu_rows()]
        if table.may_undo_freely and game.local.seats:
            about = "Lets u take back whole turns, the bots' too."
            rows.append(switch("Free undo", table.free_undo, about, self._set_free_undo))
        return [
            *rows,
            Row("Leave the table", "", "The game is kept, to carry on later.", app.go_home),
        ]

    def offered_keys(self) -> list[Key]:
        return [*super().offered_keys(), Key("m", "", self.game_app.go_back)]

    def _press(self, key: str) -> None:
        self.game_app.go_back()
        self.game.pressed(key, key)

    def _set_free_undo(self, on: bool) -> None:
        self.game.table.free_undo = on
        self.game.table.changed()


class LogPage(Page):
    def __init__(self, race: TrackPage) -> None:
        super().__init__()
        self.race = race
        self.back = 0
        """Lines scrolled back from the latest."""

    def draw(self, canvas: Canvas) -> None:
        view = self.race.view
        draw_bar(canvas, 0, [strong("Race log and powers")])
        draw_standings(canvas, Box(1, 1, 36, 7), view, self.race.names)
        y = 9
        for seat, power in enumerate(view.teams.powers):
            if power:
                words = [
                    chip(view.teams.cars_of(seat)[0]),
                    strong(f" {power.title()} "),
                    dim(EFFECTS[power]),
                ]
                y = canvas.write_wrapped(Box(1, y, 38, canvas.height - 1 - y), words)
        box = Box(41, 1, canvas.width - 42, canvas.height - 2)
        lines: list[list[Span]] = [
            line for entry in self.race.race_log for line in wrap(entry, box.width, 3)
        ]
        self.back = max(0, min(self.back, len(lines) - box.height))
        for row, line in enumerate(lines[: len(lines) - self.back][-box.height :], box.y):
            canvas.write(box.x, row, line)

    def offered_keys(self) -> list[Key]:
        return [
            Key("up", "earlier", lambda: self._scroll(3)),
            Key("down", "later", lambda: self._scroll(-3)),
            Key("pageup", "", lambda: self._scroll(20)),
            Key("pagedown", "", lambda: self._scroll(-20)),
            Key("enter l", "", self.game_app.go_back),
            *super().offered_keys(),
        ]

    def _scroll(self, lines: int) -> None:
        self.back += lines
