"""Guests, and their claims on seats."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from wildride_tui.files.names import LONGEST_NAME, checked_name, name_key, numbered_if_taken
from wildride_tui.files.reading.model import Model, PlayerName
from wildride_tui.files.settings.values import Steering
from wildride_tui.network.codes import new_code
from wildride_tui.server.clock import Clock
from wildride_tui.server.news import News
from wildride_tui.table.seating import BOT_PREFIX

HOST = "From the host"
"""What an announcement is signed with, and so no name."""
BROWSER_KEY = "browser:"
"""Begins a key that is made from a cookie."""


class Caller(Model):
    """What a connection shows of who is behind it. Removals and mutes go by this."""

    login: PlayerName
    address: str = ""
    """Empty if it is not known."""
    key: str | None = None
    """The fingerprint of a key that they have proved to be theirs."""

    @property
    def mark(self) -> str:
        """The same at each visit. Without a key, it is only a good guess."""
        return self.key or f"{name_key(self.login)}@{self.address}"

    def may_be(self, other: Caller) -> bool:
        """To leave a key at home, or to bring one, does not make somebody else."""
        if self.key and other.key:
            return self.key == other.key
        same_place = self.address == other.address or not (self.address and other.address)
        return same_place and name_key(self.login) == name_key(other.login)


class Nudge(Model):
    by: PlayerName
    mark: str


class Guest:
    """One connection."""

    def __init__(
        self, number: int, caller: Caller, dismiss: Callable[[str], None], clock: Clock
    ) -> None:
        self.number, self.caller = number, caller
        self.address, self.key, self.mark = caller.address, caller.key, caller.mark
        self.chosen_name = caller.login
        """A suggestion for the seat. It proves nothing."""
        self.name = caller.login
        """The same, with a number if somebody else on the server has it."""
        self.steering = Steering.ASK
        """For their seats in the next game to start."""
        self.guest_code = new_code()
        """Does for a guest with no key what a key would: finds their tables and their record."""
        self.codes: set[str] = set()
        """Those of seats and private tables, that they have been given or have typed."""
        self.dismiss = dismiss
        """Ends the connection, with a reason."""
        self.notices: News[[str]] = News()
        """What they must not miss, on whatever page they are."""
        self.turns: News[[]] = News()
        """Of any change in which of their tables wait for them."""
        self._clock = clock
        self.touch()

    @property
    def identity(self) -> str:
        return self.key or self.guest_code

    def touch(self) -> None:
        """They have pressed a key, or have good reason not to."""
        self.active_at = self._clock.now()

    def holds(self, code: str, *identities: str | None) -> bool:
        """Whether a thing with this code, which belongs to those identities, is theirs."""
        return code in self.codes or self.identity in identities or self.guest_code in identities


@dataclass(eq=False)
class Group:
    """The players at one keyboard. Their seats outlast the connection."""

    names: list[str]
    owner: str
    """The identity of the guest who first sat down, and whose record the game goes on."""
    key: str | None = None
    """The last key that sat here."""
    code: str = field(default_factory=new_code)
    guest: Guest | None = None
    """None while they are away."""
    caller: Caller | None = None
    """Who sat here last."""
    steering: Steering | None = None
    """Theirs when they left, for a game that starts without them."""
    left_on_purpose: bool = False
    nudge: Nudge | None = None
    """One that came while they were away, and that they have yet to hear."""
    called_for: int | None = None
    """The wait of which the host's --on-turn program was last told."""

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def last_caller(self) -> Caller:
        """An older table's file does not say, so there the seat's name must do."""
        return self.caller or Caller(login=self.name, key=self.key)

    def belongs_to(self, guest: Guest) -> bool:
        return guest.holds(self.code, self.owner, self.key)


def caller_from(login: str, address: str, key: str | None) -> Caller:
    return Caller(login=free_name(login[:1].upper() + login[1:]), address=address, key=key)


def free_name(wanted: str, taken: Iterable[str] = ()) -> str:
    """The nearest thing to `wanted` that will do as a person's name."""
    try:
        name = checked_name(wanted[:LONGEST_NAME])
    except ValueError:
        name = "Guest"
    if name.strip().lower().startswith(BOT_PREFIX) or name_key(HOST) in name_key(name):
        name = "Guest"
    return numbered_if_taken(name, taken)
