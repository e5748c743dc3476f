"""A guest's terminal: the one thing that a connection may ask for."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Mapping

import asyncssh

from wildride_tui.server.guest import Guest, free_name
from wildride_tui.server.limits import duration
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.log import log, log_fault
from wildride_tui.server.pages.lobby import LobbyPage
from wildride_tui.server.ssh.driver import (
    POP_TITLE,
    PUSH_TITLE,
    RESTORE,
    TAKE_OVER,
    GuestApp,
    Keyboard,
)
from wildride_tui.ui.kit.page import Page

LOCALE = ("LC_ALL", "LC_CTYPE", "LANG")
TOO_FAST = "Too much input arrived at once."


def terminal_environ(term: str, sent: Mapping[str, str]) -> dict[str, str]:
    """Many clients send no locale at all, and nearly all of those show UTF-8."""
    environ = {name: sent[name] for name in (*LOCALE, "COLORTERM", "NO_COLOR") if sent.get(name)}
    return {"LANG": "C.UTF-8", **environ, "TERM": term}


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(
        self, lobby: Lobby, user: str, address: str, key: str | None, ended: Callable[[], None]
    ) -> None:
        self.lobby, self.limits = lobby, lobby.limits
        self.guest = Guest(free_name(user[:1].upper() + user[1:]), address, key, self.dismiss)
        self.app: GuestApp | None = None
        self.playing: asyncio.Task[None] | None = None
        self._ended = ended
        self._keyboard = Keyboard(self.limits)
        self._reason: str | None = None
        """Why the guest is being sent away; empty if they have gone already."""
        self._stalls = 0
        self._missed_frames = False

    def dismiss(self, reason: str) -> None:
        if self._reason is None:
            self._reason = reason
            if self.app:
                self.app.exit()

    # What asyncssh calls

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True  # Only so as to say why not.

    def session_started(self) -> None:
        term = self._channel.get_terminal_type()
        if self._channel.get_command() is not None:
            self._refuse("This server only plays Wild Ride: connect without a command.")
        elif term is None:
            self._refuse("Wild Ride needs a terminal: run ssh in one, or add -tt.")
        elif term == "dumb":
            self._refuse("Wild Ride needs a terminal that can move its cursor, and TERM is dumb.")
        else:
            self.playing = asyncio.create_task(self._play(term))

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self._reason is None and not self._keyboard.feed(data):
            self.dismiss(TOO_FAST)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self.app:
            self.app.resize(self._window())

    def eof_received(self) -> bool:
        self.dismiss("Your terminal has no more input.")
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self.dismiss("")

    def pause_writing(self) -> None:
        self._stalls += 1

    def resume_writing(self) -> None:
        self._stalls = max(0, self._stalls - 1)
        if self.app and self._missed_frames and not self._stalls:
            self._missed_frames = False
            self.app.repaint()

    # The visit

    async def _play(self, term: str) -> None:
        guest = self.guest
        log.info("%s came in from %s", guest.name, guest.address)
        try:
            await self._run_app(terminal_environ(term, self._channel.get_environment()))
        except Exception as error:
            log_fault(f"{guest.name}'s screen failed", error)
            self._reason = "Sorry: something went wrong with your screen."
        reason, self.app = self._reason, None
        self.lobby.leave_table(guest, on_purpose=reason is None)
        how = "left" if reason is None else f"was sent away: {reason}" if reason else "dropped out"
        log.info("%s %s", guest.name, how)
        lines = [reason or "Thanks for playing.", *self._ways_back()]
        self._write("".join(f"{line}\r\n" for line in lines))
        self._end(0 if reason is None else 1)

    async def _run_app(self, environ: Mapping[str, str]) -> None:
        if self._reason is not None:
            return
        app = self.app = GuestApp(self._home, environ, self._keyboard, self._send_frame)
        self._write(PUSH_TITLE * app.has_title_bar + TAKE_OVER)
        watching = asyncio.create_task(self._watch_for_idling())
        try:
            await app.run_at(self._window())
        finally:
            watching.cancel()
            self._write("\x1b[0m" + RESTORE + POP_TITLE * app.has_title_bar)

    def _home(self) -> Page:
        self.lobby.leave_table(self.guest, on_purpose=self._reason is None)
        return LobbyPage(self.lobby, self.guest)

    async def _watch_for_idling(self) -> None:
        clock, longest = asyncio.get_running_loop().time, self.limits.idle_seconds
        while (left := self._keyboard.last_used + longest - clock()) > 0:
            await asyncio.sleep(left)
        self.dismiss(f"No key was pressed for {duration(longest)}.")

    def _ways_back(self) -> list[str]:
        return [
            f"Your seat at table {room.number} is kept. Your rejoin code is {party.code}."
            for room, party in self.lobby.parties
            if party.code in self.guest.codes and room.under_way
        ]

    def _window(self) -> tuple[int, int]:
        """A client that knows no size says 0."""
        width, height, _, _ = self._channel.get_terminal_size()
        widest, tallest = self.limits.window
        if self.app and (width > widest or height > tallest):
            self.app.notice = f"This server draws at most {widest}x{tallest} of your window."
        return min(width or 80, widest), min(height or 24, tallest)

    def _send_frame(self, text: str) -> None:
        """A guest who is not reading misses frames, and gets a whole one on catching up."""
        if self._stalls:
            self._missed_frames = True
        else:
            self._write(text)

    def _write(self, text: str) -> None:
        if not self._channel.is_closing():
            self._channel.write(text.encode(errors="replace"))

    def _refuse(self, line: str) -> None:
        log.info("Refused %s: %s", self.guest.address, line)
        ending = "\n" if self._channel.get_terminal_type() is None else "\r\n"
        self._channel.write_stderr((line + ending).encode())
        self._end(1)

    def _end(self, status: int) -> None:
        self._channel.exit(status)
        self._ended()
