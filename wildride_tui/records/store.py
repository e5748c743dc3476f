"""The SQLite file, version 1: opening it, and writing games to it."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from wildride_tui.files.atomic import write_private
from wildride_tui.files.names import name_key
from wildride_tui.files.reading.faults import cause_of, shown
from wildride_tui.records.game_record import GameRecord, SeatRecord
from wildride_tui.records.rating import Skill, rate
from wildride_tui.rules.errors import WildRideError

VERSION = 1
APPLICATION_ID = int.from_bytes(b"Wild")
PATIENCE = 20
"""Seconds to wait while another process writes."""
NOT_THE_FILES_FAULT = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}
SCHEMA = (
    # Games are rated in the order of their numbers. The checks are there to catch damage.
    """CREATE TABLE games (
        game INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        played INTEGER NOT NULL CHECK (played BETWEEN 0 AND 1 << 35),
        mark TEXT)""",
    """CREATE TABLE players (
        player INTEGER PRIMARY KEY,
        identity TEXT NOT NULL UNIQUE,
        owner TEXT,
        name TEXT NOT NULL CHECK (typeof(name) = 'text'),
        name_key TEXT NOT NULL,
        bot TEXT CHECK (typeof(bot) IN ('text', 'null')))""",
    # A seat has no player if nothing proved who sat there. Its skill is that after the game.
    """CREATE TABLE seats (
        game INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        player INTEGER,
        rank INTEGER NOT NULL CHECK (rank BETWEEN 1 AND 6),
        mu REAL NOT NULL DEFAULT 0 CHECK (mu BETWEEN -1e6 AND 1e6),
        sigma REAL NOT NULL DEFAULT 0 CHECK (sigma BETWEEN 0 AND 1e6),
        PRIMARY KEY (game, seat)) WITHOUT ROWID""",
    "CREATE INDEX seats_by_player ON seats (player, game, rank)",
    """CREATE TABLE races (
        game INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        race INTEGER NOT NULL,
        board TEXT NOT NULL CHECK (typeof(board) = 'text'),
        total INTEGER NOT NULL CHECK (typeof(total) = 'integer'),
        won INTEGER NOT NULL CHECK (won IN (0, 1)),
        PRIMARY KEY (game, seat, race)) WITHOUT ROWID""",
    # The files already read, so that none is read again until it changes.
    "CREATE TABLE files (path BLOB PRIMARY KEY, stamp TEXT NOT NULL) WITHOUT ROWID",
)
"""A store is checked against these very words, so to change one takes a new version."""
LABELS = (f"PRAGMA application_id = {APPLICATION_ID}", f"PRAGMA user_version = {VERSION}")


class RecordsError(WildRideError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"Cannot use the records in {shown(str(path))}: {cause}.")


class Damaged(RecordsError):
    """The file is at fault, and not the disk or another process."""


@contextmanager
def open_store(path: Path) -> Iterator[Store]:
    """Creates it if need be. Any failure within becomes a RecordsError."""
    try:
        if not path.exists():
            with suppress(FileExistsError):
                write_private(path, _new_store(), replace=False)
        with closing(sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)) as db:
            yield Store(path, db)
    except OSError as error:
        raise RecordsError(path, cause_of(error)) from None
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        kind = RecordsError if code in NOT_THE_FILES_FAULT else Damaged
        raise kind(path, shown(str(error))) from None
    except UnicodeDecodeError:  # SQLite's own message quotes the damage.
        raise Damaged(path, "its tables cannot be read") from None


def _new_store() -> bytes:
    """A store arrives on disk whole, so one that is found blank has been damaged."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        for statement in (*SCHEMA, *LABELS):
            db.execute(statement)
        return db.serialize()


