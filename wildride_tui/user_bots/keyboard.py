"""Standard input is the players'. To a user's bot it is empty, so its `input()` raises."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from io import BytesIO, TextIOWrapper
from threading import current_thread, main_thread
from typing import TextIO

in_bot = ContextVar("in_bot", default=False)
"""Whether this thread is running a bot's code."""


class _PlayersInput:
    """Standard input that is real for the game and empty for a bot, even at the same time."""

    def __init__(self, real: TextIO) -> None:
        self._real, self._empty = real, TextIOWrapper(BytesIO(), "utf-8")

    def __getattr__(self, name: str) -> object:
        is_game = current_thread() is main_thread() and not in_bot.get()
        return getattr(self._real if is_game and self._real else self._empty, name)


@contextmanager
def keyboard_kept_from_bots() -> Iterator[None]:
    real, sys.stdin = sys.stdin, _PlayersInput(sys.stdin)
    try:
        yield
    finally:
        sys.stdin = real
