"""Finding boards by name or path."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from wildride_tui.files.boards.builder import build_board
from wildride_tui.files.boards.format import BoardFile
from wildride_tui.files.folders import shipped_folder, user_boards_folder
from wildride_tui.files.names import keyword
from wildride_tui.files.reading.faults import Faulty, did_you_mean, shown
from wildride_tui.files.reading.yaml_file import read_yaml
from wildride_tui.layout.board import Board
from wildride_tui.rules.errors import WildRideError

DEFAULT_BOARD = "aloha-sands"
TOUR_BOARDS = ("aloha-sands", "savanna-stretch")
SUFFIXES = (".yaml", ".yml")
TEMPLATE = shipped_folder() / "templates" / "board.yaml"


class LoadedBoard(NamedTuple):
    file: BoardFile
    """What a save keeps."""
    board: Board


class Listing(NamedTuple):
    key: str
    """What `--board` takes."""
    loaded: LoadedBoard | None
    error: str = ""
    """One line."""


def list_boards() -> list[Listing]:
    """The shipped boards, then those in the user's folder."""
    listings = []
    for key, path in _catalogue().items():
        try:
            listings.append(Listing(key, read_board(path)))
        except Faulty as error:
            listings.append(Listing(key, None, error.summary))
    return listings


def load_board(name_or_path: str) -> LoadedBoard:
    return read_board(find_board(name_or_path))


def find_board(name_or_path: str) -> Path:
    catalogue = _catalogue()
    if name_or_path in catalogue:
        return catalogue[name_or_path]
    path = Path(os.path.expanduser(name_or_path))  # noqa: PTH111 - Path.expanduser can raise
    if name_or_path and os.path.exists(path):  # noqa: PTH110 - so can Path.exists
        return path
    for key, known in catalogue.items():
        if keyword(name_or_path) in (keyword(key), keyword(known.name)):
            return known
    fix = did_you_mean(name_or_path, catalogue, "`wildride board list` names the boards.")
    raise WildRideError(f"There is no board or file called '{shown(name_or_path)}'. {fix}")


def read_board(path: Path) -> LoadedBoard:
    return read_yaml(path, BoardFile, lambda file: LoadedBoard(file, build_board(file)))


def _catalogue() -> dict[str, Path]:
    """A board goes by its file's stem, or by its path if another has that stem."""
    shipped = sorted(yaml_files(shipped_folder()), key=lambda path: path.stem not in TOUR_BOARDS)
    paths: dict[str, Path] = {}
    for path in (*shipped, *yaml_files(user_boards_folder())):
        key = str(path) if path.stem in paths else path.stem
        paths[shown(key)] = path
    return paths


def yaml_files(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES]
        # A hidden file is an editor's or the system's, and a pipe would never finish opening.
        return sorted(path for path in paths if path.name[0] != "." and path.is_file())
    except OSError:
        return []
