"""The real process is killed at random moments, and the game goes on from where it was."""

from random import Random
from time import sleep

import pytest

from tests.moments import asked, played_game, save_at
from tests.pty_driver import ENTER, HAND_OVER
from wildride_tui.files.saves.store import read_save
from wildride_tui.rules.decisions import PlayCard
from wildride_tui.table.saving import SavedTable

KILLS = 2


def answers(path):
    return read_save(path).races[0].answers


@pytest.mark.parametrize("how", ["kill", "hang up"])
def test_resume_returns_to_the_same_decision_with_hands_covered(run, home, how):
    rng = Random(how)
    table = played_game(["Ann", "Ben", "Cat"], 1)
    (home / "saves").mkdir(parents=True)
    start = 0 if how == "kill" else next(asked(table, PlayCard))[0]
    path = save_at(table, start, home / "saves" / "game.json")
    for life in range(KILLS + 1):
        owing = SavedTable.open(path).race.game.pending[0].seat
        terminal = run("resume", "--speed", "instant")
        terminal.wait_for(HAND_OVER)
        assert f"\n {table.names[owing]} " in terminal.text
        # A hand on show is always asked something, after its holder's name and a colon.
        assert not any(f"{name}: ".encode() in terminal.sent for name in table.names)
        if life == KILLS:
            break
        for _ in range(rng.randrange(2, 7)):
            covered, known = HAND_OVER in terminal.text, answers(path)
            terminal.press(" " if covered else ENTER)
            assert covered or answers(path) != known, "The screen moved on before the save."
        known = answers(path)
        terminal.type((" " + ENTER) * 4)
        sleep(rng.uniform(0, 0.04))  # Somewhere among those answers and their saving.
        terminal.process.kill() if how == "kill" else terminal.hang_up()
        assert terminal.wait_for_exit() != 0
        assert answers(path)[: len(known)] == known
    assert list(path.parent.glob("[!.]*")) == [path]
