"""A guest's time on the server, on a terminal that can draw."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from textual import events
from textual.geometry import Size

from wildride_tui.files.settings.values import Steering
from wildride_tui.server.guest import Guest
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.pages.app import GuestApp
from wildride_tui.server.pages.features import GuestFeatures
from wildride_tui.server.pages.frames import frames_of
from wildride_tui.server.pages.keyboard import Keyboard
from wildride_tui.server.pages.router import PageRouter
from wildride_tui.ui.kit.page import Page

# The other screen, the mouse in three dialects, bracketed paste; then no cursor and no wrapping.
_ON, _OFF = (1049, 1000, 1003, 1015, 1006, 2004), (25, 7)
TAKE_OVER = "".join([*(f"\x1b[?{n}h" for n in _ON), *(f"\x1b[?{n}l" for n in _OFF)])
RESTORE = "".join([*(f"\x1b[?{n}h" for n in _OFF), *(f"\x1b[?{n}l" for n in reversed(_ON))])
PUSH_TITLE, POP_TITLE = "\x1b[22;0t", "\x1b]2;\a\x1b[23;0t"


class ScreenVisit:
    def __init__(
        self,
        lobby: Lobby,
        guest: Guest,
        write: Callable[[str], None],
        environ: Mapping[str, str],
        size: tuple[int, int],
    ) -> None:
        self.lobby, self.guest = lobby, guest
        guest.steering = Steering.BRISK
        self.app: GuestApp | None = None
        self._write, self._environ, self._size = write, environ, size
        self._keyboard = Keyboard(lobby.limits, self._key_came, self._keys_lost)

    async def run(self) -> bool:
        router = PageRouter(self.lobby, self.guest)
        features = GuestFeatures(router)
        app = self.app = GuestApp(features, self._environ, self._keyboard, self._write)
        app.notice = self.lobby.greeting(self.guest)
        self._write(PUSH_TITLE * app.has_title_bar + TAKE_OVER)
        try:
            with router.attending(app):
                await app.run_at(self._window())
        finally:
            self._write("\x1b[0m" + RESTORE + POP_TITLE * app.has_title_bar)
        return True

    def feed(self, data: bytes) -> bool:
        self._keyboard.feed(data)
        return True

    def end_input(self) -> None:
        self.guest.dismiss("Your terminal has no more input.")

    def stop(self) -> None:
        if self.app:
            self.app.exit()

    def resize(self, width: int, height: int) -> None:
        self._size = width, height
        size = Size(*self._window())
        self._keyboard.add(events.Resize(size, size))

    def hold_frames(self, holding: bool) -> None:
        """A guest on a slow link misses frames, and gets what has changed on catching up."""
        if self.app:
            self.app.hold_frames(holding)

    def _keys_lost(self) -> None:
        if self.app and isinstance(page := self.app.screen, Page):
            self.app.notice = "That was cut: too much came at once."
            page.redraw()

    def _key_came(self) -> None:
        self.guest.touch()
        frames_of(self.lobby).give_way()

    def _window(self) -> tuple[int, int]:
        """A client that knows no size says 0."""
        width, height = self._size
        widest, tallest = self.lobby.limits.columns, self.lobby.limits.rows
        if self.app and (width > widest or height > tallest):
            self.app.notice = f"This server draws at most {widest}x{tallest} of your window."
        return min(width or 80, widest), min(height or 24, tallest)
