"""What the store can tell: the standings, the games, one player's record, and one game's effect."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

from wildride_tui.records.rating import Skill
from wildride_tui.records.store import Store
from wildride_tui.records.tally import skill_before

SETTLED_AFTER = 5
"""Rated games. Until then a rating is provisional."""
RECENT = 10

NO_GAMES = "No games yet. Finish one, or keep a score sheet, and it is counted here."


class Standing(NamedTuple):
    player: int
    name: str
    bot: str | None
    games: int
    wins: int
    rated_games: int
    best_total: int
    """In one race."""
    rating: int

    @property
    def provisional(self) -> bool:
        return self.rated_games < SETTLED_AFTER


class Rivalry(NamedTuple):
    """How often a player ended ahead of another, behind, and level."""

    name: str
    bot: str | None
    ahead: int
    behind: int
    level: int


class BoardRecord(NamedTuple):
    board: str
    races: int
    wins: int
    best_total: int
    mean_total: float


class PastGame(NamedTuple):
    played: int
    rank: int
    players: int
    total: int
    races: int
    board: str
    mark: str | None


class PlayerRecord(NamedTuple):
    rivals: list[Rivalry]
    boards: list[BoardRecord]
    recent: list[PastGame]
    """Newest first."""


class ListedSeat(NamedTuple):
    name: str
    rank: int
    total: int


class ListedGame(NamedTuple):
    id: str
    played: int
    mark: str | None
    races: int
    board: str
    """In a season, any one of them."""
    seats: list[ListedSeat]


class SeatChange(NamedTuple):
    """What one game did to one seat's record."""

    name: str
    bot: str | None
    rank: int
    before: int
    after: int
    previous: tuple[int, int] | None
    """Their rank in the game before, and how many played it."""
    rated_games: int
    """Up to and including this one."""


def standings(store: Store) -> list[Standing]:
    """Best first. Those with no rated game come last."""
    rows = store.db.execute(
        """SELECT player, name, bot, COUNT(*), SUM(rank = 1), SUM(mark IS NULL), MAX(total),
                  MAX(game)
           FROM (SELECT player, game, MIN(rank) AS rank, MAX(total) AS total
                 FROM seats JOIN races USING (game, seat) GROUP BY player, game)
           JOIN games USING (game) JOIN players USING (player) GROUP BY player"""
    ).fetchall()
    table = [
        Standing._make([*row, skill_before(store, row[0], last + 1).rating]) for *row, last in rows
    ]
    return sorted(table, key=lambda each: (not each.rated_games, -each.rating, each.name))


def player_record(store: Store, player: int) -> PlayerRecord:
    """Where a bot had several seats in one game, its best stands for it."""
    rivals = store.db.execute(
        """SELECT name, bot, SUM(mine < theirs), SUM(mine > theirs), SUM(mine = theirs)
           FROM (SELECT other.player, MIN(own.rank) AS mine, MIN(other.rank) AS theirs
                 FROM seats AS own JOIN seats AS other USING (game)
                 WHERE own.player = ? AND other.player != own.player GROUP BY game, other.player)
           JOIN players USING (player) GROUP BY player ORDER BY COUNT(*) DESC, name""",
        [player],
    )
    boards = store.db.execute(
        """SELECT board, COUNT(*), SUM(won), MAX(total), AVG(total)
           FROM (SELECT board, MAX(won) AS won, MAX(total) AS total
                 FROM seats JOIN races USING (game, seat) WHERE player = ? GROUP BY game, race)
           GROUP BY board ORDER BY COUNT(*) DESC, board""",
        [player],
    )
    return PlayerRecord(
        list(map(Rivalry._make, rivals)),
        list(map(BoardRecord._make, boards)),
        _games_before(store, player, None, RECENT),
    )


def games(store: Store, player: int | None) -> list[ListedGame]:
    """One player's, or everyone's. Newest first."""
    rows = store.db.execute(
        """SELECT id, played, mark, COUNT(*), board,
                  CASE WHEN bot IS NULL THEN COALESCE(name, called) ELSE called END,
                  rank, SUM(total)
           FROM games JOIN seats USING (game) JOIN races USING (game, seat)
           LEFT JOIN players USING (player)
           WHERE :player IS NULL OR game IN (SELECT game FROM seats WHERE player = :player)
           GROUP BY game, seat ORDER BY game DESC, seat""",
        {"player": player},
    )
    return [
        ListedGame._make([*game, [ListedSeat._make(seat[5:]) for seat in seats]])
        for game, seats in groupby(rows, lambda row: row[:5])
    ]


def changes(store: Store, game_id: str) -> list[SeatChange] | None:
    """In seat order, without the seats that have no record. None if the game is deleted."""
    game = store.value("SELECT game FROM games WHERE id = ?", game_id)
    if game is None:
        return None
    rows = store.db.execute(
        """SELECT player, name, bot, rank, mu FROM seats JOIN players USING (player)
           WHERE game = ? ORDER BY seat""",
        [game],
    ).fetchall()
    return [
        SeatChange(
            name,
            bot,
            rank,
            skill_before(store, player, game).rating,
            Skill(mu).rating,
            next(((p.rank, p.players) for p in _games_before(store, player, game, 1)), None),
            store.value(
                """SELECT COUNT(DISTINCT game) FROM seats JOIN games USING (game)
                   WHERE player = ? AND game <= ? AND mark IS NULL""",
                player,
                game,
            ),
        )
        for player, name, bot, rank, mu in rows
    ]


def _games_before(store: Store, player: int, game: int | None, most: int) -> list[PastGame]:
    rows = store.db.execute(
        """SELECT played, rank, (SELECT COUNT(*) FROM seats WHERE game = own.game),
                  SUM(total), COUNT(*), board, mark
           FROM (SELECT game, seat, MIN(rank) AS rank FROM seats
                 WHERE player = :player AND (:game IS NULL OR game < :game)
                 GROUP BY game ORDER BY game DESC LIMIT :most) AS own
           JOIN races USING (game, seat) JOIN games USING (game)
           GROUP BY game ORDER BY game DESC""",
        {"player": player, "game": game, "most": most},
    )
    return list(map(PastGame._make, rows))
