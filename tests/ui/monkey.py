"""Seeded random input over every page: keys in any layout, repeats, clicks, drags and resizes.

Of every five seeds, one drives a server's pages, and one a party's screen and phones.
A short run is in the tests. For a long one:

    python -m tests.ui.monkey EVENTS [FIRST_SEED]
"""

import asyncio
import os
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from textual.worker import WorkerFailed

from tests.party.conftest import Host
from tests.pty_driver import DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP
from tests.server.conftest import Venue
from tests.ui.keyboard import Keyboard, click_on, opened, play_until, table_for
from tests.ui.letters import check_letters
from wildride_tui.actions.action import Place
from wildride_tui.demos.library import TOPICS
from wildride_tui.demos.pages.sandbox import sandbox_page
from wildride_tui.features import LocalFeatures
from wildride_tui.files.settings.values import PaletteName, Speed
from wildride_tui.party.pages.router import party_page
from wildride_tui.puzzles.grades import Grade
from wildride_tui.puzzles.pages.playlist import puzzle_page
from wildride_tui.puzzles.streak import StreakKeeper
from wildride_tui.puzzles.supply import Order, make_puzzle
from wildride_tui.rules.ruleset import Betting, Bidding
from wildride_tui.ui.menus.saves import SavesPage
from wildride_tui.ui.menus.setup import SetupPage
from wildride_tui.ui.race.hot_seat import hot_seat_page
from wildride_tui.ui.race.live import LiveGame
from wildride_tui.ui.race.replay import ReplayViewer, replay_page

COMMON = [ENTER, ENTER, ENTER, " ", " ", "d", ".", LEFT, RIGHT, UP, DOWN, DOWN]
RARE = [
    *"abcdefghijklmnoprstuuvwxyzz?./+-0123456789[é漢",
    *"DULZвгдяλ３؟ก",
    *[ESCAPE, ESCAPE, "\t", "\x1b[Z", "\x7f", "\x1b[3~", "\x15", "\x17", "\x0c", "\n", "\r\n"],
    *["\x1b[H", "\x1b[4~", "\x1b[5~", "\x1b[6~", "\x1bOP", "\x1b\r", "\x1b ", "\x1b[57441;2u"],
    *["\x1b[<64;5;5M", "\x1b[<65;5;5M"],
]
PASTES = ["[/]", "[@click=app.quit]x[/]", "\x1b[2J", "名前" * 30, "q\nq", "e\u0301" * 9, "", "bot:"]
OTHER_BUTTONS = [1, 2, 4, 8, 16, 128]
SIZES = [
    (80, 24),
    (80, 22),
    (40, 22),
    (40, 22),
    (45, 40),
    (61, 23),
    (101, 33),
    (120, 30),
    (203, 51),
]
TOO_SMALL = [(40, 10), (1, 1)]
TABLES = ["Ann,Ben", "Ann,bot:rookie", "[/]名前,Zoë,bot:random", "A,B,C,D,E,F", "Ann,Ben,bot:pro"]


def _first_page(rng):
    rules = {"betting": rng.choice(list(Betting)), "auction": rng.choice(list(Bidding))}
    table = table_for(
        rng.choice(TABLES),
        seed=rng.randrange(10**6),
        rules={"quick": rng.random() < 0.2, **rules},
        board=rng.choice(["aloha-sands", "savanna-stretch"]),
        tour=rng.random() < 0.3,
        open_hands=rng.random() < 0.2,
    )
    turns = rng.choice([0, 3, 15, 25, 99])
    play_until(table, lambda game: len(game.played) >= turns or not game.pending)
    table.changed()
    if rng.random() < 0.35:
        return lambda: hot_seat_page(table)
    feature = LocalFeatures()
    menus = [feature.home, SetupPage, SavesPage, sandbox_page]
    menus += [lambda: replay_page(lambda: table)]
    places = (Place.DEMOS, Place.RECORDS, Place.SCORE_SHEET, Place.PUZZLES)
    menus += [partial(feature.page_for, place) for place in places]
    menus += [feature.questions, lambda: feature.demo(rng.choice(TOPICS))]
    menus.append(lambda: puzzle_page(make_puzzle(Order(Grade.EASY, 1)), StreakKeeper()))
    menus += [lambda: feature.review(table)] * 3 * table.finished
    return rng.choice(menus)


def _somewhere(keyboard, rng):
    canvas = keyboard.page.canvas
    if canvas and canvas.targets and rng.random() < 0.6:
        return rng.choice(canvas.targets)[0][:2]
    return tuple(map(rng.randrange, keyboard.app.size))


