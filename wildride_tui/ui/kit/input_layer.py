"""The way from a terminal's events to the page: in order, as they were meant, and without slips."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from math import inf
from time import monotonic
from typing import Protocol

from textual import events

from wildride_tui.art.targets import KeySpot, Target
from wildride_tui.ui.kit.debounce import DOUBLE_PRESS, REPEAT, Press, Slips, doubling_time
from wildride_tui.ui.kit.keys import Care
from wildride_tui.ui.kit.layouts import key_meant

TOO_SOON = "Too quick: that may have been meant for the last prompt. Press again."
PAGE_CHANGED = "The page changed as you were typing, so the rest was ignored."
PAUSE_IN_TYPING = 1.0
WHILE_HELD = "A held key counts once. Let go of it."
AFTER_HOLDING = "A held key counts once. Press it again.", DOUBLE_PRESS


class Listener(Protocol):
    """What the layer needs of a page."""

    def asking(self) -> object: ...

    def care_of(self, key: str) -> Care: ...

    @property
    def takes_text(self) -> bool: ...

    def target_at(self, x: int, y: int) -> Target | None: ...

    def take_key(self, key: str, character: str | None) -> None: ...

    def take_click(self, target: Target | None) -> None: ...

    def take_wheel(self, key: str) -> None: ...

    def take_move(self, target: Target | None) -> None: ...

    def take_paste(self, text: str) -> None: ...

    def say(self, text: str) -> None: ...

    def redraw(self) -> None: ...


class InputLayer:
    def __init__(
        self, listener: Callable[[], Listener | None], instant: Callable[[], bool]
    ) -> None:
        """`listener` gives the page on top, or None while it is still opening."""
        self._listener, self._instant = listener, instant
        self._events: deque[events.Event] = deque()
        self._stirred = asyncio.Event()
        self._slips = Slips()
        self._held = False
        self._button_down: tuple[object, Target | None] | None = None
        """The situation in which the left button went down, and on what."""
        self._excuse: tuple[str, float] | None = None
        """Why a press was dropped, and how long to wait before saying so."""
        self._typed_at = -inf
        """When the last key came, if it went into a field."""

    @property
    def idle(self) -> bool:
        return not self._events

    def add(self, event: events.Event) -> None:
        self._events.append(event)
        self._stirred.set()

    def page_drawn(self, page: Listener) -> None:
        self._slips.see((page, page.asking()), monotonic())
        self._stirred.set()

    async def run(self) -> None:
        while True:
            if self._events and (page := self._listener()):
                await self._take(page, self._events[0])
                self._events.popleft()
                await asyncio.sleep(0)  # What it set going may change the page or the prompt.
            elif self._excuse:
                await self._explain(*self._excuse)
            else:
                self._stirred.clear()
                await self._stirred.wait()

    async def _explain(self, excuse: str, wait: float) -> None:
        """Only once pressing again would work: a script that waits for a frame then goes on."""
        if await self._more_than(0, wait) and self._listener():
            return
        self._excuse = None
        if page := self._listener():
            page.say(excuse)
            page.redraw()

    async def _more_than(self, count: int, seconds: float) -> bool:
        """Wait so long at most, for more than so many events."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while len(self._events) <= count:
                    self._stirred.clear()
                    await self._stirred.wait()
        return len(self._events) > count

    async def _take(self, page: Listener, event: events.Event) -> None:
        if isinstance(event, events.Key):
            await self._take_key(page, event)
        elif isinstance(event, events.Paste):
            page.take_paste(event.text)
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            page.take_wheel("up" if isinstance(event, events.MouseScrollUp) else "down")
        elif isinstance(event, events.MouseEvent):
            self._take_mouse(page, event)

    async def _take_key(self, page: Listener, event: events.Key) -> None:
        key, character = key_meant(event.key, event.character)
        press = Press(event.time, key)
        if self._was_for_a_field(page, press, character):
            return
        quick = self._slips.may_be_held(press, self._instant() and not self._held)
        self._held = self._held and quick
        care = page.care_of(key)
        suspect = quick or self._slips.may_be_first_repeat(press, care)
        if care and suspect and not self._held:
            # A script is as quick as a held key, but it waits to see what its press did.
            self._held = await self._more_than(1, REPEAT) and self._is_repeat(press)
            if self._listener() is not page:
                return
            care = page.care_of(key)
        if self._held and care:
            self._slips.note(press, None)
            if self._excuse != AFTER_HOLDING:
                page.say(WHILE_HELD)
                page.redraw()
            self._excuse = AFTER_HOLDING
        elif self._admit(page, press, care):
            page.take_key(key, character)
            typing = self._listener() is page and page.takes_text
            self._typed_at = press.at if typing and (character or key == "enter") else -inf

    def _was_for_a_field(self, page: Listener, press: Press, character: str | None) -> bool:
        """Other people can change a guest's page in mid-sentence. The rest of it is dropped."""
        if not (character or press.key in ("enter", "backspace")):
            return False
        if page.takes_text or press.at - self._typed_at > PAUSE_IN_TYPING:
            return False
        self._typed_at, self._excuse = press.at, (PAGE_CHANGED, PAUSE_IN_TYPING)
        return True

    def _is_repeat(self, press: Press) -> bool:
        """Whether the event after the one in hand repeats it."""
        then = self._events[1]
        same = isinstance(then, events.Key) and key_meant(then.key, then.character)[0] == press.key
        return same and then.time - press.at < REPEAT

    def _take_mouse(self, page: Listener, event: events.MouseEvent) -> None:
        """Only a plain left click acts, pressed and released on one thing."""
        cell = event.screen_x, event.screen_y
        target = page.target_at(*cell)
        here = (page, page.asking()), target
        plain = not (event.shift or event.meta or event.ctrl)
        if isinstance(event, events.MouseMove):
            page.take_move(target)
        elif isinstance(event, events.MouseDown):
            self._button_down = here if plain and event.button == 1 else None
        elif isinstance(event, events.MouseUp):
            down, self._button_down = self._button_down, None
            care = page.care_of(target.key if isinstance(target, KeySpot) else "enter")
            left = plain and event.button <= 1
            if left and down == here and self._admit(page, Press(event.time, cell=cell), care):
                page.take_click(target)

    def _admit(self, page: Listener, press: Press, care: Care) -> bool:
        self.page_drawn(page)
        slip = self._slips.is_slip(press, care, self._instant())
        self._slips.note(press, None if slip else care)
        wait = max(DOUBLE_PRESS, doubling_time(press, care, self._instant()))
        self._excuse = (TOO_SOON, wait) if slip else None
        return not slip
