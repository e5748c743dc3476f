"""Puzzles that are made once, and a slow, plain way to check one."""

from functools import cache

from tests.demos.kit import every_try
from wildride_tui.demos.checking import misses
from wildride_tui.demos.scene_run import VIEWER, SceneRun
from wildride_tui.puzzles.grades import Grade
from wildride_tui.puzzles.supply import Order, make_puzzle


@cache
def puzzle(grade=Grade.EASY, seed=1, board=None):
    return make_puzzle(Order(grade, seed, board))


def cards_that_work(scene):
    """By trying every choice in the real game, and judging as the screen does."""
    return {run.race.answers[0].choice.card for run in every_try(scene) if not misses(run)}


def works_by_default(scene):
    def works(play):
        run = SceneRun(scene, [VIEWER])
        run.answer(play, drive_on=True)
        return not misses(run)

    return any(map(works, scene.start.pending[0].options))
