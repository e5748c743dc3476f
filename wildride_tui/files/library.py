"""Finding boards and rule sets by name or path."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

import yaml

from wildride_tui.files.board_builder import build_board
from wildride_tui.files.board_format import BoardFile
from wildride_tui.files.folders import shipped_folder
from wildride_tui.files.rules_format import RulesFile
from wildride_tui.layout.board import Board
from wildride_tui.rules.errors import WildRideError

DEFAULT_BOARD = "aloha-sands"
TOUR_BOARDS = ("aloha-sands", "savanna-stretch")


class LoadedBoard(NamedTuple):
    file: BoardFile
    """What a save keeps."""
    board: Board


class Listing(NamedTuple):
    key: str
    """What `--board` takes."""
    loaded: LoadedBoard | None
    error: str = ""


def list_boards() -> list[Listing]:
    keys = sorted(path.stem for path in shipped_folder().glob("*.yaml"))
    return [Listing(key, load_board(key)) for key in keys]


def load_board(name_or_path: str) -> LoadedBoard:
    path = shipped_folder() / f"{name_or_path}.yaml"
    if not path.is_file():
        path = Path(name_or_path)
    if not path.is_file():
        raise WildRideError(f"There is no board {name_or_path!r}.")
    file = BoardFile.model_validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    return LoadedBoard(file, build_board(file))


def load_rules(path: Path | None = None) -> RulesFile:
    path = path or shipped_folder() / "rules" / "standard.yaml"
    return RulesFile.model_validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
