"""`wildride board show`: a board printed, once or on each save."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path

from rich.columns import Columns
from rich.text import Text

from wildride_tui.art.canvas import Box
from wildride_tui.art.plan import Plan
from wildride_tui.cli.output import Printer
from wildride_tui.files.boards.advice import summary
from wildride_tui.files.boards.draft import POLL_SECONDS, Draft, open_loop, open_loop_title
from wildride_tui.files.boards.library import read_board
from wildride_tui.files.reading.faults import Faulty
from wildride_tui.layout.board import Board
from wildride_tui.phrases import shown

LABEL_WIDTH = 4


class Easel:
    def __init__(self, names: bool, scale: int, printer: Printer) -> None:
        self.names, self.scale = names, scale
        self.console, self.look = printer

    def show(self, path: Path) -> None:
        """A loop that does not close is drawn, and then refused."""
        try:
            board = read_board(path).board
        except Faulty:
            if road := open_loop(path):
                self._print(open_loop_title(road), road)
            raise
        self._print(summary(board), board)

    def watch(self, draft: Draft) -> None:
        """Print the board again whenever its file changes. Used when there is no terminal."""
        with suppress(KeyboardInterrupt):
            while True:
                if draft.board:
                    self._print(draft.title, draft.board)
                self._say(*draft.notes, f"Watching {shown(draft.path.name)}. Ctrl+C stops.")
                while not draft.poll():
                    time.sleep(POLL_SECONDS)

    def _print(self, title: str, board: Board) -> None:
        plan = Plan(board, self.names, self.scale)
        self._say(title)
        for window in self._strips(plan):
            strip = plan.draw(window, self.look)
            if self.console.color_system:
                self.console.print(strip, end="", crop=False)
            else:
                print(strip.plain(), file=self.console.file)
        if self.names:
            pieces = map(Text, plan.pieces_in(Box(0, 0, *plan.size)))
            self.console.print(Columns(pieces, padding=(0, 3), column_first=True))
            self._say(plan.example())

    def _say(self, *lines: str) -> None:
        self.console.print(*lines, sep="\n", soft_wrap=True)

    def _strips(self, plan: Plan) -> Iterator[Box]:
        """A picture too wide for the terminal is cut into strips, left to right."""
        width, height = plan.size
        room = max(self.console.width - plan.rulers[0] if self.console.is_terminal else width, 20)
        # Strips of a labelled picture share a few columns, so that no label is only seen cut.
        shared = LABEL_WIDTH if self.names else 0
        count = max(1, ceil((width - shared) / (room - shared)))
        step = ceil((width - shared) / count)
        for left in range(0, step * count, step):
            yield Box(left, 0, min(step + shared, width - left), height)
