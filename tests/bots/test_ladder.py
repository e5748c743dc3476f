"""Small, seeded samples that catch a bot gone wrong. tests/benchmarks/ladder.py has the figures."""

import re
from pathlib import Path

import pytest

from tests.benchmarks.ladder import wins
from wildride_tui import api

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"


@pytest.mark.parametrize(
    ("bot", "rival", "board", "least"),
    [("rookie", "random", "aloha-sands", 0.8), ("pro", "rookie", "savanna-stretch", 0.4)],
)
def test_each_bot_beats_three_of_the_one_below(bot, rival, board, least):
    assert wins(bot, rival, board, games=40, seed=1, jobs=1).rate >= least


def test_the_manuals_example_runs_and_prints_what_the_manual_says(capsys):
    code, output = re.findall(r"```(?:python|text)\n(.*?)```", MANUAL.read_text("utf-8"), re.S)
    exec(code, {})
    assert capsys.readouterr().out == output


def test_the_manual_names_all_of_the_public_api():
    manual = MANUAL.read_text("utf-8")
    assert [name for name in api.__all__ if f"`{name}" not in manual] == []


def test_a_bot_that_breaks_the_rules_is_told_why():
    class Cheat:
        def choose(self, view, decision):
            return api.Card(())

    with pytest.raises(api.IllegalAnswer, match="not in your hand"):
        api.play_game(api.load_track(), api.load_rules(), [Cheat(), Cheat()], seed=1)
