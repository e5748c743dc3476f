"""Guests, and their claims on seats."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count

from wildride_tui.files.names import LONGEST_NAME, checked_name, name_key
from wildride_tui.server.ssh.entry import new_rejoin_code
from wildride_tui.table.seating import BOT_PREFIX


@dataclass(eq=False)
class Guest:
    """One connection."""

    name: str
    """A suggestion for the seat. It proves nothing."""
    address: str
    key: str | None
    """The fingerprint of the key that let them in."""
    dismiss: Callable[[str], None]
    """Ends the connection, with a reason."""
    codes: set[str] = field(default_factory=set)
    """The rejoin codes that it has been given, or has typed."""


@dataclass(eq=False)
class Party:
    """The players at one keyboard. Their seats outlast the connection."""

    names: list[str]
    key: str | None
    code: str = field(default_factory=new_rejoin_code)
    guest: Guest | None = None
    """None while they are away."""

    def belongs_to(self, guest: Guest) -> bool:
        return self.code in guest.codes or (self.key is not None and self.key == guest.key)


def free_name(wanted: str, taken: Iterable[str] = ()) -> str:
    """The nearest thing to `wanted` that will do as a person's name."""
    try:
        name = checked_name(wanted[:LONGEST_NAME])
    except ValueError:
        name = "Guest"
    if name.strip().lower().startswith(BOT_PREFIX):
        name = "Guest"
    used = set(map(name_key, taken))
    numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in count(2))
    return next(n for n in numbered if name_key(n) not in used) if name_key(name) in used else name
