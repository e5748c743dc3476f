"""The track in words: where a car is, what surrounds it, and what lies ahead of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from math import inf

from wildride_tui.phrases import all_of, counted, sentence
from wildride_tui.rules.animals import next_perch, pocket_behind
from wildride_tui.rules.cards import Car, speed_8
from wildride_tui.rules.events import CarMoved
from wildride_tui.rules.movement import blockers, routes, step_refusal
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.track import FINISH, Space, Track
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.view import View
from wildride_tui.words.narration import list_blockers
from wildride_tui.words.text import ORDINALS

HORIZON = 12
"""How many steps `ahead` looks: two good cards."""
CLOSE = 6
"""Within so many steps, a thing is close to a car."""
HOW_PLACES_GO = (
    "Places go by how far along the road a car is, and cars side by side share one."
    " Steps to go also depend on its lane."
)
Landmark = tuple[int, str]
"""How many steps away, and what."""


def whose(car: Car, view: View, names: Sequence[str]) -> str:
    owner = view.teams.owners.get(car)
    return "no owner" if owner is None else "yours" if owner == view.seat else f"{names[owner]}'s"


def is_own(car: Car, view: View) -> bool:
    return view.seat is not None and view.teams.owners.get(car) == view.seat


def called(car: Car, view: View) -> str:
    return f"your {name_of(car)}" if is_own(car, view) else name_of(car)


def all_called(cars: Iterable[Car], view: View) -> str:
    """One's own come last, or "your" would be heard to cover the rest."""
    return all_of(called(car, view) for car in sorted(cars, key=lambda car: is_own(car, view)))


def car_line(car: Car, view: View, names: Sequence[str], *, brief: bool = False) -> str:
    """Such as '2nd: Red, yours, 31 to go, on grove left 1'."""
    return f"{ORDINALS[view.traffic.position(car) - 1]}: {about_car(car, view, names, brief=brief)}"


def about_car(car: Car, view: View, names: Sequence[str], *, brief: bool) -> str:
    traffic = view.traffic
    about = f"{name_of(car)}, {whose(car, view, names)}"
    if car not in traffic.cars:
        return f"{about}, finished."
    space = traffic.cars[car]
    where = "" if brief else f", on {traffic.track.names[space]}"
    if level := _level_with(car, traffic):
        about += f", level with {all_called(level, view)}"
    held = _held_up(car, traffic)
    return f"{about}, {traffic.track.distance[space]:g} to go{where}{held and f', {held}'}."


def running_order(view: View, names: Sequence[str], *, brief: bool = False) -> Iterator[str]:
    traffic = view.traffic
    yield from (car_line(car, view, names, brief=brief) for car in traffic.running_order())
    racing = [car for car in traffic.running_order() if car in traffic.cars]
    figures = [(traffic.position(car), traffic.track.distance[traffic.cars[car]]) for car in racing]
    if any(place == then or steps >= more for (place, steps), (then, more) in pairwise(figures)):
        yield HOW_PLACES_GO


def order_in_short(view: View) -> str:
    """Steps to go: 'Blue home; your Red 12 to go; Green 14, beside Black 15'."""
    traffic, unit = view.traffic, " to go"
    places: dict[int, list[str]] = {}
    for car in traffic.running_order():
        where = "home"
        if car in traffic.cars:
            where, unit = f"{traffic.track.distance[traffic.cars[car]]:g}{unit}", ""
        places.setdefault(traffic.position(car), []).append(f"{called(car, view)} {where}")
    return "; ".join(
        f"{first}, beside {all_of(level)}" if level else first for first, *level in places.values()
    )


def _level_with(car: Car, traffic: Traffic) -> list[Car]:
    place = traffic.position(car)
    return [each for each in traffic.cars if each is not car and traffic.position(each) == place]


def next_ramp(car: Car, traffic: Traffic) -> str:
    """Such as '3 short of the 5 ramp'. Empty if none is close."""
    if car not in traffic.cars:
        return ""
    track = traffic.track
    steps = _steps_from(traffic.cars[car], track)
    if not (ramps := [ramp for ramp in track.ramps if steps.get(ramp.takeoff, inf) <= CLOSE]):
        return ""
    ramp = min(ramps, key=lambda ramp: steps[ramp.takeoff])
    where = f"{away} short" if (away := steps[ramp.takeoff]) else "on the take-off"
    return f"{where} of the {ramp.min_speed} ramp"


