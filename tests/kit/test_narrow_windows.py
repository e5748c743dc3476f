"""The smallest window, by taps alone."""

import pytest

from tests.ui.keyboard import asks, click_on, opened, play_until, playing, table_for
from wildride_tui.art.areas import SMALLEST_WINDOW
from wildride_tui.art.targets import KeySpot
from wildride_tui.files.settings.values import Speed
from wildride_tui.rules.decisions import PlayCard
from wildride_tui.ui.menus.help import HelpPage
from wildride_tui.ui.menus.saves import SavesPage
from wildride_tui.ui.menus.settings import SettingsPage
from wildride_tui.ui.menus.setup import SetupPage
from wildride_tui.words.help import TOPICS
from wildride_tui.words.keys import MORE

PHONE = {"size": SMALLEST_WINDOW}


async def tap(keyboard, *things):
    for thing in things:
        await keyboard.type(click_on(*keyboard.find(thing)))
        await keyboard.settle()


async def test_a_game_is_set_up_by_taps():
    async with opened(last_players=("Ann", "Ben"), **PHONE) as keyboard:
        await tap(keyboard, "New game", "Seat 3", KeySpot("left"), KeySpot("pagedown"))
        await tap(keyboard, "Open hands", KeySpot("pageup"), "Start the game")
        table = keyboard.source.table
    assert table.names == ("Ann", "Ben", "Champion") and table.open_hands


async def test_letters_reach_the_rows_that_digits_cannot():
    async with opened(SetupPage, **PHONE) as keyboard:
        await keyboard.press("k", "k", "enter", "1", "enter")
        assert keyboard.source.table.open_hands


async def test_a_value_steps_both_ways_by_taps():
    async with opened(SettingsPage, **PHONE) as keyboard:
        await tap(keyboard, "◂", "◂", KeySpot("right"))
        assert keyboard.app.settings.speed is Speed.FAST


async def test_every_key_of_the_race_can_be_read_and_tapped():
    table = play_until(table_for("Ann,bot:rookie"), asks(PlayCard, 0))
    async with playing(table, **PHONE) as keyboard:
        assert "d drive all" in keyboard.text
        listed = keyboard.page.listed_jobs()
        for key in keyboard.page.offered_keys():
            if key.label and key.spot not in [job.spot for job in listed]:
                assert key.label in keyboard.text and keyboard.find(key.spot)
        await tap(keyboard, KeySpot(MORE))
        assert all(job.label in keyboard.text and keyboard.find(job.spot) for job in listed)
        await tap(keyboard, KeySpot("?"))
        assert isinstance(keyboard.page, HelpPage)


async def test_a_save_is_deleted_by_taps():
    path = play_until(table_for("Ann,Ben"), asks(PlayCard)).slot.path
    async with opened(SavesPage, **PHONE) as keyboard:
        assert "Ann, Ben" in keyboard.text and "Aloha Sands" in keyboard.text
        await tap(keyboard, KeySpot(MORE), KeySpot("x"), KeySpot("y"))
    assert not path.exists()


@pytest.mark.parametrize("size", [SMALLEST_WINDOW, (80, 22)])
async def test_every_word_of_the_help_can_be_read(size):
    async with opened(lambda: HelpPage("playing"), size=size) as keyboard:
        for topic in TOPICS.values():
            read = keyboard.text
            while keyboard.page.text.shown.stop < keyboard.page.text.length:
                await tap(keyboard, KeySpot("pagedown"))
                read += keyboard.text
            assert all(word in read for word in " ".join(topic.paragraphs).split())
            await keyboard.press("right")
