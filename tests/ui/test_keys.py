"""One table of letters, the list under "more", and leaving a table."""

import ast
import re
from pathlib import Path

import pytest

import wildride_tui
from tests.pty_driver import BACKSPACE, ENTER, ESCAPE
from tests.ui.keyboard import asks, opened, play_until, playing, table_for
from tests.ui.letters import is_letter
from wildride_tui.art.targets import CardSpot
from wildride_tui.demos.pages.phases import Phase
from wildride_tui.features import LocalFeatures
from wildride_tui.files.settings.values import Speed, Steering
from wildride_tui.rules.decisions import Drive, PlayCard
from wildride_tui.ui.kit.page import HURRIED_PACE
from wildride_tui.ui.menus.home import HomePage
from wildride_tui.ui.race.game_menu import GameMenu
from wildride_tui.words.keys import MEANINGS, Letter

PAGE_DOWN, PAGE_UP = "\x1b[6~", "\x1b[5~"
PACKAGE = Path(wildride_tui.__file__).parent
TAKE_KEYS = {"Key", "KeySpot", "Item", "strong", "urgent", "_replace"}
NAMES_A_LETTER = re.compile(r"\b([Pp]ress|key is) [a-z]([.,]|$| (to|for|again)\b)")


def letters_written_in(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Constant) and NAMES_A_LETTER.search(str(node.value)):
            yield node.value
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in TAKE_KEYS:
            name = ast.unparse(node.func)
            given = node.args[:1] if name in ("Key", "KeySpot", "strong") else node.args[1:]
            for value in [*given, *(k.value for k in node.keywords if k.arg in ("names", "key"))]:
                for part in value.values if isinstance(value, ast.JoinedStr) else [value]:
                    words = str(part.value).split() if isinstance(part, ast.Constant) else []
                    if name != "strong" or len(words) == 1:
                        yield from (word for word in words if is_letter(word) and word.islower())


def test_no_page_writes_a_letter_of_its_own():
    pages = [path for path in PACKAGE.rglob("*.py") if "plain" not in path.parts[-2:]]
    assert [(path.name, found) for path in pages for found in letters_written_in(path)] == []


def test_every_letter_has_a_meaning_of_its_own():
    assert len({MEANINGS[letter] for letter in Letter}) == len(Letter)


def racing(**how):
    return playing(play_until(table_for("Ann,bot:rookie"), asks(PlayCard, 0)), **how)


async def test_however_wide_the_window_the_race_keeps_its_rare_jobs_in_the_list():
    async with racing(size=(200, 50)) as keyboard:
        row = keyboard.text.splitlines()[-1]
        assert "drive all" in row and ". more" in row
        assert not any(label in row for label in ("log", "sort", "menu", "money"))
        listed = {job.label for job in keyboard.page.listed_jobs()}
        await keyboard.take("menu")
        assert not listed & {row.label.lower() for row in keyboard.page.rows()}


@pytest.mark.parametrize("held", [False, True])
async def test_the_enter_that_takes_a_job_does_not_also_play_a_card(held):
    async with racing(speed=Speed.FAST) as keyboard:
        await keyboard.take("sort")
        moment = keyboard.source.table.race.now
        await keyboard.tap(".")
        if held:
            await keyboard.hold(ENTER, 1)
        else:
            await keyboard.type(ENTER)
            await keyboard.type(ENTER, 0.15)
        assert not keyboard.page.job_list.shown and keyboard.source.table.race.now == moment


async def test_enter_shows_no_hand_even_from_the_list():
    table = play_until(table_for("Ann,Ben"), asks(Drive))
    async with playing(table, size=(40, 22)) as keyboard:
        if keyboard.source.handing_over:
            await keyboard.press("space")
        await keyboard.take("show my hand")
        assert not keyboard.source.hand_over.secrets_on_show
        await keyboard.press("space")
        assert keyboard.source.hand_over.secrets_on_show


