"""What the records say when a game ends: the new ratings, and whom to play next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from wildride_tui.bots import BOTS
from wildride_tui.phrases import all_of
from wildride_tui.records.figures import SETTLED_AFTER, SeatChange
from wildride_tui.records.game_record import GameRecord
from wildride_tui.words.results import RecordNews
from wildride_tui.words.text import Words, dim, joined, said_as, strong

LADDER = tuple(BOTS)
NUMBERS = ("a", "two", "three", "four", "five")


def news_of(record: GameRecord, changes: Sequence[SeatChange] | None, outcome: str) -> RecordNews:
    if changes is None:
        deleted = [[dim("This game has been deleted from the records.")]]
        return RecordNews(deleted, on_screen=deleted)
    people = [change for change in changes if not change.bot]
    settled = [change for change in people if change.rated_games >= SETTLED_AFTER]
    first: list[Words] = [[dim(outcome)]] if outcome else []
    advice, opponents = _advice(record, people)
    return RecordNews(
        [*first, *_ratings(record, people), *advice],
        opponents=opponents,
        outcome=outcome,
        on_screen=[*first, *(_ratings(record, settled) if settled else ()), *advice],
    )


def _ratings(record: GameRecord, people: Sequence[SeatChange]) -> list[Words]:
    if record.mark:
        return [[dim(f"Recorded but not rated: played with {record.mark}.")]]
    return [[dim("Rating: "), *joined(map(_rating, people), ", ")]] if people else []


def _advice(
    record: GameRecord, people: Sequence[SeatChange]
) -> tuple[list[Words], tuple[str, ...]]:
    """After a solo game, a line on whom to play next; and those bots, if they are others."""
    bots = [seat.bot for seat in record.seats if seat.bot]
    if len(people) != 1 or len(bots) != len(record.seats) - 1 or not set(bots) <= set(LADDER):
        return [], ()
    suggested = bots if record.mark else next_opponents(bots, people[0])
    if suggested != bots:
        return [[dim("Next, try "), _field(suggested)]], tuple(suggested)
    unaided = ", unaided" if record.mark else ""
    return [[dim("Next, try "), f"{_field(bots)} again{unaided}"]], ()


def next_opponents(bots: Sequence[str], player: SeatChange) -> list[str]:
    """A win moves the weakest bot up the ladder, and a second in a row moves them all.
    Coming last twice running moves the strongest down, but never to random play."""
    rungs = [LADDER.index(bot) for bot in bots]
    previous_rank, previous_players = player.previous or (0, -1)
    if player.rank == 1:
        rising = range(len(rungs)) if previous_rank == 1 else [rungs.index(min(rungs))]
        for seat in rising:
            rungs[seat] = min(rungs[seat] + 1, len(LADDER) - 1)
    elif player.rank > len(bots) and previous_rank == previous_players and max(rungs) > 1:
        rungs[rungs.index(max(rungs))] -= 1
    return [LADDER[rung] for rung in rungs]


def _rating(change: SeatChange) -> Words:
    gain = change.after - change.before
    moved = said_as(f" ({gain:+})", f" (up {gain})" if gain >= 0 else f" (down {-gain})")
    return [f"{change.name} ", strong(str(change.after)), moved]


def _field(bots: Sequence[str]) -> str:
    """Such as 'a pro and two rookies'."""
    kinds = Counter(sorted(bots, key=LADDER.index, reverse=True))
    phrases = []
    for bot, many in kinds.items():
        noun = "random bot" if bot == "random" else bot
        phrases.append(f"{NUMBERS[many - 1]} {noun}{'s' if many > 1 else ''}")
    return all_of(phrases)
