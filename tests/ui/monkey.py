"""Seeded random keys, clicks, pastes and resizes over every screen.

A short run is in the tests. For a long one: python -m tests.ui.monkey EVENTS [FIRST_SEED]
"""

import asyncio
import os
import sys
import tempfile
from collections import Counter
from random import Random

from textual import events

from tests.ui.keyboard import opened, play_until, table_for
from wildride_tui.demos.pages.menu import DemoMenu
from wildride_tui.demos.pages.sandbox import sandbox_page
from wildride_tui.files.settings.values import PaletteName, Speed
from wildride_tui.rules.ruleset import Betting
from wildride_tui.ui.menus.home import HomePage
from wildride_tui.ui.menus.saves import SavesPage
from wildride_tui.ui.menus.setup import SetupPage
from wildride_tui.ui.race.hot_seat import hot_seat_page
from wildride_tui.ui.race.live import LiveGame
from wildride_tui.ui.race.replay import ReplayViewer, replay_page

COMMON = ["enter", "enter", "enter", "space", "space", "d", "left", "right", "up", "down", "down"]
RARE = [
    *"uuwwhlmprajbfnxyst?0123456789[/é漢",
    *["escape", "tab", "shift+tab", "backspace", "home", "end", "pageup", "pagedown", "f1"],
]
PASTES = ["[/]", "[@click=app.quit]x[/]", "\x1b[2J", "名前" * 30, "q\nq", "e\u0301" * 9, "", "bot:"]
SIZES = [(80, 24), (80, 24), (80, 22), (120, 30), (160, 45), (101, 33), (203, 51), (40, 10), (1, 1)]
TABLES = ["Ann,Ben", "Ann,bot:rookie", "[/]名前,Zoë,bot:random", "A,B,C,D,E,F", "Ann,Ben,bot:pro"]


def _first_page(rng):
    table = table_for(
        rng.choice(TABLES),
        seed=rng.randrange(10**6),
        rules={"quick": rng.random() < 0.2, "betting": rng.choice(list(Betting))},
        board=rng.choice(["aloha-sands", "savanna-stretch"]),
        tour=rng.random() < 0.3,
        open_hands=rng.random() < 0.2,
    )
    turns = rng.choice([0, 3, 15, 25, 99])
    play_until(table, lambda game: len(game.played) >= turns or not game.pending)
    table.changed()
    if rng.random() < 0.4:
        return lambda: hot_seat_page(table)
    menus = [HomePage, SetupPage, SavesPage, DemoMenu, sandbox_page]
    return rng.choice([*menus, lambda: replay_page(lambda: table)])


async def _act(keyboard, rng):
    """Do one thing. Returns whether it is a thing that may uncover a hand."""
    roll = rng.random()
    if roll < 0.72:
        key = rng.choice(COMMON if roll < 0.45 else RARE)
        await keyboard.tap(key)
        return key == "space"
    if roll < 0.95:
        width, height = keyboard.app.size
        x, y = rng.randrange(width), rng.randrange(height)
        if (canvas := keyboard.page.canvas) and canvas.targets and rng.random() < 0.5:
            x, y = rng.choice(canvas.targets)[0][:2]
        if roll < 0.8:
            await keyboard.mouse(events.MouseMove, x, y)
        else:
            await keyboard.click_at(x, y)
        return roll >= 0.8
    if roll < 0.97:
        await keyboard.send(events.Paste(rng.choice(PASTES)))
    else:
        await keyboard.pilot.resize_terminal(*rng.choice(SIZES))
    return False


def _on_show(app):
    """The game and seat whose secrets the screen holds, where people share the keyboard."""
    for page in app.screen_stack:
        source = getattr(page, "source", None)
        if isinstance(source, ReplayViewer) and not source.replay.finished:
            assert page.shown.view.seat is None and not page.shown.view.hand
        if isinstance(source, LiveGame) and source.local.hand_overs:
            view = page.shown.view
            assert not page.asker.chooser or page.asker.chooser.view.seat == view.seat
            assert source.handing_over is None or view.seat is None
            if view.seat is not None:
                return page, view.seat
    return None


async def monkey(seed, count):
    """Returns how many events each kind of page took. A crash or a hang raises."""
    rng, seen = Random(seed), Counter()
    look = {"palette": rng.choice(list(PaletteName)), "ascii": rng.random() < 0.2}
    speed = rng.choice([Speed.INSTANT, Speed.INSTANT, Speed.FAST, Speed.SLOW])
    async with opened(_first_page(rng), speed=speed, **look) as keyboard:
        app = keyboard.app
        app.leave = lambda: None  # Quitting would only cut the run short.
        for _ in range(count):
            seen[type(keyboard.source or keyboard.page).__name__] += 1
            before = _on_show(app)
            async with asyncio.timeout(30):
                may_uncover = await _act(keyboard, rng)
            assert app.is_running and app.return_code is None, f"seed {seed} ended the app"
            assert may_uncover or _on_show(app) in (None, before), f"seed {seed} showed a hand"
            assert keyboard.text.isascii() or not keyboard.page.canvas.look.ascii
            assert "\x1b" not in keyboard.text
    return seen


if __name__ == "__main__":
    total, first = Counter(), int(sys.argv[2]) if sys.argv[2:] else 0
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WILDRIDE_HOME"] = folder
        for number in range(first, first + int(sys.argv[1]) // 125):
            total += asyncio.run(monkey(number, 125))
    print(f"{total.total()} events:", dict(total.most_common()))
