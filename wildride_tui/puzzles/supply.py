"""The puzzle that goes with a number or a day."""

from __future__ import annotations

from datetime import UTC, date, datetime
from secrets import randbelow
from typing import NamedTuple

from wildride_tui.demos.format import DemoFile
from wildride_tui.demos.library import demo_board, shipped_boards
from wildride_tui.demos.loading import Demo, build_demo
from wildride_tui.files.boards.library import find_board, read_board
from wildride_tui.files.folders import shipped_folder
from wildride_tui.files.shell import command
from wildride_tui.puzzles.finding import find
from wildride_tui.puzzles.grades import Grade
from wildride_tui.puzzles.positions import Dice
from wildride_tui.puzzles.writing import scene_entry

USUAL_BOARDS = ("aloha-sands", "savanna-stretch") * 2 + ("crocodile-smile", "pythons-coil")
"""Named here, so that shipping another board changes nobody's puzzle."""
WEEK = (Grade.EASY,) * 2 + (Grade.MEDIUM,) * 3 + (Grade.HARD,) * 2
"""The daily puzzle's grade, from Monday."""
FRESH_SEEDS = 1_000_000


class Order(NamedTuple):
    """The same order gives the same puzzle, anywhere."""

    grade: Grade
    seed: int
    board: str | None = None
    """As `--board` takes it. With none, the seed picks a shipped one."""
    day: date | None = None

    @classmethod
    def fresh(cls, grade: Grade, board: str | None = None) -> Order:
        return cls(grade, randbelow(FRESH_SEEDS), board)

    @classmethod
    def daily(cls, day: date) -> Order:
        return cls(WEEK[day.weekday()], int(f"{day:%Y%m%d}"), day=day)

    @property
    def title(self) -> str:
        return f"Puzzle of {self.day}" if self.day else f"Puzzle {self.seed}"

    @property
    def command(self) -> str:
        board = ["--board", self.board] if self.board else []
        return command("puzzle", "--grade", self.grade, "--seed", str(self.seed), *board)


class Puzzle(NamedTuple):
    order: Order
    grade: Grade
    """Easier than was ordered, if the board is too plain for that."""
    file: DemoFile
    demo: Demo


def today() -> date:
    """In UTC, so that the day turns at one moment for everyone."""
    return datetime.now(UTC).date()


def make_puzzle(order: Order) -> Puzzle:
    """It takes up to a second or so. The file is loaded as any demo is, which plays its answer."""
    dice = Dice(f"{order.grade} {order.seed}")
    drawn = dice.pick(USUAL_BOARDS)
    name = order.board or drawn
    if name not in shipped_boards() and (path := find_board(name)).parent == shipped_folder():
        name = path.stem
    board_file = None
    if name in shipped_boards():
        board = demo_board(name)
    else:
        board_file, board = read_board(path)
    found = find(board.track, order.grade, dice)
    file = DemoFile(
        format=1,
        title=f"{order.title}, {found.grade}",
        about=f"One turn on {board.track.name}. Only one of these cards can do it.",
        board="" if board_file else name,
        board_file=board_file,
        scenes=(scene_entry(found),),
    )
    return Puzzle(order, found.grade, file, build_demo(file))
