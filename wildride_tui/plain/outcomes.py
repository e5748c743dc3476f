"""Where a choice leads: what the screen shows with ghosts and stops on the track."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from wildride_tui.phrases import all_of, sentence
from wildride_tui.plain import road
from wildride_tui.rules.animals import crossed, move_animals, pocket_behind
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
from wildride_tui.words.options import (
    StopWorth,
    blocked_by,
    describe_stop,
    gains,
    stop_row,
    stop_worth,
)
from wildride_tui.words.text import ORDINALS, Words, spoken


def stop_outcome(turn: Turn, route: Route, view: View, *, brief: bool = False) -> str:
    """Such as 'gains 4, 28 to go, blocks Blue, lies 2nd, in a single lane'."""
    worth, after = stop_worth(turn, route), turn.after(route).traffic
    move = worth.move
    parts = [spoken(describe_stop(worth)), *_blocks(worth, view)]
    if worth.jumps:
        parts.append("by ramp")
    if route.bonus and move.power:
        parts.append(f"using {move.power.title()}")
    if route.stop == FINISH:
        return ", ".join(parts)
    if not brief:
        parts.append(f"lies {ORDINALS[after.position(move.car) - 1]}")
    return ", ".join([*parts, *_lines_passed(turn, after), *road.what_matters_at(move.car, after)])


def stop_gist(turn: Turn, route: Route, view: View) -> str:
    """Such as 'gains 4, blocks Blue': what a stop is chosen by."""
    worth, after = stop_worth(turn, route), turn.after(route).traffic
    car = worth.move.car
    parts = [spoken(stop_row(worth._replace(blocks=()), brief=True))]
    parts += [*_blocks(worth, view), *_lines_passed(turn, after)]
    if car in after.cars:
        if road.is_own(car, view) and (near := road.next_ramp(car, after)):
            parts.append(near)
        settled, _ = move_animals(turn.before, after)
        if pocket_behind(route.stop, settled):
            parts.append("in a pocket")
        elif not route.lost and car in hold_ups(settled):
            parts.append("then held up")
    return ", ".join(parts)


def gain_of(moves: Iterable[CarMoved], view: View) -> int:
    distance = view.traffic.track.distance
    return int(sum(distance[move.start] - distance[move.route.stop] for move in moves))


def hold_ups(traffic: Traffic) -> dict[Car, list[Car]]:
    """Each car that is held up, and the cars that are in its way."""
    found: dict[Car, list[Car]] = {}
    for car in traffic.cars:
        for stuck in blocked_by(car, traffic):
            found.setdefault(stuck, []).append(car)
    return found


def card_outcome(done: Turn, view: View) -> str:
    """The gist of a card driven to its end: for your own cars, and then for the rivals."""
    if not done.moves:
        return "It moves no car."
    after, animals = move_animals(done.before, done.traffic)
    own = [move for move in done.moves if road.is_own(move.car, view)]
    rivals = [move for move in done.moves if move not in own]
    by_car = {move.car: [each for each in own if each.car is move.car] for move in own}
    parts = [_own_gist(moves, after, view) for moves in by_car.values()]
    if rivals:
        parts.append(_rivals_gist(rivals, after, view))
    known = [*hold_ups(done.before), *(move.car for move in done.moves if move.route.lost)]
    if stuck := [car for car in hold_ups(after) if car not in known]:
        parts.append(f"{road.all_called(stuck, view)} held up")
    if moved := list(dict.fromkeys(name_of(each.animal) for each in animals)):
        parts.append(f"{all_of(moved)} {'move' if moved[1:] else 'moves'}")
    return " ".join([*(f"{sentence(part)}." for part in parts), *_bets_due(done, view, after)])


def preview(done: Turn, view: View, names: Sequence[str]) -> Iterator[Words | str]:
    """The rest of a card, line by line, and how things would then stand."""
    track = view.traffic.track
    after, animals = move_animals(done.before, done.traffic)
    events: list[Event] = [*done.moves[len(view.turn.moves) if view.turn else 0 :], *animals]
    yield from (narrate(event, names, track, where=True) for event in events)
    yield from (*_newly_blocked(done, after, view), *_bets_due(done, view, after))
    yield f"The order would be: {road.order_in_short(view._replace(traffic=after))}."


def _blocks(worth: StopWorth, view: View) -> list[str]:
    return [f"blocks {road.all_called(worth.blocks, view)}"] if worth.blocks else []


def _lines_passed(turn: Turn, after: Traffic) -> Iterator[str]:
    for animal, perch in after.animals():
        if crossed(perch.line, turn.traffic, after):
            yield f"past the {animal.name}'s line"


def _own_gist(moves: Sequence[CarMoved], after: Traffic, view: View) -> str:
    """Of one car, which a wild may move a second time."""
    move = moves[-1]
    parts, place = [part for each in moves for part in _news(each, after)], after.position(move.car)
    if not move.place:
        if any(each.route.path for each in moves):
            parts.insert(0, gains(gain_of(moves, view)))
        if place != view.traffic.position(move.car):
            parts.append(f"lies {ORDINALS[place - 1]}")
    return f"{road.called(move.car, view)} {', '.join(parts)}"


def _rivals_gist(moves: Sequence[CarMoved], after: Traffic, view: View) -> str:
    """One rival is named. Several are summed up, but for a jump or a finish."""
    gain, lost = gain_of(moves, view), sum(move.route.lost for move in moves)
    if len(moves) == 1:
        move, news = moves[0], _news(moves[0], after)
        if move.route.path and not move.place:
            news.insert(0, gains(gain))
        return f"{name_of(move.car)} {', '.join(news)}"
    parts = [f"rivals {gains(gain, 'gain')}"]
    if lost:
        parts.append(f"lose {lost}")
    for move in moves:
        if move.place:
            parts.append(f"{name_of(move.car)} finishes {ORDINALS[move.place - 1]}")
        elif move.ramps_jumped(after.track):
            parts.append(f"{name_of(move.car)} jumps")
    return ", ".join(parts)


def _news(move: CarMoved, after: Traffic) -> list[str]:
    """What the card itself does not say."""
    parts = ["jumps"] if move.ramps_jumped(after.track) else []
    if move.route.lost:
        parts.append(f"loses {move.route.lost}")
    if move.place:
        parts.append(f"finishes {ORDINALS[move.place - 1]}")
    return parts


def _newly_blocked(done: Turn, after: Traffic, view: View) -> Iterator[str]:
    already = hold_ups(done.before)
    for stuck, blockers in hold_ups(after).items():
        if stuck not in already:
            behind = all_of(map(name_of, blockers))
            yield sentence(f"{road.called(stuck, view)} is held up behind {behind}.")


def _bets_due(done: Turn, view: View, after: Traffic) -> Iterator[str]:
    track, number = after.track, view.bets_taken
    while bet_is_due(number, view.rules, after):
        line, number = track.bet_lines[number], number + 1
        over = (move.car for move in done.moves if track.fronts[move.route.stop] > line)
        first = next(over, after.running_order()[0])
        yield sentence(f"{road.called(first, view)} crosses betting line {number}.")