class Store:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path, self.db = path, db
        if self._is_blank():
            raise Damaged(path, "it has been emptied")
        if self._pragma("application_id") != APPLICATION_ID:
            raise Damaged(path, "it is some other database")
        if self._pragma("user_version") != VERSION:
            raise RecordsError(path, "a newer version of wildride wrote it; upgrade to open it")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, and one writer at a time, so each rating builds on the last."""
        self.db.execute("BEGIN IMMEDIATE")
        with self.db:
            yield

    def check(self) -> None:
        if self._pragma("integrity_check(1)") != "ok":
            raise Damaged(self.path, "it fails SQLite's check")
        if not {sql for (sql,) in self.db.execute("SELECT sql FROM sqlite_master")} >= {*SCHEMA}:
            raise Damaged(self.path, "its tables are not those of its version")

    def number_of(self, game_id: str) -> int | None:
        row = self.db.execute("SELECT game FROM games WHERE id = ?", [game_id]).fetchone()
        return row[0] if row else None

    def files_read(self) -> dict[bytes, str]:
        return dict(self.db.execute("SELECT path, stamp FROM files"))

    def has_read(self, path: Path, stamp: str) -> bool:
        query = "SELECT 1 FROM files WHERE path = ? AND stamp = ?"
        return bool(self.db.execute(query, [os.fsencode(path), stamp]).fetchone())

    def note_read(self, path: Path, stamp: str) -> None:
        self.db.execute("INSERT OR REPLACE INTO files VALUES (?, ?)", [os.fsencode(path), stamp])

    def add(self, record: GameRecord, *, correcting: bool = False) -> None:
        """Within `writing`. A game that is here already stays as it is, unless `correcting`."""
        db, known = self.db, self.number_of(record.id)
        if known and not correcting:
            return
        db.execute("DELETE FROM seats WHERE game = ?", [known])
        db.execute("DELETE FROM races WHERE game = ?", [known])
        row = (known, record.id, record.played, record.mark)
        game = db.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?)", row).lastrowid
        for seat, each in enumerate(record.seats):
            db.execute(
                "INSERT INTO seats (game, seat, player, rank) VALUES (?, ?, ?, ?)",
                (game, seat, self._player(each), each.rank),
            )
            for race, board in enumerate(record.boards):
                db.execute(
                    "INSERT INTO races VALUES (?, ?, ?, ?, ?, ?)",
                    (game, seat, race, board, *each.races[race]),
                )
        # A correction changes what every later game started from.
        for later, mark in db.execute("SELECT game, mark FROM games WHERE game >= ?", [game]):
            self._rate(later, rated=not mark)

    def skill_before(self, player: int | None, game: int) -> Skill:
        row = self.db.execute(
            "SELECT mu, sigma FROM seats WHERE player = ? AND game < ? ORDER BY game DESC LIMIT 1",
            (player, game),
        ).fetchone()
        return Skill(*row) if row else Skill()

    def _rate(self, game: int, *, rated: bool) -> None:
        query = "SELECT player, rank FROM seats WHERE game = ? ORDER BY seat"
        players, ranks = zip(*self.db.execute(query, [game]), strict=True)
        skills = [self.skill_before(player, game) for player in players]
        if rated:
            strangers_apart = [player or -seat for seat, player in enumerate(players)]
            skills = rate(strangers_apart, skills, ranks)
        self.db.executemany(
            "UPDATE seats SET mu = ?, sigma = ? WHERE game = ? AND seat = ?",
            [(*skill, game, seat) for seat, skill in enumerate(skills)],
        )

    def _player(self, seat: SeatRecord) -> int | None:
        if seat.identity is None:
            return None
        query = "SELECT player FROM players WHERE identity = ?"
        if row := self.db.execute(query, [seat.identity]).fetchone():
            return int(row[0])
        name = seat.record_name if seat.bot else self._free_name(seat.name)
        return self.db.execute(
            "INSERT INTO players VALUES (NULL, ?, ?, ?, ?, ?)",
            (seat.identity, seat.owner, name, name_key(name), seat.bot),
        ).lastrowid

    def _free_name(self, wanted: str) -> str:
        """On a server, the second guest to call themselves Ann is listed as 'Ann (2)'."""
        query = "SELECT 1 FROM players WHERE name_key = ? AND bot IS NULL"
        names = (f"{wanted} ({number})" if number > 1 else wanted for number in count(1))
        return next(n for n in names if not self.db.execute(query, [name_key(n)]).fetchone())

    def _is_blank(self) -> bool:
        return not self.db.execute("SELECT 1 FROM sqlite_master").fetchone()

    def _pragma(self, name: str) -> object:
        return self.db.execute(f"PRAGMA {name}").fetchone()[0]
