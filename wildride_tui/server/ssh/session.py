"""A guest's terminal: the one thing that a connection may ask for."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Protocol

import asyncssh

from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.guest import Caller, Guest
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.log import log, log_fault
from wildride_tui.server.news import on_fault
from wildride_tui.server.pages.visit import ScreenVisit
from wildride_tui.server.plain.visit import PlainVisit
from wildride_tui.server.ssh.backlog import Backlog
from wildride_tui.server.words import status_line, ways_back

LOCALE = ("LC_ALL", "LC_CTYPE", "LANG")
TOO_FAST = "Too much input arrived at once."
SORRY = "Sorry: something went wrong with your screen."
NO_COMMANDS = "This server only plays Wild Ride: connect with no command, `plain` or `status`."
NO_KEY = "The server knows no SSH key of yours, so it cannot tell which tables are yours."
MOST_UNREAD = 1_000_000
"""Bytes. Lines, unlike frames, cannot be skipped for a guest who has stopped reading."""


class Visit(Protocol):
    """A guest's time on the server, as bytes in and text out."""

    async def run(self) -> bool:
        """True if they left on purpose."""

    def feed(self, data: bytes) -> bool:
        """False for a flood."""

    def end_input(self) -> None: ...

    def stop(self) -> None: ...


def terminal_environ(term: str, sent: Mapping[str, str]) -> dict[str, str]:
    """Many clients send no locale at all, and nearly all of those show UTF-8."""
    environ = {name: sent[name] for name in (*LOCALE, "COLORTERM", "NO_COLOR") if sent.get(name)}
    return {"LANG": "C.UTF-8", **environ, "TERM": term}


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(
        self,
        lobby: Lobby,
        caller: Caller,
        ping: Callable[[], Awaitable[object]],
        ended: Callable[[], None],
    ) -> None:
        self.lobby = lobby
        self.visit: Visit | None = None
        self.playing: asyncio.Task[None] | None = None
        self._caller, self._ended = caller, ended
        self._backlog = Backlog(ping, self._hold_frames)
        self._reason: str | None = None
        """Why the guest is being sent away; empty if they have gone already."""
        self._stalls = self._unread = 0

    def dismiss(self, reason: str) -> None:
        if self._reason is None:
            self._reason = reason
            if self.visit:
                self.visit.stop()

    # What asyncssh calls

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True  # Any but `plain` and `status` is then told why not.

    def session_started(self) -> None:
        command = self._channel.get_command()
        word = None if command is None else command.strip().lstrip("-").lower()
        try:
            if word == "status":
                self._tell_status()
                return
            if word not in (None, "plain"):
                raise WildRideError(NO_COMMANDS)
            self.guest = self.lobby.enter(self._caller, self.dismiss)
        except WildRideError as error:
            log.info("Refused %s: %s", self._caller.address, error)
            self._channel.write_stderr(f"{error}{self._newline}".encode())
            self._end(1)
            return
        self.visit = self._new_visit(self.guest, plain=word == "plain")
        self.playing = asyncio.create_task(self._play(self.guest, self.visit))

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self.visit and self._reason is None and not self.visit.feed(data):
            self.dismiss(TOO_FAST)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if isinstance(self.visit, ScreenVisit):
            self.visit.resize(width, height)

    def eof_received(self) -> bool:
        if self.visit:
            self.visit.end_input()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self.dismiss("")

    def pause_writing(self) -> None:
        self._stall(1)

    def resume_writing(self) -> None:
        self._stall(-1)

    def _tell_status(self) -> None:
        """Nobody is told that they came, and no seat or waiting message is touched."""
        guest = self.lobby.admit(self._caller, self.dismiss)
        if not guest.key:
            raise WildRideError(NO_KEY)
        tables = self.lobby.tables_of(guest)
        self._write("".join(status_line(room, group) + self._newline for room, group in tables))
        self._end(0)

    # The visit

    def _new_visit(self, guest: Guest, *, plain: bool) -> Visit:
        term = self._channel.get_terminal_type()
        if plain or term is None or term in ("dumb", "unknown"):
            columns = None if term is None else lambda: self._channel.get_terminal_size()[0]
            return PlainVisit(self.lobby, guest, self._write, columns)
        environ = terminal_environ(term, self._channel.get_environment())
        width, height, _, _ = self._channel.get_terminal_size()
        return ScreenVisit(self.lobby, guest, self._write, environ, (width, height))

    async def _play(self, guest: Guest, visit: Visit) -> None:
        by_key = f" by {guest.key}" if guest.key else ""
        log.info("%s came in from %s%s", guest.name, guest.address, by_key)
        on_fault.set(self._fail)
        on_purpose = False
        try:
            on_purpose = self._reason is None and await visit.run() and self._reason is None
        except Exception as error:
            self._fail(error)
        reason, self.visit = self._reason, None
        self.lobby.depart(guest, on_purpose=on_purpose)
        how = "left" if reason is None else f"was sent away: {reason}" if reason else "dropped out"
        log.info("%s %s", guest.name, how)
        lines = [reason or "Thanks for playing.", *ways_back(self.lobby, guest)]
        self._write("".join(line + self._newline for line in lines))
        self._end(0 if reason is None else 1)

    def _fail(self, error: Exception) -> None:
        log_fault(f"{self.guest.name}'s screen failed", error)
        self.dismiss(SORRY)

    def _stall(self, by: int) -> None:
        """The channel and the socket under it each say when they are full."""
        self._stalls = max(0, self._stalls + by)
        self._unread *= bool(self._stalls)
        self._hold_frames()

    def _hold_frames(self) -> None:
        if isinstance(self.visit, ScreenVisit):
            self.visit.hold_frames(bool(self._stalls) or self._backlog.too_long)

    @property
    def _newline(self) -> str:
        return "\n" if self._channel.get_terminal_type() is None else "\r\n"

    def _write(self, text: str) -> None:
        if not self._channel.is_closing():
            data = text.encode(errors="replace")
            self._channel.write(data)
            if self._stalls:
                self._unread += len(data)
            if isinstance(self.visit, ScreenVisit):
                self._backlog.sent(len(data))
        if self._unread > MOST_UNREAD:
            self.dismiss("Your terminal has stopped reading.")

    def _end(self, status: int) -> None:
        self._channel.exit(status)
        self._ended()
