"""What every screen shares: one canvas, a bar of keys, the mouse, and pauses that a key skips."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from time import monotonic
from typing import cast

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from wildride_tui.art.areas import SMALLEST_WINDOW
from wildride_tui.art.bars import draw_notice, draw_too_small
from wildride_tui.art.canvas import Canvas
from wildride_tui.art.targets import Button, KeySpot, Target
from wildride_tui.files.settings.values import Speed
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.canvas_view import CanvasView
from wildride_tui.ui.kit.keys import Key, draw_key_bar

PACE = {Speed.SLOW: 1.8, Speed.NORMAL: 1.0, Speed.FAST: 0.4, Speed.INSTANT: 0.0}


class Page(Screen[None]):
    """A page overrides `draw` and `offered_keys`. It is drawn again after every key and click."""

    help_topic = "playing"
    is_home = False
    """There is no going back from such a page."""

    def __init__(self) -> None:
        super().__init__()
        self.canvas_view = CanvasView()
        self.canvas: Canvas | None = None
        self.hovered: Target | None = None
        self._clicks: list[tuple[object, float]] = []
        self.skipped = asyncio.Event()
        """While set, pauses take no time."""

    @property
    def game_app(self) -> WildRideApp:
        return cast(WildRideApp, self.app)

    def draw(self, canvas: Canvas) -> None:
        """Draw everything but the bottom row."""

    def offered_keys(self) -> list[Key]:
        return self.usual_keys() if self.is_home else [self.back_key(), *self.usual_keys()]

    def back_key(self) -> Key:
        # A lone Esc is unreliable on some terminals, so Backspace does the same.
        return Key("escape backspace", "back", self.game_app.go_back)

    def usual_keys(self) -> list[Key]:
        return [Key("? f1", "help", self.show_help), Key("q", "quit", self.quit)]

    def pressed(self, key: str, character: str | None) -> None:
        for each in self.offered_keys():
            if {key, character} & set(each.names.split()):
                each.action()
                return

    def pasted(self, text: str) -> None:
        """Pasted text is never taken for keys."""

    def clicked(self, target: Target | None) -> None:
        """`target` is whatever `draw` put under the mouse, or None."""

    def hovering(self, target: Target | None) -> None:
        """The mouse has moved to something else."""

    def repeated_click(self, seconds: float) -> bool:
        """Whether the input in hand is a second click on one spot within so long."""
        match self._clicks:
            case [(spot, then), (same_spot, now)]:
                return spot == same_spot and now - then < seconds
        return False

    def target_at(self, x: int, y: int) -> Target | None:
        return self.canvas.target_at(x, y) if self.canvas else None

    def farewell(self) -> str:
        """What to print if the player quits while this page is open."""
        return ""

    def page_behind(self) -> Screen[None] | None:
        """Where going back leads if a command opened this page directly; None for home."""
        return None

    def objection(self) -> str:
        """Why the player should think twice before closing this page, if they should."""
        return ""

    def quit(self) -> None:
        if self.game_app.may_leave():
            self.game_app.leave()

    def show_help(self) -> None:
        self.app.push_screen(self.game_app.feature.help(self.help_topic))

    @property
    def pace(self) -> float:
        return 0 if self.skipped.is_set() else PACE[self.game_app.settings.speed]

    async def pause(self, seconds: float) -> None:
        """Show the page as it now is, for this long at normal speed."""
        if self.pace:
            self.redraw()
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds * self.pace):
                    await self.skipped.wait()

    @property
    def too_small(self) -> bool:
        width, height = self.app.size
        return width < SMALLEST_WINDOW[0] or height < SMALLEST_WINDOW[1]

    def redraw(self) -> None:
        if not self.is_attached or not self.is_active:
            return
        app = self.game_app
        canvas = Canvas(*app.size, app.look)
        if self.too_small:
            draw_too_small(canvas, SMALLEST_WINDOW)
        else:
            self.draw(canvas)
            draw_key_bar(canvas, self.offered_keys())
            draw_notice(canvas, canvas.height - 2, app.notice)
        self.canvas = canvas
        self.canvas_view.show(canvas)

    def compose(self) -> ComposeResult:
        yield self.canvas_view

    def on_resize(self) -> None:
        if not self.canvas or (self.canvas.width, self.canvas.height) != self.app.size:
            self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        event.stop().prevent_default()
        self._take_key(event.key, event.character)

    def on_mouse_scroll_down(self) -> None:
        self._take_key("down", None)

    def on_mouse_scroll_up(self) -> None:
        self._take_key("up", None)

    def on_paste(self, event: events.Paste) -> None:
        if self._listening():
            self.pasted(event.text)
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        if self._listening():
            self._clicks = [*self._clicks[-1:], (event.screen_offset, monotonic())]
            target = self.target_at(event.screen_x, event.screen_y)
            if isinstance(target, KeySpot):
                self.pressed(target.key, None)
            elif isinstance(target, Button):
                target.action()
            else:
                self.clicked(target)
            self.redraw()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        target = self.target_at(event.screen_x, event.screen_y)
        target = None if isinstance(target, KeySpot | Button) else target
        if target != self.hovered and self.is_active and not self.too_small:
            self.hovered = target
            self.hovering(target)
            self.redraw()

    def _take_key(self, key: str, character: str | None) -> None:
        if self._listening():
            self.hovered, self._clicks = None, []
            self.pressed(key, character)
            self.redraw()
        elif self.is_active and character == "q":
            self.game_app.leave()
        elif not self.is_active and isinstance(page := self.app.screen, Page):
            # Typed ahead of a change of page: it belongs to the new one.
            page.post_message(events.Key(key, character))

    def _listening(self) -> bool:
        """Nothing is chosen blind. Any input that does count clears the notice."""
        if not self.is_active or self.too_small:
            return False
        self.game_app.notice = ""
        return True
