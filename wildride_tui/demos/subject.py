"""What a scene is about, so that the screen can show that and no more."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from wildride_tui.demos.builder import DemoScene
from wildride_tui.demos.scene_run import VIEWER, SceneRun
from wildride_tui.rules.decisions import Play
from wildride_tui.rules.events import AnimalMoved, CarMoved
from wildride_tui.rules.track import Ramp
from wildride_tui.rules.traffic import Traffic


class Subject(NamedTuple):
    spaces: tuple[int, ...]
    """Where it all happens."""
    ramps: tuple[Ramp, ...]
    cards: int
    card_lines: int
    """The most that are shown at once, and the lines of the longest."""
    standings: bool
    bets: bool

    def named_in(self, text: str, traffic: Traffic) -> frozenset[int]:
        """The spaces of the cars, animals and ramps that a caption speaks of."""
        named = [space for car, space in traffic.cars.items() if _has(text, car)]
        named += [perch.space for animal, perch in traffic.animals() if _has(text, animal.name)]
        named += [end for ramp in self.ramps_in(text) for end in (ramp.takeoff, ramp.landing)]
        return frozenset(named)

    def ramps_in(self, text: str) -> tuple[Ramp, ...]:
        return self.ramps if _has(text, "ramp", "jump", "take-off", "landing") else ()


def _has(text: str, *words: str) -> bool:
    any_of = "|".join(map(re.escape, words))
    return bool(re.search(rf"(?<!\w)({any_of})s?(?!\w)", text, re.IGNORECASE))


def subject_of(scene: DemoScene) -> Subject:
    run, entry, track = SceneRun(scene), scene.entry, scene.board.track
    spaces = {*scene.marks, *_driven(run)}
    spaces |= {scene.spaces[place] for place in entry.expect.cannot.values()}
    said, cars = (
        f"{entry.say} {entry.task} {entry.then}",
        run.race.game_at(run.opening).traffic.cars,
    )
    spaces |= {space for car, space in cars.items() if spaces and _has(said, car)}
    ramps = tuple(ramp for ramp in track.ramps if ramp.takeoff in spaces)
    spaces |= {*(ramp.landing for ramp in ramps), *(_within_reach(run) if entry.task else ())}
    race, expect = run.race, entry.expect
    hands = [
        race.view(answer.decision.seat, moment).hand
        for moment, answer in enumerate(race.answers[run.opening :], run.opening)
        if isinstance(answer.choice, Play)
    ]
    hands.append(race.view(VIEWER, run.opening).hand)
    return Subject(
        tuple(sorted(spaces or range(len(track.spaces)))),
        ramps,
        max(map(len, hands)),
        max((len(card.lines) for hand in hands for card in hand), default=0),
        bool(expect.order or expect.position or expect.money or expect.bet_pays),
        not entry.moves or any(move.bets is not None for move in entry.moves),
    )


def _driven(run: SceneRun) -> Iterator[int]:
    """Where the script takes cars and animals, and what holds them up."""
    start = run.race.game_at(run.opening).traffic
    for event in run.race.events(run.opening):
        if isinstance(event, CarMoved):
            yield from (event.start, *event.route.path)
            yield from (space for car, space in start.cars.items() if car in event.blockers)
            yield from (perch.space for each, perch in start.animals() if each in event.blockers)
        elif isinstance(event, AnimalMoved):
            perches = event.animal.perches
            yield from (perches[n].space for n in (event.start, event.to) if n is not None)


def _within_reach(run: SceneRun) -> Iterator[int]:
    """Every car, and the road ahead of those that the hand names. The answer must not show."""
    view = run.race.view(VIEWER, run.opening)
    cars, track = view.traffic.cars, view.traffic.track
    steps = track.distance
    yield from cars.values()
    lines = (line for card in view.hand for line in card.lines)
    for line, (car, space) in product(lines, cars.items()):
        if line.car in (car, None):
            far = steps[space] - line.speed
            ahead = {n for n, left in enumerate(steps[:-1]) if far <= left <= steps[space]}
            ramps = (ramp for ramp in track.ramps if ramp.min_speed <= line.speed)
            yield from (*ahead, *(ramp.landing for ramp in ramps if ramp.takeoff in ahead))
