"""How the records cope with 10,000 games: python -m tools.benchmarks.many_records"""

import os
import shutil
import tempfile
from pathlib import Path
from random import Random
from time import process_time

from tests.records.kit import finished, game_of, result, saved
from wildride_tui.records.book import RecordBook
from wildride_tui.records.export import export_records

GAMES = 10_000
SAVES = 40
NAMES = [f"Player {number}" for number in range(30)] + ["rookie", "pro", "champion"]


def timed(what, work, times=1):
    start = process_time()
    outcome = work()
    print(f"{what}: {(process_time() - start) / times * 1000:,.0f} ms of CPU")
    return outcome


def write_results(folder, games):
    book = RecordBook(folder)
    for game in games:
        book.results.write(game, durable=False)
    return book


def one_busy_folder(home):
    os.environ["WILDRIDE_HOME"] = str(home)
    rng, book = Random(1), RecordBook.local()
    for seed in range(SAVES):
        saved(finished("Ann,Ben,Cy,Dee", seed))
    timed("Taking in a save", book.standings, SAVES)
    write_results(home, (result(number, "Ann", *rng.sample(NAMES, 3)) for number in range(GAMES)))
    timed("Rebuilding from the results", book.standings)
    # As many saves as games: links cost as much to look over as saves do.
    one = saved(finished())
    for number in range(GAMES):
        one.with_name(f"{number}.json").hardlink_to(one)
    book.standings()
    table = finished(seed=SAVES)
    timed("Ending a game", lambda: book.add_game(table))
    standings = timed("Opening the records", book.standings)
    busiest = max(standings, key=lambda standing: standing.games)
    timed("The record of a player of every game", lambda: book.player_records(busiest.player))
    timed("All that --json prints", lambda: export_records(book, book.standings()))
    timed("Listing the games", book.games)
    timed("Correcting the first game", lambda: book.add_result(result(0, "Ben", "Ann")))
    timed("Renaming a player of every game", lambda: book.rename("Ann", "Anne"))
    print(f"The store: {book.path.stat().st_size / 1e6:.1f} MB")


def a_thousand_guests(folder):
    for name in ("Guest {}", "Ann"):
        games = (game_of(n, name.format(n), "Ben", owners=[str(n), "b"]) for n in range(1000))
        book = write_results(folder / name, games)
        timed(f"Building from 1,000 guests called {name.format('N')}", book.standings)
    shutil.copytree(folder / "Ann", folder / "copy", copy_function=shutil.copy)
    timed("Opening a copy of that folder", RecordBook(folder / "copy").standings)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        one_busy_folder(Path(folder, "home"))
        a_thousand_guests(Path(folder))
