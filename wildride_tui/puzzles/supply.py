"""The puzzle that goes with a number or a day."""

from __future__ import annotations

from datetime import UTC, date, datetime
from pathlib import Path
from secrets import randbelow
from typing import NamedTuple

from wildride_tui.demos.format import DemoFile
from wildride_tui.demos.library import demo_board, demo_yaml
from wildride_tui.demos.loading import Demo, build_demo
from wildride_tui.files.boards.library import find_board, read_board
from wildride_tui.files.folders import shipped_folder
from wildride_tui.files.shell import command
from wildride_tui.phrases import cause_of, shown
from wildride_tui.puzzles.finding import find
from wildride_tui.puzzles.grades import Grade
from wildride_tui.puzzles.positions import Dice
from wildride_tui.puzzles.writing import scene_entry
from wildride_tui.rules.errors import WildRideError
from wildride_tui.words.text import fit

USUAL_BOARDS = ("aloha-sands", "savanna-stretch") * 2 + ("crocodile-smile", "pythons-coil")
"""Named here, so that shipping another board changes nobody's puzzle."""
WEEK = (Grade.EASY,) * 2 + (Grade.MEDIUM,) * 3 + (Grade.HARD,) * 2
"""The daily puzzle's grade, from Monday."""
SEEDED_GRADE = Grade.MEDIUM
"""For a seed with no grade. The one last chosen would differ from friend to friend."""
FRESH_SEEDS = 1_000_000
HEADER = "# A wildride puzzle. Play it with `wildride demo FILE`: its answer is below."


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

    def following(self) -> Order:
        return self._replace(seed=self.seed + 1)

    @property
    def title(self) -> str:
        return f"Puzzle of {self.day}" if self.day else f"Puzzle {fit(str(self.seed), 20)}"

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
    return load_puzzle(order, *search(order))


def load_puzzle(order: Order, grade: Grade, file: DemoFile) -> Puzzle:
    """The file is loaded as any demo is, which plays its answer."""
    return Puzzle(order, grade, file, build_demo(file))


def search(order: Order) -> tuple[Grade, DemoFile]:
    """Find a puzzle. This can take a second, so it is best run in another process."""
    dice = Dice(f"{order.grade} {order.seed}")
    drawn = dice.pick(USUAL_BOARDS)
    path = find_board(order.board) if order.board else shipped_folder() / f"{drawn}.yaml"
    shipped = path.parent == shipped_folder()
    board_file, board = (None, demo_board(path.stem)) if shipped else read_board(path)
    found = find(board.track, order.grade, dice)
    file = DemoFile(
        format=1,
        title=f"{order.title}, {found.grade}",
        about=f"One turn on {board.track.name}. Only one of these cards can do it.",
        board=path.stem if shipped else "",
        board_file=board_file,
        scenes=(scene_entry(found),),
    )
    return found.grade, file


def save_puzzle(puzzle: Puzzle, path: Path) -> None:
    """It may replace an older puzzle or an empty file, but nothing else."""
    try:
        if path.is_file():
            with path.open("rb") as old:
                if old.read(len(HEADER)) not in (b"", HEADER.encode()):
                    raise WildRideError(f"{shown(str(path))} is not a puzzle. Choose another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{HEADER}\n{demo_yaml(puzzle.file)}", "utf-8")
    except OSError as error:
        raise WildRideError(f"{shown(str(path))} was not written: {cause_of(error)}.") from None
