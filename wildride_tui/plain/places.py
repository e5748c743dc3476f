"""The places that both the home menu and a server's lobby lead to."""

from __future__ import annotations

import asyncio
from concurrent.futures import Executor
from typing import TYPE_CHECKING

from wildride_tui.phrases import counted
from wildride_tui.plain.console import Console
from wildride_tui.plain.demos import play_demo
from wildride_tui.plain.menu import Entry, choose
from wildride_tui.puzzles.grades import Grade
from wildride_tui.puzzles.streak import StreakKeeper
from wildride_tui.puzzles.supply import Order, load_puzzle, search, today
from wildride_tui.records.figures import NO_GAMES
from wildride_tui.review.judging import judge
from wildride_tui.review.printing import PATIENCE, review_lines, reviews_of
from wildride_tui.table.saving import SavedTable

if TYPE_CHECKING:
    from wildride_tui.records.book import RecordBook

RECORDS_LISTED = 20


async def read_records(console: Console, book: RecordBook) -> None:
    standings = await asyncio.to_thread(book.standings)
    console.heading("Records")
    for standing in standings[:RECORDS_LISTED]:
        games, wins = counted(standing.games, "game"), counted(standing.wins, "win")
        rating = f"rating {standing.rating}" if standing.rated_games else "not rated"
        console.quote(f"{standing.name}: {games}, {wins}, {rating}.")
    if others := len(standings[RECORDS_LISTED:]):
        console.say(f"And {others} more.")
    if not standings:
        console.say(NO_GAMES)


async def read_review(
    console: Console, table: SavedTable, seat: int | None, searches: Executor | None
) -> None:
    console.say(PATIENCE)
    for review in reviews_of(table, seat):
        for question in review.questions:
            judging = asyncio.get_running_loop().run_in_executor(searches, judge, question)
            review.judgements.append(await judging)
        console.say_all(review_lines(review))


async def puzzle_menu(console: Console, keeper: StreakKeeper, searches: Executor | None) -> None:
    default = 0
    while True:
        console.heading("Puzzles")
        entries: list[Entry[Order | None]] = [
            Entry("Today's", Order.daily(today()), "The same for all."),
            *(Entry[Order | None](grade.title(), Order.fresh(grade)) for grade in Grade),
            Entry("Back", None),
        ]
        if not (order := await choose(console, "Which puzzle?", entries, default)):
            return
        default = len(entries) - 1
        if order.day:  # Its answer can be asked for, so a later solve is no first try.
            keeper.change(lambda streak: streak.with_help(today()))
        found = await asyncio.get_running_loop().run_in_executor(searches, search, order)
        await play_demo(console, load_puzzle(order, *found).demo, puzzle=True)
