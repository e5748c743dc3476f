"""Games played from the words alone, and held against the record of what happened."""

import re
from itertools import repeat

import pytest

from tests.plain.kit import SPEAKABLE, converse, from_the_words
from tests.table.kit import SPRINT, new_save
from wildride_tui.files.boards.library import load_board
from wildride_tui.files.saves.store import SaveSlot
from wildride_tui.plain.local_game import play_here
from wildride_tui.records.book import RecordBook
from wildride_tui.rules.ruleset import Betting, Bidding
from wildride_tui.table.export import export_race
from wildride_tui.table.saving import SavedTable

GAMES = {
    "solo": {"players": "Ann,bot:rookie,bot:rookie,bot:random"},
    "two with piles": {"players": "Ann,Ben"},
    "six, open hands": {"players": "A,B,C,D,E,F", "open_hands": True},
    "one-pass": {"players": "Ann,Ben,bot:rookie", "rules": {"auction": Bidding.ONE_PASS}},
    "odds": {"players": "Ann,Ben,Cy,Di", "rules": {"betting": Betting.ODDS}, "seed": 5},
    "quick": {"players": "Ann,bot:rookie,bot:rookie", "rules": {"quick": True}},
}


def play(save, lines, **options):
    table = SavedTable(save, SaveSlot.fresh())
    return table, converse(lambda console: play_here(console, table), lines, **options)


@pytest.mark.parametrize("game", GAMES)
def test_what_is_told_is_what_happened(game):
    table, player = play(new_save(**GAMES[game]), from_the_words(1))
    kept = SavedTable.open(table.slot.path)
    events = list(export_race(kept.race, kept.names))

    cards = [
        (kept.names[e["seat"]], ", ".join(f"{car} {speed}" for car, speed in e["card"]))
        for e in events
        if e["event"] == "card"
    ]
    told = re.findall(r"^(.+) plays ((?:\w+ \d(?:, )?)+)", player.heard, re.MULTILINE)
    assert [(name, card.lower()) for name, card in told] == cards

    def drives_in(text):
        return [(c.lower(), int(n)) for c, n in re.findall(r"^(\w+) drives (\d+)", text, re.M)]

    moves = [e for e in events if e["event"] == "move" and e["path"][-1:] not in ([], ["finish"])]
    drives = [(e["car"], len(e["path"])) for e in moves]
    rest, told = iter(drives), drives_in(player.heard)
    assert told and all(drive in rest for drive in told)  # In order, with some left out.

    race, results = player.heard.split("\nFinal results\n")
    for name, total in zip(kept.names, events[-1]["totals"], strict=True):
        assert f"{name}: {'minus ' * (total < 0)}${abs(total)} million. Prizes" in results
    assert "is not" not in race, "an answer that was offered was refused"
    assert SPEAKABLE.fullmatch(race.replace("> ", ""))


def test_enter_alone_finishes_a_real_board_and_the_game_is_recorded():
    board = load_board("savanna-stretch").file
    table, player = play(new_save("Ann,bot:rookie,bot:rookie", [board]), repeat(""), brief=True)
    assert table.finished
    assert "Pass the keyboard" not in player.heard
    assert "Ann" in [standing.name for standing in RecordBook.local().standings()]


def test_a_season_has_a_table_between_races_and_final_results_once():
    save = new_save("Ann,bot:rookie,bot:rookie", [SPRINT] * 3, rules={"quick": True})
    _, player = play(save, repeat(""), brief=True)
    headings = re.findall(r"^(After race \d of 3|Final results)$", player.heard, re.MULTILINE)
    assert headings == ["After race 1 of 3", "After race 2 of 3", "Final results"]
    assert player.heard.count("Press Enter for the next race") == 2


def test_a_game_left_and_resumed_ends_as_one_played_straight_through():
    save = new_save("Ann,bot:rookie,bot:rookie")
    straight, _ = play(save, repeat(""), brief=True)
    left, player = play(save, [""] * 9, brief=True)
    assert not left.finished
    assert f"wildride resume {left.slot.path}" in player.heard
    resumed = SavedTable.open(left.slot.path)
    converse(lambda console: play_here(console, resumed), repeat(""), brief=True)
    assert resumed.to_save().races == straight.to_save().races


def test_brief_talk_says_much_less():
    save = new_save("Ann,bot:rookie,bot:rookie")
    full, brief = (play(save, repeat(""), brief=level)[1].heard for level in (False, True))
    assert len(brief) < 0.8 * len(full)


def test_sealed_bids_are_read_back_and_can_be_changed_until_the_keyboard_is_passed():
    save = new_save("Ann,Ben", rules={"auction": Bidding.ONE_PASS})
    table, player = play(save, ["", "", *["pass"] * 6, "1", "undo", "undo", "", "2"])
    assert "Your bids: none." in player.heard
    assert table.race.game.sealed_by(0).limit == 2
    assert "Pass the keyboard to Ben" in player.replies[-1]


class TestAtOneKeyboard:
    def test_the_scrollback_is_owned_up_to_before_any_hand_is_read(self):
        _, player = play(new_save("Ann,Ben"), [])
        assert all(word in player.heard for word in ("scrollback", "Open hands", "SSH"))
        assert "speed" not in player.heard.lower()

    def test_open_hands_ends_the_hand_overs_and_is_saved(self):
        table, player = play(new_save("Ann,Ben"), ["open", "", "", ""])
        assert "Pass the keyboard" not in player.heard
        assert SavedTable.open(table.slot.path).open_hands

    def test_ssh_says_how_and_keeps_the_game(self):
        table, player = play(new_save("Ann,Ben"), ["ssh", ""])
        assert "wildride serve" in player.replies[-1]
        assert not SavedTable.open(table.slot.path).race.answers
