"""A script that was written for a release must still meet the same prompts and play the same game.

The figures are the release's own: a checksum of its prompts, and one of the answers that it saved.
"""

import json
from itertools import cycle
from zlib import crc32

import pytest

from tests.plain.kit import converse
from tests.table.kit import new_save
from wildride_tui.files.saves.store import SaveSlot
from wildride_tui.plain.local_game import play_here
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.table.saving import SavedTable

LINES = ("", "2", "", "c", "1", "", "d", "r", "", "u", "d", "u", "", "s", "3", "st", "", "u", "")
GAMES = {
    "solo": ({"players": "Ann,bot:rookie,bot:rookie"}, (3038894493, 1816705725)),
    "two": ({"players": "Ann,Ben"}, (691503645, 3604763571)),
    "two, open hands": ({"players": "Ann,Ben", "open_hands": True}, (2866688441, 2337236918)),
    "cunning": ({"players": "Ann,Ben,Cy,Di", "seed": 3}, (1724194112, 2595631851)),
    "one-pass": (
        {"players": "Ann,Ben,Cy", "rules": {"auction": Bidding.ONE_PASS}},
        (2221146201, 1079920533),
    ),
}


@pytest.mark.parametrize("game", GAMES)
def test_the_same_lines_meet_the_same_prompts_and_save_the_same_answers(game):
    options, released = GAMES[game]
    table = SavedTable(new_save(**options), SaveSlot.fresh())
    player = converse(lambda console: play_here(console, table), cycle(LINES))
    prompts = [reply.rpartition("\n")[2] for reply in player.replies]
    answers = json.loads(table.slot.path.read_text())["races"][0]["answers"]
    answers.sort(key=lambda answer: answer[0])  # By seat: bots sealed theirs as they were ready.
    assert table.finished
    assert game != "cunning" or ", being Cunning." in player.heard
    assert (crc32(str(prompts).encode()), crc32(str(answers).encode())) == released
