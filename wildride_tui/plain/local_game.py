"""A game at this keyboard alone: every human seat is here, and the bots are run from here."""

from __future__ import annotations

import asyncio

from wildride_tui.files.settings.store import change_stored, load_settings
from wildride_tui.plain.console import Console, Quit
from wildride_tui.plain.game import PlainGame
from wildride_tui.plain.menu import Entry, choose
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.seating import entry_for

SCROLLBACK = (
    "Plain mode cannot cover a hand: cards, bids and bets stay in the scrollback, where the next "
    "person at this keyboard can read them."
)
OVER_SSH = (
    "One of you runs: wildride serve --host 0.0.0.0",
    "It prints an ssh command. Each player runs that in a terminal of their own, "
    "and adds the word plain at the end for plain mode.",
)


async def play_here(console: Console, table: SavedTable) -> None:
    """Raises Quit if the player leaves before the end."""
    if table.newly_dealt:
        table.changed()  # The deal is saved before anyone hears it.
        _remember_players(table)
    try:
        if len(table.humans) > 1 and not table.open_hands and not table.finished:
            await _settle_secrecy(console, table)
        await _play_with_bots(PlainGame(console, LocalSeats(table, table.humans, can_cover=False)))
    finally:
        if table.unsaved:
            table.changed()  # The disk may have room by now.
        if farewell := table.farewell():
            console.quote(farewell)
    from wildride_tui.records.book import RecordBook  # A game can start without it.

    news = RecordBook.local().add_game(table)
    console.say_all([*news.lines, news.notice])


def _remember_players(table: SavedTable) -> None:
    _, trouble = load_settings()
    if table.humans and not trouble:
        change_stored({"last_players": tuple(map(entry_for, table.players))})


async def _settle_secrecy(console: Console, table: SavedTable) -> None:
    console.say(SCROLLBACK)
    ways = [
        Entry("Take turns", "trust", "Nobody looks back, or listens in."),
        Entry("Open hands", "open", "No hiding of cards and no hand-overs."),
        Entry("Play over SSH", "ssh", "A terminal each keeps every secret."),
    ]
    way = await choose(console, "How will you play?", ways)
    if way == "ssh":
        for line in OVER_SSH:
            console.quote(line)
        raise Quit
    if way == "open":
        table.open_hands = True
        table.changed()


async def _play_with_bots(game: PlainGame) -> None:
    """Bots answer only while the game is waiting for them, so a script's run is repeatable."""
    playing = asyncio.create_task(game.play())
    bots = asyncio.create_task(game.table.play_bots(audience=game.waiting.wait))
    try:
        for task in asyncio.as_completed([playing, bots]):
            await task
            if playing.done():
                break
        await playing
    finally:
        playing.cancel()
        bots.cancel()
