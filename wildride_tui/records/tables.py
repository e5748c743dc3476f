"""The records as lines of text, for the page and for printing."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime

from wildride_tui.art.columns import Column, room_beside, table_lines
from wildride_tui.art.names import short_names
from wildride_tui.phrases import counted
from wildride_tui.records.figures import (
    SETTLED_AFTER,
    ListedGame,
    PastGame,
    PlayerRecord,
    Rivalry,
    Standing,
)
from wildride_tui.records.game_record import SHORT_ID
from wildride_tui.words.text import ORDINALS, Words, dim, fit, money, strong, wrap

BOT = " bot"
READING = "Reading the records…"
PROVISIONAL = f"? marks a rating from fewer than {SETTLED_AFTER} rated games."


def standings_lines(standings: Sequence[Standing], width: int) -> list[Words]:
    """A heading, then a line for each."""
    figures: list[Column] = [
        ["Rating ", *map(_rating, standings)],
        ["Games", *(f"{each.games:,}" for each in standings)],
        ["Wins", *(f"{each.wins:,}" for each in standings)],
    ]
    if width >= 50:
        figures.append(["Best", *(money(each.best_total) for each in standings)])
    room = room_beside(figures, width)
    names = ["Name", *_names(standings, room)]
    return table_lines([names], figures, width)


def player_sections(standing: Standing, record: PlayerRecord, width: int) -> list[list[Words]]:
    """A summary, then tables that each begin with a heading."""
    unrated = standing.games - standing.rated_games
    games = counted(standing.games, "game") + (f" ({unrated:,} not rated)" if unrated else "")
    share = f"{counted(standing.wins, 'win')} ({standing.wins / standing.games:.0%})"
    summary: list[Words] = [
        ["Rating ", *_rating(standing)] if standing.rated_games else ["No rating yet"],
        [f"{games}, {share}"],
        [f"Best total in a race: {money(standing.best_total)}"],
    ]
    tables = [_rivals(record, width), _boards(record, width), _recent(record.recent, width)]
    return [[line for words in summary for line in wrap(words, width)], *filter(_filled, tables)]


def where(game: PastGame | ListedGame) -> str:
    return f"Season of {game.races}" if game.races > 1 else game.board


def who(game: ListedGame) -> str:
    """The players and their totals, best first."""
    seats = sorted(game.seats, key=lambda seat: seat.rank)
    return ", ".join(f"{seat.name} {money(seat.total)}" for seat in seats)


def game_line(game: ListedGame) -> str:
    played = f"{datetime.fromtimestamp(game.played):%Y-%m-%d %H:%M}"
    mark = f" (not rated: {game.mark})" if game.mark else ""
    return f"{game.id[:SHORT_ID]}  {played}  {where(game)}: {who(game)}{mark}"


def _filled(table: Sequence[Words]) -> bool:
    return len(table) > 1


def _rating(standing: Standing) -> Words:
    if not standing.rated_games:
        return [dim("- ")]
    return [strong(str(standing.rating)), dim("?" if standing.provisional else " ")]


def _names(players: Sequence[Standing | Rivalry], room: int) -> list[Words]:
    people = iter(short_names([each.name for each in players if not each.bot], room))
    return [
        [fit(each.name, room - len(BOT)), dim(BOT)] if each.bot else [next(people)]
        for each in players
    ]


def _rivals(record: PlayerRecord, width: int) -> list[Words]:
    rivals = record.rivals
    figures: list[Column] = [
        ["Ahead", *(f"{each.ahead:,}" for each in rivals)],
        ["Behind", *(f"{each.behind:,}" for each in rivals)],
    ]
    if any(each.level for each in rivals):
        figures.append(["Level", *(f"{each.level:,}" for each in rivals)])
    room = room_beside(figures, width)
    names = ["Head to head", *_names(rivals, room)]
    return table_lines([names], figures, width)


def _boards(record: PlayerRecord, width: int) -> list[Words]:
    boards = record.boards
    figures: list[Column] = [
        ["Races", *(f"{each.races:,}" for each in boards)],
        ["Wins", *(f"{each.wins:,}" for each in boards)],
        ["Best", *(money(each.best_total) for each in boards)],
        ["Mean", *(money(round(each.mean_total)) for each in boards)],
    ]
    room = room_beside(figures, width)
    return table_lines([["Board", *(fit(each.board, room) for each in boards)]], figures, width)


def _recent(games: Sequence[PastGame], width: int) -> list[Words]:
    dates: Column = ["Latest", *(f"{datetime.fromtimestamp(game.played):%d %b}" for game in games)]
    figures: list[Column] = [
        ["Place", *(f"{ORDINALS[game.rank - 1]} of {game.players}" for game in games)],
        ["Total", *(money(game.total) for game in games)],
    ]
    room = room_beside([dates, *figures], width)
    boards = ["", *(fit(where(game), room) for game in games)]
    heading, *rows = table_lines([dates, boards], figures, width)
    lines = [heading]
    for row, game in zip(rows, games, strict=True):
        lines += [row, [dim(f"  not rated: {game.mark}")]] if game.mark else [row]
    return lines
