"""The streak, and its file, format 1."""

from __future__ import annotations

import os
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from typing import Literal

from pydantic import NonNegativeInt

from wildride_tui.files.atomic import write_private
from wildride_tui.files.folders import data_folder
from wildride_tui.files.reading.faults import cause_of
from wildride_tui.files.reading.json_file import Unreadable, read_json
from wildride_tui.files.reading.model import Model
from wildride_tui.puzzles.grades import Grade

LARGEST_FILE = 10_000


class Streak(Model):
    format: Literal[1] = 1
    grade: Grade = Grade.EASY
    """The one last chosen."""
    solved: NonNegativeInt = 0
    run: NonNegativeInt = 0
    """Puzzles in a row that were solved at the first try."""
    best_run: NonNegativeInt = 0
    last_day: date | None = None
    """The latest whose puzzle was solved."""
    days: NonNegativeInt = 0
    """In a row, up to that one."""
    best_days: NonNegativeInt = 0
    missed_day: date | None = None
    shown_day: date | None = None
    """With `missed_day`, what opening the day's puzzle again does not wipe out."""

    def days_on(self, today: date) -> int:
        """There is until midnight to keep it going."""
        return self.days if self.last_day and today - self.last_day <= timedelta(1) else 0

    def has_solved(self, day: date | None) -> bool:
        return bool(day and self.last_day and day <= self.last_day)

    def with_grade(self, grade: Grade) -> Streak:
        return self.model_copy(update={"grade": grade})

    def broken(self, day: date | None = None) -> Streak:
        return self.model_copy(update={"run": 0, "missed_day": day or self.missed_day})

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
        return self.model_copy(update=changes)


def streak_path() -> Path:
    return data_folder() / "puzzles.json"


class StreakKeeper:
    """With no path, as for a guest, the streak lasts as long as this does."""

    def __init__(self, path: Path | None = None) -> None:
        self.path, self.streak = path, Streak()
        self.notice = ""
        """What went wrong with the file, for a page to show and clear."""
        self._unsaved = False
        self._read()

    def change(self, change: Callable[[Streak], Streak]) -> None:
        """The file is read again first, as another window may have solved one."""
        sound = self._unsaved or self._read()
        self.streak = change(self.streak)
        if not self.path:
            return
        try:
            if not sound:
                self.path.replace(self.path.with_name(f"{self.path.name}.old"))
            write_private(self.path, self.streak.model_dump_json(indent=2) + "\n", durable=False)
            self._unsaved = False
        except OSError as error:
            self.notice, self._unsaved = f"The streak was not saved: {cause_of(error)}.", sound

    def _read(self) -> bool:
        if self.path and os.path.exists(self.path):  # noqa: PTH110 - Path.exists can raise
            try:
                self.streak = read_json(self.path, Streak, "a puzzle streak", LARGEST_FILE)
            except Unreadable as error:
                name = self.path.name
                self.notice = (
                    f"The streak starts afresh, and {name} will be kept as {name}.old: {error}."
                )
                return False
        return True