def what_matters_at(car: Car, traffic: Traffic) -> Iterator[str]:
    """What a glance at a car's space would show, and its steps to go do not."""
    track, space = traffic.track, traffic.cars[car]
    if near := next_ramp(car, traffic):
        yield near
    for ramp in track.ramps:
        if space == ramp.landing:
            yield f"shutting the {ramp.min_speed} ramp"
    if _lanes(_piece(space, track), track) == 1:
        yield "in a single lane"
    if held := _held_up(car, traffic):
        yield f"then {held}"


def animals_near(traffic: Traffic) -> Iterator[str]:
    """Those that are just ahead of some car."""
    reach = [_steps_from(space, traffic.track) for space in traffic.cars.values()]
    for animal, perch in traffic.animals():
        if any(steps.get(perch.space, inf) <= CLOSE for steps in reach):
            yield f"The {animal.name} is on {traffic.track.names[perch.space]}."


def overtaken(move: CarMoved, traffic: Traffic) -> list[Car]:
    """By a move that has just been made."""
    start, stop = traffic.track.fronts[move.start], traffic.track.fronts[move.route.stop]
    return [car for car in traffic.cars if start < traffic.front(car) < stop]


def around(car: Car, view: View, names: Sequence[str]) -> Iterator[str]:
    yield car_line(car, view, names)
    traffic, track = view.traffic, view.traffic.track
    if car not in traffic.cars:
        return
    space = traffic.cars[car]
    yield f"The road here is {_stretch(_piece(space, track), track)}."
    for step in track.steps[space]:
        # At the speed that a ramp needs, so that only the traffic can close it.
        refusal = step_refusal(car, step, step.ramp.min_speed if step.ramp else 1, traffic)
        blocker = traffic.at(step.to)
        state = name_of(blocker) if blocker else f"closed. {refusal}" if refusal else "free"
        if step.ramp:
            yield f"A ramp that needs {step.ramp.min_speed}, to {track.names[step.to]}: {state}"
        elif step.to == FINISH:
            yield "Straight ahead: the finish."
        else:
            side = _side(space, step.to, track)
            way = f"Ahead on the {side}" if side else "Straight ahead"
            yield f"{way}, {track.names[step.to]}: {state}"
    yield from _beside_and_behind(car, traffic)


def _beside_and_behind(car: Car, traffic: Traffic) -> Iterator[str]:
    track, space = traffic.track, traffic.cars[car]
    here = track.spaces[space]
    beside, behind = [], []
    standing = [(name_of(other), at) for other, at in traffic.cars.items() if other is not car]
    standing += [(name_of(animal), perch.space) for animal, perch in traffic.animals()]
    for name, at in standing:
        there = track.spaces[at]
        if there.back < here.front and here.back < there.front:
            beside.append(f"{name} on the {_side(space, at, track)}")
        elif there.front < here.front and isinstance(traffic.at(at), Car):
            steps = _steps_from(at, track)
            level = _steps_past(here.back, steps, track)
            behind += [(level, f"{name} by {level}")] if level <= CLOSE else []
    yield f"Beside it: {all_of(beside) or 'nobody'}."
    yield f"Close behind: {all_of(name for _, name in sorted(behind)) or 'nobody'}."
    for other in traffic.cars:
        route = routes(other, _top_speed(other), traffic)[0]
        if other is not car and route.lost and car in blockers(route.stop, traffic):
            room = f"can drive only {len(route.path)}" if route.path else "cannot move"
            yield f"{name_of(car)} holds up {name_of(other)}, which {room}."


def ahead(car: Car, view: View) -> Iterator[str]:
    traffic = view.traffic
    if car not in traffic.cars:
        yield f"{name_of(car)} has finished."
        return
    space = traffic.cars[car]
    held = _held_up(car, traffic) or "with a way open for any card"
    yield f"{name_of(car)} is on {traffic.track.names[space]}, {held}."
    yield from _road_from(space, view, HORIZON)


def whole_track(view: View) -> Iterator[str]:
    track = view.traffic.track
    yield f"{track.name}, in steps from the back of the grid by the shortest road:"
    no_cars = Traffic.arrange(track, {}, view.traffic.perches)
    yield from _road_from(track.grid[-1], view._replace(traffic=no_cars), inf)


def _road_from(space: int, view: View, horizon: float) -> Iterator[str]:
    track = view.traffic.track
    steps = _steps_from(space, track)
    landmarks = [*_stretches(space, steps, track), *_lines_and_ramps(steps, view)]
    landmarks += _traffic(space, steps, view.traffic)
    landmarks.sort(key=lambda landmark: landmark[0])
    for away, there in groupby(landmarks, key=lambda landmark: landmark[0]):
        if away <= horizon:
            things = " ".join(f"{sentence(what)}." for _, what in there)
            yield f"In {counted(away, 'step')}: {things}" if away else f"Here: {things}"
    if FINISH in steps:
        yield f"In {counted(steps[FINISH], 'step')}: The finish."