@pytest.mark.parametrize("key", [ESCAPE, BACKSPACE])
async def test_a_doubled_or_held_way_back_stops_at_the_results(key):
    async with playing(play_until(table_for("Ann,Ben"), lambda game: game.result)) as keyboard:
        await keyboard.until(lambda: "Final results" in keyboard.text)
        await keyboard.press("r")
        await keyboard.type(key)
        await keyboard.type(key, 0.3)
        assert "Final results" in keyboard.text
        await keyboard.press("r")
        await keyboard.hold(key, 1.5, wait=1)
        assert "Final results" in keyboard.text
        await keyboard.type(key, 3)
        assert isinstance(keyboard.page, HomePage)


async def test_no_way_back_leaves_a_race_and_nor_does_a_doubled_enter_in_its_menu():
    async with racing() as keyboard:
        await keyboard.press("backspace", "escape", "escape", "backspace", "escape")
        await keyboard.press("up", "up", "right")
        await keyboard.type(ENTER)
        await keyboard.type(ENTER, 0.2)
        assert isinstance(keyboard.page, GameMenu) and keyboard.page.row.label == "Leave the table"
        await keyboard.type(ENTER, 3)
        assert isinstance(keyboard.page, HomePage)


async def test_a_clicker_plays_every_scene_of_a_demo_and_stays_on_the_last():
    async with opened(lambda: LocalFeatures().demo("ramps")) as keyboard:
        player, shown = keyboard.source, set()
        count = len(player.playlist.demo.scenes)
        for _ in range(2 * count + 1):
            await keyboard.type(PAGE_DOWN)
            await keyboard.until(lambda: player.phase is not Phase.PLAYING)
            if player.phase is Phase.SHOWN:
                shown.add(player.playlist.number)
        assert shown == set(range(count)) and keyboard.source is player
        await keyboard.type(PAGE_UP)
        assert (player.playlist.number, player.phase) == (count - 1, Phase.POSITION)
        await keyboard.type(PAGE_UP)
        assert player.playlist.number == count - 2


async def test_the_list_steps_both_ways_and_opens_where_it_was_left():
    async with racing() as keyboard:
        page, jobs = keyboard.page, keyboard.page.listed_jobs()
        await keyboard.press(".", "down", "down", "up", "escape", ".")
        assert page.job_list.highlighted(page.listed_jobs()).label == jobs[1].label


async def test_a_click_beside_the_list_closes_it_and_plays_no_card():
    async with racing(size=(120, 40)) as keyboard:
        await keyboard.press("1")
        card, moment = keyboard.find(CardSpot(0)), keyboard.source.table.race.now
        await keyboard.press(".")
        await keyboard.click_at(*card)
        assert not keyboard.page.job_list.shown and keyboard.source.table.race.now == moment


async def test_by_hand_asks_for_a_stop_that_brisk_steering_would_have_chosen():
    answers = {}
    for key in ("enter", Letter.STEER):
        # Nothing is at stake at the first stop of the fifth card.
        table = table_for("Ann,Ben", steering=Steering.BRISK)
        play_until(table, lambda game: asks(PlayCard)(game) and len(game.view(0).played) == 4)
        async with playing(table) as keyboard:
            await keyboard.press("space", key)
            answers[key] = table.race.now
    assert answers[Letter.STEER] < answers["enter"]


async def test_the_screen_hurries_once_everybody_is_playing_it_out():
    table = table_for("Ann,Ben,Cy")
    play_until(table, lambda game: table.may_play_out and asks(PlayCard)(game))
    for seat in set(table.humans) - {table.race.game.pending[0].seat}:
        table.play_out(seat, True)
    async with playing(table, speed=Speed.SLOW) as keyboard:
        race = keyboard.page
        await keyboard.tap(Letter.PLAY_OUT)
        await keyboard.until(lambda: race.animator.running)
        race.skipped.clear()
        assert race.pace == HURRIED_PACE
