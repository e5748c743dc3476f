"""Why the answer that Enter takes gives up ground. Each reason is counted on the track."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from wildride_tui.bots.advice import Advice
from wildride_tui.phrases import counted
from wildride_tui.plain import road
from wildride_tui.plain.outcomes import gain_of, hold_ups
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Play
from wildride_tui.rules.movement import Route
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View

Move = Play | Car | Route


def why_less(advice: Advice, default: Move, others: Sequence[Move]) -> str:
    """To follow the default's name. Empty unless one of the others would gain more."""
    view = advice.view
    gains = {choice: gained_by(advice, choice) for choice in (default, *others)}
    furthest = max(gains, key=gains.__getitem__)
    if furthest == default:
        return ""
    plan, other = (advice.drive(advice.turn_after(each)) for each in (default, furthest))
    if _homecomings(plan, view) > _homecomings(other, view):
        return ""  # Nothing is given up: there was no further to go.
    if isinstance(default, Route):
        assert view.turn
        if not road.is_own(view.turn.after(default).moves[-1].car, view):
            return "holds a rival back"
    less = f"gives up {counted(gains[furthest] - gains[default], 'step')}"
    if reason := next(_advantages(plan, other, view), ""):
        return f"{less} to {reason}"
    basis = "a rough count" if isinstance(default, Play) else "the pro's forecast of the race"
    return f"{less} on {basis}"


def gained_by(advice: Advice, choice: Move) -> int:
    """A stop counts for the car that is steered; a card or a wild, for the player's own cars."""
    turn, view = advice.turn_after(choice), advice.view
    if isinstance(choice, Route):
        return gain_of(turn.moves[-1:], view)
    moves = advice.drive(turn).moves
    return gain_of([move for move in moves if road.is_own(move.car, view)], view)


def _homecomings(done: Turn, view: View) -> int:
    return sum(road.is_own(move.car, view) for move in done.moves if move.place)


def _advantages(plan: Turn, other: Turn, view: View) -> Iterator[str]:
    """In what the card ends better by the plan than by the other way, the weightiest first."""
    own = [car for car in view.traffic.cars if road.is_own(car, view)]
    rivals = [car for car in view.traffic.cars if car not in own]

    def extra(cars: Sequence[Car]) -> int:
        by_plan, otherwise = ([m for m in turn.moves if m.car in cars] for turn in (plan, other))
        return gain_of(by_plan, view) - gain_of(otherwise, view)

    def wasted(turn: Turn) -> int:
        return sum(move.route.lost for move in turn.moves if move.car in own)

    same_card = plan.play == other.play
    if not same_card and wasted(plan) < wasted(other):
        yield "waste less of your speed"
    if not same_card and extra(rivals) < 0:
        yield "give rivals less"
    for car in own:
        if extra([car]) > 0:
            yield f"take your {name_of(car)} further"
    if same_card:
        yield from (f"slow {name_of(car)}" for car in rivals if extra([car]) < 0)
        backed = [bet.car for bet in view.bets if extra([bet.car]) > 0]
        yield from (f"help {name_of(car)}, which you backed" for car in backed)
        stuck, stuck_otherwise = set(hold_ups(plan.traffic)), set(hold_ups(other.traffic))
        yield from (f"block {name_of(car)}" for car in rivals if car in stuck - stuck_otherwise)
        freed = stuck_otherwise - stuck
        yield from (f"keep the road open for your {name_of(car)}" for car in own if car in freed)
        for car in own:
            if road.next_ramp(car, plan.traffic) and not road.next_ramp(car, other.traffic):
                yield "keep a ramp in reach"
