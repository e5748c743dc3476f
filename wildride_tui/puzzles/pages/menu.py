"""The puzzles' own page: today's, an endless supply, and the streak."""

from __future__ import annotations

from functools import partial

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.demos.library import board_names
from wildride_tui.phrases import counted
from wildride_tui.puzzles.grades import Grade
from wildride_tui.puzzles.pages.playlist import puzzle_page
from wildride_tui.puzzles.pages.searching import Searcher
from wildride_tui.puzzles.streak import StreakKeeper, streak_path
from wildride_tui.puzzles.supply import Order, Puzzle, today
from wildride_tui.ui.kit.form import FormPage, Row, next_of
from wildride_tui.words.text import dim, strong

GRADES_TOLD = {
    Grade.EASY: "Three cards, and one thing to see.",
    Grade.MEDIUM: "Four cards, often a power, and one or two things to see.",
    Grade.HARD: "Five cards, and a plan of two or more parts.",
}


class PuzzleMenu(FormPage):
    """Without `may_save` it keeps to the shipped boards, and touches none of the user's files."""

    heading = "Puzzles"
    list_width = 40

    def __init__(self, may_save: bool = True, keeper: StreakKeeper | None = None) -> None:
        """A guest's `keeper` can be handed in, so that their streak outlasts this page."""
        super().__init__()
        self.may_save = may_save
        self.keeper = keeper or StreakKeeper(streak_path() if may_save else None)
        self.problem, self.keeper.notice = self.keeper.notice, ""
        self.boards: dict[str | None, str] = {None: "any"}
        self.boards.update(board_names(own=may_save))
        self.board: str | None = None
        self.cursor = int(self.keeper.streak.has_solved(today()))
        self.searcher = Searcher(self)
        self._fresh = Order.fresh(self.keeper.streak.grade)

    def rows(self) -> list[Row]:
        streak, daily = self.keeper.streak, Order.daily(today())
        state = "solved" if streak.has_solved(daily.day) else daily.grade
        about_daily = "The same for all, and harder as the week goes on. It changes at 0:00 UTC."
        about = "One turn and one goal. Only one card can do it, and only if you steer with care."
        return [
            Row("Today's", state, about_daily, partial(self._open, daily)),
            Row("One after another", "", about, partial(self._open, self._fresh)),
            Row("Grade", streak.grade, GRADES_TOLD[streak.grade], step=self._step_grade),
            Row("Board", self.boards[self.board], "Where they are found.", step=self._step_board),
        ]

    def draw_beside(self, canvas: Canvas, box: Box) -> None:
        streak = self.keeper.streak
        figures = [
            ("Streak", f"{streak.run} at first try", f", best {streak.best_run}"),
            (
                "Daily",
                f"{counted(streak.days_on(today()), 'day')} in a row",
                f", best {streak.best_days}",
            ),
            ("Solved", str(streak.solved), ""),
        ]
        for y, (label, figure, best) in enumerate(figures, box.y):
            canvas.write(box.x, y, [dim(f"{label:<8}"), strong(figure), dim(best)])
        used = len(figures) + 1
        super().draw_beside(canvas, box._replace(y=box.y + used, height=box.height - used))

    def on_screen_resume(self) -> None:
        self._order_ahead()

    def on_unmount(self) -> None:
        self.searcher.cancel()

    def _step_grade(self, step: int) -> None:
        grade = next_of(list(Grade), self.keeper.streak.grade, step)
        self.keeper.change(lambda streak: streak.with_grade(grade))
        self.problem, self.keeper.notice = self.keeper.notice, ""
        self._order_ahead()

    def _step_board(self, step: int) -> None:
        self.board = next_of(list(self.boards), self.board, step)
        self._order_ahead()

    def _order_ahead(self) -> None:
        self._fresh = Order.fresh(self.keeper.streak.grade, self.board)
        self.searcher.prepare(self._fresh)

    def _open(self, order: Order) -> None:
        self.searcher.fetch(order, self._show)

    def _show(self, puzzle: Puzzle | None) -> None:
        if not puzzle:
            self._order_ahead()
        elif self.is_active:
            self.app.push_screen(puzzle_page(puzzle, self.keeper, may_save=self.may_save))
