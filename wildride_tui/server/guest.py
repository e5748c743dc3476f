"""Guests, and their claims on seats."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count

from wildride_tui.files.names import LONGEST_NAME, checked_name, name_key
from wildride_tui.server.codes import new_code
from wildride_tui.server.news import News
from wildride_tui.table.seating import BOT_PREFIX

HOST = "From the host"
"""What an announcement is signed with, and so no name."""

Clock = Callable[[], float]
"""Seconds since the epoch."""


class Guest:
    """One connection."""

    def __init__(
        self,
        number: int,
        login: str,
        address: str,
        key: str | None,
        dismiss: Callable[[str], None],
        clock: Clock,
    ) -> None:
        self.number, self.address = number, address
        self.name = free_name(login[:1].upper() + login[1:])
        """A suggestion for the seat. It proves nothing."""
        self.key = key
        """The fingerprint of a key that they have proved to be theirs."""
        self.guest_code = new_code()
        """Does for a guest with no key what a key would: finds their tables and their record."""
        self.mark = key or f"{self.name}@{address}"
        """What mutes and removals go by. Without a key, it is only a good guess."""
        self.codes: set[str] = set()
        """Those of seats and private tables, that they have been given or have typed."""
        self.muted: set[str] = set()
        """The marks of those whom they would rather not hear."""
        self.dismiss = dismiss
        """Ends the connection, with a reason."""
        self.notices: News[[str]] = News()
        """What they must not miss, on whatever page they are."""
        self._clock = clock
        self.touch()

    @property
    def identity(self) -> str:
        return self.key or self.guest_code

    def touch(self) -> None:
        """They have pressed a key, or have good reason not to."""
        self.active_at = self._clock()

    def holds(self, code: str, *identities: str | None) -> bool:
        """Whether a thing with this code, which belongs to those identities, is theirs."""
        return code in self.codes or self.identity in identities or self.guest_code in identities


@dataclass(eq=False)
class Party:
    """The players at one keyboard. Their seats outlast the connection."""

    names: list[str]
    owner: str
    """The identity of the guest who first sat down, and whose record the game goes on."""
    key: str | None = None
    """The last key that sat here."""
    code: str = field(default_factory=new_code)
    guest: Guest | None = None
    """None while they are away."""

    @property
    def name(self) -> str:
        return self.names[0]

    def belongs_to(self, guest: Guest) -> bool:
        return guest.holds(self.code, self.owner, self.key)


def free_name(wanted: str, taken: Iterable[str] = ()) -> str:
    """The nearest thing to `wanted` that will do as a person's name."""
    try:
        name = checked_name(wanted[:LONGEST_NAME])
    except ValueError:
        name = "Guest"
    if name.strip().lower().startswith(BOT_PREFIX) or name_key(HOST) in name_key(name):
        name = "Guest"
    used = set(map(name_key, taken))
    numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in count(2))
    return next(n for n in numbered if name_key(n) not in used) if name_key(name) in used else name
