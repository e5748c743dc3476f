"""Putting the records right on the screen: a list of things to do, and the games."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from functools import partial

from wildride_tui.files.names import LONGEST_NAME
from wildride_tui.records.book import RecordBook
from wildride_tui.records.figures import ListedGame, Standing
from wildride_tui.records.game_record import SHORT_ID, day_of
from wildride_tui.records.tables import READING, where, who
from wildride_tui.rules.errors import WildRideError
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.kit.keys import Care
from wildride_tui.ui.kit.text_field import TextField

Correct = Callable[[Callable[[], str]], None]
"""Closes these pages, and runs one of the book's corrections."""


class EditPage(FormPage):
    heading = "Edit the records"

    def __init__(
        self, book: RecordBook, chosen: Standing | None, last_correction: str, correct: Correct
    ) -> None:
        super().__init__()
        self.book, self.chosen, self.correct = book, chosen, correct
        self.last_correction = last_correction
        self.new_name = TextField(longest=LONGEST_NAME + len(" (999)"), placeholder="a new name")

    def rows(self) -> list[Row]:
        rows, chosen = [], self.chosen
        if chosen and not chosen.bot:
            about = f"Type a name for {chosen.name}. If it has a record, the two are merged."
            rename = partial(self._rename, chosen.name)
            rows.append(Row("Rename to", "", about, rename, field=self.new_name))
        if chosen:
            about = "List them, and delete one."
            rows.append(Row(f"{chosen.name}'s games", "", about, partial(self._list, chosen)))
            rows.append(Row("All games", "", about, partial(self._list, None)))
        if self.last_correction:
            undo = partial(self.correct, self.book.undo)
            rows.append(Row("Undo", "", f"Undo {self.last_correction}.", undo, care=Care.ANSWER))
        return rows

    def _rename(self, old: str) -> None:
        if new := self.new_name.text.strip():
            self.correct(partial(self.book.rename, old, new))
        else:
            self.cursor += 1

    def _list(self, whose: Standing | None) -> None:
        self.app.push_screen(GamesPage(self.book, whose, self.correct))


class GamesPage(FormPage):
    def __init__(self, book: RecordBook, whose: Standing | None, correct: Correct) -> None:
        super().__init__()
        self.book, self.correct = book, correct
        self.heading = f"{whose.name}'s games" if whose else "All games"
        self._player = whose.player if whose else None
        self._rows = [Row(READING)]

    def on_mount(self) -> None:
        self.run_worker(self._load())

    def rows(self) -> list[Row]:
        return self._rows

    async def _load(self) -> None:
        try:
            games = await asyncio.to_thread(self.book.games, self._player)
        except WildRideError as error:
            games, self.problem = [], str(error)
        self._rows = list(map(self._row, games)) or [Row("No games")]
        self.redraw()

    def _row(self, game: ListedGame) -> Row:
        names = ", ".join(seat.name for seat in game.seats)
        return Row(day_of(game.played), names, _about(game), partial(self._open, game))

    def _open(self, game: ListedGame) -> None:
        delete = partial(self.correct, partial(self.book.delete, game.id))
        self.app.push_screen(GamePage(game, delete))


class GamePage(FormPage):
    def __init__(self, game: ListedGame, delete: Callable[[], None]) -> None:
        super().__init__()
        self.game, self.delete = game, delete
        self.heading = f"Game {game.id[:SHORT_ID]}, {day_of(game.played)}"

    def rows(self) -> list[Row]:
        about = _about(self.game)
        deleting = f"{about} Ratings follow, and it can be undone."
        return [
            Row("Keep it", "", about, self.game_app.go_back),
            Row("Delete it", "", deleting, self.delete, care=Care.ANSWER),
        ]


def _about(game: ListedGame) -> str:
    mark = f" Not rated: {game.mark}." if game.mark else ""
    return f"{where(game)}: {who(game)}.{mark}"
