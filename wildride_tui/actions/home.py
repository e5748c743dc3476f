"""The home menu."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from wildride_tui.actions.action import Action, Place, ToGame, link
from wildride_tui.files.saves.store import Summary, saved_games, to_continue

DEMOS = link("Rules demos", "Any rule, played out on the track.", Place.DEMOS, "demos demo")
PUZZLES = link("Puzzles", "One turn, one goal, one card that works.", Place.PUZZLES)
RECORDS = link("Records", "Results and ratings for each name.", Place.RECORDS)
SETTINGS = link(
    "Settings", "Speed, colours, ASCII and plain mode.", Place.SETTINGS, help="How much is said."
)
QUIT = link("Quit", "", Place.QUIT)
PAST_GAMES = [
    link("Saved games and replays", "Carry on, or go over a finished game.", Place.SAVED_GAMES),
    RECORDS,
    link("Score sheet", "Add up a game that was played on cardboard.", Place.SCORE_SHEET),
]


def home_actions(*, has_played: bool = False) -> tuple[list[Action], str]:
    """And a notice, if the latest save is damaged. It reads the saves, so keep the answer."""
    past = "Saved games, ratings, and a score sheet for a game on cardboard."
    actions = [
        link("New game", "Two to six players, people or bots, at this keyboard.", Place.NEW_GAME),
        link("Party", "This screen is the board, and each phone is a hand.", Place.PARTY),
        DEMOS,
        PUZZLES,
        Action("Replays and records", past, parts=lambda: PAST_GAMES),
        SETTINGS,
        QUIT,
    ]
    latest, notice = to_continue()
    if latest:
        actions.insert(0, Action("Continue", about_save(latest), partial(resume, latest.path)))
    elif not (has_played or saved_games()):
        about = "New here? Learn the whole game in five minutes, on the track."
        actions.insert(0, link("Learn to play", about, Place.INTRO))
    return actions, notice


def about_save(save: Summary) -> str:
    boards = ", ".join(save.boards)
    return save.error or f"{boards}, {save.progress}: {save.players}"


def resume(path: Path) -> ToGame:
    from wildride_tui.table.saving import SavedTable  # The first frame can do without it.

    return ToGame(SavedTable.open(path))
