"""The SQLite file, version 2: a copy of every result, and the tables worked out from them."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from pydantic import ValidationError

from wildride_tui.files.atomic import write_private
from wildride_tui.phrases import cause_of, shown
from wildride_tui.records.corrections import Corrections
from wildride_tui.records.game_record import GameRecord
from wildride_tui.rules.errors import WildRideError

VERSION = 2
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
    # What the files say. The checks are there to catch damage.
    """CREATE TABLE results (
        id TEXT PRIMARY KEY,
        moment REAL NOT NULL CHECK (typeof(moment) = 'real'),
        record TEXT NOT NULL)""",
    "CREATE INDEX results_in_order ON results (moment, id)",
    "CREATE TABLE namesakes (id TEXT NOT NULL, identity TEXT NOT NULL)",
    "CREATE TABLE corrections (text TEXT NOT NULL)",
    # The files already read, so that none is read again until it changes.
    "CREATE TABLE files (name BLOB PRIMARY KEY, stamp TEXT NOT NULL) WITHOUT ROWID",
    # The results that the tables below have yet to reflect. tally.py fills those tables.
    "CREATE TABLE untallied (id TEXT PRIMARY KEY) WITHOUT ROWID",
    # Games are numbered in the order of play.
    """CREATE TABLE games (
        game INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        moment REAL NOT NULL,
        played INTEGER NOT NULL CHECK (played BETWEEN 0 AND 1 << 35),
        mark TEXT)""",
    # The second guest to have typed 'Ann' has the number 2, and the name 'Ann (2)'.
    """CREATE TABLE players (
        player INTEGER PRIMARY KEY,
        first_game INTEGER NOT NULL,
        owner TEXT,
        typed TEXT NOT NULL,
        name_key TEXT,
        number INTEGER NOT NULL,
        name TEXT NOT NULL CHECK (typeof(name) = 'text'),
        bot TEXT CHECK (typeof(bot) IN ('text', 'null')))""",
    "CREATE INDEX players_by_key ON players (name_key, number)",
    "CREATE INDEX players_by_name ON players (name COLLATE NOCASE)",
    # A seat has no player if nothing proved who sat there. Its skill is that after the game.
    """CREATE TABLE seats (
        game INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        player INTEGER,
        called TEXT NOT NULL CHECK (typeof(called) = 'text'),
        rank INTEGER NOT NULL CHECK (rank BETWEEN 1 AND 6),
        mu REAL NOT NULL CHECK (mu BETWEEN -1e6 AND 1e6),
        sigma REAL NOT NULL CHECK (sigma BETWEEN 0 AND 1e6),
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
    """Creates it if need be. A failure of the disk or of SQLite within becomes a RecordsError."""
    try:
        if not path.exists():
            with suppress(FileExistsError):
                write_private(path, _new_store(), replace=False)
        with closing(sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)) as db:
            yield Store(path, db)
    except OSError as error:
        raise RecordsError(path.parent, cause_of(error)) from None
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        kind = RecordsError if code in NOT_THE_FILES_FAULT else Damaged
        raise kind(path, shown(str(error))) from None
    except (UnicodeDecodeError, ValidationError):  # Their own messages quote the damage.
        raise Damaged(path, "its tables cannot be read") from None


def _new_store() -> bytes:
    """A store arrives on disk whole, so one that is found blank has been damaged."""
    with TemporaryDirectory() as folder:
        draft = Path(folder, "store")
        with closing(sqlite3.connect(draft)) as db:
            db.executescript(";".join(("PRAGMA synchronous = OFF", *SCHEMA, *LABELS)))
        return draft.read_bytes()


class Store:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path, self.db = path, db
        if not self.value("SELECT 1 FROM sqlite_master"):
            raise Damaged(path, "it has been emptied")
        if self.value("PRAGMA application_id") != APPLICATION_ID:
            raise Damaged(path, "it is some other database")
        if self.version not in (1, VERSION):
            raise RecordsError(path, "a newer version of wildride wrote it; upgrade to open it")

    @property
    def version(self) -> int:
        return int(self.value("PRAGMA user_version"))

    def value(self, query: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        row = self.db.execute(query, values).fetchone()
        return row[0] if row else None

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, and one writer at a time. That guards the files beside it too."""
        self.db.execute("BEGIN IMMEDIATE")
        with self.db:
            yield

    def check(self) -> None:
        if self.value("PRAGMA integrity_check(1)") != "ok":
            raise Damaged(self.path, "it fails SQLite's check")
        current = self.version == VERSION
        tables = {sql for (sql,) in self.db.execute("SELECT sql FROM sqlite_master")}
        if current and not tables >= {*SCHEMA}:
            raise Damaged(self.path, "its tables are not those of its version")

    def result(self, game_id: str) -> GameRecord | None:
        return next(self.results("id = ?", game_id), None)

    def results(self, condition: str = "1", *values: object) -> Iterator[GameRecord]:
        """In the order of play."""
        query = f"SELECT record FROM results WHERE {condition} ORDER BY moment, id"
        rows = self.db.execute(query, values).fetchall()
        return (GameRecord.model_validate_json(record) for (record,) in rows)

    def last_moment(self, within: int | None = None) -> float | None:
        """When the latest game was played: of all, or of those in the second `within`."""
        start, end = (0, inf) if within is None else (within, within + 1)
        query = "SELECT MAX(moment) FROM results WHERE moment >= ? AND moment < ?"
        return cast(float | None, self.value(query, start, end))

    def put(self, record: GameRecord) -> None:
        """Within `writing`. It takes the place of any result with the same id."""
        db, text = self.db, record.model_dump_json()
        if text == self.value("SELECT record FROM results WHERE id = ?", record.id):
            return
        db.execute("REPLACE INTO results VALUES (?, ?, ?)", (record.id, record.when, text))
        db.execute("REPLACE INTO untallied VALUES (?)", [record.id])
        before = self.namesakes()
        db.execute("DELETE FROM namesakes WHERE id = ?", [record.id])
        db.executemany(
            "INSERT INTO namesakes VALUES (?, ?)", [(record.id, each) for each in record.namesakes]
        )
        if self.namesakes() != before:  # Whose game is whose may have changed from the start.
            self.untally_all()

    def namesakes(self) -> set[str]:
        return {each for (each,) in self.db.execute("SELECT DISTINCT identity FROM namesakes")}

    def untally_all(self) -> None:
        self.db.execute("REPLACE INTO untallied SELECT id FROM results")

    def corrections(self) -> Corrections:
        text = self.value("SELECT text FROM corrections")
        return Corrections.model_validate_json(text) if text else Corrections()

    def use_corrections(self, corrections: Corrections) -> None:
        """Replace the store's copy of the corrections. Call it inside `writing`."""
        if corrections != self.corrections():
            self.db.execute("DELETE FROM corrections")
            self.db.execute("INSERT INTO corrections VALUES (?)", [corrections.model_dump_json()])
            self.untally_all()
