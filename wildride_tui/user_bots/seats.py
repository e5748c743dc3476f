"""Users' bots at a table with people."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Mapping
from random import Random
from threading import Lock

from wildride_tui.files.shell import shell_word
from wildride_tui.phrases import listed, shown
from wildride_tui.rules.decisions import Choice, Decision
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.view import View
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.thinking import DaemonThreads
from wildride_tui.user_bots.guard import GuardedBot, failures
from wildride_tui.user_bots.loading import BotFile


class OwnBots:
    """Seats them at a table, and new ones at each rematch."""

    def __init__(self, table: SavedTable, files: Mapping[int, BotFile]) -> None:
        self._files = files
        self._made: list[GuardedBot] = []
        self._sit(table)

    def remarks(self) -> list[str]:
        """For when the screen has closed: a notice may have gone by too fast to read."""
        failed = [bot for bot in self._made if bot.mistakes]
        remarks = [failures(bot.name, len(bot.mistakes), bot.mistakes[0]) for bot in failed]
        if not self._table.finished:
            files = dict.fromkeys(self._files.values())
            flags = (f"--bot {shell_word(f'{file.path}:{file.name}')}" for file in files)
            remarks.append(f"A save never runs code, so when you resume, add {' '.join(flags)}")
        return remarks

    def _sit(self, table: SavedTable) -> None:
        self._table = table
        table.on_rematch = self._sit
        for seat, file in self._files.items():
            bot = GuardedBot(file, table.names[seat], Random(f"{table.seed}/{seat}"))
            table.own_bots[seat] = _Seat(table, bot).answer
            self._made.append(bot)


class _Seat:
    def __init__(self, table: SavedTable, bot: GuardedBot) -> None:
        self._table, self._bot = table, bot
        self._thinking = Lock()  # After an undo, the last question may still be open.

    async def answer(self, view: View, decision: Decision) -> Choice:
        before = len(self._bot.mistakes)
        loop = asyncio.get_running_loop()
        choice = await loop.run_in_executor(DaemonThreads(), self._think, view, decision)
        if new := self._bot.mistakes[before:]:
            self._table.notice = f"{new[-1]} A rookie answered for it."
        return choice

    def _think(self, view: View, decision: Decision) -> Choice:
        with self._thinking:
            return self._bot.choose(view, decision)


def seats_for(table: SavedTable, files: Iterable[BotFile]) -> dict[int, BotFile]:
    """The seats that these bots had in a save: by file and class, or failing that by class."""
    labels = {seat: player.bot or "" for seat, player in enumerate(table.players) if player.own_bot}
    seats: dict[int, BotFile] = {}
    for file in files:
        same = [seat for seat, label in labels.items() if label == file.label]
        alike = [seat for seat, label in labels.items() if label.endswith(f":{file.name}")]
        if not alike:
            has = listed(map(shown, dict.fromkeys(labels.values())), "and") if labels else "none"
            raise WildRideError(
                f"{file.name} has no seat in this game. Of users' bots it has {has}."
            )
        seats |= dict.fromkeys(same or [seat for seat in alike if seat not in seats], file)
    return seats
