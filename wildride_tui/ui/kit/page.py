"""What every screen shares: one canvas, a bar of keys, the mouse, and pauses that a key skips."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from textual import events
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from typing_extensions import override

from wildride_tui.art.areas import SMALLEST_WINDOW
from wildride_tui.art.bars import draw_notice, draw_strip, draw_too_small
from wildride_tui.art.canvas import Canvas
from wildride_tui.art.targets import Button, CursorSpot, KeySpot, Target
from wildride_tui.files.settings.values import Speed
from wildride_tui.rules.errors import WildRideError
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.canvas_lines import CanvasLines
from wildride_tui.ui.kit.job_list import STEPS, JobList
from wildride_tui.ui.kit.key_bar import draw_key_bar, share_keys
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.kit.layouts import why_no_key
from wildride_tui.words.keys import MORE, Letter

FOR_ARROWS: dict[str, str] = {Letter.DOWN: "down", Letter.UP: "up"}
"""A phone's keyboard has none."""
PACE = {Speed.SLOW: 1.8, Speed.NORMAL: 1.0, Speed.FAST: 0.4, Speed.INSTANT: 0.0}
HURRIED_PACE = 0.2


class Page(Screen[None], inherit_css=False):
    """A page overrides `draw` and `offered_keys`. It is drawn again after every key and click."""

    help_topic = "playing"
    is_home = False
    """There is no going back from such a page."""

    def __init__(self) -> None:
        super().__init__()
        self.canvas: Canvas | None = None
        self._canvas_lines = CanvasLines()
        self.hovered: Target | None = None
        self.opened = False
        """Whether it is ready for input. What is typed before then waits."""
        self._aside = ""
        self.job_list = JobList()
        self.hurried = False
        """While set, pauses are short whatever the speed."""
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
        return Key("escape backspace", "back", self.game_app.go_back, care=Care.ONCE)

    def usual_keys(self) -> list[Key]:
        return [Key("? f1", "help", self.show_help), Key(Letter.QUIT, "quit", self.quit)]

    def listed_jobs(self) -> list[Key]:
        return share_keys(self.offered_keys(), self.app.size.width)[1]

    def situation(self) -> object:
        """A value that changes whenever a new prompt is put, so that no slip answers it."""
        return None

    def pressed(self, key: str, character: str | None) -> None:
        """`key` is what was meant, as `Key` names it, and `character` is what was typed."""
        if key == MORE and (jobs := self.listed_jobs()):
            self.job_list.open(jobs)
        elif offered := self._key_named(key) or self._key_named(FOR_ARROWS.get(key, "")):
            offered.action()
        elif not self.skipped.is_set():  # Any key skips, so that one did something.
            self.say(why_no_key(key, character))

    def say(self, text: str) -> None:
        """Show a quiet line until the next key, such as why this one did nothing."""
        self._aside = text

    def pasted(self, text: str) -> None:
        """Pasted text is never taken for keys."""

    def clicked(self, target: Target | None) -> None:
        """`target` is whatever `draw` put under the mouse, or None."""

    def hovering(self, target: Target | None) -> None:
        """The mouse has moved to something else."""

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
        pace = 0 if self.skipped.is_set() else PACE[self.game_app.settings.speed]
        return min(pace, HURRIED_PACE) if self.hurried else pace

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
            keys = self.offered_keys()
            jobs = self.listed_jobs() if self.job_list.shown else []
            self.job_list.shown = bool(jobs)
            draw_key_bar(canvas, keys)
            if self._aside:
                draw_strip(canvas, canvas.height - 2, self._aside, "card")
            draw_notice(canvas, canvas.height - 2, app.notice)
            if jobs:
                self.job_list.draw(canvas, jobs)
        self.canvas = canvas
        if regions := self._canvas_lines.update(canvas):
            self.refresh(*regions)
            app.painted = False
        app.place_cursor(self._canvas_lines.cursor)
        app.input.page_drawn(self)

    @property
    @override
    def is_current(self) -> bool:
        """Textual would take a covered page to show through, and repaint the top one for it."""
        return self.is_active

    @override
    def render_lines(self, crop: Region) -> list[Strip]:
        """Without Textual's styling, which would apply the host's NO_COLOR to every guest."""
        return [self._canvas_lines.line(y, crop.right).crop(crop.x) for y in crop.line_range]

    def on_screen_resume(self) -> None:
        self.opened = True
        self.redraw()

    def on_resize(self, event: events.Resize) -> None:
        if self.opened and event.size != self.outer_size:
            self.redraw()
            self.game_app.repaint()

    def on_screen_suspend(self) -> None:
        self.opened = False

    # The rest is for the input layer.

    def asking(self) -> object:
        return self.situation(), self.job_list.shown

    def care_of(self, key: str) -> Care:
        if self.job_list.shown and key in ("enter", "space"):
            job = self.job_list.highlighted(self.listed_jobs())
            return max(job.care, Care.ONCE) if job else Care.ONCE
        if self.job_list.shown and key in (MORE, "escape", "backspace"):
            return Care.ONCE
        offered = self._key_named(key)
        return offered.care if offered else Care.FREE

    @property
    def takes_text(self) -> bool:
        targets = self.canvas.targets if self.canvas else ()
        return any(target == CursorSpot(in_text=True) for _, target in targets)

    def take_key(self, key: str, character: str | None) -> None:
        self.hovered = None
        if self.too_small and key == Letter.QUIT:
            self.game_app.leave()
        elif self.job_list.shown and (jobs := self.listed_jobs()):
            self._take_in_list(jobs, key, character)
        else:
            self._respond(lambda: self.pressed(key, character))

    def _take_in_list(self, jobs: list[Key], key: str, character: str | None) -> None:
        """A job's own key still works, and closes the list."""
        if step := STEPS.get(FOR_ARROWS.get(key, key)):
            self.job_list.move(jobs, step)
            self.redraw()
        elif key in ("enter", "space") and (job := self.job_list.highlighted(jobs)):
            if job.names == "space" and key == "enter":  # Enter never shows a hand.
                self._respond(lambda: self.say("Press Space for that."))
            else:
                self._respond(lambda: self.pressed(job.spot.key, None))
        elif key in (MORE, "escape", "backspace", "enter", "space"):
            self._respond(lambda: None)
        else:
            self._respond(lambda: self.pressed(key, character))

    def take_click(self, target: Target | None) -> None:
        if target == KeySpot(MORE) and not self.job_list.shown:
            self._respond(lambda: Page.pressed(self, MORE, None))
        elif isinstance(target, KeySpot) and target.key != MORE:
            self._respond(lambda: self.pressed(target.key, None))
        elif self.job_list.shown:
            self._respond(lambda: None)
        else:
            self._respond(
                target.action if isinstance(target, Button) else lambda: self.clicked(target)
            )

    def take_wheel(self, key: str) -> None:
        if self.job_list.shown or self._key_named(key):
            self.take_key(key, None)

    def take_move(self, target: Target | None) -> None:
        target = None if isinstance(target, KeySpot | Button) else target
        if target != self.hovered and not self.too_small:
            self.hovered = target
            self.hovering(target)
            self.redraw()

    def take_paste(self, text: str) -> None:
        self._respond(lambda: self.pasted(text))

    def _respond(self, action: Callable[[], object]) -> None:
        """Nothing is chosen blind. Any input that does count clears what was said before."""
        if self.too_small:
            return
        self.game_app.notice, self._aside, self.job_list.shown = "", "", False
        try:
            action()
        except WildRideError as error:
            self.game_app.notice = str(error)
        self.redraw()

    def _key_named(self, name: str) -> Key | None:
        return next((key for key in self.offered_keys() if key.answers_to(name)), None)
