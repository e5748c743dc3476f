"""Setting up a game at this keyboard."""

from __future__ import annotations

import re

from wildride_tui.bots import BOTS
from wildride_tui.files.settings.store import load_settings
from wildride_tui.phrases import listed
from wildride_tui.plain.commands import Command
from wildride_tui.plain.console import Console
from wildride_tui.plain.menu import ask_for, nothing_but_enter, with_default
from wildride_tui.plain.reading import words_in
from wildride_tui.plain.set_up import Variants, in_words, switched
from wildride_tui.plain.speech import all_of
from wildride_tui.table.game_setup import GameSetup, boards_on_offer
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.seating import BOT_PREFIX, seat_players
from wildride_tui.words.variants import ABOUT_RULES

FIRST_PLAYERS = ("Player 1", "bot:rookie", "bot:rookie")
"""One person, unlike the screen's two: scrollback cannot hide a hand."""


class NewGame:
    def __init__(self, console: Console, setup: GameSetup) -> None:
        settings, _ = load_settings()
        self.console = console
        self.setup = setup.on_boards(setup.boards)._replace(
            players=settings.last_players or FIRST_PLAYERS,
            open_hands=setup.open_hands or settings.open_hands,
        )
        self.boards = boards_on_offer(setup)

    async def ask(self) -> SavedTable:
        console = self.console
        console.heading("New game")
        console.say(f"Name two to six players, with commas between. A bot is {listed(BOTS)}.")
        await ask_for(console, with_default("Who plays?", self._players()), self._seat)
        console.explain("To change anything, type it, as in: board savanna. Help lists the rest.")
        commands = [
            Command("players", "Who plays.", self._seat, "Ann, Ben, pro"),
            *Variants(console, self.boards, lambda: self.setup, self._change).commands(),
            Command("open", ABOUT_RULES["open_hands"], self._open_hands, "hands on"),
            Command("free", ABOUT_RULES["free_undo"], self._free_undo, "undo on"),
        ]
        return await ask_for(console, "Press Enter to start", self._start, commands)

    def _players(self) -> str:
        return all_of(player.name for player in seat_players(self.setup.players))

    def _change(self, setup: GameSetup) -> None:
        self.setup = setup
        self.console.say_all([f"Players: {self._players()}.", *in_words(setup, self.boards)])

    def _seat(self, text: str) -> None:
        """A bot's bare name will do, since the players are read back before the start."""
        typed = [entry.strip() for entry in re.split(r",| and ", text) if entry.strip()]
        typed = typed[0].split() if len(typed) == 1 else typed
        players = tuple(BOT_PREFIX + each if each.lower() in BOTS else each for each in typed)
        seat_players(players or self.setup.players)
        self._change(self.setup._replace(players=players or self.setup.players))

    def _open_hands(self, text: str) -> None:
        on = switched(_without("hands", text), self.setup.open_hands)
        self._change(self.setup._replace(open_hands=on))

    def _free_undo(self, text: str) -> None:
        on = switched(_without("undo", text), self.setup.free_undo)
        self._change(self.setup._replace(free_undo=on))

    def _start(self, text: str) -> SavedTable:
        nothing_but_enter(_without("start", text))
        return self.setup.open_table()


def _without(word: str, text: str) -> str:
    return " ".join(each for each in words_in(text) if each != word)
