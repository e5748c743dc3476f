"""Talk, in the lobby or at a table."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from wildride_tui.phrases import is_printable
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.clock import Clock
from wildride_tui.server.guest import Guest
from wildride_tui.server.limits import Limits
from wildride_tui.server.moderation import Moderation

LINES_KEPT = 60
RATE_SECONDS = 10
REMARKS = ("Nice move!", "Ouch!", "Good game!", "Back in a minute.", "Good luck!")


class Line(NamedTuple):
    at: float
    text: str
    speaker: str = ""
    """Empty for the server's own word of who has come and gone."""
    mark: str = ""
    on_screen: str = ""
    """In place of `text`, if that names a bot."""


class Manners:
    """What may be said, and how often, in all the chats together."""

    def __init__(self, limits: Limits, clock: Clock, moderation: Moderation) -> None:
        self.limits, self.clock, self.moderation = limits, clock, moderation
        self._spoke_at: WeakKeyDictionary[Guest, deque[float]] = WeakKeyDictionary()

    def check_not_silenced(self, guest: Guest) -> None:
        if self.moderation.is_silenced(guest):
            raise WildRideError("The host has muted you.")

    def checked(self, guest: Guest, typed: str) -> str:
        """The text as one printable line. Raises if it may not be said."""
        text = " ".join("".join(filter(is_printable, " ".join(typed.split()))).split())
        self.check_not_silenced(guest)
        times = self._spoke_at.setdefault(guest, deque(maxlen=self.limits.chat_lines))
        if len(times) == times.maxlen and self.clock.now() - times[0] < RATE_SECONDS:
            raise WildRideError("That is a lot at once. Give the others a few seconds.")
        times.append(self.clock.now())
        if len(text) > (longest := self.limits.chat_length):
            guest.notices.publish(f"That was cut to {longest} characters, the most in a line.")
        return text[:longest]


class Chat:
    def __init__(
        self, manners: Manners, name_of: Callable[[Guest], str], changed: Callable[[], None]
    ) -> None:
        self._manners, self._name_of, self._changed = manners, name_of, changed
        self.said: deque[Line] = deque(maxlen=LINES_KEPT)
        # Apart, so that somebody who comes and goes all evening pushes nobody's words out.
        self._notes: deque[Line] = deque(maxlen=LINES_KEPT // 4)

    def say(self, guest: Guest, typed: str) -> None:
        if text := self._manners.checked(guest, typed):
            self.said.append(Line(self._next_moment(), text, self._name_of(guest), guest.mark))
            self._changed()

    def note(self, text: str, about: Guest | None = None, *, on_screen: str = "") -> None:
        """The guest whom it is about is spared it. Whoever notes a change goes on to publish it."""
        mark = about.mark if about else ""
        self._notes.append(Line(self._next_moment(), text, mark=mark, on_screen=on_screen))

    def heard_by(self, guest: Guest, since: float = 0) -> list[Line]:
        lines = (*self.said, *(note for note in self._notes if note.mark != guest.mark))
        muted = partial(self._manners.moderation.has_muted, guest)
        return sorted(line for line in lines if line.at > since and not muted(line.mark))

    def _next_moment(self) -> float:
        """Always later than the last, so that a reader can ask for all since the last it saw."""
        latest = [lines[-1].at + 0.001 for lines in (self.said, self._notes) if lines]
        return max([self._manners.clock.now(), *latest])
