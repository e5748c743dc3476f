"""What is at stake: in a choice of stop, and in what is left of a race."""

from __future__ import annotations

from collections.abc import Callable

from wildride_tui.rules.animals import crossed, move_animals, pocket_behind
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.words.options import blocked_by, paying_places
from wildride_tui.words.text import Words, joined


def at_stake(turn: Turn) -> str:
    """The first thing in which the stops on offer differ, such as 'a block'. Or else ''."""
    assert turn.decision
    after = [turn.after(route) for route in turn.decision.options]
    differing = (name for name, fact in STAKES.items() if len(set(map(fact, after))) > 1)
    return next(differing, "")


def _finishes(after: Turn) -> object:
    return after.moves[-1].place


def _jumps(after: Turn) -> object:
    return len(after.moves[-1].ramps_jumped(after.traffic.track))


def _blocks(after: Turn) -> object:
    move = after.moves[-1]
    return move.route.lost, blocked_by(move.car, after.traffic)


def _is_stranded(after: Turn) -> object:
    """An animal that is about to move on makes no pocket."""
    route, (traffic, _) = after.moves[-1].route, move_animals(after.before, after.traffic)
    return route.stop != FINISH and pocket_behind(route.stop, traffic)


def _betting_lines_crossed(after: Turn) -> object:
    """Only the first car over a line sets anything off."""
    before = after.before
    front = max(map(before.front, [*before.cars, *before.places]))
    lines = [line for line in before.track.bet_lines if line >= front]
    return tuple(crossed(line, before, after.traffic) for line in lines)


def _animals_lines_crossed(after: Turn) -> object:
    before = after.before
    return tuple(crossed(perch.line, before, after.traffic) for _, perch in before.animals())


STAKES: dict[str, Callable[[Turn], object]] = {
    "the finish": _finishes,
    "a ramp": _jumps,
    "a pocket": _is_stranded,
    "a block": _blocks,
    "a betting line": _betting_lines_crossed,
    "an animal's line": _animals_lines_crossed,
}


def left_to_win(view: View) -> Words:
    """It is made of what everyone knows."""
    home = len(view.traffic.places)
    owned = sum(car in view.teams.owners for car in view.traffic.cars)
    prizes = [prize if place >= home else 0 for place, prize in enumerate(view.rules.prizes)]
    if not (owned and (places := paying_places(prizes))):
        return ["No prize is left to win."]
    return ["Left to win: ", *joined(places, ", "), "."]
