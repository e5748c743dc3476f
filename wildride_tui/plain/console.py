"""Lines out and lines in: all that plain mode asks of a terminal, a pipe or a connection."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Iterable
from typing import Protocol, TypeVar

from wildride_tui.phrases import shown
from wildride_tui.plain.speech import full_stop
from wildride_tui.words.text import Words, spoken

T = TypeVar("T")
PROMPT = "> "
LONGEST_LINE = 1000


class Quit(Exception):
    """The player has said `quit`, or has no more input."""


class Link(Protocol):
    """The way to the player."""

    @property
    def typed_ahead(self) -> str | None:
        """The next line, if it has come early and is meant for a question still to be put."""

    def write(self, text: str) -> None: ...

    async def read(self, prompt: str) -> str | None:
        """Show the prompt and wait for a line, less its end. None once the input has ended."""


class Console:
    def __init__(self, link: Link, *, brief: bool = False) -> None:
        self.link = link
        self.brief = brief
        """The level of talk."""
        self._taught: set[str] = set()

    def say(self, words: Words | str) -> None:
        if text := spoken(words):
            self.quote(full_stop(text))

    def say_all(self, lines: Iterable[Words | str]) -> None:
        for line in lines:
            self.say(line)

    def explain(self, words: Words | str) -> None:
        """Say what only the full level of talk has time for."""
        if not self.brief:
            self.say(words)

    def teach(self, text: str) -> None:
        """Explain, the first time only."""
        if text not in self._taught:
            self._taught.add(text)
            self.explain(text)

    def quote(self, text: str) -> None:
        """A line just as it is, such as a command to type or what a guest has said."""
        self.link.write(shown(text) + "\n")

    def heading(self, title: str) -> None:
        self.link.write("\n")
        self.quote(spoken(title))

    async def ask(self, prompt: str) -> str:
        """With no prompt it only listens, as when the game is waiting for somebody else."""
        line = await self.link.read(prompt and f"{shown(spoken(prompt))} {PROMPT}")
        if line is None:
            raise Quit
        if len(line) > LONGEST_LINE:
            self.say(f"That line was too long. Only its first {LONGEST_LINE} characters count.")
        return line[:LONGEST_LINE].removeprefix("\ufeff").replace("\t", " ").strip()


async def until(change: Awaitable[object], work: Awaitable[T]) -> T | None:
    """Do the work, but drop it and return None if the change comes first."""
    waiting, working = asyncio.ensure_future(change), asyncio.ensure_future(work)
    try:
        await asyncio.wait([waiting, working], return_when=asyncio.FIRST_COMPLETED)
    finally:
        waiting.cancel()
        working.cancel()
        await asyncio.gather(waiting, working, return_exceptions=True)
    return None if working.cancelled() else working.result()
