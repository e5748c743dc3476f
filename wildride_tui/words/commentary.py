"""The race as a commentator would tell it: a sentence a car at most, and the biggest first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from wildride_tui.phrases import counted
from wildride_tui.rules.animals import crossed
from wildride_tui.rules.cards import Car
from wildride_tui.rules.events import AnimalMoved, BetsOpened, CardPlayed, Event
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.track import Animal
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.words.changes import Change, changes
from wildride_tui.words.text import (
    ORDINALS,
    YOU,
    Words,
    car_name,
    joined,
    money,
    short_name,
    strong,
)

NEARLY_HOME = 8
"""Steps: one card could do it."""
LONG_RUN = 8
LONGEST_NAME = 12
NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five"}
GAITS = {"antelope": "bounded", "elephant": "lumbered", "python": "slithered"}


class Size(IntEnum):
    """How big a piece of news is, the least first."""

    MOVE = auto()
    HELD_UP = auto()
    PASS = auto()
    GAIN = auto()
    OWN_MOVE = auto()
    ANIMAL = auto()
    BET = auto()
    NEARLY_HOME = auto()
    STILL_LEADS = auto()
    DONE_TO_READER = auto()
    JUMP = auto()
    NEW_LEADER = auto()
    FINISH = auto()


class News(NamedTuple):
    """A sentence, or a clause to follow a car's name."""

    size: Size
    words: Words
    setback: bool = False


def commentary(
    events: Sequence[Event], view: View, names: Sequence[str], reader: int | None
) -> list[Words]:
    """The events begin with a card and end at the view. The `reader` seat's cars are "your"."""
    cars = changes(events, view.traffic)
    if not any(change.moves for change in cars):
        return []
    own = [] if reader is None else view.teams.cars_of(reader)
    names = [short_name(name, LONGEST_NAME) for name in names]
    furthest = max(cars, key=lambda change: change.steps)
    news: dict[Car, News] = {}
    for change in cars:
        car = change.car
        told = list(_harm(change, cars, own, names, reader)) if car in own else []
        clauses = [*_deeds(change, own, past=True), *_outlook(change, events)]
        if change is furthest and change.steps >= LONG_RUN and not change.jumps:
            clauses.insert(0, News(Size.GAIN, [f"raced {change.steps} spaces"]))
        elif change.steps and not clauses:
            clauses = [News(Size.MOVE, [f"drove {change.steps}"])]
        if change.place:
            news[car] = News(Size.FINISH, finish_words(car, change.place, view, names, reader))
        elif clauses or told:
            if clauses:
                told.append(_sentence(["Your " if car in own else "", car_name(car)], clauses))
            best = _biggest_first(told)[0]
            news[car] = best._replace(size=max(best.size, Size.OWN_MOVE)) if car in own else best
    for change in cars:  # A car that is named for passing the reader's needs no small talk too.
        small = change.car in news and news[change.car].size <= Size.PASS
        if small and any(car_name(change.car) in news[car].words for car in own if car in news):
            del news[change.car]
    ranked = _biggest_first([*news.values(), *_animals(events)])
    if not view.traffic.places and (leader := news.get(cars[0].car)) in ranked[2:]:
        ranked.remove(leader)
        ranked.insert(1, leader)  # Who leads must be in sight, however little room there is.
    return [each.words for n, each in enumerate(ranked) if each not in ranked[:n]]


def forecast(turn: Turn, since: int, own: Sequence[Car], *, brief: bool = False) -> list[Words]:
    """What a turn's moves, from the one numbered `since`, would do. A big one comes first, then
    the player's own cars; the rest are left to the track, unless there is nothing else to say."""
    news = []
    for change in sorted(_planned(turn, since), key=lambda each: each.steps, reverse=True):
        clauses = list(_deeds(change, own, past=False))
        if change.steps and not change.jumps and not change.place:
            clauses.insert(0, News(Size.MOVE, [f"drives {change.steps}"]))
        if clauses:
            kept = _biggest_first(clauses)[:1] if brief else clauses
            size, words, _ = _sentence([car_name(change.car)], kept)
            news.append(News(max(size, Size.DONE_TO_READER) if change.car in own else size, words))
    ranked = _biggest_first(news)
    return [each.words for each in ranked[:1] + [n for n in ranked[1:] if n.size >= Size.OWN_MOVE]]


