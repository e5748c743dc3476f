"""`wildride board show`: a board on the terminal, once or on each save."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path
from string import ascii_lowercase

from rich.columns import Columns
from rich.text import Text

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.diagram import diagram
from wildride_tui.art.scene import Scene
from wildride_tui.cli.output import Printer
from wildride_tui.files.boards.advice import summary, warnings
from wildride_tui.files.boards.library import read_board
from wildride_tui.files.doubts import gathering_doubts
from wildride_tui.files.reading.faults import Faulty, shown
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.layout.board import Board
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.traffic import Traffic

POLL_SECONDS = 0.2
RULER_WIDTH = 4
RULER_STEP = 5


class Easel:
    def __init__(self, names: bool, scale: int, printer: Printer) -> None:
        self.names, self.scale = names, scale
        self.console, self.look = printer

    def show(self, board: Board) -> None:
        self._say(summary(board))
        for strip in self._strips(board):
            if self.console.color_system:
                self.console.print(strip, end="", crop=False)
            else:
                print(strip.plain(), file=self.console.file)
        if self.names:
            self._key(board)

    def watch(self, path: Path) -> None:
        """Faults go below the last good picture, where the eye and the scrolling leave off."""
        rules, board = load_rules().build(), None
        with suppress(KeyboardInterrupt):
            for _ in self._changes(path):
                try:
                    with gathering_doubts() as doubts:
                        board = read_board(path).board
                    notes = [f"Warning: {note}" for note in (*doubts, *warnings(board, rules))]
                except Faulty as error:
                    notes = [str(error)]
                self.console.clear()
                if board:
                    self.show(board)
                self._say(*notes, f"Watching {shown(path.name)}. Ctrl+C stops.")

    def _changes(self, path: Path) -> Iterator[None]:
        """Once now, then whenever the file or the window has changed and holds still."""
        drawn = seen = self._state(path)
        yield
        while True:
            time.sleep(POLL_SECONDS)
            before, seen = seen, self._state(path)
            if seen == before != drawn:
                drawn = seen
                yield

    def _state(self, path: Path) -> object:
        try:
            stat = path.stat()
        except OSError:
            return None
        return stat.st_ino, stat.st_mtime_ns, stat.st_size, self.console.size

    def _say(self, *lines: str) -> None:
        self.console.print(*lines, sep="\n", soft_wrap=True)

    def _strips(self, board: Board) -> Iterator[Canvas]:
        """A picture too wide for the terminal is cut into strips, left to right."""
        scene = Scene(labels=_labels(board)) if self.names else Scene(_start(board))
        width, height = board.road.width * 2 * self.scale, board.road.height * self.scale
        room = self.console.width - RULER_WIDTH * self.names if self.console.is_terminal else width
        room = max(room, 20)
        # Strips of a labelled picture share a few columns, so that no label is only seen cut.
        shared = 4 * self.names
        count = max(1, ceil((width - shared) / (room - shared)))
        step = ceil((width - shared) / count)
        for left in range(0, step * count, step):
            window = Box(left, 0, min(step + shared, width - left), height)
            picture = diagram(board, scene, self.look, self.scale, window)
            yield self._with_rulers(picture, window) if self.names else picture

    def _with_rulers(self, picture: Canvas, window: Box) -> Canvas:
        """In units, which is how scenery is placed."""
        sheet = Canvas(window.width + RULER_WIDTH, window.height + 1, self.look)
        sheet.paste(RULER_WIDTH, 1, picture)
        for x in range(window.x, window.x + window.width):
            mark = f"|{x // (2 * self.scale)}"
            if x % (2 * self.scale * RULER_STEP) == 0 and window.holds(x + len(mark) - 1, 0):
                sheet.write(x - window.x + RULER_WIDTH, 0, mark, "dim")
        for y in range(0, window.height, self.scale * RULER_STEP):
            sheet.write_right(RULER_WIDTH, y + 1, f"{y // self.scale} ", "dim")
        return sheet

    def _key(self, board: Board) -> None:
        legs = board.road.legs[:-1]
        entries = [Text(f"{_letters(n)} {leg.piece.name}") for n, leg in enumerate(legs)]
        self.console.print(Columns(entries, padding=(0, 3), column_first=True))
        example = board.track.grid[0]
        label, name = _labels(board)[example], board.track.names[example]
        self._say(f"A label is a piece, a lane and a number: {label} is '{name}'.")


def _start(board: Board) -> Traffic:
    return Traffic.arrange(board.track, dict(zip(CARS, board.track.grid, strict=True)))


def _labels(board: Board) -> dict[int, str]:
    """'cove left 2' is 'cL2' if the cove is the third piece."""
    letters = {leg.piece.name: _letters(n) for n, leg in enumerate(board.road.legs[:-1])}
    names = (space.name.rsplit(" ", 2) for space in board.track.spaces)
    return {
        space: f"{letters[piece]}{lane[0].upper()}{number}"
        for space, (piece, lane, number) in enumerate(names)
    }


def _letters(number: int) -> str:
    """a to z, then aa, ab and so on."""
    rounds, letter = divmod(number, len(ascii_lowercase))
    return (_letters(rounds - 1) if rounds else "") + ascii_lowercase[letter]
