"""Small, seeded samples that catch a bot gone wrong. tools/benchmarks/ladder.py has the figures."""

import pytest

from tools.benchmarks.ladder import wins
from wildride_tui import api


@pytest.mark.parametrize(
    ("bot", "rival", "board", "least"),
    [("rookie", "random", "aloha-sands", 0.8), ("pro", "rookie", "savanna-stretch", 0.4)],
)
def test_each_bot_beats_three_of_the_one_below(bot, rival, board, least):
    assert wins(bot, rival, board, games=40, seed=1, jobs=1).rate >= least


def test_a_bot_that_breaks_the_rules_is_told_why():
    class Cheat:
        def choose(self, view, decision):
            return api.Card(())

    with pytest.raises(api.IllegalAnswer, match="not in your hand"):
        api.play_game(api.load_track(), api.load_rules(), [Cheat(), Cheat()], seed=1)
