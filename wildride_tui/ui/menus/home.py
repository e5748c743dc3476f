"""The home screen."""

from __future__ import annotations

from functools import cached_property

from wildride_tui.art.areas import window_on
from wildride_tui.art.banner import BANNER_WIDTH, draw_banner
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.diagram import diagram
from wildride_tui.art.scene import Scene
from wildride_tui.files.boards.library import DEFAULT_BOARD, load_board
from wildride_tui.files.saves.store import Summary, latest_unfinished, saved_games, summarise
from wildride_tui.layout.board import Board
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.traffic import Traffic
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.kit.keys import Key

MENU_WIDTH = 34


class TitlePage(FormPage):
    """A menu under a picture of a race."""

    @cached_property
    def backdrop(self) -> tuple[Board, Scene]:
        board = load_board(DEFAULT_BOARD).board
        count = len(board.track.spaces)
        cars = {car: count * (number + 1) // 8 for number, car in enumerate(CARS)}
        return board, Scene(Traffic.arrange(board.track, cars))

    def draw(self, canvas: Canvas) -> None:
        board, scene = self.backdrop
        scale = 2 if canvas.width >= 160 and canvas.height >= 42 else 1
        menu_height = max(7, min(len(self.rows()), canvas.height // 2)) + (canvas.height > 24)
        picture = Box(0, 0, board.road.width * 2 * scale, board.road.height * scale)
        height = min(canvas.height - menu_height - 2, picture.height + 8)
        window = window_on(picture, Box(0, 0, canvas.width, height), (0, 0))
        canvas.paste(0, 0, diagram(board, scene, canvas.look, scale, window))
        x, y = (
            (canvas.width - 76) // 2,
            height + 1 + (canvas.height - height - menu_height - 2) // 2,
        )
        below = draw_banner(canvas, x, y)
        about = Box(x, below + 1, BANNER_WIDTH + 5, canvas.height - below - 2)
        canvas.write_wrapped(
            about, self.problem or self.row.about, "warning" if self.problem else "dim"
        )
        self.draw_list(canvas, Box(x + 76 - MENU_WIDTH, y, MENU_WIDTH, menu_height))

    def offered_keys(self) -> list[Key]:
        return [key for key in super().offered_keys() if key.label != "back"]


class HomePage(TitlePage):
    """The other pages are imported as they are opened, to keep the first frame quick."""

    @cached_property
    def unfinished(self) -> Summary | None:
        path = latest_unfinished()
        return summarise(path) if path else None

    @cached_property
    def first_time(self) -> bool:
        return not self.game_app.settings.last_players and not saved_games()

    def on_screen_resume(self) -> None:
        vars(self).pop("unfinished", None)  # It may have been deleted meanwhile.

    def rows(self) -> list[Row]:
        rows = [
            Row("New game", "", "Two to six players, people or bots, at this keyboard.", self._new),
            Row("Rules demos", "", "See any rule played out, or try a position.", self._demos),
            Row("Saved games and replays", "", "Carry on, watch again or delete.", self._saves),
            Row("Settings", "", "Speed, colours and ASCII mode.", self._settings),
            Row("Quit", take=self.quit),
        ]
        if save := self.unfinished:
            about = save.error or f"{save.boards}, {save.progress}: {save.players}"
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

    def _intro(self) -> None:
        self.cursor = 1  # On New game, for when they come back.
        self.app.push_screen(self.game_app.feature.demo("intro"))

    def _saves(self) -> None:
        from wildride_tui.ui.menus.saves import SavesPage

        self.app.push_screen(SavesPage())

    def _settings(self) -> None:
        from wildride_tui.ui.menus.settings import SettingsPage

        self.app.push_screen(SettingsPage())
