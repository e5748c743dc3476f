"""The rest of the product, as a page sees it. The app is handed this, so no page imports another
that leads back to it."""

from __future__ import annotations

from typing import Protocol

from textual.screen import Screen


class Features(Protocol):
    def home(self) -> Screen[None]: ...

    def help(self, topic: str) -> Screen[None]: ...

    def demo(self, topic: str) -> Screen[None]: ...

    def demo_menu(self) -> Screen[None]: ...
