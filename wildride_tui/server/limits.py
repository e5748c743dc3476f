"""How much of the server guests may use. docs/ssh.md states the same figures."""

from __future__ import annotations

import asyncio
from time import thread_time
from typing import NamedTuple

from wildride_tui.files.typed import read_keyword
from wildride_tui.network.rates import Allowance, Guesses
from wildride_tui.rules.errors import WildRideError


class Limits(NamedTuple):
    guests: int = 100
    logins: int = 10
    """Connections from one address that have not yet got in."""
    login_seconds: float = 60
    idle_seconds: float = 3600
    tables: int = 20
    """In use. A table stops counting when nobody has been at it for `resting_seconds`."""
    resting_seconds: float = 3600
    tables_each: int = 5
    """Unfinished ones that one guest has opened and left."""
    kept_tables: int = 200
    keep_days: float = 90
    stand_in_seconds: float = 120
    chat_length: int = 200
    chat_lines: int = 5
    """In ten seconds."""
    bot_processes: int = 4
    columns: int = 250
    rows: int = 80
    keys_a_second: float = 60
    keys_waiting: int = 200
    typed_bytes: int = 8_000
    """In two seconds. Likewise for `sent_bytes`, which counts everything on the wire."""
    sent_bytes: int = 256_000
    first_delay: float = 1
    longest_delay: float = 30
    on_turn_seconds: float = 30

    @property
    def when_full(self) -> str:
        return f"The server is full, with {self.guests} guests. Try again later."

    def guesses(self) -> Guesses:
        return Guesses(self.first_delay, self.longest_delay)

    def with_setting(self, written: str) -> Limits:
        """From `NAME=NUMBER` as it is typed."""
        typed, _, number = written.partition("=")
        names = [field.replace("_", "-") for field in self._fields]
        name = read_keyword(typed, names, "limit")
        if not (number.strip().isdecimal() and len(number) < 10 and int(number)):
            usual = Limits()[names.index(name)]
            raise WildRideError(f"A limit is a whole number from 1, as in --limit {name}={usual}.")
        return self._replace(**{name.replace("-", "_"): int(number)})


class FairShare:
    """Slows a guest whose keys or commands keep the server busy, and no other."""

    BURST, SHARE = 1, 0.15
    """Seconds of the processor at once, and the part of it in the long run."""
    LONGEST_BREATH = 0.05
    """Any longer between two keys, and a held key would pass for separate presses."""

    def __init__(self, gap: float) -> None:
        """`gap` is the least time between two keys, in which the first is dealt with."""
        self._gap = gap
        self._allowance = Allowance(self.BURST, self.BURST / self.SHARE)

    def rest(self) -> asyncio.Task[None]:
        """Call it as a key or a line is passed on. The next may follow when it is done."""
        began = thread_time()

        async def wait() -> None:
            await asyncio.sleep(self._gap)
            await asyncio.sleep(self.rest_after(thread_time() - began))

        return asyncio.create_task(wait())

    def rest_after(self, work: float) -> float:
        """Both in seconds."""
        self._allowance.spend(work)
        return max(min(2 * work, self.LONGEST_BREATH), self._allowance.wait)


def duration(seconds: float) -> str:
    if seconds < 120:
        return "1 second" if seconds == 1 else f"{seconds:g} seconds"
    minutes, rest = divmod(seconds, 60)
    return f"{minutes:g} minutes {duration(rest)}" if rest else f"{minutes:g} minutes"
