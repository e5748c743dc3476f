"""The list under `.`: a page's rare jobs, and those that its bottom row has no room for."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_rows
from wildride_tui.art.targets import Backdrop
from wildride_tui.ui.kit.key_bar import NARROW_WIDTH, place_key
from wildride_tui.ui.kit.keys import Key
from wildride_tui.words.text import Words, strong, width_of

STEPS = {"up": -1, "left": -1, "shift+tab": -1, "down": 1, "right": 1, "tab": 1}
KEYS: Words = [
    strong("↑↓", "accent"),
    " pick   ",
    strong("enter", "accent"),
    " ok   ",
    strong("esc", "accent"),
    " back",
]


class JobList:
    """It opens where it was left, so a job is done again in two presses."""

    def __init__(self) -> None:
        self.shown = False
        self._name = ""
        """The highlight goes by name, since jobs come and go while others play."""

    def open(self, jobs: Sequence[Key]) -> None:
        self.shown = True
        self._name = (self.highlighted(jobs) or jobs[0]).spot.key

    def highlighted(self, jobs: Sequence[Key]) -> Key | None:
        return next((job for job in jobs if job.spot.key == self._name), None)

    def move(self, jobs: Sequence[Key], step: int) -> None:
        now = self.highlighted(jobs)
        self._name = jobs[(jobs.index(now) + step) % len(jobs) if now else 0].spot.key

    def draw(self, canvas: Canvas, jobs: Sequence[Key]) -> None:
        """Above the bottom row: in one column if they fit, and if narrow spaced for a finger."""
        room = canvas.height - 6
        narrow = canvas.width < NARROW_WIDTH
        columns = -(-len(jobs) // (room // 2 if narrow else room))
        columns = min(columns, 2) if narrow else columns
        rows = -(-len(jobs) // columns)
        spacing = 2 if narrow and 2 * rows <= room else 1
        indent = max(width_of(job.shown_as) for job in jobs) + 1
        widest = indent + max(width_of(job.label) for job in jobs) + 3
        width = canvas.width // columns if narrow else min(widest, canvas.width // columns)
        height = rows * spacing + 1
        sheet = Box(
            canvas.width - width * columns, canvas.height - 1 - height, width * columns, height
        )
        bar = Box(0, canvas.height - 1, canvas.width, 1)
        draw_bar(canvas, bar.y, KEYS)
        canvas.target(bar, Backdrop())
        canvas.fill(sheet, "bar")
        canvas.target(sheet, Backdrop())
        canvas.write(sheet.x, sheet.y, "─" * sheet.width, "dim")
        for number, job in enumerate(jobs):
            column, row = divmod(number, rows)
            box = Box(sheet.x + column * width, sheet.y + 1 + row * spacing, width, spacing)
            words = job._replace(cap=job.shown_as.ljust(indent - 1)).hint()
            draw_rows(canvas, box, [words], 0 if job.spot.key == self._name else -1)
            canvas.target(box, job.spot)
            place_key(canvas, box._replace(x=box.x + 1, width=width - 1), job)
