"""The list of saved games."""

from __future__ import annotations

from pathlib import Path

from wildride_tui.actions.action import ToGame
from wildride_tui.actions.home import about_save
from wildride_tui.art.areas import NARROW
from wildride_tui.art.bars import draw_bar, draw_notice
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_rows, draw_scrollbar, scrolled
from wildride_tui.art.targets import RowSpot, Target
from wildride_tui.files.saves.store import Summary, saved_games, summarise
from wildride_tui.phrases import cause_of
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.saving import SavedTable
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.race.replay import replay_page
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import Span, Words, dim, padded, strong

WIDEST = 120


class SavesPage(Page):
    """Only the saves in sight are read."""

    def __init__(self) -> None:
        super().__init__()
        self.paths = saved_games()
        self.summaries: dict[Path, Summary] = {}
        self.cursor = 0
        self.deleting = False
        self._page_length = 1

    def summary(self, number: int) -> Summary:
        path = self.paths[number]
        if path not in self.summaries:
            self.summaries[path] = summarise(path)
        return self.summaries[path]

    def draw(self, canvas: Canvas) -> None:
        place = f"{self.cursor + 1} of {len(self.paths)}" if self.paths else ""
        draw_bar(canvas, 0, [strong("Saved games")], place)
        if not self.paths:
            canvas.write_centred(canvas.height // 2 - 1, "None yet.", "dim")
            canvas.write_centred(canvas.height // 2, "Every game is saved as it is played.", "dim")
            return
        width = min(canvas.width - 1, WIDEST)
        box = Box((canvas.width - width) // 2, 2, width, canvas.height - 4)
        widths = (17, 17, width - 52, 17)
        if width < NARROW:  # What its columns lose is told below the list.
            box, widths = box._replace(height=box.height - 3), (17, 0, width - 18, 0)
            about = about_save(self.summary(self.cursor))
            canvas.write_wrapped(Box(1, canvas.height - 4, width - 1, 3), about, "dim")
        headings = ("Last played", "Board", "Players", "Progress")
        canvas.write(box.x + 1, 1, "".join(map(padded, headings, widths)), "dim")
        shown = scrolled(self.cursor, len(self.paths), box.height)
        rows = [_row(self.summary(number), widths) for number in shown]
        draw_rows(canvas, box, rows, self.cursor, shown.start)
        draw_scrollbar(canvas, box, shown, len(self.paths))
        self._page_length = box.height
        if self.deleting:
            save = self.summary(self.cursor)
            question = f"Delete this game for good? {save.players or save.path.name}"
            draw_notice(canvas, canvas.height - 2, question)

    def offered_keys(self) -> list[Key]:
        if self.deleting:
            return [
                Key(Letter.YES, "yes, delete it", self._delete, care=Care.ANSWER),
                Key("escape backspace", "no, keep it", self._ask),
            ]
        if not self.paths:
            return super().offered_keys()
        page = self._page_length
        finished = self.summary(self.cursor).finished
        return [
            Key("down", "pick", lambda: self._move(1), "↑↓", spare=True),
            Key("up", "", lambda: self._move(-1)),
            Key("pagedown right", "page", lambda: self._move(page), "←→", spare=True),
            Key("pageup left", "", lambda: self._move(-page)),
            Key("home", "", lambda: self._move(-len(self.paths))),
            Key("end", "", lambda: self._move(len(self.paths))),
            Key("enter", "results" if finished else "continue", self._open, care=Care.ONCE),
            Key(Letter.REPLAY, "replay", self._replay),
            Key(Letter.REVIEW, "review" if finished else "", self._review),
            Key(f"{Letter.REMOVE} delete", "delete", self._ask, care=Care.ONCE),
            *super().offered_keys(),
        ]

    def situation(self) -> object:
        return self.deleting

    def clicked(self, target: Target | None) -> None:
        if isinstance(target, RowSpot) and not self.deleting:
            if target.number == self.cursor:
                self._open()
            self.cursor = target.number

    def _move(self, by: int) -> None:
        self.cursor = max(0, min(self.cursor + by, len(self.paths) - 1))

    def _table(self) -> SavedTable:
        return SavedTable.open(self.paths[self.cursor])

    def _open(self) -> None:
        self.game_app.start_over(self.game_app.feature.page_for(ToGame(self._table())))

    def _replay(self) -> None:
        self.app.push_screen(replay_page(self._table))

    def _review(self) -> None:
        self.app.push_screen(self.game_app.feature.review(self._table()))

    def _ask(self) -> None:
        self.deleting = not self.deleting

    def _delete(self) -> None:
        self.deleting = False
        if trouble := self._record_first():
            self.game_app.notice = f"Not deleted, as the records would lose it. {trouble}"
            return
        try:
            for path in (self.paths[self.cursor].resolve(), self.paths[self.cursor]):
                path.unlink(missing_ok=True)  # A game kept elsewhere is listed by a link.
        except OSError as error:
            self.game_app.notice = f"Not deleted: {cause_of(error)}."
            return
        del self.paths[self.cursor]
        self._move(0)

    def _record_first(self) -> str:
        """Why a game that the records can count is not safely in them, if it is not."""
        if not self.summary(self.cursor).finished:
            return ""
        try:
            table = self._table()
        except WildRideError:
            return ""
        news = self.game_app.feature.record_game(table)
        return "" if news.kept else news.notice


def _row(save: Summary, widths: tuple[int, ...]) -> Words:
    date = dim(padded(f"{save.changed:%Y-%m-%d %H:%M}", widths[0] + 1)[: widths[0]])
    if save.error:
        return [date, Span(padded(f"Cannot be opened: {save.error}", sum(widths[1:])), "warning")]
    progress = Span(padded(save.progress, widths[3]), "dim" if save.finished else "accent")
    return [
        date,
        padded(" + ".join(save.boards), widths[1]),
        padded(save.players, widths[2]),
        progress,
    ]