async def act(keyboard, rng):
    """Do one thing. Returns whether it is a thing that may uncover a hand."""
    roll, spot = rng.random(), _somewhere(keyboard, rng)
    if roll < 0.7:
        sent = rng.choice(COMMON if roll < 0.42 else RARE)
        if rng.random() < 0.03:
            await keyboard.hold(sent, 0.7)
        else:
            await keyboard.type(sent, rng.choice([1, 1, 1, 0.15]))
        return sent == " "
    if roll < 0.88:
        for after in [1, 0.2][: 1 + (roll < 0.73)]:
            await keyboard.type(click_on(*spot), after)
        return True
    if roll < 0.9:
        await keyboard.type(click_on(*spot, to=_somewhere(keyboard, rng)))
        return True  # It may end on the thing that it began on.
    if roll < 0.92:
        await keyboard.type(click_on(*spot, rng.choice(OTHER_BUTTONS)))
    elif roll < 0.95:
        await keyboard.type(f"\x1b[<35;{spot[0] + 1};{spot[1] + 1}M")
    elif roll < 0.97:
        await keyboard.type(f"\x1b[200~{rng.choice(PASTES)}\x1b[201~")
    else:
        await keyboard.resize(*rng.choice(SIZES + TOO_SMALL))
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
            if view.seat != source.local.holder:  # Cunning's owner steers, with no secrets.
                assert not (view.hand or view.bets)
            if source.local.holder is not None:
                return page, source.local.holder
    return None


async def step(keyboard, rng):
    """One thing done, and all that must hold after it. Returns the kind of page that took it."""
    app, kind = keyboard.app, type(keyboard.source or keyboard.page).__name__
    app.leave = lambda: None  # Quitting would only cut the run short.
    before = _on_show(app)
    async with asyncio.timeout(30):
        may_uncover = await act(keyboard, rng)
    if app.failure:
        raise app.failure
    assert app.is_running and app.return_code is None, f"{kind} ended the app"
    assert may_uncover or _on_show(app) in (None, before), f"{kind} showed a hand"
    check_letters(keyboard.page)
    text = keyboard.text
    assert "\x1b" not in text and (text.isascii() or not keyboard.page.canvas.look.ascii)
    return kind


async def monkey(seed, count):
    """Returns how many events each kind of page took. A crash or a hang raises."""
    rng = Random(seed)
    look = {"palette": rng.choice(list(PaletteName)), "ascii": rng.random() < 0.2}
    speed = rng.choice([Speed.INSTANT, Speed.INSTANT, Speed.FAST, Speed.SLOW])
    async with opened(_first_page(rng), rng.choice(SIZES), speed=speed, **look) as keyboard:
        return Counter([await step(keyboard, rng) for _ in range(count)])


async def guest_monkeys(venue, rng, count):
    """Three guests on a server: in its lobby, taking seats, or at a race under way."""
    if rng.random() < 0.5:
        table = table_for("Ann,Ben,bot:rookie", seed=rng.randrange(10**6))
        turns = rng.choice([0, 3, 12])
        play_until(table, lambda game: len(game.played) >= turns)
        clients = [*await venue.seated(table, 0, 1), await venue.guest("cy")]
    else:
        await venue.start()
        clients = [await venue.guest(name, slips=True) for name in ("ann", "ben", "cy")]
    keyboards, seen = [Keyboard(client.app) for client in clients], Counter()
    for _ in range(count):
        keyboard = rng.choice(keyboards)
        seen[await step(keyboard, rng)] += 1
    return seen


async def party_monkeys(host, rng, count):
    """The shared screen, and three phones that press whatever they show."""
    hosting = host.new(rng.choice(["", "Kay", "Kay,bot:rookie"]), seed=rng.randrange(10**6))
    async with opened(lambda: party_page(hosting), rng.choice(SIZES)) as keyboard:
        phones, seen = await host.join("Ann", "<b>Ben", "名前"), Counter()
        if rng.random() < 0.7:
            hosting.party.start()
        for _ in range(count):
            phone = rng.choice(phones)
            if not any(map(is_at_a_party, keyboard.app.screen_stack)) or rng.random() < 0.3:
                seen[await step(keyboard, rng)] += 1
                continue
            name = phone.go if phone.go and rng.random() < 0.6 else rng.choice(phone.buttons)
            with suppress(ConnectionError):  # The host may have removed it.
                press = {"question": phone.question, "button": name, "text": rng.choice(PASTES)}
                await phone.socket.send_json(press)
            await asyncio.sleep(0.01)
            seen["phone"] += 1
        assert not hosting.phones.fault and "page failed" not in keyboard.app.notice
    return seen


def is_at_a_party(page):
    return hasattr(getattr(page, "source", page), "hosting")


async def _at_a_party(seed, count):
    host = Host()
    try:
        return await party_monkeys(host, Random(seed), count)
    finally:
        for client in host.clients:
            await client.close()


async def _on_a_server(seed, count):
    with tempfile.TemporaryDirectory() as folder:
        venue = Venue(Path(folder), Path(folder))
        try:
            return await guest_monkeys(venue, Random(seed), count)
        finally:
            await venue.clear_away()


if __name__ == "__main__":
    total, failed, first = Counter(), [], int(sys.argv[2]) if sys.argv[2:] else 0
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(WILDRIDE_HOME=folder, WILDRIDE_PARTY_HOST="127.0.0.1")
        for number in range(first, first + int(sys.argv[1]) // 125):
            try:
                kind = {0: _on_a_server, 1: _at_a_party}.get(number % 5, monkey)
                total += asyncio.run(kind(number, 125))
            except Exception as error:
                failed.append(number)
                cause = error.error if isinstance(error, WorkerFailed) else error
                print(f"Seed {number}:", *traceback.format_exception(cause, limit=-6, chain=False))
    print(f"{total.total()} events:", dict(total.most_common()))
    sys.exit(f"Failed seeds: {failed}" if failed else 0)
