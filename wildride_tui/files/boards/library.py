"""Finding boards by name or path."""

from __future__ import annotations

import os  # Its tests of a path never raise, as pathlib's can.
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wildride_tui.files.boards.builder import build_board
from wildride_tui.files.boards.format import BoardFile
from wildride_tui.files.doubts import gathering_doubts
from wildride_tui.files.folders import shipped_folder, user_boards_folder
from wildride_tui.files.names import keyword
from wildride_tui.files.reading.faults import Faulty
from wildride_tui.files.reading.yaml_file import SUFFIXES, read_yaml
from wildride_tui.files.typed import find_file, matches, read_path
from wildride_tui.layout.board import Board
from wildride_tui.phrases import did_you_mean, listed, quote, shown
from wildride_tui.rules.errors import WildRideError

DEFAULT_BOARD = "aloha-sands"
TOUR_BOARDS = ("aloha-sands", "savanna-stretch")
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
    """A key from the list, a file, or failing those whatever board the words can only mean."""
    if listed_board := _by_key(name_or_path):
        return listed_board
    path = find_file(read_path(name_or_path), SUFFIXES) if name_or_path.strip() else None
    if path and os.path.exists(path) and not os.path.isdir(path):
        return path
    catalogue = _catalogue()
    keys = _meant(name_or_path, catalogue)
    if len(keys) == 1:
        return catalogue[keys[0]]
    if path and os.path.isdir(path):
        return path  # Reading it will say what it is.
    if keys:
        raise WildRideError(f"{quote(name_or_path)} could be {listed(keys)}. Say which board.")
    fix = did_you_mean(name_or_path, catalogue, "`wildride board list` names the boards.")
    raise WildRideError(f"There is no board or file called '{shown(name_or_path)}'. {fix}")


def read_board(path: Path) -> LoadedBoard:
    return read_yaml(path, BoardFile, lambda file: LoadedBoard(file, build_board(file)))


def _by_key(key: str) -> Path | None:
    """The board with exactly this key. It lists no folder, as pages ask at every key press."""
    if key in _shipped():
        return _shipped()[key]
    if Path(key).name != key or key.startswith("."):
        return None
    paths = (user_boards_folder() / f"{key}{suffix}" for suffix in SUFFIXES)
    return next(filter(os.path.isfile, paths), None)


def _meant(typed: str, catalogue: dict[str, Path]) -> list[str]:
    """The keys of the boards that match by file name, own name, or words of either."""
    stem, ending = os.path.splitext(typed)
    if keys := matches(stem if ending.lower() in SUFFIXES else typed, catalogue, whole=True):
        return keys
    with gathering_doubts():
        names = {key: loaded.file.name for key, loaded, _ in list_boards() if loaded}
    if found := matches(typed, names.values(), whole=True):
        return [key for key, name in names.items() if name in found]
    words = keyword(typed).split("_")
    known = {key: keyword(f"{Path(key).stem} {names.get(key, '')}").split("_") for key in catalogue}
    return [key for key in known if all(matches(word, known[key], whole=True) for word in words)]


@cache
def _shipped() -> dict[str, Path]:
    paths = sorted(yaml_files(shipped_folder()), key=lambda path: path.stem not in TOUR_BOARDS)
    return {path.stem: path for path in paths}


def _catalogue() -> dict[str, Path]:
    """A board goes by its file's stem, or by its path if another has that stem."""
    paths = dict(_shipped())
    for path in yaml_files(user_boards_folder()):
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
