import os
import shutil
from unittest.mock import patch

import pytest
from textual import events

from tests.ui.keyboard import asks, opened, play_until, table_for
from wildride_tui.actions.action import Action
from wildride_tui.files.boards.library import TEMPLATE
from wildride_tui.files.folders import user_boards_folder
from wildride_tui.files.saves import store as saves
from wildride_tui.files.settings.values import Speed
from wildride_tui.rules.decisions import PlayCard
from wildride_tui.rules.events import CarMoved
from wildride_tui.rules.ruleset import Betting
from wildride_tui.table.saving import SavedTable
from wildride_tui.ui.kit.action_page import Menu
from wildride_tui.ui.menus.saves import SavesPage
from wildride_tui.ui.menus.settings import SettingsPage
from wildride_tui.ui.menus.setup import SetupPage
from wildride_tui.ui.race.replay import replay_page


async def test_set_up_takes_names_bots_and_variants_and_remembers_the_players():
    stored = {}
    async with opened(SetupPage, store=lambda changes: stored.update(changes) or "") as keyboard:
        await keyboard.press("down", "right", "down", "down", *"quinn?", "backspace", "enter")
        await keyboard.send(events.Paste("Zoë\x1b\n"))
        await keyboard.press("enter", "right")
        for label in ("Betting", "Squeeze", "Start the game"):
            await keyboard.click(label)
        table = keyboard.source.table
    assert table.names == ("quinn", "Zoë", "Pro")
    assert table.race.board.track.name != "Aloha Sands"
    assert table.race.game.rules.betting is Betting.ODDS and table.race.game.rules.squeeze
    assert stored["last_players"] == ("quinn", "Zoë", "bot:pro")


async def test_set_up_refuses_twins_and_keeps_what_was_typed():
    async with opened(SetupPage, last_players=("Ann", "Ben")) as keyboard:
        await keyboard.click("Ben")
        await keyboard.press(*"ann")
        await keyboard.click("Start the game")
        assert "Two players are called 'ann'" in keyboard.text and "Ann" in keyboard.text


async def test_a_broken_board_is_listed_with_its_error_and_stops_nothing_else():
    user_boards_folder().mkdir(parents=True)
    (user_boards_folder() / "mine.yaml").write_text("format: 1\nname: [Mine\n")
    async with opened(SetupPage) as keyboard:
        await keyboard.press("down", "left")
        assert "mine (broken)" in keyboard.text and "Line " in keyboard.text
        await keyboard.press("right", "up", "enter")
        assert keyboard.view.lot


async def test_settings_take_effect_at_once_and_are_stored():
    stored = {}
    async with opened(SettingsPage, store=lambda changes: stored.update(changes) or "") as keyboard:
        await keyboard.press("right", "down", "down", "enter")
        assert keyboard.text.isascii()
    assert stored == {"speed": Speed.SLOW, "ascii": True, "unicode": False}


async def test_continue_returns_to_the_same_decision_with_hands_covered():
    play_until(table_for("Ann,Ben,Cy"), asks(PlayCard, 1))
    async with opened() as keyboard:
        await keyboard.click("Continue")
        assert "Ben plays next" in keyboard.text and keyboard.view.hand == ()


async def test_of_a_thousand_saves_only_those_in_sight_are_read(monkeypatch):
    path = play_until(table_for("Ann,Ben"), asks(PlayCard)).slot.path
    for number in range(999):
        shutil.copy(path, path.with_stem(f"copy-{number}"))
    read, real = [], saves.read_save
    monkeypatch.setattr(saves, "read_save", lambda path: read.append(path) or real(path))
    async with opened(SavesPage) as keyboard:
        assert "1 of 1000" in keyboard.text
        assert all(word in keyboard.text for word in ("Aloha Sands", "Ann, Ben", "turn 1"))
    assert 0 < len(read) <= 24


async def test_a_save_is_deleted_only_after_asking():
    path = play_until(table_for("Ann,Ben"), asks(PlayCard)).slot.path
    async with opened(SavesPage) as keyboard:
        await keyboard.press("x", "enter", "escape")
        assert path.exists()
        await keyboard.press("x", "y")
        assert not path.exists() and "None yet" in keyboard.text


async def test_a_damaged_save_is_listed_with_its_cause_and_left_alone():
    path = play_until(table_for("Ann,Ben"), asks(PlayCard)).slot.path
    path.write_bytes(cut := path.read_bytes()[:500])
    async with opened(SavesPage) as keyboard:
        await keyboard.press("enter")
        assert "it is damaged" in keyboard.text
    assert path.read_bytes() == cut


async def test_a_replay_steps_both_ways_and_finds_jumps_bets_and_finishes():
    table = play_until(table_for("Ann,Ben,Cy"), lambda game: game.result)
    race = table.race
    async with opened(lambda: replay_page(lambda: table)) as keyboard:
        page = keyboard.page
        await keyboard.take("next jump")
        move = race.answers[page.source.replay.moment - 1].events[0]
        assert isinstance(move, CarMoved) and move.ramps_jumped(race.board.track)
        at_the_jump = keyboard.text
        await keyboard.press("right", "right", "left", "left")
        assert keyboard.text == at_the_jump
        await keyboard.take("next bet")
        assert keyboard.view.betting
        await keyboard.take("next finish")
        assert len(keyboard.view.traffic.places) == 1
        for seat in range(3):
            await keyboard.press(str(seat + 1))
            assert (
                keyboard.view == race.view(seat, page.source.replay.moment) and keyboard.view.bets
            )
        await keyboard.press("home", "space")
        await keyboard.until(lambda: page.source.replay.moment > 3)
        await keyboard.press("space")
        assert not page.source.playing


