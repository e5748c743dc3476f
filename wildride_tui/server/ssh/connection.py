"""One connection: logging in, and the limits that come before any screen.

asyncssh refuses whatever is not allowed here: every kind of forwarding, and sftp.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextvars import Context
from functools import partial
from typing import NamedTuple

import asyncssh

from wildride_tui.network.rates import Allowance, Guesses
from wildride_tui.server.guest import caller_from
from wildride_tui.server.limits import duration
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.log import log
from wildride_tui.server.ssh.entry import Entry
from wildride_tui.server.ssh.login import Login
from wildride_tui.server.ssh.session import TOO_FAST, Session

PARTING_SECONDS = 2
"""How long a client gets to read its last words."""


class Shared(NamedTuple):
    """What all connections share."""

    entry: Entry
    lobby: Lobby
    guesses: Guesses
    connections: set[Connection]


class Connection(asyncssh.SSHServer):
    def __init__(self, shared: Shared) -> None:
        self.shared, self.limits = shared, shared.lobby.limits
        self.address = ""
        self.admitted = False
        self.session: Session | None = None
        self.closed = asyncio.Event()
        self._deadline: asyncio.TimerHandle | None = None
        self._leaving = False
        self._crowded = self._flooded = False

    def dismiss(self, reason: str) -> None:
        if self._leaving:
            return
        self._part()
        if self.session and self.session.playing:
            self.session.dismiss(reason)
        else:
            log.info("Refused %s: %s", self.address, reason)
            self._ssh.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = conn
        self.address = (conn.get_extra_info("peername") or ["nowhere"])[0]
        entry, _, guesses, others = self.shared
        self._login = Login(conn, self.address, entry, guesses)
        logins = sum(other.address == self.address and not other.admitted for other in others)
        self._crowded = logins >= self.limits.logins
        # A refusal can be read only after a key exchange. Far past a limit, none is spent on it.
        if logins >= 2 * self.limits.logins or len(others) >= 2 * self.limits.guests + 10:
            conn.abort()
            return
        others.add(self)
        self._watch_the_wire()
        self._set_deadline(self.limits.login_seconds, self._login_over)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        if not self.admitted:
            self._login.log_refusals()
        self.shared.connections.discard(self)
        self.closed.set()

    def begin_auth(self, username: str) -> bool:
        """Whether the client must prove anything."""
        if self._crowded:
            self.dismiss(f"{self.limits.logins} logins from your address are already under way.")
        self._refuse_if_full()
        return self._leaving or not self.shared.entry.open_to_anyone

    def public_key_auth_supported(self) -> bool:
        return True

    def password_auth_supported(self) -> bool:
        return self.shared.entry.passphrase is not None

    async def validate_password(self, username: str, password: str) -> bool:
        return await self._login.try_passphrase(password)

    def auth_completed(self) -> None:
        self._refuse_if_full()
        self.admitted = not self._leaving

    def session_requested(self) -> Session:
        if self.session or not self.admitted:
            raise asyncssh.ChannelOpenError(
                asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED, "One terminal for each connection"
            )
        user = self._ssh.get_extra_info("username")
        caller = caller_from(user, self.address, self._login.key)
        ping = partial(self._ssh._make_global_request, b"keepalive@openssh.com")
        self.session = Session(self.shared.lobby, caller, ping, self._part)
        return self.session

    def _refuse_if_full(self) -> None:
        if sum(other.admitted for other in self.shared.connections) >= self.limits.guests:
            self.dismiss(self.limits.when_full)

    def _login_over(self) -> None:
        if not (self.session and self.session.playing):
            self.dismiss(f"Logging in took more than {duration(self.limits.login_seconds)}.")

    def _part(self) -> None:
        self._leaving = True
        if not self.closed.is_set():
            self._set_deadline(PARTING_SECONDS, self._ssh.abort)

    def _set_deadline(self, seconds: float, then: Callable[[], None]) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = asyncio.get_running_loop().call_later(seconds, then, context=Context())

    def _watch_the_wire(self) -> None:
        """asyncssh limits neither the packets that it reads nor what it queues on the socket."""
        receive, allowance = self._ssh.data_received, Allowance(self.limits.sent_bytes)

        def data_received(data: bytes) -> None:
            if allowance.spend(len(data)) and not self._flooded:
                receive(data)
            else:
                self._flooded = True
                self.dismiss(TOO_FAST)

        vars(self._ssh).update(
            data_received=data_received,
            pause_writing=lambda: self.session.pause_writing() if self.session else None,
            resume_writing=lambda: self.session.resume_writing() if self.session else None,
        )
