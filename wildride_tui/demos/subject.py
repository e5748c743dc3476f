"""What a scene is about, so that the screen can show that and no more."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import NamedTuple

from wildride_tui.demos.builder import DemoScene
from wildride_tui.demos.scene_run import VIEWER, SceneRun
from wildride_tui.rules.cards import Card
from wildride_tui.rules.decisions import Play
from wildride_tui.rules.events import AnimalMoved, CarMoved
from wildride_tui.rules.movement import open_steps
from wildride_tui.rules.track import FINISH, Ramp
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
    race, expect, start = run.race, entry.expect, run.race.game_at(run.opening).traffic
    said = f"{entry.say} {entry.task} {entry.then}"
    spaces = {
        *scene.marks,
        *_driven(run, start),
        *(scene.spaces[at] for at in expect.cannot.values()),
    }
    if spaces:  # Or else nothing happens, and the whole track shows.
        spaces |= {space for car, space in start.cars.items() if _has(said, car)}
    ramps = tuple(ramp for ramp in track.ramps if ramp.takeoff in spaces)
    spaces |= {ramp.landing for ramp in ramps}
    hands = [
        race.view(answer.decision.seat, moment).hand
        for moment, answer in enumerate(race.answers[run.opening :], run.opening)
        if isinstance(answer.choice, Play)
    ]
    hands.append(race.view(VIEWER, run.opening).hand)
    if entry.task:
        spaces |= {*_within_reach(start, chain(*hands))}
    return Subject(
        tuple(sorted(spaces or range(len(track.spaces)))),
        ramps,
        max(map(len, hands)),
        max((len(card.lines) for hand in hands for card in hand), default=0),
        bool(expect.order or expect.position or expect.money or expect.bet_pays),
        not entry.moves or any(move.bets is not None for move in entry.moves),
    )


def _driven(run: SceneRun, start: Traffic) -> Iterator[int]:
    """Where the script takes cars and animals, and what holds them up."""
    for event in run.race.events(run.opening):
        if isinstance(event, CarMoved):
            yield from (event.start, *event.route.path)
            yield from (space for car, space in start.cars.items() if car in event.blockers)
            yield from (perch.space for each, perch in start.animals() if each in event.blockers)
        elif isinstance(event, AnimalMoved):
            perches = event.animal.perches
            yield from (perches[n].space for n in (event.start, event.to) if n is not None)


def _within_reach(start: Traffic, cards: Iterable[Card]) -> Iterator[int]:
    """Every car, and wherever a card could take it on an empty road. The answer must not show."""
    empty = Traffic.arrange(start.track, {}, [None] * len(start.perches))
    yield from start.cars.values()
    for card, (car, space) in product(cards, start.cars.items()):
        for speed in {line.speed for line in card.lines if line.car in (car, None)}:
            spaces = {space}
            for _ in range(speed):
                spaces = {
                    to for at in spaces - {FINISH} for to in open_steps(car, at, speed, empty)
                }
                yield from spaces
