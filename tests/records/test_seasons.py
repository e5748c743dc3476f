"""V6, from setting one up to its last table."""

import os

import pytest

from tests.ui.keyboard import opened
from wildride_tui.actions.new_game import NewGame
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.files.settings.store import Settings
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.ui.menus.setup import SetupPage

BOARDS = ["Aloha Sands", "Savanna Stretch", "Crocodile Smile"]


def test_a_season_is_raced_on_the_boards_named_in_their_order():
    setup = GameSetup(load_rules(), ("Ann", "Ben"))
    save = setup.with_season("pythons-coil, aloha-sands,pythons-coil,").deal()
    assert [race.board.name for race in save.races] == ["Python's Coil", BOARDS[0], "Python's Coil"]


@pytest.mark.parametrize("races", [0, 1, 9])
def test_a_season_has_two_to_eight_races(races):
    with pytest.raises(WildRideError, match=f"2 to 8 races, not {races}"):
        GameSetup(load_rules()).with_season(",".join(["aloha-sands"] * races))


async def test_each_race_added_gets_a_fresh_board_and_no_key_looks_in_a_folder(monkeypatch):
    async with opened(SetupPage) as keyboard:
        with monkeypatch.context() as no_folders:
            no_folders.setattr(os, "scandir", None)
            no_folders.setattr(os, "listdir", None)
            await keyboard.click("Races")
            await keyboard.press("right", "down", "right", "left")
            assert "season of 3" in keyboard.text
        await keyboard.click("Start the game")
        assert [race.board.track.name for race in keyboard.source.table.races] == BOARDS


def test_the_one_pass_auction_is_pointed_out_to_three_people_until_it_is_chosen():
    game = NewGame(GameSetup(load_rules()), Settings(), ("Ann", "Ben"), dict)
    assert not game.one_pass_is_quicker
    game.read_players("Ann, Ben, Cy")
    assert "one-pass" in game.actions()[0].about
    game.variants.set_rule("auction", Bidding.ONE_PASS)
    assert "one-pass" not in game.actions()[0].about
