"""Drives the real app in-process, through the same messages that a terminal would send it."""

import asyncio
from contextlib import asynccontextmanager
from time import monotonic

from textual import events
from textual.geometry import Size

from wildride_tui.art.targets import KeySpot
from wildride_tui.features import LocalFeatures
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.files.settings.store import Settings
from wildride_tui.files.settings.values import Speed
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.decoder import Decoder
from wildride_tui.ui.kit.key_bar import share_keys
from wildride_tui.ui.menus.home import HomePage
from wildride_tui.ui.race.hot_seat import hot_seat_page
from wildride_tui.ui.race.live import LiveGame
from wildride_tui.words.keys import MORE

ENVIRON = {"TERM": "xterm-256color", "LANG": "C.UTF-8"}
CHARACTERS = {"space": " ", "enter": "\r", "tab": "\t"}


class Keyboard:
    def __init__(self, app, pilot=None):
        self.app, self.pilot = app, pilot
        self.now = monotonic() + 1e6
        """Events are stamped by a clock of their own, so no slip depends on the machine's speed."""

    @property
    def page(self):
        return self.app.screen

    @property
    def source(self):
        """What feeds the race page; None on any other page."""
        return getattr(self.page, "source", None)

    @property
    def chooser(self):
        return self.page.asker.chooser

    @property
    def view(self):
        return self.page.shown.view

    @property
    def text(self):
        return self.page.canvas.plain() if self.page.canvas else ""

    def post(self, event, after=1):
        self.now += after
        event.time = self.now
        self.app.post_message(event)

    async def send(self, event, after=1):
        self.post(event, after)
        await self.taken()

    async def type(self, sent, after=1):
        """As a terminal would send it, all at once."""
        self.now += after
        for event in _decoded(sent):
            self.post(event, 0)
        await self.taken()

    async def hold(self, sent, seconds, wait=0.5):
        """Keep a key down: it repeats thirty times a second, after a wait."""
        await self.type(sent)
        self.now += wait - 1 / 30
        for _ in range(1 + round(30 * (seconds - wait))):
            self.now += 1 / 30
            for event in _decoded(sent):
                self.post(event, 0)
        await self.taken()

    async def resize(self, *size):
        if self.pilot:
            await self.pilot.resize_terminal(*size)
        else:
            await self.send(events.Resize(Size(*size), Size(*size)))

    async def taken(self):
        await self.breathe()
        app = self.app
        await self.until(
            lambda: app._exit or app.failure or (app.input.idle and not app.message_queue_size)
        )

    async def breathe(self):
        await (self.pilot.pause(0) if self.pilot else asyncio.sleep(0.002))

    async def tap(self, key):
        """One key, without waiting for bots or animations."""
        await self.send(events.Key(key, key if len(key) == 1 else CHARACTERS.get(key)))

    async def press(self, *keys):
        for key in keys:
            await self.tap(key)
            await self.settle()

    async def take(self, label):
        """A job from the list under "more", by the arrows and Enter."""
        await self.tap(MORE)
        jobs = self.page.listed_jobs()
        assert label in [job.label for job in jobs], self.text
        while self.page.job_list.highlighted(jobs).label != label:
            await self.tap("down")
        await self.press("enter")

    async def mouse(self, kind, x, y):
        await self.send(kind(None, x, y, 0, 0, 1, False, False, False, x, y))

    async def click_at(self, x, y):
        await self.mouse(events.MouseDown, x, y)
        await self.mouse(events.MouseUp, x, y)

    async def hover(self, target):
        await self.mouse(events.MouseMove, *self.find(target))

    async def click(self, target):
        """Point at something and click it, as a hand on a mouse does."""
        if isinstance(target, str) and target in self._labels_under_more():
            await self.click(KeySpot(MORE))
        x, y = self.find(target)
        await self.mouse(events.MouseMove, x, y)
        await self.click_at(x, y)
        await self.settle()

    def _labels_under_more(self):
        keys = share_keys(self.page.offered_keys(), self.app.size.width)[1]
        return [key.label for key in keys if f" {key.label}" not in self.text]

    def find(self, wanted):
        """Where a target is; a string is the label of a key, or else text on the screen."""
        width, height = self.app.size
        labels = {key.spot.key: key.label for key in reversed(self.page.offered_keys())}
        for y in reversed(range(height)):
            for x in range(width):
                target = self.page.target_at(x, y)
                label = labels.get(target.key) if isinstance(target, KeySpot) else None
                if label == wanted or target == wanted:
                    return x, y
        for y, line in enumerate(self.text.splitlines()):
            if isinstance(wanted, str) and wanted in line:
                return line.index(wanted), y
        raise AssertionError(f"{wanted!r} is not on the screen:\n{self.text}")

    async def until(self, condition):
        async with asyncio.timeout(20):
            while not condition():
                await asyncio.sleep(0.002)

    async def settle(self):
        """Wait until the page is drawn and, in a game, a person is being asked."""

        def ready():
            page = self.page
            waiting = isinstance(self.source, LiveGame) and not (self.chooser or self.view.result)
            return page.canvas and not (waiting and self.source.handing_over is None)

        await self.until(ready)
        await self.breathe()
        await self.until(ready)


def _decoded(sent):
    decoder = Decoder()
    return decoder.feed(sent.encode()) + decoder.flush()


def click_on(x, y, button=0, to=None):
    """What a terminal sends for a click, or for a drag `to` another cell."""
    end = "{};{}".format(*(part + 1 for part in to or (x, y)))
    drag = f"\x1b[<{button + 32};{end}M" if to else ""
    return f"\x1b[<{button};{x + 1};{y + 1}M{drag}\x1b[<{button};{end}m"


@asynccontextmanager
async def opened(page=HomePage, size=(80, 24), environ=ENVIRON, store=None, **settings):
    app = WildRideApp(
        page,
        LocalFeatures(),
        environ=environ,
        settings=Settings(**{"speed": Speed.INSTANT, **settings}),
        store=store or (lambda changes: ""),
    )
    async with app.run_test(size=size) as pilot:
        keyboard = Keyboard(app, pilot)
        await keyboard.settle()
        yield keyboard


def table_for(players, seed=1, rules=None, **setup):
    rules = load_rules().model_copy(update=rules or {})
    return GameSetup(rules, tuple(players.split(",")), seed=seed, **setup).open_table()


def playing(table, **how):
    return opened(lambda: hot_seat_page(table), **how)


def play_until(table, condition):
    """Let the rookie answer for everyone until the game is as a test needs it."""
    from wildride_tui.bots.rookie import Rookie

    while not condition(game := table.race.game):
        decision = game.pending[0]
        table.answer(decision.seat, Rookie().choose(game.view(decision.seat), decision))
    return table


def asks(kind, seat=None):
    """A condition for `play_until`."""

    def condition(game):
        decision = game.pending[0]
        return isinstance(decision, kind) and seat in (None, decision.seat)

    return condition
