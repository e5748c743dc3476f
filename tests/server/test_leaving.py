"""Leaving a table takes a press that was meant for it."""

from tests.pty_driver import BACKSPACE, ENTER, ESCAPE
from tests.ui.keyboard import Keyboard
from wildride_tui.server.pages.seating import SeatingPage


async def seating(venue):
    await venue.start()
    ann = await venue.guest(slips=True)
    ann.send(ENTER)
    await ann.sees("taking seats")
    return Keyboard(ann.app)


async def test_the_esc_that_ends_a_name_or_the_chat_does_not_also_leave(venue):
    keyboard = await seating(venue)
    await keyboard.type(BACKSPACE)
    for _ in keyboard.page.rows():
        if not keyboard.page.row.field:
            await keyboard.tap("down")
    assert keyboard.page.row.field
    for way_in in ("x", "c"):
        await keyboard.type(way_in, 3)
        await keyboard.type(ESCAPE)
        await keyboard.type(ESCAPE, 0.2)
        assert isinstance(keyboard.page, SeatingPage)
    await keyboard.type(ESCAPE, 3)
    assert not isinstance(keyboard.page, SeatingPage)


async def test_nor_does_the_enter_that_keeps_the_last_rule(venue):
    keyboard = await seating(venue)
    await keyboard.press("end", "up", "right")
    await keyboard.type(ENTER)
    await keyboard.type(ENTER, 0.2)
    assert isinstance(keyboard.page, SeatingPage) and keyboard.page.row.label == "Leave the table"
