"""Where a choice leads: what the screen shows with ghosts and stops on the track."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from wildride_tui.phrases import all_of, sentence
from wildride_tui.plain import road
from wildride_tui.rules.animals import crossed, move_animals
from wildride_tui.rules.bets import bet_is_due
from wildride_tui.rules.cards import Car
from wildride_tui.rules.events import CarMoved, Event
from wildride_tui.rules.movement import Route
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.words.narration import narrate
from wildride_tui.words.options import blocked_by, describe_stop, stop_worth
from wildride_tui.words.text import ORDINALS, Words, spoken


def stop_outcome(turn: Turn, route: Route, view: View, *, brief: bool = False) -> str:
    """Such as 'gains 4, 28 to go, blocks Blue, lies 2nd, in a single lane'."""
    worth, after = stop_worth(turn, route), turn.after(route).traffic
    move, track = worth.move, after.track
    parts = [spoken(describe_stop(worth._replace(blocks=())))]
    if worth.blocks:
        parts.append(f"blocks {road.all_called(worth.blocks, view)}")
    if move.ramps_jumped(track):
        parts.append("by ramp")
    if route.bonus and move.power:
        parts.append(f"using {move.power.title()}")
    if route.stop == FINISH:
        return ", ".join(parts)
    if not brief:
        parts.append(f"lies {ORDINALS[after.position(move.car) - 1]}")
    for animal, perch in after.animals():
        if crossed(perch.line, turn.traffic, after):
            parts.append(f"past the {animal.name}'s line")
    parts += road.what_matters_at(move.car, after)
    return ", ".join(parts)


def card_outcome(done: Turn, view: View) -> str:
    """The gist of a card driven to its end: your own cars, and whatever is out of the ordinary."""
    if not done.moves:
        return "It moves no car."
    after, animals = move_animals(done.before, done.traffic)
    gists = [_gist(move, done, after, view) for move in done.moves]
    parts = [f"{sentence(gist)}." for gist in gists if gist]
    parts += [sentence(f"{name_of(moved.animal)} moves.") for moved in animals]
    return " ".join([*parts, *_newly_blocked(done, after, view), *_bets_due(done, view, after)])


def preview(done: Turn, view: View, names: Sequence[str]) -> Iterator[Words | str]:
    """The rest of a card, line by line, and how things would then stand."""
    track = view.traffic.track
    after, animals = move_animals(done.before, done.traffic)
    events: list[Event] = [*done.moves[len(view.turn.moves) if view.turn else 0 :], *animals]
    yield from (narrate(event, names, track, where=True) for event in events)
    yield from (*_newly_blocked(done, after, view), *_bets_due(done, view, after))
    yield f"The order would be: {road.order_in_short(view._replace(traffic=after))}."


def _gist(move: CarMoved, done: Turn, after: Traffic, view: View) -> str:
    """Empty for a rival that only does what the card says."""
    track, route = after.track, move.route
    parts = ["jumps"] if move.ramps_jumped(track) else []
    if route.lost:
        parts.append(f"loses {route.lost}")
    if move.place:
        parts.append(f"finishes {ORDINALS[move.place - 1]}")
    elif road.is_own(move.car, view):
        gain = track.distance[move.start] - track.distance[route.stop]
        parts[:0] = [f"gains {gain:g}"] if route.path else []
        parts.append(f"lies {ORDINALS[after.position(move.car) - 1]}")
    elif done.play.card.lines[move.line].car is None:
        parts.insert(0, "gets the wild")
    return f"{road.called(move.car, view)} {', '.join(parts)}" if parts else ""


def _newly_blocked(done: Turn, after: Traffic, view: View) -> Iterator[str]:
    def blocks(traffic: Traffic) -> list[tuple[Car, Car]]:
        return [(car, other) for car in traffic.cars for other in blocked_by(car, traffic)]

    already = {stuck for _, stuck in blocks(done.before)}
    new = [(car, stuck) for car, stuck in blocks(after) if stuck not in already]
    for stuck in dict.fromkeys(stuck for _, stuck in new):
        behind = all_of(name_of(car) for car, other in new if other is stuck)
        yield sentence(f"{road.called(stuck, view)} is held up behind {behind}.")


def _bets_due(done: Turn, view: View, after: Traffic) -> Iterator[str]:
    track, number = after.track, view.bets_taken
    while bet_is_due(number, view.rules, after):
        line, number = track.bet_lines[number], number + 1
        over = (move.car for move in done.moves if track.fronts[move.route.stop] > line)
        first = next(over, after.running_order()[0])
        yield sentence(f"{road.called(first, view)} crosses betting line {number}.")
