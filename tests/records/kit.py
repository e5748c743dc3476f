"""Games for the records: made-up results, and a few that were really played."""

from functools import cache

from tests.moments import played_game
from wildride_tui.files.saves.store import SaveSlot
from wildride_tui.records.game_record import GameRecord, SeatRecord, digest
from wildride_tui.table.saving import SavedTable


def result(number, *order, board="Aloha Sands", mark=None):
    """The players from first to last, with $20M, $15M and so on. A lower-case name is a bot's."""
    seats = [
        SeatRecord(
            name=name.title(),
            bot=name if name.islower() else None,
            rank=rank,
            races=[(25 - 5 * rank, rank == 1)],
        )
        for rank, name in enumerate(order, 1)
    ]
    return GameRecord(id=digest(str(number)), played=number, boards=[board], mark=mark, seats=seats)


@cache
def _played(players, seed, **options):
    return played_game(players.split(","), seed, **options).to_save()


def finished(players="Ann,Ben", seed=1, hinted=False, **options):
    return SavedTable(_played(players, seed, **options).model_copy(update={"hinted": hinted}))


def saved(table):
    slot = SaveSlot.fresh()
    slot.write(table.to_save())
    return slot.path


def game_of(number, *names, owners=None):
    """People alone, spelt exactly so. On a server, `owners` are their keys."""
    record = result(number, *"ABCDEF"[: len(names)])
    seats = (
        seat.model_copy(update={"name": name, "owner": digest(owners[n]) if owners else ""})
        for n, (seat, name) in enumerate(zip(record.seats, names, strict=True))
    )
    return record.model_copy(update={"seats": tuple(seats)})


def games_by_name(book):
    return {standing.name: standing.games for standing in book.standings()}


def rebuilt(book):
    book.path.unlink()
    return book


def by_name(book):
    return {standing.name: standing for standing in book.standings()}
