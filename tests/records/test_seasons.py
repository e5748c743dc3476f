"""V6, from setting one up to its last table."""

import os

import pytest

from tests.ui.keyboard import opened, play_until, playing, table_for
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.table.game_setup import GameSetup, boards_on_offer
from wildride_tui.table.saving import SavedTable
from wildride_tui.ui.menus.rules_form import RulesRows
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
    setups = [GameSetup(load_rules())]
    rows = RulesRows(setups[0], boards_on_offer(setups[0]), setups.append)
    assert "one-pass" in rows.auction_tip(3) and not rows.auction_tip(2)
    next(row for row in rows.variant_rows() if row.label == "Auction").step(1)
    assert setups[1].rules.auction is Bidding.ONE_PASS
    assert not rows._replace(setup=setups[1]).auction_tip(3)


async def test_a_resumed_season_shows_its_table_between_races():
    later = ("savanna-stretch", "crocodile-smile")
    table = table_for("Ann,bot:rookie", later_boards=later, rules={"quick": True})
    play_until(table, lambda game: table.results and len(game.played) > 14)
    table = SavedTable.open(table.slot.path)
    async with playing(table) as keyboard:
        while not table.results[1:]:
            await keyboard.press("d")
        await keyboard.until(lambda: "After race 2 of 3" in keyboard.text)
        first, second = (race.totals[0] for race in table.results)
        row = next(
            line
            for line in keyboard.text.splitlines()[3:]
            if "Ann" in line.split()[:2] and "-" in line
        )
        assert row.split()[-4:] == [str(first), str(second), "-", f"${first + second}M"]
        assert "Next: Crocodile Smile" in keyboard.text and "Rating" not in keyboard.text
