"""Loading a demo. Every scene is played as it is read, so none can teach a wrong rule."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from wildride_tui.demos.builder import DemoScene, build_scene
from wildride_tui.demos.checking import misses
from wildride_tui.demos.format import DemoFile, SceneEntry
from wildride_tui.demos.library import demo_board, topic_path
from wildride_tui.demos.scene_run import VIEWER, SceneRun
from wildride_tui.files.boards.builder import build_board
from wildride_tui.files.boards.library import DEFAULT_BOARD
from wildride_tui.files.reading.faults import Fault, Faults, Faulty, Where
from wildride_tui.files.reading.yaml_file import read_yaml
from wildride_tui.layout.board import Board
from wildride_tui.phrases import quote
from wildride_tui.rules.errors import WildRideError

WORDS_A_MINUTE = 200


class Demo(NamedTuple):
    title: str
    about: str
    scenes: tuple[DemoScene, ...]

    @property
    def reading_minutes(self) -> float:
        entries = [scene.entry for scene in self.scenes]
        return reading_minutes(
            " ".join(f"{e.title} {e.say} {e.task} {e.tip} {e.then}" for e in entries)
        )


def one_after_another(demos: Sequence[Demo]) -> Demo:
    about = " ".join(filter(None, (demo.about for demo in demos)))
    scenes = tuple(scene for demo in demos for scene in demo.scenes)
    return Demo(", ".join(demo.title for demo in demos), about, scenes)


def reading_minutes(text: str) -> float:
    return len(text.split()) / WORDS_A_MINUTE


@cache
def load_topic(topic: str) -> Demo:
    return load_demo(topic_path(topic))


def load_demo(path: Path) -> Demo:
    return read_yaml(path, DemoFile, partial(build_demo, folder=path.parent))


def read_demo_file(path: Path) -> DemoFile:
    """As it is written, with no scene played."""
    return read_yaml(path, DemoFile, lambda file: file)


def build_demo(file: DemoFile, folder: Path | None = None) -> Demo:
    """`folder` is where the file's boards are looked for first."""
    faults, scenes, own_board = Faults(), [], _own_board(file)
    board_called: Callable[[str], Board] = cache(partial(demo_board, folder=folder))
    for number, entry in enumerate(file.scenes):
        name = entry.board or file.board or DEFAULT_BOARD
        try:
            board = own_board if own_board and not entry.board else board_called(name)
        except WildRideError as error:
            cause = str(error)
            if isinstance(error, Faulty):
                cause = f"The board {quote(name)} is faulty. {error.summary}"
            faults.add(("scenes", number, "board") if entry.board else ("board",), cause)
            continue
        try:
            scenes.append(_rehearsed(entry, board))
        except Faulty as error:
            faults.extend(_within(("scenes", number), error))
    faults.raise_any()
    return Demo(file.title, file.about, tuple(scenes))


def _own_board(file: DemoFile) -> Board | None:
    try:
        return build_board(file.board_file) if file.board_file else None
    except Faulty as error:
        raise Faulty(_within(("board_file",), error)) from None


def _within(where: Where, error: Faulty) -> list[Fault]:
    return [fault._replace(where=(*where, *fault.where)) for fault in error.faults]


def _rehearsed(entry: SceneEntry, board: Board) -> DemoScene:
    scene = build_scene(entry, board)
    run = SceneRun(scene)
    run.faults.raise_any()
    faults = run.loose_ends()
    for where, reason, found in misses(run):
        cause = f"The moves give {found} instead." if found else "The moves do not end that way."
        faults.add(("expect", *where), cause, reason)
    if entry.task and not SceneRun(scene, [VIEWER]).asked:
        fix = "Give the first player a choice, or use 'say'."
        faults.add(("task",), "This task leaves nothing to decide.", fix)
    faults.raise_any()
    return scene