def feats(turn: Turn, own: Sequence[Car]) -> Words:
    """Of a turn's last move, only what a list of stops does not say; empty if there is nothing."""
    change = next(each for each in _planned(turn, len(turn.moves) - 1) if each.moves)
    clauses = list(_places_gained(change, own, past=False))
    return _sentence(["It"], clauses).words if clauses else []


def finish_words(
    car: Car, place: int, view: View, names: Sequence[str], reader: int | None = None
) -> Words:
    owner, prize = view.teams.owners.get(car), view.rules.prizes[place - 1]
    feat = strong(" won the race" if place == 1 else f" finished {ORDINALS[place - 1]}", "accent")
    if owner is None or not prize:
        return [car_name(car), feat, "."]
    whom = "you" if owner == reader or names[owner] == YOU else names[owner]
    return [car_name(car), feat, f": {money(prize)} for {whom}."]


def _planned(turn: Turn, since: int) -> list[Change]:
    return changes([CardPlayed(turn.seat, turn.play), *turn.moves[since:]], turn.traffic)


def _biggest_first(news: Sequence[News]) -> list[News]:
    return sorted(news, key=lambda each: each.size, reverse=True)


def _sentence(subject: Words, clauses: Sequence[News]) -> News:
    """The two biggest clauses, in the order that they came."""
    kept = _biggest_first(clauses)[:2]
    joint = " and " if kept[0].setback == kept[-1].setback else " but "
    said = joined((clause.words for clause in clauses if clause in kept), joint)
    return News(kept[0].size, [*subject, " ", *said, "."])


# Clauses


def _deeds(change: Change, own: Sequence[Car], *, past: bool) -> Iterator[News]:
    yield from _jumps(change, past=past)
    if change.place:
        home = "wins the race" if change.place == 1 else f"finishes {ORDINALS[change.place - 1]}"
        yield News(Size.FINISH, [home])
        return
    yield from _places_gained(change, own, past=past)
    size = Size.DONE_TO_READER if change.car in own else Size.HELD_UP
    if change.lost and change.steps:
        lost = f"lost {counted(change.lost, 'step')} " if past else f"loses {change.lost} "
        yield News(size, [lost, *_behind(change)], setback=True)
    elif change.lost:
        yield News(size, [f"{'was' if past else 'is'} stuck ", *_behind(change)], setback=True)
    elif change.boxed_in_by is not None:
        yield News(size, ["is boxed in" if past else "gets boxed in"], setback=True)


def _jumps(change: Change, *, past: bool) -> Iterator[News]:
    if jumps := change.jumps:
        ramps = "a ramp" if jumps == 1 else f"{NUMBERS.get(jumps, jumps)} ramps"
        yield News(Size.JUMP, [f"{'jumped' if past else 'jumps'} {ramps}"])


def _places_gained(change: Change, own: Sequence[Car], *, past: bool) -> Iterator[News]:
    car, passed = change.car, list(change.passed)
    if change.place:
        return
    if _leader(change.after) is car and _leader(change.before) is not car:
        yield News(Size.NEW_LEADER, ["took the lead" if past else "takes the lead"])
    elif past and passed[1:] and 1 < change.after.position(car) < change.before.position(car):
        yield News(Size.GAIN, [f"climbed to {ORDINALS[change.after.position(car) - 1]}"])
    elif past and car not in own:  # The reader's cars have their own sentences.
        if rivals := [other for other in passed if other not in own]:
            yield News(Size.PASS, ["passed ", *_cars(rivals, own)])
    elif passed:
        hurts = car not in own and any(other in own for other in passed)
        verb = "passed " if past else "passes "
        yield News(Size.OWN_MOVE if hurts else Size.PASS, [verb, *_cars(passed, own)])


