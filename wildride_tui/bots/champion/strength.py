"""How strong each car is in a playout: the signs that tell, and the small network that reads them.

The next car home is drawn in proportion to strength, and the race ends instead with a strength
of 1. tools/fitting/champion.py fits the network to the finishing orders of self-play.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from math import exp, sqrt
from operator import mul
from typing import NamedTuple

from wildride_tui.bots.champion.playout import Playout
from wildride_tui.bots.champion.policy import Stakes
from wildride_tui.bots.pace import ramp_savings, steps_to_go
from wildride_tui.rules.cards import CARS, POWERS, Power
from wildride_tui.rules.track import FINISH, Track

LONGEST = 64
"""Steps to go beyond which one road is taken to be like another."""
CLOSE = 7
"""Steps within which a car or an animal may be in the way."""
_HAS_POWER = {held: [float(held is power) for power in POWERS] for held in (None, *POWERS)}


class Supply(NamedTuple):
    """What the cards still to be played hold for one car."""

    first: float
    second: float
    third: float
    """Its owner's three fastest cards for it."""
    own: float
    others: float
    """All its speed in its owner's cards, and in everyone else's."""
    backed: float
    """The others' speed, each weighted by their interest in the car."""
    fans: float
    """The others' interest alone."""
    turns: float
    """How many cards its owner has."""


class Network(NamedTuple):
    hidden: Sequence[Sequence[float]]
    lasting: Sequence[float]
    urgent: Sequence[float]
    """Both read the signs and the hidden units. `urgent` counts for more as the finish nears."""

    def strength(self, signs: list[float]) -> float:
        units = signs + [x if (x := sum(map(mul, row, signs))) > 0 else 0 for row in self.hidden]
        rating = sum(map(mul, self.lasting, units)) + signs[0] * sum(map(mul, self.urgent, units))
        return exp(max(-40, min(40, rating)))


def supplies(playout: Playout, interests: Sequence[Stakes]) -> list[Supply]:
    """For each car."""
    own = [[0.0] * 5 for _ in CARS]
    others, backed, fans = ([0.0] * len(CARS) for _ in range(3))
    owners = playout.field.owners
    for seat in playout.playing():
        hand, pile = playout.hands[seat], playout.piles[seat]
        for car, speeds in enumerate(zip(*[card.speeds for card in hand + pile], strict=True)):
            total = sum(speeds)
            if owners[car] == seat:
                fastest = [*sorted(speeds[: len(hand)], reverse=True), 0, 0][:3]
                own[car] = [*fastest, total, len(speeds)]
            else:
                interest = interests[seat][car]
                others[car] += total
                backed[car] += total * interest
                fans[car] += interest
    return [
        Supply(first, second, third, total, others[car], backed[car], fans[car], turns)
        for car, (first, second, third, total, turns) in enumerate(own)
    ]


def signs_of(playout: Playout, supply: Sequence[Supply]) -> dict[int, list[float]]:
    """For each car still racing. All are of about the size of 1, and the first is urgency."""
    field, at, taken, playing = playout.field, playout.at, playout.taken, playout.playing()
    track, to_go = field.track, field.to_go
    racing = {car: to_go[space] for car, space in enumerate(at) if space != FINISH}
    pack = sorted(racing.values())
    perched = zip(track.animals, playout.perches, strict=True)
    herd = sorted([to_go[a.perches[perch].space] for a, perch in perched if perch is not None])
    lead, middle = sqrt(pack[0] + 2), sum([sqrt(steps + 2) for steps in pack]) / len(pack)
    signs = {}
    for car, steps in racing.items():
        space, owner, road = at[car], field.owners[car], sqrt(steps + 2)
        first, second, third, own, others, backed, fans, turns = supply[car]
        near, top = min(steps, LONGEST), round(first)
        stable = [] if owner is None else [racing[c] for c in field.cars[owner] if c in racing]
        wait = playing.index(owner) if owner in playing else len(playing)
        power = None if owner is None else field.teams.powers[owner]
        worst, best = playout.ends(car, 6, None, at, taken)
        crawl = playout.ends(car, 2, None, at, taken)[1]
        dash = playout.ends(car, top, None, at, taken)[1] if top else space
        rank, animals = bisect_left(pack, steps), bisect_left(herd, steps)
        narrows, straights, shortcuts = _road_ahead(track, space, top)
        signs[car] = [
            3 / sqrt(near + 4),
            1,
            sqrt(near + 2) / 3 - 1.5,
            min(4, road - lead),
            max(-4, min(4, road - middle)),
            len(playout.places) / 3,
            len(playing) / 3 - 1,
            owner is None,
            len(stable) / 2,
            bool(stable) and min(stable) < steps,
            wait / 3,
            wait == 0,
            min(first, 12) / 4 - 1.5,
            min(second, 12) / 4 - 1,
            min(third, 12) / 4 - 1,
            min(own, 90) / 20 - 1,
            min(others, 120) / 30 - 1,
            max(-3, min(3, backed / 20)),
            fans / 2,
            min(turns, 20) / 5 - 1,
            dash == FINISH,
            max(-1, min(1, (first + second - steps) / 6)),
            max(-1, min(1, (own - steps) / 15)),
            max(-2, min(1, (own + others / 2 - steps) / 15)),
            max(-2, (min(6, steps) - steps + to_go[best]) / 3),
            max(-2, (min(6, steps) - steps + to_go[worst]) / 3),
            max(-2, (min(2, steps) - steps + to_go[crawl]) / 2),
            max(-2, min(3, (min(top, steps) - steps + to_go[dash]) / 4)),
            (rank - bisect_left(pack, steps - CLOSE)) / 2,
            (bisect_left(pack, steps + CLOSE) - rank - 1) / 2,
            min(2, animals - bisect_left(herd, steps - CLOSE)),
            min(animals, 4) / 3,
            min(animals, 4) / 3 * (power is Power.CUNNING),
            narrows,
            straights * (power is Power.DETERMINED),
            shortcuts,
            *_HAS_POWER[power],
        ]
    return signs


@lru_cache(maxsize=8192)
def _road_ahead(track: Track, space: int, speed: int) -> tuple[float, float, float]:
    """How narrow and how straight the next stretch is, and what ramps could save at this speed."""
    seen, reached = set(), {space}
    for _ in range(CLOSE):
        reached = {step.to for here in reached for step in track.steps[here] if not step.ramp}
        seen |= reached
    length = max(1, min(CLOSE, steps_to_go(track)[space]))
    narrows = max(-1, 2.5 - len(seen) / length)
    straights = sum(track.straight[other] for other in seen) / max(1, len(seen))
    return narrows, straights, min(3, ramp_savings(track, space, speed) / 6)
