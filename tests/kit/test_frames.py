"""What Textual sends to a terminal for a page's canvases."""

import asyncio
import gc
from contextlib import asynccontextmanager
from random import Random

import pyte
import pytest
from textual import events
from textual.driver import Driver
from textual.geometry import Size
from textual.strip import Strip

from tests.ui.keyboard import ENVIRON
from wildride_tui.art.lists import place_cursor
from wildride_tui.features import LocalFeatures
from wildride_tui.files.settings.store import Settings
from wildride_tui.files.settings.values import PaletteName
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.page import Page
from wildride_tui.words.text import Span

SIZE = 80, 24
ROLES = ["text", "panel", "focus", "red", "dim"]


class Sketch(Page):
    def __init__(self):
        super().__init__()
        self.writings, self.cursor = [], None

    def draw(self, canvas):
        for writing in self.writings:
            canvas.write(*writing)
        if self.cursor:
            place_cursor(canvas, *self.cursor)

    def write(self, x, y, words):
        self.writings.append((x, y, words))
        self.redraw()


class Recorder(Driver):
    sent = ""

    def write(self, data):
        self.sent += data

    def start_application_mode(self):
        self.write("\x1b[?7l\x1b[?25l")

    def disable_input(self): ...

    def stop_application_mode(self): ...


@asynccontextmanager
async def sketching(**settings):
    app = WildRideApp(
        Sketch,
        LocalFeatures(),
        environ=ENVIRON,
        settings=Settings(**settings),
        driver_class=Recorder,
    )
    async with app.run_test(headless=False, size=SIZE):
        await frames(app)
        yield app


async def frames(app, quiet=0):
    """All that has been sent since the last call, once the page is painted."""
    await asyncio.sleep(quiet)
    async with asyncio.timeout(20):
        while not (app.screen.opened and app.painted):
            await asyncio.sleep(0.002)
    await asyncio.sleep(quiet)
    sent, app._driver.sent = app._driver.sent, ""
    return sent


async def whole_frame(app):
    app.repaint()
    return await frames(app)


def seen(sent, size=SIZE):
    """A blank's ink cannot be seen."""
    screen = pyte.Screen(*size)
    pyte.Stream(screen).feed("\x1b[?7l" + sent)
    cells = [screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns)]
    looks = [cell._replace(fg="", bold=False) if cell.data == " " else cell for cell in cells]
    return looks, screen.cursor.x, screen.cursor.y, screen.cursor.hidden


@pytest.mark.parametrize("palette", [PaletteName.TRUECOLOR, PaletteName.NONE])
async def test_the_changes_add_up_to_the_whole_picture(palette):
    rng = Random(1)
    async with sketching(palette=palette) as app:
        sent = await whole_frame(app)
        for _ in range(25):
            text = rng.choice(["a b", "名前", "▀▀ ▀", "   ", "é▸", "│ │"])
            span = Span(text, rng.choice(ROLES), rng.choice(ROLES), rng.random() < 0.5)
            app.screen.cursor = rng.choice([None, (rng.randrange(80), rng.randrange(8))])
            app.screen.write(rng.choice([-1, 3, 4, 6, 77, 79]), rng.randrange(8), [span])
            sent += await frames(app)
        assert seen(sent) == seen(await whole_frame(app))


async def test_colours_are_the_palettes_whatever_the_hosts_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "vt100")
    monkeypatch.delenv("COLORTERM", raising=False)
    monkeypatch.setenv("NO_COLOR", "1")
    async with sketching() as app:
        app.screen.write(3, 1, [Span("R", "heat 2", "red", True)])
        assert seen(await frames(app))[0][83][:4] == ("R", "ff5f00", "d70000", True)


async def test_the_cursor_moves_though_no_cell_changes():
    async with sketching() as app:
        app.screen.cursor = 3, 1
        app.screen.redraw()
        assert seen(await frames(app))[1:] == (3, 1, False)


async def test_only_what_changed_is_sent_but_a_phrase_goes_whole():
    async with sketching() as app:
        app.screen.write(0, 5, "unchanged")
        app.screen.write(0, 6, "First results")
        await frames(app)
        app.screen.redraw()
        assert await frames(app, 0.03) == ""
        app.screen.write(0, 6, "Final results")
        sent = await frames(app)
        assert "Final results" in sent and len(sent) < 60


async def test_a_page_is_sent_once_as_it_opens_and_once_as_it_is_uncovered():
    async with sketching() as app:
        for change in (lambda: app.push_screen(Sketch()), app.pop_screen):
            change()
            assert (await frames(app, 0.05)).count("\x1b[24;1H") == 1


async def test_nothing_is_sent_while_frames_are_held_and_nothing_is_lost():
    async with sketching() as app:
        app.hold_frames(True)
        app.push_screen(Sketch())
        app.post_message(events.Resize(Size(90, 30), Size(90, 30)))
        await asyncio.sleep(0.05)
        app.screen.cursor = 85, 27
        app.screen.write(85, 27, "late")
        await asyncio.sleep(0.05)
        assert "H" not in app._driver.sent
        app.hold_frames(False)
        assert seen(await frames(app), (90, 30)) == seen(await whole_frame(app), (90, 30))


async def test_a_canvas_smaller_than_the_window_is_padded():
    async with sketching() as app:
        app.screen.redraw = lambda: None  # As when a resize has not reached the page yet.
        app.post_message(events.Resize(Size(90, 30), Size(90, 30)))
        assert "\x1b[30;1H" in await frames(app, 0.05)


async def test_old_rows_are_freed_without_the_garbage_collector(request):
    request.addfinalizer(gc.enable)

    def strips():
        return sum(isinstance(each, Strip) for each in gc.get_objects())

    async with sketching() as app:
        gc.collect()
        gc.disable()
        before = strips()
        for number in range(10):
            app.screen.write(0, 5, str(number))
            await frames(app)
        assert strips() - before < 5
