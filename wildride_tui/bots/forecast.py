"""What one seat can expect of the race: each car's chances, and so the money.

A car's form is a weighted sum of its signs: the road left, the traffic, and the cards that can
still move it. The weights were fitted to the finishing orders of pros' races (docs/bots.md).
"""

from __future__ import annotations

from collections import Counter
from math import exp, log, sqrt
from operator import mul
from typing import NamedTuple

from wildride_tui.bots.pace import held_up, steps_to_go
from wildride_tui.rules.bets import payouts
from wildride_tui.rules.cards import CARS, Car, Card, Hand, Power, speed_8
from wildride_tui.rules.powers import wilds_name_any_car
from wildride_tui.rules.track import Track
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.view import View


class Signs(NamedTuple):
    """What tells for or against a car. The same shape holds the weights."""

    near_jam: float = 0
    """Movement that it would lose at speed 3..."""
    far_jam: float = 0
    """...and at speed 6."""
    own: float = 0
    push: float = 0
    """For an own car, the speed in hand that there will be time to play."""
    ramps: float = 0
    """For an own car, the steps saved by ramps that the hand is fast enough for."""
    held: float = 0
    """For any other, its speed in this hand, where no friend can play it."""
    unseen: float = 0
    """Its speed on the cards not yet seen, above the average car's."""
    rival_8: float = 0
    ownerless: float = 0
    stablemates: float = 0
    """Its owner's other cars, which share the turns."""
    wait: float = 0
    """Turns until its owner's."""
    power: float = 0
    """The worth of its owner's power."""


WEIGHTS = Signs(-0.2, -0.2, -0.5, 0.25, 0.1, -0.02, 0.05, 1.2, -2.0, -0.8, -0.2, 0.5)
ROAD_WEIGHT = 2.2
POWER_WORTH = {
    Power.AGGRESSIVE: 1.2,
    Power.CUNNING: 1.5,
    Power.DETERMINED: 2.5,
    Power.STRATEGIC: 1.0,
    Power.TRICKY: 0.5,
    Power.UNPREDICTABLE: 1.0,
}
"""In $M, roughly."""
STEPS_A_ROUND = 8
"""How far a car goes between two of a player's turns."""
SUPPLY_SHARE, SUPPLY_DOUBT = 0.6, 3.0
"""How much of a car's unseen speed gets played, and the doubt about that in steps."""
CROWD = 0.45
"""How fast a car loses the rivals' backing for each step behind the leader."""


def unseen_cards(view: View) -> list[Card]:
    """The deck's cards that are neither in this hand nor played."""
    seen = Counter([*view.hand, *(played.play.card for played in view.played)])
    return list((Counter(view.rules.deck) - seen).elements())


def holds_speed_8(car: Car, view: View) -> bool:
    card = speed_8(car)
    return car in view.teams.owners and all(played.play.card != card for played in view.played)


def backing(traffic: Traffic) -> dict[Car, float]:
    """The chance that a rival bet on each car, when the race stood so."""
    to_go = steps_to_go(traffic.track)
    appeal = dict.fromkeys(CARS, 0.0) | dict.fromkeys(traffic.places[:1], 100.0)
    nearest = min((to_go[space] for space in traffic.cars.values()), default=0)
    appeal |= {car: exp(CROWD * (nearest - to_go[space])) for car, space in traffic.cars.items()}
    total = sum(appeal.values())
    return {car: share / total for car, share in appeal.items()}


