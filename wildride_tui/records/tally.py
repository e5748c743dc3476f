"""From the results and the corrections to who played each game, and their ratings after it."""

from __future__ import annotations

from wildride_tui.files.names import caseless, name_key
from wildride_tui.records.corrections import seat_label
from wildride_tui.records.game_record import GameRecord, SeatRecord, digest
from wildride_tui.records.rating import Skill, rate
from wildride_tui.records.store import Store


def is_tallied(store: Store) -> bool:
    return not store.value("SELECT 1 FROM untallied")


def tally(store: Store) -> None:
    """Within `writing`. A game changes what every later one starts from, so those are redone."""
    if is_tallied(store):
        return
    first_stale = store.value(
        """SELECT MIN(game) FROM games WHERE id IN untallied
           OR moment >= (SELECT MIN(moment) FROM untallied CROSS JOIN results USING (id))"""
    )
    for table in ("games", "seats", "races"):
        store.db.execute(f"DELETE FROM {table} WHERE game >= ?", [first_stale])
    store.db.execute("DELETE FROM players WHERE first_game >= ?", [first_stale])
    counter, deleted = _Counter(store), store.corrections().deleted()
    for record in store.results("id NOT IN (SELECT id FROM games)"):
        if record.id not in deleted:
            counter.count(record)
    store.db.execute("DELETE FROM untallied")


def skill_before(store: Store, player: int | None, game: int) -> Skill:
    row = store.db.execute(
        "SELECT mu, sigma FROM seats WHERE player = ? AND game < ? ORDER BY game DESC LIMIT 1",
        (player, game),
    ).fetchone()
    return Skill(*row) if row else Skill()


class _Counter:
    """Adds games, each after all the others."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.renamed = store.corrections().renamed()
        self.namesakes = store.namesakes()

    def count(self, record: GameRecord) -> None:
        db, row = self.store.db, (record.id, record.when, record.played, record.mark)
        game = db.execute("INSERT INTO games VALUES (NULL, ?, ?, ?, ?)", row).lastrowid or 0
        players = [self._player(game, self._as_renamed(record, seat)) for seat in record.seats]
        skills = [skill_before(self.store, player, game) for player in players]
        if not record.mark:
            strangers_apart = [player or -seat for seat, player in enumerate(players)]
            skills = rate(strangers_apart, skills, [seat.rank for seat in record.seats])
        for number, seat in enumerate(record.seats):
            db.execute(
                "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)",
                (game, number, players[number], seat.name, seat.rank, *skills[number]),
            )
            for race, board in enumerate(record.boards):
                db.execute(
                    "INSERT INTO races VALUES (?, ?, ?, ?, ?, ?)",
                    (game, number, race, board, *seat.races[race]),
                )

    def _as_renamed(self, record: GameRecord, seat: SeatRecord) -> SeatRecord:
        person = self.renamed.get(seat_label(record.id, seat))
        return seat.model_copy(update=dict(person)) if person else seat

    def _player(self, game: int, seat: SeatRecord) -> int | None:
        if (identity := seat.identity) is None:
            return None
        if identity in self.namesakes:
            identity += f"/{caseless(seat.name)}"
        player = int(digest(identity)[:15], 16)  # The same however often it is tallied.
        if not self.store.value("SELECT 1 FROM players WHERE player = ?", player):
            key = None if seat.bot else name_key(seat.name)
            self.store.db.execute(
                "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (player, game, seat.owner, seat.name, key, *self._listing(seat), seat.bot),
            )
        return player

    def _listing(self, seat: SeatRecord) -> tuple[int, str]:
        """A newcomer's number among those of the same name, and what the list calls them."""
        if seat.bot or not seat.owner:
            return 1, seat.record_name
        highest = "SELECT MAX(number) FROM players WHERE name_key = ?"
        taken = "SELECT 1 FROM players WHERE name = ? COLLATE NOCASE AND bot IS NULL"
        number = self.store.value(highest, name_key(seat.name)) or 0
        while True:
            number += 1
            name = f"{seat.name} ({number})" if number > 1 else seat.name
            if not self.store.value(taken, name):  # A guest can type 'Ann (2)'.
                return number, name
