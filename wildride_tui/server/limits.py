"""How much of the server one guest may use. docs/ssh.md states the same figures."""

from __future__ import annotations

from time import monotonic
from typing import NamedTuple


class Limits(NamedTuple):
    guests: int = 100
    logins: int = 10
    """Connections from one address that have not yet got in."""
    tables: int = 20
    login_seconds: float = 60
    idle_seconds: float = 3600
    deserted_seconds: float = 3600
    """After this, an unfinished table with nobody at it gives way if a new one needs the room."""
    window: tuple[int, int] = (250, 80)
    keys_a_second: float = 60
    keys_waiting: int = 200
    typed_bytes: int = 8_000
    """In two seconds. Likewise for `sent_bytes`, which counts everything on the wire."""
    sent_bytes: int = 128_000
    first_delay: float = 1
    longest_delay: float = 30


class Allowance:
    """An amount that is spent, and grows back in two seconds."""

    def __init__(self, most: int) -> None:
        self.most = most
        self._left = float(most)
        self._counted = monotonic()

    def spend(self, amount: int) -> bool:
        """False if there was not enough."""
        now = monotonic()
        self._left = min(self.most, self._left + (now - self._counted) * self.most / 2) - amount
        self._counted = now
        return self._left >= 0


class Guesses:
    """After two wrong guesses an address must wait to guess again, twice as long each time."""

    FREE = 2
    FORGOTTEN_AFTER = 900

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._wrong: dict[str, tuple[int, float]] = {}
        """For each address, how many and when the last was."""

    def wait(self, address: str) -> float:
        """The seconds until a guess from this address may be looked at."""
        count, last = self._wrong.get(address, (0, 0))
        if count < self.FREE:
            return 0
        delay = self.limits.first_delay * 2.0 ** min(count - self.FREE, 20)
        return max(0, last + min(delay, self.limits.longest_delay) - monotonic())

    def note_wrong(self, address: str) -> None:
        now = monotonic()
        self._wrong = {a: w for a, w in self._wrong.items() if now - w[1] < self.FORGOTTEN_AFTER}
        self._wrong[address] = (self._wrong.get(address, (0, 0))[0] + 1, now)


def duration(seconds: float) -> str:
    return f"{seconds / 60:g} minutes" if seconds >= 120 else f"{seconds:g} seconds"
