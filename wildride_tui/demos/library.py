"""Finding demos and their boards, and storing a new demo."""

from __future__ import annotations

import os
from functools import cache
from itertools import count
from pathlib import Path

import yaml

from wildride_tui.demos.format import DemoFile
from wildride_tui.files.atomic import write_private
from wildride_tui.files.boards.library import (
    list_boards,
    load_board,
    read_board,
    yaml_files,
)
from wildride_tui.files.folders import data_folder, shipped_folder
from wildride_tui.files.names import keyword
from wildride_tui.files.reading.yaml_file import SUFFIXES
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.files.typed import find_file, matches, read_path
from wildride_tui.layout.board import Board
from wildride_tui.phrases import cause_of, did_you_mean, shown
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.ruleset import RuleSet

INTRO, EXPANSION = "intro", "wild-ride"
LESSONS = ("basics", "auction", "betting", "powers", "ramps", "animals", "ending")
"""Each covers its rules in full, where the other two only show them."""
TOPICS = (INTRO, *LESSONS, EXPANSION)


def user_demos_folder() -> Path:
    return data_folder() / "demos"


def topic_path(topic: str) -> Path:
    return shipped_folder() / "demos" / f"{topic}.yaml"


def user_demos() -> list[Path]:
    return yaml_files(user_demos_folder())


def find_demo(topic_or_path: str) -> Path:
    """A topic, a file, a demo in the user's folder, or the start of a name, in that order."""
    if topic := next((each for each in TOPICS if keyword(each) == keyword(topic_or_path)), None):
        return topic_path(topic)
    path = find_file(read_path(topic_or_path), SUFFIXES, user_demos_folder())
    if os.path.exists(path):  # noqa: PTH110 - Path.exists can raise
        return path
    known = {path.stem: path for path in user_demos()} | {t: topic_path(t) for t in TOPICS}
    if len(meant := matches(topic_or_path, known)) == 1:
        return known[meant[0]]
    fix = did_you_mean(topic_or_path, known, "`wildride demo --list` names the topics.")
    raise WildRideError(f"There is no demo or file called '{shown(topic_or_path)}'. {fix}")


@cache
def standard_rules() -> RuleSet:
    return load_rules().build()


def shipped_boards() -> list[str]:
    return [path.stem for path in yaml_files(shipped_folder())]


def board_names(*, own: bool) -> dict[str, str]:
    """Each sound board's name, by its key. With `own`, the user's are among them."""
    if own:
        return {each.key: each.loaded.board.track.name for each in list_boards() if each.loaded}
    return {key: _shipped_board(key).track.name for key in shipped_boards()}


def demo_board(name: str, folder: Path | None = None) -> Board:
    """A path is looked for in the demo's `folder` first. A shipped board needs no user's file."""
    if name in shipped_boards():
        return _shipped_board(name)
    if folder and os.path.isfile(folder / name):  # noqa: PTH113 - Path.is_file can raise
        return read_board(folder / name).board
    return load_board(name).board


@cache
def _shipped_board(name: str) -> Board:
    return read_board(shipped_folder() / f"{name}.yaml").board


def demo_yaml(demo: DemoFile) -> str:
    content = demo.model_dump(mode="json", exclude_defaults=True)
    return yaml.safe_dump(content, sort_keys=False, allow_unicode=True, default_flow_style=False)


def store_demo(demo: DemoFile, stem: str) -> Path:
    """Write it to the user's folder, under the first of stem-1, stem-2... that is free."""
    paths = (user_demos_folder() / f"{stem}-{number}.yaml" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    try:
        write_private(path, demo_yaml(demo), replace=False)
    except OSError as error:
        raise WildRideError(f"Not saved: {cause_of(error)}.") from None
    return path
