"""The list of saved games."""

from __future__ import annotations

from pathlib import Path

from wildride_tui.art.bars import draw_bar, draw_notice
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_rows, scrolled
from wildride_tui.art.targets import RowSpot, Target
from wildride_tui.files.reading.faults import cause_of
from wildride_tui.files.saves.store import Summary, saved_games, summarise
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.saving import SavedTable
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.race.hot_seat import HotSeatPage
from wildride_tui.ui.race.replay import ReplayPage
from wildride_tui.words.text import Span, Words, dim, padded, strong


def open_save(app: WildRideApp, path: Path, *, replay: bool = False) -> None:
    try:
        table = SavedTable.open(path)
    except WildRideError as error:
        app.notice = str(error)
        return
    if replay:
        app.push_screen(ReplayPage([table]))
    else:
        app.start_over(HotSeatPage(table))


class SavesPage(Page):
    """Only the saves in sight are read."""

    def __init__(self) -> None:
        super().__init__()
        self.paths = saved_games()
        self.summaries: dict[Path, Summary] = {}
        self.cursor = 0
        self.deleting = False

    def summary(self, number: int) -> Summary:
        path = self.paths[number]
        if path not in self.summaries:
            self.summaries[path] = summarise(path)
        return self.summaries[path]

    def draw(self, canvas: Canvas) -> None:
        if not self.paths:
            draw_bar(canvas, 0, [strong("Saved games")])
            canvas.write_centred(
                canvas.height // 2, "None yet. Every game is saved as it is played.", "dim"
            )
            return
        draw_bar(canvas, 0, [strong("Saved games")], f"{self.cursor + 1} of {len(self.paths)}")
        box = Box(0, 2, canvas.width, canvas.height - 4)
        widths = (17, 17, min(box.width - 53, 60), 17)
        headings = ("Last played", "Board", "Players", "Progress")
        canvas.write(1, 1, "".join(map(padded, headings, widths)), "dim")
        shown = scrolled(self.cursor, len(self.paths), box.height)
        draw_rows(
            canvas, box, [_row(self.summary(n), widths) for n in shown], self.cursor, shown.start
        )
        if self.deleting:
            save = self.summary(self.cursor)
            question = f"Delete this game for good? {save.players or save.path.name}"
            draw_notice(canvas, canvas.height - 2, question)

    def offered_keys(self) -> list[Key]:
        if self.deleting:
            return [
                Key("y", "yes, delete it", self._delete),
                Key("n escape", "no, keep it", self._ask),
            ]
        if not self.paths:
            return super().offered_keys()
        page = self.app.size.height - 4
        finished = self.summary(self.cursor).finished
        return [
            Key("down", "pick", lambda: self._move(1), "↑↓"),
            Key("up", "", lambda: self._move(-1)),
            Key("pagedown right", "page", lambda: self._move(page), "←→", spare=True),
            Key("pageup left", "", lambda: self._move(-page)),
            Key("home", "", lambda: self._move(-len(self.paths))),
            Key("end", "", lambda: self._move(len(self.paths))),
            Key("enter", "results" if finished else "continue", self._open),
            Key("r", "replay", lambda: self._open(replay=True)),
            Key("x delete", "delete", self._ask),
            *super().offered_keys(),
        ]

    def clicked(self, target: Target | None) -> None:
        if isinstance(target, RowSpot) and not self.deleting:
            if target.number == self.cursor:
                self._open()
            self.cursor = target.number

    def _move(self, by: int) -> None:
        self.cursor = max(0, min(self.cursor + by, len(self.paths) - 1))

    def _open(self, replay: bool = False) -> None:
        open_save(self.game_app, self.paths[self.cursor], replay=replay)

    def _ask(self) -> None:
        self.deleting = not self.deleting

    def _delete(self) -> None:
        self.deleting = False
        try:
            for path in (self.paths[self.cursor].resolve(), self.paths[self.cursor]):
                path.unlink(missing_ok=True)  # A game kept elsewhere is listed by a link.
        except OSError as error:
            self.game_app.notice = f"Not deleted: {cause_of(error)}."
            return
        del self.paths[self.cursor]
        self._move(0)


def _row(save: Summary, widths: tuple[int, ...]) -> Words:
    date = dim(padded(f"{save.changed:%Y-%m-%d %H:%M}", widths[0] + 1)[: widths[0]])
    if save.error:
        return [date, Span(padded(f"Cannot be opened: {save.error}", sum(widths[1:])), "warning")]
    progress = Span(padded(save.progress, widths[3]), "dim" if save.finished else "accent")
    return [date, padded(save.boards, widths[1]), padded(save.players, widths[2]), progress]
