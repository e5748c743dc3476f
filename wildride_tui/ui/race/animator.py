"""The race page's playback: answers are played out on the track, skipped, or jumped over."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from functools import partial
from itertools import pairwise
from typing import Protocol, assert_never

from textual.worker import Worker

from wildride_tui.art.auction import Reveal
from wildride_tui.art.scene import Motion, Scene
from wildride_tui.rules.events import (
    AnimalMoved,
    BetsOpened,
    BetsPlaced,
    BidsShown,
    CardPlayed,
    CardsDrawn,
    CarMoved,
    Event,
    PowerKept,
    RaceEnded,
)
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.view import View
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.race.shown import Shown
from wildride_tui.words.commentary import finish_words
from wildride_tui.words.text import Words

STEP = 0.13
"""Seconds for one space, at normal speed."""
LONGEST_LAG = 40
"""In answers, about a round. With more than this to show, it is better to jump to the present."""


class Feed(Protocol):
    """Answers that have been given, and not yet shown."""

    @property
    def behind(self) -> int: ...

    def view(self) -> View: ...

    def next_events(self) -> tuple[Event, ...]: ...

    def advance(self) -> None: ...


class Animator:
    def __init__(self, page: Page, shown: Shown, tell: Callable[[Event], Words]) -> None:
        """`tell` gives an event's line of the log."""
        self.page, self.shown, self._tell = page, shown, tell
        self._pause = page.pause
        self._worker: Worker[None] | None = None

    @property
    def running(self) -> bool:
        return self._worker is not None

    def jump_to(self, view: View, history: Iterable[Event], *, skip_on: bool = False) -> None:
        """Stop, and show this moment. With `skip_on`, a skip also holds for what is played next."""
        self.stop()
        if not skip_on:
            self.page.skipped.clear()
        self.shown.view, self.shown.log, self.shown.events = view, [], []
        self._log(history)

    def play(self, feed: Feed, done: Callable[[], object], own: Collection[int] = ()) -> None:
        """Bring the feed to its end, at once if there is nothing to watch, and then call `done`.

        The `own` seats need no time to read a card.
        """
        self.stop()
        while feed.behind and not feed.next_events():
            feed.advance()
        if self._is_watched(feed):
            self._worker = self.page.run_worker(partial(self._run, feed, done, own))
        else:
            self._finish(feed, done)

    def skip(self) -> None:
        """Hurry whatever is playing to its end."""
        if self.running:
            self.page.skipped.set()

    def stop(self) -> None:
        if self._worker:
            self._worker.cancel()
        self._worker = None
        self._clear()

    def _log(self, events: Iterable[Event]) -> None:
        events = list(events)
        self.shown.events += events
        self.shown.log += filter(None, map(self._tell, events))

    def _clear(self) -> None:
        self.shown.effect, self.shown.reveal, self.shown.banner = Scene(), None, ()

    def _is_watched(self, feed: Feed) -> bool:
        return 0 < feed.behind <= LONGEST_LAG and self.page.pace > 0

    def _finish(self, feed: Feed, done: Callable[[], object]) -> None:
        self._worker = None
        while feed.behind:
            feed.advance()
        done()

    async def _run(self, feed: Feed, done: Callable[[], object], own: Collection[int]) -> None:
        while self._is_watched(feed):
            events = feed.next_events()
            self.shown.view = feed.view()
            for event in events:
                await self._show(event)
            feed.advance()
            self.shown.view = feed.view()
            if any(isinstance(event, CardPlayed) and event.seat not in own for event in events):
                await self._pause(0.7)
        self._finish(feed, done)

    async def _show(self, event: Event) -> None:
        """The view on show must be from just before it."""
        shown, rest = self.shown, 0.3
        match event:
            case CarMoved():
                await self._drive(event)
                if event.place:
                    shown.banner = finish_words(event.car, event.place, shown.view, shown.names)
                    rest = 2.2 if event.place == 1 else 1.2
            case AnimalMoved():
                await self._walk(event)
            case BidsShown():
                await self._turn_over(event)
                rest = 2.4
            case CardPlayed():
                rest = 0
            case PowerKept() | CardsDrawn() | BetsOpened() | BetsPlaced() | RaceEnded():
                pass
            case _:
                assert_never(event)
        self._log([event])
        if rest:
            await self._pause(rest)
        self._clear()
        if isinstance(event, BidsShown):
            self._sell(event)

    def _sell(self, offer: BidsShown) -> None:
        """In one pass, the next lot turns over before the view has moved on."""
        view = self.shown.view
        auction = view.auction._replace(offers=(*view.auction.offers, offer))
        teams = view.teams
        if offer.buyer is not None:
            teams = teams.with_car(offer.buyer, offer.lot.car, offer.price)
        self.shown.view = view._replace(auction=auction, teams=teams)

    def _set_traffic(self, traffic: Traffic) -> None:
        self.shown.view = self.shown.view._replace(traffic=traffic)

    async def _drive(self, move: CarMoved) -> None:
        car, path = move.car, move.route.path
        for start, end in pairwise((move.start, *path)):
            self.shown.action = end
            if self.shown.board.track.ramp_between(start, end):
                await self._glide(Motion(car, start, end, 0, airborne=True), frames=10)
            # The running order holds still until the car has stopped.
            self.shown.effect = Scene(motion=Motion(car, end, end, 0))
            await self._pause(STEP)
        self.shown.action = move.route.stop
        self._set_traffic(self.shown.view.traffic.with_car(car, move.route.stop))
        for _ in range(2 if move.route.lost else 0):
            self.shown.effect = Scene(bump=car)
            await self._pause(0.22)
            self.shown.effect = Scene()
            await self._pause(0.08)
        self.shown.effect = Scene()

    async def _walk(self, move: AnimalMoved) -> None:
        animal, start, to = move
        here = self.shown.action = animal.perches[start].space
        before = self.shown.view.traffic
        after = before.with_animal(animal, to)
        if to is None:
            for _ in range(2):  # It blinks out.
                self._set_traffic(after)
                await self._pause(0.15)
                self._set_traffic(before)
                await self._pause(0.2)
        else:
            self.shown.action = animal.perches[to].space
            await self._glide(Motion(animal, here, self.shown.action, 0), frames=16)
        self.shown.effect = Scene()
        self._set_traffic(after)

    async def _glide(self, motion: Motion, frames: int) -> None:
        for frame in range(1, frames):
            self.shown.effect = Scene(motion=motion._replace(part=frame / frames))
            await self._pause(0.06)

    async def _turn_over(self, bids: BidsShown) -> None:
        for turned, seconds in ((0, 0.5), (0.4, 0.08), (0.7, 0.08), (0.95, 0.08)):
            self.shown.reveal = Reveal(bids, turned)
            await self._pause(seconds)
        self.shown.reveal = Reveal(bids, 1)
