"""The menus: home, the saved games, the demos and the settings."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from wildride_tui.files.rule_sets import load_rules
from wildride_tui.files.saves.store import Summary, saved_games, summarise, to_continue
from wildride_tui.files.settings.store import change_stored, load_settings
from wildride_tui.plain.console import Console, Quit
from wildride_tui.plain.demo_menu import demo_menu, play_topic
from wildride_tui.plain.local_game import play_here
from wildride_tui.plain.menu import Entry, choose, confirm
from wildride_tui.plain.new_game import NewGame
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.table.saving import SavedTable

SAVES_LISTED = 9
Action = Callable[[Console], Awaitable[bool]]
"""Returns whether a game was played."""


async def home_menu(console: Console) -> None:
    """After a game Enter quits, so that a script's spare empty lines start no other."""
    played = False
    while True:
        if not played:
            console.heading("Downforce: Wild Ride")
            console.explain("Type a number or a word, then Enter. Type help at any prompt.")
        entries = _home_entries(console)
        default = len(entries) - 1 if played else 0
        action = await choose(console, "What next?", entries, default)
        try:
            played = await action(console)
        except WildRideError as error:
            console.quote(str(error))


def _home_entries(console: Console) -> list[Entry[Action]]:
    entries: list[Entry[Action]] = [
        Entry("New game", _new_game, "Two to six players, people or bots."),
        Entry("Rules demos", _demos, "Hear any rule played out."),
        Entry("Saved games", _saves, "Carry on, or hear the results again."),
        Entry("Settings", _settings),
        Entry("Quit", _quit),
    ]
    path, notice = to_continue()
    console.say(notice)
    if path:
        entries.insert(0, Entry("Continue", partial(_resume, path), _about(summarise(path))))
    elif not saved_games():
        entries.insert(1, Entry("Learn to play", _intro, "The whole game in five minutes."))
    return entries


def _about(save: Summary) -> str:
    return save.error or f"{save.boards.replace(' + ', ', ')}, {save.progress}: {save.players}."


async def _new_game(console: Console) -> bool:
    await play_here(console, await NewGame(console, GameSetup(load_rules())).ask())
    return True


async def _resume(path: Path, console: Console) -> bool:
    await play_here(console, SavedTable.open(path))
    return True


async def _saves(console: Console) -> bool:
    saves = [summarise(path) for path in saved_games()[:SAVES_LISTED]]
    if not saves:
        raise WildRideError("None yet. Every game is saved as it is played.")
    entries: list[Entry[Path | None]] = [
        Entry(f"{save.changed:%d %B, %H:%M}. {_about(save)}", save.path) for save in saves
    ]
    console.heading("Saved games")
    path = await choose(console, "Which game?", [*entries, Entry("Back", None)], len(entries))
    return await _resume(path, console) if path else False


async def _demos(console: Console) -> bool:
    await demo_menu(console, own_files=True)
    return False


async def _intro(console: Console) -> bool:
    await play_topic(console, "intro")
    return False


async def _settings(console: Console) -> bool:
    settings, _ = load_settings()
    plain = await confirm(console, "Always start in plain mode?", default=settings.plain)
    console.brief = await confirm(console, "Brief talk?", default=console.brief)
    console.say(change_stored({"plain": plain, "brief": console.brief}) or "Settings saved.")
    return False


async def _quit(console: Console) -> bool:
    raise Quit
