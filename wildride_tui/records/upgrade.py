"""From a store of version 1, which may be the only trace of games whose saves are gone."""

from __future__ import annotations

from collections.abc import Iterator

from wildride_tui.files.names import caseless
from wildride_tui.records.game_record import GameRecord, SeatRecord
from wildride_tui.records.result_files import ResultFiles
from wildride_tui.records.store import LABELS, SCHEMA, VERSION, Store

UNKNOWN = "Guest"
"""Version 1 did not keep the name of a seat that had no record."""


def upgrade(store: Store, results: ResultFiles) -> None:
    """Give each game a result file, and the store its new tables."""
    if store.version == VERSION:
        return
    store.check()
    with store.writing():
        if store.version == VERSION:  # Another process has just done it.
            return
        records = [results.read(record.id) or record for record in _old_records(store)]
        for table in ("games", "players", "seats", "races", "files"):
            store.db.execute(f"DROP TABLE {table}")
        for statement in (*SCHEMA, *LABELS):
            store.db.execute(statement)
        for record in records:  # Those of one second stay in the order that they had.
            placed = record.after(store.last_moment(within=record.played))
            results.write(placed, durable=False)
            store.put(placed)


def _old_records(store: Store) -> Iterator[GameRecord]:
    db = store.db
    for game, game_id, played, mark in db.execute("SELECT * FROM games ORDER BY game"):
        races = "FROM races WHERE game = ? AND seat = ? ORDER BY race"
        seats = [
            SeatRecord(
                name=_as_typed(str(name), str(identity)) if name else UNKNOWN,
                bot=bot,
                owner=owner,
                rank=rank,
                races=tuple(db.execute(f"SELECT total, won {races}", (game, seat))),
            )
            for seat, rank, name, identity, bot, owner in db.execute(
                """SELECT seat, rank, name, identity, bot, owner
                   FROM seats LEFT JOIN players USING (player) WHERE game = ? ORDER BY seat""",
                [game],
            )
        ]
        boards = tuple(board for (board,) in db.execute(f"SELECT board {races}", (game, 0)))
        yield GameRecord(id=game_id, played=played, boards=boards, mark=mark, seats=tuple(seats))


def _as_typed(name: str, identity: str) -> str:
    """The name without the number that the list added: 'Ann' for 'Ann (2)'."""
    return name if identity.endswith(f"/{caseless(name)}") else name.rsplit(" (", 1)[0]
