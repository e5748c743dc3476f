"""The results of a game that ended while a guest was away."""

from __future__ import annotations

from wildride_tui.plain.console import Console
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.actions.lobby import to_results
from wildride_tui.server.guest import Guest
from wildride_tui.server.rooms.services import Services
from wildride_tui.server.words import describe_game
from wildride_tui.table.results import results_of
from wildride_tui.table.table import Table
from wildride_tui.words.results import say_results


def read_results(console: Console, table: Table) -> None:
    results = results_of(table, table.race)
    console.heading(results.heading)
    console.say_all(say_results(results))


def read_unseen_results(
    console: Console, services: Services, guest: Guest, but: int | None = None
) -> None:
    """`but` is the number of a game whose results are about to be told anyway."""
    for game in services.archive.unseen_by(guest):
        if game.number != but:
            console.say(f"A game of yours has ended. {describe_game(game)}")
            try:
                read_results(console, to_results(services.archive, guest, game).table)
            except WildRideError as error:
                console.say(str(error))