async def test_the_replay_of_an_unfinished_game_shows_no_secrets():
    table = play_until(table_for("Ann,Ben,Cy"), lambda game: game.bets_taken)
    async with opened(lambda: replay_page(lambda: table)) as keyboard:
        for key in ("1", "tab", "down", "end"):
            await keyboard.press(key)
            assert keyboard.view[:4] == (None, (), (), None)


async def test_a_damaged_newest_save_is_named_and_continue_offers_the_next():
    os.utime(play_until(table_for("Old,Game"), asks(PlayCard)).slot.path, (1e9, 1e9))
    path = play_until(table_for("Ann,Ben"), asks(PlayCard)).slot.path
    path.write_bytes(path.read_bytes()[:500])
    async with opened() as keyboard:
        assert path.name in keyboard.text and "it is damaged" in " ".join(keyboard.text.split())
        await keyboard.press("enter")
        assert keyboard.source.table.names == ("Old", "Game")


async def test_keys_on_the_set_up_page_scan_no_folder():
    async with opened(SetupPage) as keyboard:
        with patch("os.scandir") as scandir, patch("os.listdir") as listdir:
            await keyboard.press("down", "right", "down", "right", "down", "down", "A")
        assert not scandir.called and not listdir.called
        assert "season of 2" in keyboard.text


async def test_seeking_in_the_middle_of_an_animation_shows_the_new_moment():
    table = play_until(table_for("Ann,Ben"), lambda game: game.result)
    async with opened(lambda: replay_page(lambda: table), speed=Speed.SLOW) as keyboard:
        await keyboard.press("space")
        await keyboard.until(lambda: keyboard.page.shown.reveal)
        await keyboard.press("end")
        assert "Replay end" in keyboard.text and "Auction" not in keyboard.text


async def test_a_game_saved_elsewhere_is_the_one_to_continue(tmp_path):
    os.utime(play_until(table_for("Old,Game"), asks(PlayCard)).slot.path, (1e9, 1e9))
    elsewhere = play_until(table_for("Ann,Ben", save_path=tmp_path / "mine.json"), asks(PlayCard))
    async with opened() as keyboard:
        await keyboard.click("Continue")
        await keyboard.press("space", "d")
        moment = keyboard.source.table.race.now
    assert SavedTable.open(tmp_path / "mine.json").race.now == moment > elsewhere.race.now


def test_a_tour_goes_on_to_the_other_board_however_the_first_was_named():
    table = table_for("Ann,Ben", board="Aloha Sands", tour=True)
    assert [race.board.track.name for race in table.races] == ["Aloha Sands", "Savanna Stretch"]


async def test_a_board_deleted_during_set_up_gets_a_message():
    user_boards_folder().mkdir(parents=True)
    path = shutil.copy(TEMPLATE, user_boards_folder() / "mine.yaml")
    async with opened(SetupPage) as keyboard:
        await keyboard.press("down", "left")
        path.unlink()
        await keyboard.press("up", "enter")
        assert "There is no board" in keyboard.text


@pytest.mark.parametrize(
    ("way", "page"),
    [
        (["Puzzles"], "PuzzleMenu"),
        (["help", "ask a question"], "QuestionPage"),
        (["Replays and records", "Records"], "RecordsPage"),
        (["Replays and records", "Score sheet"], "SheetPage"),
        (["Replays and records", "Saved games and replays", "review"], "ReviewPage"),
    ],
)
async def test_every_feature_is_a_few_clicks_from_home(way, page):
    play_until(table_for("Ann,Ben"), lambda game: game.result)
    async with opened() as keyboard:
        for label in way:
            await keyboard.click(label)
        assert type(keyboard.page).__name__ == page


async def test_enter_keeps_what_the_arrows_chose():
    async with opened(SettingsPage) as keyboard:
        await keyboard.press("right", "enter")
        assert keyboard.app.settings.speed is Speed.SLOW and keyboard.page.row.label == "Palette"


async def test_the_tip_of_a_one_pass_auction_can_be_taken_at_once():
    async with opened(SetupPage, last_players=("Ann", "Ben", "Cy")) as keyboard:
        await keyboard.press(".", "enter", "enter")
        assert keyboard.view.auction.in_one_pass


async def test_home_keeps_its_highlight_when_the_game_to_continue_is_deleted():
    play_until(table_for("Ann,Ben"), asks(PlayCard))
    async with opened(last_players=("Ann", "Ben")) as keyboard:
        await keyboard.click("Replays and records")
        await keyboard.press("enter", "x", "y", "escape", "escape")
        assert "Continue" not in keyboard.text and keyboard.page.row.label == "Replays and records"


async def test_enter_alone_never_does_what_loses_something():
    done = []
    close = Action("Close the table", do=lambda: done.append("closed"), grave=True)
    async with opened(lambda: Menu("Table", lambda: [close])) as keyboard:
        await keyboard.press("enter", "enter")
        assert not done
        await keyboard.press("enter", "up", "enter")
        assert done == ["closed"]
