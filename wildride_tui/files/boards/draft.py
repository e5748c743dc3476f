"""A board file that its maker is still working on."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from wildride_tui.files.atomic import file_stamp
from wildride_tui.files.boards.advice import summary, warnings
from wildride_tui.files.boards.builder import bare_road
from wildride_tui.files.boards.format import BoardFile
from wildride_tui.files.boards.library import read_board
from wildride_tui.files.doubts import gathering_doubts
from wildride_tui.files.reading.faults import Faulty
from wildride_tui.files.reading.yaml_file import read_yaml
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.layout.board import Board

POLL_SECONDS = 0.2


class Draft:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.board: Board | None = None
        """The last that could be drawn."""
        self.title = ""
        self.fault: Faulty | None = None
        self.warnings: list[str] = []
        self._read_at = self._seen = file_stamp(self.path)
        self._read()

    @property
    def notes(self) -> list[str]:
        if self.fault:
            return str(self.fault).splitlines()
        return [f"Warning: {warning}" for warning in self.warnings]

    def poll(self) -> bool:
        """Read the file again if it has changed and holds still. Returns whether it did."""
        before, self._seen = self._seen, file_stamp(self.path)
        if self._seen != before or self._seen == self._read_at:
            return False
        self._read_at = self._seen
        self._read()
        return True

    def _read(self) -> None:
        try:
            with gathering_doubts() as doubts:
                self.board = read_board(self.path).board
        except Faulty as fault:
            self.fault = fault
            if board := open_loop(self.path):
                self.board, self.title = board, open_loop_title(board)
        else:
            self.title, self.fault = summary(self.board), None
            self.warnings = [*map(str, doubts), *warnings(self.board, load_rules().build())]


def open_loop(path: Path) -> Board | None:
    """The road alone, if the file has a loop that does not close."""
    with suppress(Faulty), gathering_doubts():
        board = read_yaml(path, BoardFile, bare_road)
        return board if board.loop and any(board.road.gap) else None
    return None


def open_loop_title(board: Board) -> str:
    return f"{board.track.name}: the road alone. Its end must meet its start."
