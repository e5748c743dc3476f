"""A car's prospects, as one seat sees them: the road left, the traffic, and the cards for it.

The weights were fitted by logistic regression to the finishing orders of pros' races, as
tools/fitting/pro.py does.
"""

from __future__ import annotations

from math import exp, sqrt
from operator import mul
from typing import NamedTuple

from wildride_tui.bots.pace import held_up, ramp_savings, steps_to_go
from wildride_tui.rules.cards import CARS, Car, Hand, Power, speed_8
from wildride_tui.rules.powers import wilds_name_any_car
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.view import View


class Prospects(NamedTuple):
    strength: float
    """The odds of one car beating another are the ratio of their strengths."""
    finishing: float
    """The chance that enough movement is left to get it home."""


class Signs(NamedTuple):
    """What tells for or against a car, wherever the others stand. Also the weights of the same."""

    own: float
    push: float
    """For an own car, the speed in hand that there will be time to play."""
    ramps: float
    """For an own car, the steps saved by ramps that the hand is fast enough for."""
    held: float
    """For any other, its speed in this hand."""
    unseen: float
    """Its speed on the cards not yet seen, above the average car's."""
    rival_8: float
    ownerless: float
    stablemates: float
    """Its owner's other cars, which share the turns."""
    wait: float
    """Turns until its owner's."""
    power: float


class Supply(NamedTuple):
    """What tells whether a car will get home. Also the weights of the same."""

    own: float
    own_speed: float
    """For an own car, its speed in hand."""
    other: float
    other_speed: float
    unseen: float
    rival_8: float
    to_go: float


FINISHING = Supply(-0.9, 0.17, 0.75, 0.095, 0.095, 2.3, -0.145)
WEIGHTS = Signs(
    own=-8.9,
    push=0.45,
    ramps=0.05,
    held=0.12,
    unseen=0.19,
    rival_8=4.35,
    ownerless=-12.0,
    stablemates=-2.1,
    wait=-0.7,
    power=1.0,
)
ROAD_WEIGHT = 1.45
JAM_COSTS = (0, 0.7, 1.3, 1.8, 2.0, 2.1, 2.2)
"""By the movement that a car would lose if it were given a 6 now."""
POWER_WORTH = {
    Power.CUNNING: 1.5,
    Power.DETERMINED: 0.6,
    Power.AGGRESSIVE: 0.55,
    Power.STRATEGIC: 0.5,
    Power.UNPREDICTABLE: 0.35,
    Power.TRICKY: 0.2,
}
"""In $M."""
STEPS_A_ROUND = 8
"""How far a car goes between two of a player's turns."""

Speeds = dict[Car, list[int]]


def road_strength(to_go: float) -> float:
    """A step counts for more as the finish nears, with less time left to undo it."""
    return -ROAD_WEIGHT * sqrt(to_go + 2)


def unplayed_8s(view: View) -> list[Car]:
    """The cars whose owners still hold their speed-8 cards."""
    played = [played.play.card for played in view.played]
    return [car for car in view.teams.owners if speed_8(car) not in played]


class Evaluation:
    """`to_play` is the seat whose turn comes next in the positions asked about."""

    def __init__(self, view: View, seat: int, to_play: int) -> None:
        self.view, self.seat, self.to_play = view, seat, to_play
        self.to_go = steps_to_go(view.traffic.track)
        self.cars = [view.teams.cars_of(owner) for owner in range(len(view.hand_sizes))]
        eights = unplayed_8s(view)
        self.rival_8s = [car for car in eights if car not in self.cars[seat]]
        self.unseen = dict.fromkeys(CARS, 0)
        out = [*view.rules.deck, *(speed_8(car) for car in view.teams.owners)]
        seen = [*view.hand, *(p.play.card for p in view.played), *map(speed_8, self.rival_8s)]
        for sign, cards in (1, out), (-1, seen):
            for card in cards:
                for car, speed in card.lines:
                    if car:
                        self.unseen[car] += sign * speed
        self._by_hand: dict[Hand, tuple[Speeds, dict[tuple[Car, int], Prospects]]] = {}

    def prospects(self, traffic: Traffic, hand: Hand) -> dict[Car, Prospects]:
        if hand not in self._by_hand:
            self._by_hand[hand] = self.speeds_in(hand), {}
        speeds, known = self._by_hand[hand]
        prospects = {}
        for car, space in traffic.cars.items():
            found = known.get((car, space))
            if found is None:
                found = known[car, space] = self._on_a_clear_road(car, space, speeds[car])
            if lost := held_up(car, 6, traffic):
                jam = exp(-JAM_COSTS[lost] / sqrt(self.to_go[space] + 4))
                found = Prospects(found.strength * jam, found.finishing)
            prospects[car] = found
        return prospects

    def speeds_in(self, hand: Hand) -> Speeds:
        """What each card of a hand can do for each car, fastest first. Wilds go to own cars."""
        speeds: Speeds = {car: [] for car in CARS}
        any_car = wilds_name_any_car(self.seat, self.view.teams)
        for card in hand:
            gains = {car: speed for car, speed in card.lines if car}
            if wild := card.speed_of(None):
                for car in self.cars[self.seat]:
                    if any_car or car not in gains:
                        gains[car] = gains.get(car, 0) + wild
            for car, speed in gains.items():
                speeds[car].append(speed)
        return {car: sorted(gains, reverse=True) for car, gains in speeds.items()}

    def signs(self, car: Car, space: int, speeds: list[int]) -> Signs:
        teams, racing = self.view.teams, self.view.traffic.cars
        to_go, owner = self.to_go[space], teams.owners.get(car)
        # What takes time to tell counts for less as the finish nears.
        time = to_go / (to_go + 12)
        own, push, ramps = owner == self.seat, 0.0, 0.0
        if own and speeds:
            turns = to_go / STEPS_A_ROUND + 0.5
            for turn, speed in enumerate(speeds[: int(turns) + 1]):
                push += speed * min(1, turns - turn)
            ramps = ramp_savings(self.view.traffic.track, space, speeds[0])
        stable = [] if owner is None else self.cars[owner]
        power = None if owner is None else teams.powers[owner]
        return Signs(
            own=time * own,
            push=min(push, to_go + 2),
            ramps=ramps,
            held=0 if own else time * sum(speeds),
            unseen=time * (self.unseen[car] - sum(self.unseen.values()) / len(CARS)),
            rival_8=min(1, to_go / 8) * (car in self.rival_8s),
            ownerless=time * (owner is None),
            stablemates=time * sum([other in racing for other in stable if other is not car]),
            wait=1.5 if owner is None else (owner - self.to_play) % len(teams.powers),
            power=time * POWER_WORTH[power] if power else 0,
        )

    def supply(self, car: Car, space: int, speeds: list[int]) -> Supply:
        own, speed = car in self.cars[self.seat], sum(speeds)
        held = (own, own * speed, not own, (not own) * speed)
        return Supply(*held, self.unseen[car], car in self.rival_8s, self.to_go[space])

    def _on_a_clear_road(self, car: Car, space: int, speeds: list[int]) -> Prospects:
        to_go = self.to_go[space]
        signs = sum(map(mul, WEIGHTS, self.signs(car, space, speeds)))
        supply = sum(map(mul, FINISHING, self.supply(car, space, speeds)))
        # Beyond any road that a deck can finish, all cars are alike; the floor keeps exp in range.
        rating = max(-300, min(300, road_strength(to_go) + signs / sqrt(to_go + 4)))
        return Prospects(exp(rating), 1 / (1 + exp(min(5, -supply))))
