"""The ways in from the command line. Each runs on standard input and output until it is done."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from wildride_tui.files.settings.store import change_stored, load_settings
from wildride_tui.plain.console import Console, Quit
from wildride_tui.plain.demo_menu import demo_menu
from wildride_tui.plain.demos import play_demo
from wildride_tui.plain.local_game import play_here
from wildride_tui.plain.menu import confirm
from wildride_tui.plain.new_game import set_up_game
from wildride_tui.plain.stdio import StandardStreams

if TYPE_CHECKING:
    from wildride_tui.demos.loading import Demo
    from wildride_tui.table.game_setup import GameSetup
    from wildride_tui.table.saving import SavedTable


def home() -> None:
    from wildride_tui.plain.home import home_menu  # It leads to every feature.

    _run(home_menu)


def set_up(setup: GameSetup) -> None:
    async def new_game(console: Console) -> None:
        await play_here(console, await set_up_game(console, setup))

    _run(new_game)


def play(table: SavedTable) -> None:
    _run(lambda console: play_here(console, table))


def demo(chosen: Demo | None, scene: int | None, *, puzzle: bool = False) -> None:
    if chosen:
        _run(lambda console: play_demo(console, chosen, (scene or 1) - 1, puzzle=puzzle))
    else:
        _run(lambda console: demo_menu(console, own_files=True))


def accepts_offer(cause: str) -> bool:
    """For a terminal that cannot run the app."""
    accepted = []

    async def offer(console: Console) -> None:
        console.quote(cause)
        console.quote("Plain mode, or --plain, plays the whole game in lines of text.")
        accepted.append(await confirm(console, "Play in plain mode?"))

    _run(offer)
    return any(accepted)


def _run(talk: Callable[[Console], Awaitable[None]]) -> None:
    settings, notice = load_settings()
    console = Console(StandardStreams(), brief=settings.brief)
    console.say(notice)
    # Not Runner.run, whose Ctrl+C handler would leave a read of the keyboard waiting.
    with asyncio.Runner() as runner, suppress(Quit, KeyboardInterrupt):
        runner.get_loop().run_until_complete(talk(console))
    if console.brief != settings.brief:
        console.say(change_stored({"brief": console.brief}))
