"""The screen, plain mode and a phone are led through a game by the same steps."""

import asyncio
from itertools import groupby

import pytest

from tests.plain.kit import Player
from tests.table.kit import answer, new_save
from tests.ui.keyboard import opened
from wildride_tui.plain.console import Console
from wildride_tui.plain.game import PlainGame
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.steps import Ask, HandOver, RaceOver, Show, TakenBack, Wait
from wildride_tui.ui.race.live import LiveGame
from wildride_tui.ui.race.page import RacePage
from wildride_tui.web.phone import Phone
from wildride_tui.web.race import PhoneRace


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


async def test_one_game_has_the_same_steps_in_every_front_end(steps):
    save = new_save("Ann,Ben,Cy")
    recorded = SavedTable(save)
    # Enter at every prompt, but for one undo as the first bidder hands over.
    lines = iter(["", "", "undo"])
    game = PlainGame(Console(Player(lambda _: next(lines, ""))), LocalSeats(recorded, (0, 1)))
    playing = asyncio.create_task(game.play())
    while not playing.done():
        if game.waiting.is_set():  # Cy is at another keyboard.
            game.waiting.clear()
            answer(recorded)
        await asyncio.sleep(0)
    await playing
    in_plain_mode = without_repeats(steps)
    steps.clear()

    table = SavedTable(save)
    async with opened(lambda: RacePage(LiveGame(table, (0, 1)))) as keyboard:
        await keyboard.press("space", "enter", "u")
        while not table.finished:
            given = recorded.race.answers[table.race.now]
            if keyboard.source.handing_over:
                await keyboard.press("space")
            elif keyboard.chooser:
                keyboard.source.answer(given.choice, drive_on=False)
            else:
                table.answer(given.decision.seat, given.choice)

    assert without_repeats(steps) == in_plain_mode
    assert set(map(type, steps)) == {TakenBack, Show, HandOver, Ask, Wait, RaceOver}
    steps.clear()

    table = SavedTable(save)
    race = PhoneRace(table, (0, 1), lambda: None)
    phone = Phone(race.page)

    def press(button=None):
        page = phone.page()
        phone.press(page.question, button or page.go.name, "")

    for button in (None, None, "undo"):
        press(button)
    while not table.finished:
        press() if phone.page().go else answer(table)
    phone.page()
    race.stop()
    assert without_repeats(steps) == in_plain_mode
