"""The screen and plain mode are led through a game by the same steps."""

import asyncio
from itertools import groupby

import pytest

from tests.plain.kit import Player
from tests.table.kit import new_save
from tests.ui.keyboard import playing
from wildride_tui.plain.console import Console
from wildride_tui.plain.game import PlainGame
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.steps import Ask, HandOver, RaceOver, Show, TakenBack, Wait


@pytest.fixture
def steps(monkeypatch):
    """Every step that is given out, in order."""
    given, next_step = [], LocalSeats.next_step

    def noted(seats):
        given.append(next_step(seats))
        return given[-1]

    monkeypatch.setattr(LocalSeats, "next_step", noted)
    return given


def without_repeats(steps):
    """A front end may ask again while nothing has changed."""
    return [step for step, _ in groupby(steps)]


async def test_one_game_has_the_same_steps_on_the_screen_and_in_plain_mode(steps):
    save = new_save("Ann,Ben,bot:rookie")
    recorded = SavedTable(save)
    # Enter at every prompt, but for one undo as the first bidder hands over.
    lines = iter(["", "", "undo"])
    game = PlainGame(Console(Player(lambda _: next(lines, ""))), LocalSeats(recorded, (0, 1)))
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(recorded.play_bots(audience=game.waiting.wait))
        tasks.create_task(game.play())
    in_plain_mode = without_repeats(steps)
    steps.clear()

    table = SavedTable(save)
    async with playing(table) as keyboard:
        await keyboard.press("space", "enter", "u")
        while not table.finished:
            if keyboard.chooser:
                keyboard.source.answer(recorded.race.answers[table.race.now].choice, drive_on=False)
                await keyboard.settle()
            else:
                await keyboard.press("space")

    assert without_repeats(steps) == in_plain_mode
    assert set(map(type, steps)) == {TakenBack, Show, HandOver, Ask, Wait, RaceOver}
