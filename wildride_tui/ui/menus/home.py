"""The home screen."""

from __future__ import annotations

from functools import cached_property

from wildride_tui.art.canvas import Canvas
from wildride_tui.files.saves.store import Summary, saved_games, summarise, to_continue
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.menus.title import draw_title


class HomePage(FormPage):
    """The other pages are imported as they are opened, to keep the first frame quick."""

    is_home = True
    _warned_of = ""

    @cached_property
    def unfinished(self) -> Summary | None:
        path, damaged = to_continue()
        if damaged != self._warned_of:
            self.game_app.notice, self._warned_of = self.game_app.notice or damaged, damaged
        return summarise(path) if path else None

    @cached_property
    def first_time(self) -> bool:
        return not self.game_app.settings.last_players and not saved_games()

    def on_screen_resume(self) -> None:
        vars(self).pop("unfinished", None)  # It may have been deleted meanwhile.

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self)

    def rows(self) -> list[Row]:
        past = "Saved games, ratings, and a score sheet for a game on cardboard."
        rows = [
            Row("New game", "", "Two to six players, people or bots, at this keyboard.", self._new),
            Row("Rules demos", "", "See any rule played out, or try a position.", self._demos),
            Row("Puzzles", "", "One turn, one goal, one card that works.", self._puzzles),
            Row("Replays and records", "", past, self._past_games),
            Row("Settings", "", "Speed, colours, ASCII and plain mode.", self._settings),
            Row("Quit", take=self.quit),
        ]
        if save := self.unfinished:
            about = f"{save.boards}, {save.progress}: {save.players}"
            rows.insert(0, Row("Continue", "", about, self._continue))
        elif self.first_time:
            about = "New here? Learn the whole game in five minutes, on the track."
            rows.insert(0, Row("Learn to play", "", about, self._intro))
        return rows

    def _continue(self) -> None:
        from wildride_tui.ui.menus.saves import open_save

        if self.unfinished:
            open_save(self.game_app, self.unfinished.path)

    def _new(self) -> None:
        from wildride_tui.ui.menus.setup import SetupPage

        self.app.push_screen(SetupPage())

    def _demos(self) -> None:
        self.app.push_screen(self.game_app.feature.demo_menu())

    def _puzzles(self) -> None:
        self.app.push_screen(self.game_app.feature.puzzles())

    def _intro(self) -> None:
        self.cursor = 1  # On New game, for when they come back.
        self.app.push_screen(self.game_app.feature.demo("intro"))

    def _past_games(self) -> None:
        from wildride_tui.ui.menus.past_games import PastGamesPage

        self.app.push_screen(PastGamesPage())

    def _settings(self) -> None:
        from wildride_tui.ui.menus.settings import SettingsPage

        self.app.push_screen(SettingsPage(local=True))
