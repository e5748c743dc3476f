"""A puzzle has one right card, needs thought, and is the same wherever it is made."""

import os
import subprocess
import sys
from datetime import date, timedelta
from hashlib import sha256

import pytest

from tests.demos.kit import every_try
from tests.files.kit import SAMPLES, write
from tests.puzzles.kit import cards_that_work, puzzle, works_by_default
from wildride_tui.demos.builder import build_scene
from wildride_tui.demos.checking import misses
from wildride_tui.demos.library import demo_board, demo_yaml
from wildride_tui.demos.loading import load_demo
from wildride_tui.puzzles import finding, goals
from wildride_tui.puzzles.grades import Grade
from wildride_tui.puzzles.positions import Dice
from wildride_tui.puzzles.recipes import Recipe
from wildride_tui.puzzles.solving import Effort
from wildride_tui.puzzles.supply import Order, make_puzzle, save_puzzle
from wildride_tui.puzzles.writing import scene_entry
from wildride_tui.rules.cards import Power
from wildride_tui.rules.errors import WildRideError

ALOHA, SAVANNA = "aloha-sands", "savanna-stretch"


def scene_about(recipe, board):
    board = demo_board(board)
    found = next(finding.finds(board.track, Grade.MEDIUM, recipe, Dice("test"), Effort(10**6)))
    return build_scene(scene_entry(found), board)


@pytest.mark.parametrize(
    ("recipe", "board", "asks", "a_reason"),
    [
        (Recipe(goals.getting_home, Power.TRICKY), ALOHA, "over the finish line", "(rule R"),
        (Recipe(goals.leading, Power.TRICKY), SAVANNA, "ahead of every other car", "ends 2nd"),
        (Recipe(goals.moving_up), SAVANNA, "up into", "behind"),
        (Recipe(goals.overtaking, Power.TRICKY), ALOHA, "ahead of", "ends behind"),
        (Recipe(goals.going_far, Power.UNPREDICTABLE), SAVANNA, "to the star", "(rule R"),
        (Recipe(goals.jumping, Power.TRICKY), ALOHA, "Jump", "(rule "),
        (Recipe(goals.wasting, Power.STRATEGIC), SAVANNA, "steps in a jam", "(rule R5)"),
        (Recipe(goals.trapping), ALOHA, "right behind your", "does not end right behind"),
        (Recipe(goals.trapping), SAVANNA, "right behind the", "(rule "),
        (Recipe(goals.trapping, None, goals.overtaking), SAVANNA, ", and put", "right behind"),
    ],
)
def test_one_card_meets_each_sort_of_goal_and_never_by_default(recipe, board, asks, a_reason):
    scene = scene_about(recipe, board)
    assert asks in scene.entry.task
    assert list(map(str, cards_that_work(scene))) == [scene.entry.moves[0].play]
    assert not works_by_default(scene)
    assert any(a_reason in miss.reason for run in every_try(scene) for miss in misses(run)[:1])


@pytest.mark.parametrize(("grade", "cards"), list(zip(Grade, (3, 4, 5), strict=True)))
def test_a_harder_puzzle_has_more_cards_and_still_only_one_that_works(grade, cards):
    made = puzzle(grade)
    (scene,) = made.demo.scenes
    assert (made.grade, len(scene.start.hands[0])) == (grade, cards)
    assert len(cards_that_work(scene)) == 1 and not works_by_default(scene)


def test_a_hard_puzzle_takes_two_ideas_and_an_easy_one_only_one():
    track = demo_board(SAVANNA).track
    easy, hard = (finding.find(track, grade, Dice("ideas")) for grade in (Grade.EASY, Grade.HARD))
    assert easy.solution.ideas(easy.aims) == 1
    assert hard.solution.ideas(hard.aims) >= 2 and hard.luck <= 0.1


def test_a_puzzle_on_your_own_board_can_be_sent_to_a_friend_who_lacks_it(tmp_path):
    made = puzzle(board=str(SAMPLES / "board-1.yaml"))
    save_puzzle(made, tmp_path / "sent.yaml")
    (scene,) = load_demo(tmp_path / "sent.yaml").scenes
    assert scene.entry == made.file.scenes[0] and scene.board.track.name == "Côte d'Essai"
    assert len(cards_that_work(scene)) == 1


def test_a_board_with_no_puzzle_in_it_says_so(monkeypatch):
    monkeypatch.setattr(finding, "EFFORTS", (1, 1, 1))
    with pytest.raises(WildRideError, match="No puzzle turned up on Aloha Sands"):
        make_puzzle(Order(Grade.HARD, 1, ALOHA))


def test_saving_replaces_an_older_puzzle_but_no_other_file(tmp_path):
    path = tmp_path / "p.yaml"
    for made in (puzzle(Grade.MEDIUM), puzzle()):
        save_puzzle(made, path)
    assert load_demo(path).title == "Puzzle 1, easy"
    with pytest.raises(WildRideError, match="is not a puzzle"):
        save_puzzle(puzzle(), write(path, "my notes"))
    assert path.read_text() == "my notes"


def test_the_week_begins_easy_and_ends_hard():
    week = [Order.daily(date(2027, 1, 4) + timedelta(day)) for day in range(7)]
    assert [order.grade for order in week] == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    assert len({order.seed for order in week}) == 7


def test_the_puzzle_of_a_day_is_the_same_in_any_process():
    """If this fails after a change to the search or to default driving, everyone's puzzles have
    changed, and friends on different versions will not share one."""
    script = (
        "from datetime import date; from wildride_tui.puzzles.supply import *;"
        "print(demo_yaml(make_puzzle(Order.daily(date(2027, 1, 6))).file), end='')"
    )
    environ = os.environ | {"PYTHONHASHSEED": "7"}
    there = subprocess.check_output([sys.executable, "-c", script], env=environ, text=True)
    here = demo_yaml(make_puzzle(Order.daily(date(2027, 1, 6))).file)
    assert there == here
    assert sha256(here.encode()).hexdigest()[:12] == "5fb1dd5e293d"
