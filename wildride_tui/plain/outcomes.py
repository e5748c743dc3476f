"""Where a choice leads: what the screen shows with ghosts and stops on the track."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from wildride_tui.plain import road
from wildride_tui.plain.speech import all_of, spoken
from wildride_tui.rules.animals import move_animals
from wildride_tui.rules.bets import bet_is_due
from wildride_tui.rules.events import CarMoved
from wildride_tui.rules.movement import Route
from wildride_tui.rules.refusals import name_of, sentence
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.words.narration import describe_move, narrate
from wildride_tui.words.options import blocked_by, describe_stop, stop_worth
from wildride_tui.words.text import ORDINALS


def stop_outcome(turn: Turn, route: Route, *, brief: bool = False) -> str:
    """Such as 'gully middle 1: gains 4, 28 to go, blocks Blue, lies 2nd, in a single lane'."""
    worth, after = stop_worth(turn, route), turn.after(route).traffic
    move, track = worth.move, after.track
    parts = [spoken(describe_stop(worth))]
    if move.ramps_jumped(track):
        parts.append("by ramp")
    if route.bonus and move.power:
        parts.append(f"using {move.power.title()}")
    if route.stop == FINISH:
        return ", ".join(parts)
    if not brief:
        parts.append(f"lies {ORDINALS[after.position(move.car) - 1]}")
    parts += road.what_matters_at(move.car, after)
    return ("" if brief else f"{track.names[route.stop]}: ") + ", ".join(parts)


def card_outcome(done: Turn, view: View) -> str:
    """The gist of a card driven to its end: your own cars, and whatever is out of the ordinary."""
    track = view.traffic.track
    after, _ = move_animals(done.before, done.traffic)
    parts = []
    for move in done.moves:
        name = name_of(move.car)
        if view.teams.owners.get(move.car) == view.seat:
            parts.append(f"Your {name} {describe_move(move, track)}{_standing(move, after)}.")
        elif _stands_out(move, done):
            parts.append(f"{name} {describe_move(move, track)}.")
    if not done.moves:
        parts.append("It moves no car.")
    return " ".join([*parts, *_newly_blocked(done, after), *_bets_due(view, after)])


def preview(done: Turn, view: View, names: Sequence[str]) -> Iterator[str]:
    """The rest of a card, line by line, and how things would then stand."""
    track = view.traffic.track
    for move in done.moves[len(view.turn.moves) if view.turn else 0 :]:
        where = f", to {track.names[move.route.stop]}" if move.route.path and not move.place else ""
        steered = "" if move.driver == view.seat else f" {names[move.driver]} may steer otherwise."
        yield f"{name_of(move.car)} {describe_move(move, track)}{where}.{steered}"
    after, animals = move_animals(done.before, done.traffic)
    yield from (spoken(narrate(event, names, track)) for event in animals)
    yield from (*_newly_blocked(done, after), *_bets_due(view, after))
    yield f"The order would be: {road.order_in_short(view._replace(traffic=after))}."


def _stands_out(move: CarMoved, done: Turn) -> bool:
    wild = done.play.card.lines[move.line].car is None
    return bool(wild or move.route.lost or move.place or move.ramps_jumped(done.traffic.track))


def _standing(move: CarMoved, after: Traffic) -> str:
    if move.place or not move.route.path:
        return ""
    place = ORDINALS[after.position(move.car) - 1]
    return f", to lie {place} with {road.to_go(move.route.stop, after.track)}"


def _newly_blocked(done: Turn, after: Traffic) -> Iterator[str]:
    for car in dict.fromkeys(move.car for move in done.moves if move.route.path):
        if car in after.cars:
            already = blocked_by(car, done.before)
            if blocked := [other for other in blocked_by(car, after) if other not in already]:
                yield sentence(f"{name_of(car)} blocks {all_of(map(name_of, blocked))}.")


def _bets_due(view: View, after: Traffic) -> Iterator[str]:
    if bet_is_due(view.bets_taken, view.rules, after):
        yield f"It crosses betting line {view.bets_taken + 1}."
