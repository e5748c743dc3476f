"""The evening's running score at one table."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.files.reading.model import Model, PlayerName
from wildride_tui.rules.scoring import score_tour, winners
from wildride_tui.table.table import Table


class Standing(Model):
    who: str
    """It stays the same if the player changes their name between games."""
    name: PlayerName
    games: int = 0
    wins: int = 0
    total: int = 0


def with_game(score: Sequence[Standing], table: Table, who: Sequence[str]) -> tuple[Standing, ...]:
    """The leader first. `who` is for each seat."""
    standings = {standing.who: standing for standing in score}
    scores = score_tour(table.results)
    for seat, name in enumerate(table.names):
        before = standings.get(who[seat]) or Standing(who=who[seat], name=name)
        standings[who[seat]] = Standing(
            who=who[seat],
            name=name,
            games=before.games + 1,
            wins=before.wins + (seat in winners(scores)),
            total=before.total + scores[seat].total,
        )
    return tuple(sorted(standings.values(), key=lambda each: (-each.wins, -each.total)))
