"""The home menu, and the places that only a player at this machine can go to."""

from __future__ import annotations

from pathlib import Path

from wildride_tui.actions.action import Action, Place, ToGame, every
from wildride_tui.actions.home import about_save, home_actions, resume
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.files.saves.store import saved_games, summarise
from wildride_tui.files.settings.store import change_stored, load_settings
from wildride_tui.files.typed import read_path
from wildride_tui.plain.console import Console, Quit
from wildride_tui.plain.demo_menu import demo_menu, play_topic
from wildride_tui.plain.local_game import play_here
from wildride_tui.plain.menu import Entry, ask_for, choose, confirm
from wildride_tui.plain.new_game import set_up_game
from wildride_tui.plain.places import puzzle_menu, read_records
from wildride_tui.puzzles.streak import StreakKeeper, streak_path
from wildride_tui.rules.errors import WildRideError
from wildride_tui.scoresheet.scoring import read_sheet
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.words.results import say_results

SAVES_LISTED = 9
NUMBERED_FIRST = ("continue", "new", "learn", "demos demo", "saved", "settings", "quit")
"""Scripts know these verbs' entries by their numbers, so any others follow them."""


async def home_menu(console: Console) -> None:
    """After a game Enter quits, so that a script's spare empty lines start no other."""
    played = False
    while True:
        if not played:
            console.heading("Downforce: Wild Ride")
            console.explain("Type a number or a word, then Enter. Type help at any prompt.")
        actions, notice = home_actions()
        console.say(notice)
        actions = sorted((action for action in every(actions) if action.do), key=_number)
        default = [action.verbs for action in actions].index("quit") if played else 0
        entries = [
            Entry(action.label, action.do, action.help or action.about) for action in actions
        ]
        do = await choose(console, "What next?", entries, default)
        assert do
        try:
            played = await _go(console, do())
        except WildRideError as error:
            console.quote(str(error))


def _number(action: Action) -> int:
    return (*NUMBERED_FIRST, action.verbs).index(action.verbs)


async def _go(console: Console, destination: object) -> bool:
    """Returns whether a game was played."""
    match destination:
        case ToGame(table):
            await play_here(console, table)
            return True
        case Place.NEW_GAME:
            return await _go(console, ToGame(await set_up_game(console, GameSetup(load_rules()))))
        case Place.SAVED_GAMES:
            return await _go(console, await _choose_save(console))
        case Place.PARTY:
            console.quote("A party needs the screen. Its phone page works with a screen reader.")
            console.quote("To start one, run: wildride party")
        case Place.INTRO:
            await play_topic(console, "intro")
        case Place.DEMOS:
            await demo_menu(console, own_files=True)
        case Place.PUZZLES:
            await puzzle_menu(console, StreakKeeper(streak_path()), None)
        case Place.RECORDS:
            from wildride_tui.records.book import RecordBook  # A game can start without it.

            await read_records(console, RecordBook.local())
        case Place.SCORE_SHEET:
            await _add_up_sheet(console)
        case Place.SETTINGS:
            await _settings(console)
        case Place.QUIT:
            raise Quit
    return False


async def _choose_save(console: Console) -> ToGame | None:
    saves = [summarise(path) for path in saved_games()[:SAVES_LISTED]]
    if not saves:
        raise WildRideError("None yet. Every game is saved as it is played.")
    entries: list[Entry[Path | None]] = [
        Entry(f"{save.changed:%d %B, %H:%M}. {about_save(save)}", save.path) for save in saves
    ]
    console.heading("Saved games")
    path = await choose(console, "Which game?", [*entries, Entry("Back", None)], len(entries))
    return resume(path) if path else None


async def _add_up_sheet(console: Console) -> None:
    console.explain("Type the sheet into a file, as the manual's page on records shows.")
    if name := await ask_for(console, "Which file? Enter to go back", str):
        _, results = read_sheet(read_path(name), None, None)
        console.say_all(say_results(results))


async def _settings(console: Console) -> None:
    settings, _ = load_settings()
    plain = await confirm(console, "Always start in plain mode?", default=settings.plain)
    console.brief = await confirm(console, "Brief talk?", default=console.brief)
    console.say(change_stored({"plain": plain, "brief": console.brief}) or "Settings saved.")