class Forecast:
    """Built from a view, and then asked about positions and hands that might follow it."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat = view, seat
        self.to_go = steps_to_go(view.traffic.track)
        self.unseen = dict.fromkeys(CARS, 0)
        for card in unseen_cards(view):
            for car, speed in card.lines:
                if car:
                    self.unseen[car] += speed
        self.rival_8s = [
            car for car in CARS if view.teams.owners.get(car) != seat and holds_speed_8(car, view)
        ]
        self.bet_edge = self._bet_edge()
        self._cars = [view.teams.cars_of(seat) for seat in range(len(view.teams.powers))]
        self._speeds: dict[Hand, dict[Car, list[int]]] = {}

    def worth(self, traffic: Traffic, hand: Hand, to_play: int) -> float:
        """The lead in $M that this seat can expect over its most dangerous rivals."""
        return self.lead(self.forms(traffic, hand, to_play), traffic, hand)

    def stakes(self, to_play: int) -> dict[Car, float]:
        """What one step by each car is now worth to this seat."""
        traffic, hand = self.view.traffic, self.view.hand
        forms = self.forms(traffic, hand, to_play)
        now = self.lead(forms, traffic, hand)
        stakes = {}
        for car, space in traffic.cars.items():
            step = _road_form(self.to_go[space] - 1) - _road_form(self.to_go[space])
            stakes[car] = self.lead(forms | {car: forms[car] + step}, traffic, hand) - now
        return stakes

    def forms(self, traffic: Traffic, hand: Hand, to_play: int) -> dict[Car, float]:
        """The odds of one car beating another are e to the difference in their form."""
        forms = {}
        for car, space in traffic.cars.items():
            to_go = self.to_go[space]
            signs = sum(map(mul, WEIGHTS, self.signs(car, traffic, hand, to_play)))
            forms[car] = _road_form(to_go) + signs / sqrt(to_go + 4)
        return forms

    def signs(self, car: Car, traffic: Traffic, hand: Hand, to_play: int) -> Signs:
        teams, space = self.view.teams, traffic.cars[car]
        to_go, owner = self.to_go[space], teams.owners.get(car)
        speeds = self._speeds_in(hand)[car]
        far_jam = held_up(car, 6, traffic)
        # What takes time to tell counts for less as the finish nears.
        time = to_go / (to_go + 12)
        own, push, ramps, held = owner == self.seat, 0.0, 0.0, 0.0
        if own:
            turns = to_go / STEPS_A_ROUND + 0.5
            for turn, speed in enumerate(speeds[: int(turns) + 1]):
                push += speed * min(1, turns - turn)
            ramps = _ramp_savings(traffic.track, space, speeds[0]) if speeds else 0
        else:
            held = time * sum(speeds)
        power = None if owner is None else teams.powers[owner]
        return Signs(
            max(0, far_jam - 3),
            far_jam,
            own * time,
            min(push, to_go + 2),
            ramps,
            held,
            time * (self.unseen[car] - sum(self.unseen.values()) / len(CARS)),
            (car in self.rival_8s) * min(1, to_go / 8),
            time * (owner is None),
            0 if owner is None else time * (sum(o in traffic.cars for o in self._cars[owner]) - 1),
            1.5 if owner is None else (owner - to_play) % len(teams.powers),
            time * POWER_WORTH[power] if power else 0,
        )

    def chances(
        self, forms: dict[Car, float], traffic: Traffic, hand: Hand
    ) -> dict[Car, list[float]]:
        """Each car's chance of each place, taking its duels with the others as independent."""
        chances = {car: [0.0] * place + [1.0] for place, car in enumerate(traffic.places)}
        strengths = {car: exp(form) for car, form in forms.items()}
        for car, strength in strengths.items():
            places = [self.finishing(car, traffic, hand)]
            for other, rival in strengths.items():
                if other is not car:
                    loses, slipped = rival / (rival + strength), 0.0
                    for place, chance in enumerate(places):
                        places[place] = chance - chance * loses + slipped
                        slipped = chance * loses
                    places.append(slipped)
            chances[car] = [0.0] * len(traffic.places) + places
        return chances

    def finishing(self, car: Car, traffic: Traffic, hand: Hand) -> float:
        """The chance that enough movement is left to get a car home."""
        supply = SUPPLY_SHARE * self.unseen[car] + 8 * (car in self.rival_8s)
        own = self.view.teams.owners.get(car) == self.seat
        supply += sum(self._speeds_in(hand)[car]) * (1 if own else 0.5) + 6 * (not own)
        shortfall = self.to_go[traffic.cars[car]] - supply
        return 1 / (1 + exp(min(shortfall / SUPPLY_DOUBT, 3)))

    def lead(self, forms: dict[Car, float], traffic: Traffic, hand: Hand) -> float:
        teams, prizes = self.view.teams, self.view.rules.prizes
        money = [0.0] * len(teams.powers)
        for car, chances in self.chances(forms, traffic, hand).items():
            money[self.seat] += sum(map(mul, chances, self.bet_edge[car]))
            if (owner := teams.owners.get(car)) is not None:
                money[owner] += sum(map(mul, chances, prizes)) - teams.prices.get(car, 0)
        return lead_of(self.seat, money, doubt=3 + len(self.view.traffic.cars) / 3)

    def _bet_edge(self) -> dict[Car, list[float]]:
        """By car and place, what this seat's bets pay beyond those of an average rival."""
        view = self.view
        edge = {car: [0.0] * len(CARS) for car in CARS}

        def add(car: Car, number: int, position: int, share: float) -> None:
            for place, paid in enumerate(payouts(number, position, view.rules)[: len(CARS)]):
                edge[car][place] += share * paid

        for bet in view.bets:
            add(bet.car, bet.number, bet.position, 1)
        for number, traffic in enumerate(view.traffic_at_bets):
            for car, share in backing(traffic).items():
                add(car, number, traffic.position(car), -share)
        return edge

    def _speeds_in(self, hand: Hand) -> dict[Car, list[int]]:
        """What each card of a hand can do for each car, fastest first. Wilds go to own cars."""
        if hand not in self._speeds:
            speeds: dict[Car, list[int]] = {car: [] for car in CARS}
            own = self._cars[self.seat]
            any_car = wilds_name_any_car(self.seat, self.view.teams)
            for card in hand:
                gains = {car: speed for car, speed in card.lines if car}
                if wild := card.speed_of(None):
                    for car in own:
                        if any_car or car not in gains:
                            gains[car] = gains.get(car, 0) + wild
                for car, speed in gains.items():
                    speeds[car].append(speed)
            for gain in speeds.values():
                gain.sort(reverse=True)
            self._speeds[hand] = speeds
        return self._speeds[hand]


def lead_of(seat: int, money: list[float], doubt: float) -> float:
    """A seat's lead over the best rival; the more doubt, the more the others count too."""
    rivals = money[:seat] + money[seat + 1 :]
    best = max(rivals)
    return money[seat] - best - doubt * log(sum([exp((m - best) / doubt) for m in rivals]))


def _road_form(to_go: float) -> float:
    """A step counts for more as the finish nears, with less time left to undo it."""
    return -ROAD_WEIGHT * sqrt(to_go + 2)


def _ramp_savings(track: Track, space: int, speed: int) -> float:
    return sum(
        track.distance[ramp.takeoff] - track.distance[ramp.landing] - 1
        for ramp in track.ramps
        if ramp.min_speed <= speed and track.fronts[ramp.takeoff] >= track.fronts[space]
    )