def _stretches(space: int, steps: dict[int, int], track: Track) -> Iterator[Landmark]:
    """Where the road changes. Pieces that are alike are told as one."""
    last = ""
    onward = sorted((s for s in steps if s != FINISH), key=lambda s: track.spaces[s].back)
    pieces = {_piece(each, track): None for each in (space, *onward)}
    for piece in pieces:
        if (kind := _stretch(piece, track)) != last:
            yield min(steps[s] for s in onward if _piece(s, track) == piece), f"{piece}, {kind}"
        last = kind


def _lines_and_ramps(steps: dict[int, int], view: View) -> Iterator[Landmark]:
    traffic, track = view.traffic, view.traffic.track
    start = min(track.fronts[space] for space in steps)
    for number, line in enumerate(() if view.rules.quick else track.bet_lines):
        if number >= view.bets_taken and start <= line:
            yield _steps_past(line, steps, track), f"over betting line {number + 1}"
    for animal, perch in traffic.animals():
        if start <= perch.line:
            to = next_perch(animal, animal.perches.index(perch), traffic)
            goes = "leaves" if to is None else f"goes to {track.names[animal.perches[to].space]}"
            yield _steps_past(perch.line, steps, track), f"over the {animal.name}'s line: it {goes}"
    for ramp in track.ramps:
        if ramp.takeoff in steps:
            saved = track.saved_by(ramp)
            blocker = traffic.at(ramp.landing)
            yield (
                steps[ramp.takeoff],
                f"a ramp from {track.names[ramp.takeoff]} to {track.names[ramp.landing]}, which "
                f"needs {ramp.min_speed} and saves {counted(saved, 'step')}"
                + (f". {sentence(name_of(blocker))} is on its landing" if blocker else ""),
            )


def _traffic(space: int, steps: dict[int, int], traffic: Traffic) -> Iterator[Landmark]:
    """Cars and animals, and the pockets behind animals, where a rival can be left to stew."""
    names = traffic.track.names
    for there, away in steps.items():
        if there in (space, FINISH):
            continue
        if blocker := traffic.at(there):
            yield away, f"{name_of(blocker)}, on {names[there]}"
        elif animal := pocket_behind(there, traffic):
            yield away, f"{names[there]} is a pocket behind the {animal.name}"


def _held_up(car: Car, traffic: Traffic) -> str:
    """How far the car can get, if the traffic would stop it however well it was steered."""
    route = min(routes(car, _top_speed(car), traffic), key=lambda route: route.lost)
    if not route.lost:
        return ""
    who = list_blockers(blockers(route.stop, traffic))
    return f"blocked {f'after {len(route.path)} ' if route.path else ''}by {who}"


def _top_speed(car: Car) -> int:
    return speed_8(car).speed_of(car)


def _steps_from(space: int, track: Track) -> dict[int, int]:
    """The fewest steps by road to each space that can be reached, on an empty track."""
    steps, queue = {space: 0}, [space]
    for here in queue:
        for step in track.steps[here]:
            if not step.ramp and step.to not in steps:
                steps[step.to] = steps[here] + 1
                queue.append(step.to)
    return steps


def _steps_past(line: float, steps: dict[int, int], track: Track) -> int:
    past = (away for space, away in steps.items() if track.fronts[space] > line)
    return min(past, default=len(track.spaces))


def _side(space: int, other: int, track: Track) -> str:
    here, there = track.spaces[space], track.spaces[other]
    return "left" if there.right < here.left else "right" if there.left > here.right else ""


def _piece(space: int, track: Track) -> str:
    """A space is named for its piece of road, its lane and its number."""
    return track.names[space].rsplit(" ", 2)[0]


def _spaces(piece: str, track: Track) -> list[Space]:
    return [space for index, space in enumerate(track.spaces) if _piece(index, track) == piece]


def _lanes(piece: str, track: Track) -> int:
    spaces = _spaces(piece, track)
    return len({lane for space in spaces for lane in range(space.left, space.right + 1)})


def _stretch(piece: str, track: Track) -> str:
    """Such as 'a bend of 2 lanes, shortest in the middle lane'."""
    spaces = _spaces(piece, track)
    shape = "straight" if spaces[0].straight else "bend"
    kind = f"a {shape} of {counted(_lanes(piece, track), 'lane')}"
    lengths = Counter(space.name.split()[-2] for space in spaces)
    if spaces[0].straight or len(set(lengths.values())) == 1:
        return kind
    return f"{kind}, shortest in the {min(lengths, key=lengths.__getitem__)} lane"