def _outlook(change: Change, events: Sequence[Event]) -> Iterator[News]:
    """Where it has left the car."""
    car, before, after = change.car, change.before, change.after
    if change.place:
        return
    lines = [event.number for event in events if isinstance(event, BetsOpened)]
    if lines and car is after.running_order()[0]:
        line = after.track.bet_lines[lines[-1]]
        if crossed(line, before._replace(cars={car: before.cars[car]}), after):
            yield News(Size.BET, [f"crossed betting line {lines[-1] + 1}"])
    to_go = after.track.distance[after.cars[car]]
    if _leader(after) is car and _leader(before) is car:
        near = f", {to_go:.0f} from home" if to_go <= NEARLY_HOME else ""
        one_card = sum(isinstance(event, CardPlayed) for event in events) == 1
        still = "still " if one_card else ""  # Over several, it may have lost the lead for a while.
        yield News(Size.STILL_LEADS, [f"{still}leads{near}"])
    elif _leader(after) is None and not after.places and car is after.running_order()[0]:
        level = [other for other in after.running_order()[1:] if after.position(other) == 1]
        yield News(Size.STILL_LEADS, ["shares the lead with ", *_cars(level, ())])
    elif change.steps and to_go <= NEARLY_HOME:
        yield News(Size.NEARLY_HOME, [f"is {to_go:.0f} from home"])


def _leader(traffic: Traffic) -> Car | None:
    """Nobody, if two are level or the race is won."""
    leaders = [car for car in traffic.cars if traffic.position(car) == 1]
    return leaders[0] if len(leaders) == 1 else None


def _cars(cars: Sequence[Car], own: Sequence[Car]) -> Words:
    if len(cars) > 2:
        yours = " of yours" if all(car in own for car in cars) else ""
        return [f"{NUMBERS[len(cars)]} cars{yours}"]
    if len(cars) == 2 and all(car in own for car in cars):
        return ["your ", car_name(cars[0]), " and ", car_name(cars[1])]
    last = sorted(cars, key=own.__contains__)
    return joined((["your " if car in own else "", car_name(car)] for car in last), " and ")


def _behind(change: Change) -> Words:
    blockers = {each for _, move in change.moves for each in move.blockers}
    if len(blockers) != 1:
        return ["in traffic"]
    (blocker,) = blockers
    return ["behind ", car_name(blocker) if isinstance(blocker, Car) else name_of(blocker)]


# Sentences of their own


def _harm(
    change: Change,
    cars: Sequence[Change],
    own: Sequence[Car],
    names: Sequence[str],
    reader: int | None,
) -> Iterator[News]:
    """What others did to one of the reader's cars, and who."""
    yours: Words = ["your ", car_name(change.car)]
    size, boxer = Size.DONE_TO_READER, change.boxed_in_by
    if _leader(change.after) is change.car:
        yours = ["your leading ", car_name(change.car)]
    if isinstance(boxer, Animal):
        yield News(size, [f"The {boxer.name} boxed in ", *yours, "."])
    elif boxer is not None and boxer != reader:
        yield News(size, [f"{names[boxer]} boxed in ", *yours, "."])
    wasters = {seat for seat, move in change.moves if move.route.lost}
    if len(wasters) == 1 and reader not in wasters:
        cost = f" {counted(change.lost, 'step')} "
        yield News(size, [f"{names[min(wasters)]} cost ", *yours, cost, *_behind(change), "."])
    passers, was = _passers(change.car, cars, own), change.before.position(change.car)
    if passers and (now := change.after.position(change.car)) > was:
        who, (seat, *others) = _cars(list(passers), ()), set(passers.values())
        if others:
            fall = f" fell to {ORDINALS[now - 1]}, passed by "
            yield News(size, ["Your ", car_name(change.car), fall, *who, "."])
        else:  # Cars that were passed alike get the same sentence, which is said once.
            alike = [car for car in own if _passers(car, cars, own) == passers]
            whom = _cars(alike, own) if alike[1:] else yours
            sender = "You" if seat == reader else names[seat]
            yield News(size, [f"{sender} sent ", *who, " past ", *whom, "."])


def _passers(car: Car, cars: Sequence[Change], own: Sequence[Car]) -> dict[Car, int]:
    """The rivals still racing that have passed a car, and on whose card."""
    rivals = (each for each in cars if each.car not in own and not each.place)
    return {each.car: each.passed[car] for each in rivals if car in each.passed}


def _animals(events: Sequence[Event]) -> Iterator[News]:
    latest = {event.animal.name: event for event in events if isinstance(event, AnimalMoved)}
    for name, move in latest.items():
        where = "off the road" if move.to is None else "on"
        yield News(Size.ANIMAL, [f"The {name} {GAITS.get(name, 'moved')} {where}."])
