"""What a party or a server tells the site: who may come in, and which pages are theirs."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from wildride_tui.web.phone import Phone


class Visitor(NamedTuple):
    id: str
    """A hash of their cookie, so it can be stored, and is no use to whoever reads it."""
    name: str
    address: str


class Door(Protocol):
    @property
    def cookie(self) -> str:
        """Its name. Cookies ignore ports, so each server on a machine needs its own."""

    @property
    def secret_name(self) -> str:
        """What a stranger is asked for, such as 'code'. Empty if anyone may come in."""

    def is_secret(self, typed: str, visitor: Visitor) -> bool: ...

    def is_link(self, path: str) -> bool:
        """Whether to have come by this path is as good as the secret."""

    def let_in(self, visitor: Visitor) -> None:
        """Raises WildRideError if they cannot come in after all."""

    def phone_of(self, visitor: Visitor) -> Phone | None:
        """None for a stranger. It may raise as `let_in` does."""

    def report(self, fault: Exception) -> None: ...
