import re

import pytest

from tests.ui.keyboard import opened, play_until, playing, table_for
from wildride_tui.art.targets import CardSpot, KeySpot, RowSpot, SpaceSpot
from wildride_tui.choosers.driving import StopChooser
from wildride_tui.files.saves.store import saved_games
from wildride_tui.table.saving import SavedTable
from wildride_tui.words.text import money


@pytest.mark.parametrize(
    ("board", "players"), [("aloha-sands", "Ann,Ben"), ("savanna-stretch", "Ann,bot:rookie,Cy")]
)
async def test_space_and_enter_alone_finish_a_game(board, players):
    table = table_for(players, board=board)
    async with playing(table) as keyboard:
        for _ in range(500):
            if table.finished:
                break
            assert "Final results" not in keyboard.text
            await keyboard.press("enter" if keyboard.chooser else "space")
        await keyboard.until(lambda: "Final results" in keyboard.text)
        await keyboard.press("enter", "space")
        assert "Final results" in keyboard.text
        for name, total in zip(table.screen_names, table.results[0].totals, strict=True):
            assert re.search(rf"^[ *]+{name} .* {re.escape(money(total))}$", keyboard.text, re.M)
    assert SavedTable.open(table.slot.path).results == table.results


async def test_the_mouse_alone_starts_and_finishes_a_game():
    async with opened() as keyboard:
        for text in ("New game", "Quick race", "Start the game"):
            await keyboard.click(text)
        table = keyboard.source.table
        for _ in range(500):
            if not keyboard.source or table.finished:
                break
            if not (chooser := keyboard.chooser):
                await keyboard.click(KeySpot("space"))
            elif isinstance(chooser, StopChooser):
                await keyboard.click(
                    "drive all" if keyboard.view.played[3:] else SpaceSpot(chooser.choice.stop)
                )
            else:
                await keyboard.click((RowSpot if chooser.rows(80) else CardSpot)(chooser.cursor))
        await keyboard.until(lambda: "Final results" in keyboard.text)
        assert table.race.game.rules.quick


async def test_a_tour_shows_running_totals_and_ends_after_the_second_race():
    table = table_for("Ann,bot:rookie", tour=True, rules={"quick": True})
    play_until(table, lambda game: len(game.played) > 12)
    async with playing(table) as keyboard:
        while not table.results:
            await keyboard.press("d")
        await keyboard.until(lambda: "After race 1 of 2" in keyboard.text)
        assert "Final results" not in keyboard.text and "Season" in keyboard.text
        await keyboard.press("enter")
        await keyboard.take("log and powers")
        assert f"After race 1: Ann {money(table.results[0].totals[0])}" in keyboard.text
        await keyboard.press("escape")
        assert keyboard.page.shown.board.track.name == "Savanna Stretch"
        while not table.finished:
            await keyboard.press("d")
        await keyboard.until(lambda: "Final results" in keyboard.text)
        best = max(map(sum, zip(*(result.totals for result in table.results), strict=True)))
        assert f"with {money(best)}" in keyboard.text


async def test_one_key_starts_a_rematch_and_keeps_the_old_game():
    table = play_until(table_for("Ann,Ben", board="savanna-stretch"), lambda game: game.result)
    async with playing(table) as keyboard:
        await keyboard.until(lambda: "Final results" in keyboard.text)
        assert "position, turn by turn" in keyboard.text and "turns," in keyboard.text
        await keyboard.press("n")
        assert keyboard.page.shown.board.track.name == "Savanna Stretch"
        assert "lot 1" in keyboard.text.lower()
        assert keyboard.source.table.names == ("Ann", "Ben")
    assert len(saved_games()) == 2
