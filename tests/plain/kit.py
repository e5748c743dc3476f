"""A player who hears plain mode's lines and types back."""

import asyncio
import re
from contextlib import suppress
from random import Random

from tests.table.kit import table_for
from wildride_tui.layout.board import Board, Scenery
from wildride_tui.plain.console import Console, Quit
from wildride_tui.plain.game import PlainGame
from wildride_tui.table.local_seats import LocalSeats

SPEAKABLE = re.compile(r"[A-Za-z0-9 .,:;?!'()$\n-]*")
ENQUIRIES = ("c", "o", "m", "speed", "l 2", "s", "a", "powers", "h", "p")


class Player:
    """Types the lines, or what a function makes of all that it has heard since its last line."""

    typed_ahead = ""

    def __init__(self, lines):
        queue = iter(()) if callable(lines) else iter(lines)
        self._reply = lines if callable(lines) else lambda heard: next(queue, None)
        self.replies = [""]
        """What was said before the first line, and after each."""

    @property
    def heard(self):
        return "\n".join(self.replies)

    def write(self, text):
        self.replies[-1] += text

    async def read(self, prompt):
        assert prompt.endswith("> ")
        assert len(self.replies) < 3000, "it never ends"
        self.write(prompt)
        if (line := self._reply(self.replies[-1])) is not None:
            self.replies.append("")
        return line


def converse(talk, lines, *, brief=False):
    async def run():
        with suppress(Quit):
            await asyncio.wait_for(talk(Console(player, brief=brief)), 60)

    player = Player(lines)
    asyncio.run(run())
    return player


def at_table(game, *lines, brief=False, open_hands=True, **options):
    """Ann and Ben, from a position set out by hand."""
    table = table_for(game, open_hands=open_hands, **options)
    table.race.board = Board(game.traffic.track, None, Scenery(), "", False)
    player = converse(lambda c: PlainGame(c, LocalSeats(table, (0, 1))).play(), lines, brief=brief)
    player.table = table
    return player


def from_the_words(seed):
    """Any answer that was read out, with no look at the game itself."""
    rng = Random(seed)

    def reply(heard):
        if bids := re.search(r"your bid for \w+, (.*)\?", heard.rpartition("\n")[2]):
            return rng.choice(re.split(", | or ", bids[1]))
        if "How will you play" in heard:
            return ""
        return rng.choice(re.findall(r"^(\d+): ", heard, re.MULTILINE) or [""])

    return reply
