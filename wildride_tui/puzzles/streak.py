"""The streak, and its file, format 1."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import NonNegativeInt

from wildride_tui.files.folders import data_folder
from wildride_tui.files.json_store import JsonStore, SharedValue
from wildride_tui.files.reading.model import Model
from wildride_tui.phrases import cause_of
from wildride_tui.puzzles.grades import Grade

LARGEST_FILE = 10_000
SPELLS_KEPT = 20


class Streak(Model):
    format: Literal[1] = 1
    grade: Grade = Grade.EASY
    """The one last chosen."""
    solved: NonNegativeInt = 0
    run: NonNegativeInt = 0
    """Puzzles in a row that were solved at the first try."""
    best_run: NonNegativeInt = 0
    last_day: date | None = None
    """The day whose puzzle was last solved."""
    days: NonNegativeInt = 0
    """In a row, up to that one."""
    earlier: tuple[tuple[date, NonNegativeInt], ...] = ()
    """Those two before each gap, so that a solve under a wrong date ends no real spell of days."""
    best_days: NonNegativeInt = 0
    missed_day: date | None = None
    """Its puzzle has had a wrong try or help, so a solve is no first try."""
    shown_day: date | None = None
    """Its answer has been shown."""

    def days_on(self, today: date) -> int:
        """The run of daily puzzles solved. Today's may still be unsolved without ending it."""
        return self._days_up_to(today.toordinal()) or self._days_up_to(today.toordinal() - 1)

    def has_solved(self, day: date | None) -> bool:
        return day is not None and self._days_up_to(day.toordinal()) > 0

    def _days_up_to(self, day: int) -> int:
        """How many days in a row were solved, ending with the one of that ordinal."""
        spells = [*self.earlier, (self.last_day, self.days)] if self.last_day else []
        unsolved = day
        for last, days in sorted(spells, reverse=True):
            if unsolved <= last.toordinal():
                unsolved = min(unsolved, last.toordinal() - days)
        return day - unsolved

    def with_grade(self, grade: Grade) -> Streak:
        return self.model_copy(update={"grade": grade})

    def broken(self, day: date | None = None) -> Streak:
        return self.model_copy(update={"run": 0, "missed_day": day or self.missed_day})

    def with_help(self, day: date) -> Streak:
        return self.model_copy(update={"missed_day": day})

    def with_answer_shown(self, day: date) -> Streak:
        return self.model_copy(update={"shown_day": day})

    def with_solved(self, *, first_try: bool, day: date | None = None) -> Streak:
        """`day` is given for a puzzle of the day, which counts once."""
        if self.has_solved(day):
            return self
        run = self.run + first_try
        changes: dict[str, object] = {"solved": self.solved + 1, "run": run}
        changes["best_run"] = max(run, self.best_run)
        if day:
            days = self.days_on(day) + 1
            changes |= {"last_day": day, "days": days, "best_days": max(days, self.best_days)}
            if self.last_day and (day - self.last_day).days != 1:
                changes["earlier"] = (*self.earlier, (self.last_day, self.days))[-SPELLS_KEPT:]
        return self.model_copy(update=changes)


def streak_path() -> Path:
    return data_folder() / "puzzles.json"


class StreakKeeper:
    """With no path, as for a guest, the streak lasts as long as this does."""

    def __init__(self, path: Path | None = None) -> None:
        self.streak = Streak()
        self.notice = ""
        """What went wrong with the file, for a page to show and clear."""
        self._stored = _stored(path) if path else None
        if path and self._stored:
            self.streak, trouble = self._stored.load()
            if trouble:
                kept = f"{path.name} will be kept as {path.name}.old"
                self.notice = f"The streak starts afresh, and {kept}: {trouble}"

    def change(self, change: Callable[[Streak], Streak]) -> None:
        if not self._stored:
            self.streak = change(self.streak)
            return
        try:
            self._stored.change(change)
        except OSError as error:
            self.notice = f"The streak was not saved: {cause_of(error)}."
        self.streak = self._stored.load()[0]


@cache
def _stored(path: Path) -> SharedValue[Streak]:
    return SharedValue(JsonStore(path, Streak, "a puzzle streak", LARGEST_FILE, indent=2))
