"""How far back a player may go."""

from collections.abc import Collection

from wildride_tui.rules.decisions import Bid, Drive, LimitCars, NameCar, PlaceBet
from wildride_tui.rules.events import BidsShown, CardPlayed, CardsDrawn, RaceEnded
from wildride_tui.table.race import Answer, Race


def _chosen_by(answer: Answer, seats: Collection[int]) -> bool:
    return answer.decision.seat in seats and len(answer.decision.options) > 1


def _within_a_card(answer: Answer) -> bool:
    return isinstance(answer.decision, NameCar | Drive)


def _sealed(answer: Answer) -> bool:
    return isinstance(answer.decision, Bid | LimitCars | PlaceBet) and not answer.events


def last_sealed(race: Race, seats: Collection[int], *, discreet: bool) -> int | None:
    """The moment of the latest bid or bet that one of these seats chose, until it is shown.

    At a `discreet` table a bid with one option counts too, or the offer to undo would tell of it.
    """
    for moment in reversed(range(race.now)):
        answer = race.answers[moment]
        if not _sealed(answer):
            return None
        if _chosen_by(answer, seats) or (discreet and answer.decision.seat in seats):
            return None if answer.too_late else moment
    return None


def ordinary_undo(race: Race, humans: Collection[int], floor: int) -> int | None:
    """The moment of the last choice by a human, unless that crosses a reveal or the floor."""
    for moment in range(race.now - 1, floor - 1, -1):
        answer = race.answers[moment]
        chosen = _chosen_by(answer, humans)
        for event in answer.events:
            # A player may take back their own card, but has learnt from anybody else's.
            if isinstance(event, BidsShown | RaceEnded) or (
                isinstance(event, CardPlayed) and not chosen
            ):
                return None
        if chosen:
            return moment
    return None


def floor_after(race: Race, humans: Collection[int], floor: int) -> int:
    """The earliest moment that undo may reach: it keeps to one player's choices in one turn."""
    latest = race.answers[-1]
    earlier = (a for a in reversed(race.answers[floor:-1]) if _chosen_by(a, humans))
    previous = next(earlier, None)
    same_run = previous and previous.decision.seat == latest.decision.seat
    return floor if same_run and _within_a_card(latest) else race.now - 1


def has_drawn(race: Race, seat: int, since: int) -> bool:
    return any(isinstance(e, CardsDrawn) and e.seat == seat for e in race.events(since))


def free_undo(race: Race, humans: Collection[int]) -> int | None:
    """The moment of the last card, bid, power or bet that a human chose."""
    for moment in reversed(range(race.now)):
        answer = race.answers[moment]
        if _chosen_by(answer, humans) and not _within_a_card(answer):
            return moment
    return None


def floor_on_resume(race: Race, humans: Collection[int]) -> int:
    """A save does not say what was seen, so only the last person's steering can be undone."""
    moment, last = race.now, None
    while moment and race.game_at(moment).turn:
        answer = race.answers[moment - 1]
        if _chosen_by(answer, humans):
            if last not in (None, answer.decision.seat):
                break
            last = answer.decision.seat
        moment -= 1
    return moment
