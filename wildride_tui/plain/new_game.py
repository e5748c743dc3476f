"""Setting up a game at this keyboard."""

from __future__ import annotations

from wildride_tui.actions.action import Destination, ToGame
from wildride_tui.actions.new_game import NewGame
from wildride_tui.bots import BOTS
from wildride_tui.files.settings.store import change_stored, load_settings
from wildride_tui.phrases import all_of, listed
from wildride_tui.plain.actions import commands_for
from wildride_tui.plain.commands import obey
from wildride_tui.plain.console import Console
from wildride_tui.plain.menu import ask_for, nothing_but_enter, with_default
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.seating import seat_players

FIRST_PLAYERS = ("Player 1", "bot:rookie", "bot:rookie")
"""One person, unlike the screen's two: scrollback cannot hide a hand."""


async def set_up_game(console: Console, setup: GameSetup) -> SavedTable:
    settings, _ = load_settings()
    game = NewGame(setup, settings, FIRST_PLAYERS, lambda **changes: change_stored(changes))

    def players() -> str:
        return all_of(player.name for player in seat_players(game.players))

    def summary() -> list[str]:
        return [f"Players: {players()}.", *game.variants.summary()]

    console.heading("New game")
    console.say(f"Name two to six players, with commas between. A bot is {listed(BOTS)}.")
    await ask_for(console, with_default("Who plays?", players()), game.read_players)
    console.say_all(told := summary())
    console.explain("To change anything, type it, as in: board savanna. Help lists the rest.")
    started: list[Destination] = []
    commands = commands_for(console, game.actions, started.append)
    while not started:
        line = await console.ask("Press Enter to start")
        obey(console, line or "start", commands, nothing_but_enter)
        if told != summary():
            console.say_all(told := summary())
    assert isinstance(started[0], ToGame)
    return started[0].table
