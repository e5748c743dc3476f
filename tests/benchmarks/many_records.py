"""How the records cope with 10,000 games: python -m tests.benchmarks.many_records"""

import os
import tempfile
from pathlib import Path
from random import Random
from time import process_time

from tests.records.kit import finished, result, saved
from wildride_tui.records.book import RecordBook
from wildride_tui.records.export import export_records
from wildride_tui.records.store import open_store

GAMES = 10_000
SAVES = 40
NAMES = [f"Player {number}" for number in range(30)] + ["rookie", "pro", "champion"]


def timed(what, work, times=1):
    start = process_time()
    outcome = work()
    print(f"{what}: {(process_time() - start) / times * 1000:,.0f} ms of CPU")
    return outcome


def main(home):
    os.environ["WILDRIDE_HOME"] = home
    rng, book = Random(1), RecordBook.local()
    for seed in range(SAVES):
        saved(finished("Ann,Ben,Cy,Dee", seed))
    timed("Taking in a save", book.standings, SAVES)
    games = [result(number, "Ann", *rng.sample(NAMES, 3)) for number in range(GAMES)]
    with open_store(book.path) as store, store.writing():
        for game in games:
            store.add(game)
    # As many files as games, all read before: links cost as much to look over as saves do.
    one = saved(finished())
    with open_store(book.path) as store, store.writing():
        for number in range(GAMES):
            link = one.with_name(f"{number}.json")
            link.hardlink_to(one)
            store.note_read(link, f"{link.stat().st_mtime_ns}/{link.stat().st_size}")
    table = finished(seed=SAVES)
    timed("Ending a game", lambda: book.add_game(table))
    standings = timed("Opening the records", book.standings)
    busiest = max(standings, key=lambda standing: standing.games)
    timed("The record of a player of every game", lambda: book.player_records(busiest.player))
    timed("All that --json prints", lambda: export_records(book, book.standings()))
    timed("Correcting the first game", lambda: book.add_result(result(0, "Ben", "Ann")))
    print(f"The store: {Path(book.path).stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
