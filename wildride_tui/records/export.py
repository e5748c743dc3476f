"""What `records --json` and `records games --json` print."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime

from wildride_tui.records.book import RecordBook
from wildride_tui.records.figures import ListedGame, Standing


def export_records(book: RecordBook, standings: Sequence[Standing]) -> dict[str, object]:
    records = book.player_records(*(standing.player for standing in standings))
    players = [
        {
            "name": standing.name,
            "bot": standing.bot,
            "games": standing.games,
            "wins": standing.wins,
            "rating": standing.rating,
            "rated_games": standing.rated_games,
            "best_total": standing.best_total,
            "head_to_head": [rival._asdict() for rival in record.rivals],
            "boards": [board._asdict() for board in record.boards],
        }
        for standing, record in zip(standings, records, strict=True)
    ]
    return {"players": players}


def export_games(games: Sequence[ListedGame]) -> dict[str, object]:
    return {
        "games": [
            {
                "id": game.id,
                "played": datetime.fromtimestamp(game.played).astimezone().isoformat(),
                "players": [seat.name for seat in game.seats],
                "ranks": [seat.rank for seat in game.seats],
                "totals": [seat.total for seat in game.seats],
                "mark": game.mark,
            }
            for game in games
        ]
    }
