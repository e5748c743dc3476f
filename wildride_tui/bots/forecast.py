"""What one seat can expect of the race: each car's chance of each place, and so the money."""

from __future__ import annotations

from math import exp, log
from operator import mul

from wildride_tui.bots.evaluation import Evaluation, Prospects, road_strength
from wildride_tui.bots.pace import steps_to_go
from wildride_tui.rules.bets import payouts
from wildride_tui.rules.cards import CARS, Car, Hand
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.view import View

CROWD = 0.6
"""How fast a car loses the rivals' backing for each step behind the leader."""


def backing(traffic: Traffic) -> dict[Car, float]:
    """The chance that a rival bet on each likely car, when the race stood so."""
    to_go = steps_to_go(traffic.track)
    appeal = dict.fromkeys(traffic.places[:1], 100.0)
    nearest = min((to_go[space] for space in traffic.cars.values()), default=0)
    appeal |= {car: exp(CROWD * (nearest - to_go[space])) for car, space in traffic.cars.items()}
    least = max(appeal.values()) / 30
    likely = {car: share for car, share in appeal.items() if share > least}
    total = sum(likely.values())
    return {car: share / total for car, share in likely.items()}


def chances(prospects: dict[Car, Prospects], finished: tuple[Car, ...]) -> dict[Car, list[float]]:
    """Each car's chance of each place, taking its duels with the others as independent."""
    table = {car: [0.0] * place + [1.0] for place, car in enumerate(finished)}
    for car, (strength, finishing) in prospects.items():
        places = [finishing]
        for other, (rival, _) in prospects.items():
            if other is not car:
                loses, slipped = rival / (rival + strength), 0.0
                for place, chance in enumerate(places):
                    places[place] = chance + slipped - (slipped := chance * loses)
                places.append(slipped)
        table[car] = [0.0] * len(finished) + places
    return table


class Forecast:
    """Built from a view, and then asked about positions and hands that might follow it."""

    def __init__(self, view: View, seat: int, to_play: int) -> None:
        self.view, self.seat = view, seat
        self.evaluation = Evaluation(view, seat, to_play)
        self.bet_edge = self._bet_edge()

    def worth(self, traffic: Traffic, hand: Hand) -> float:
        """The lead in $M that this seat can expect over its most dangerous rivals."""
        return self._lead(self.evaluation.prospects(traffic, hand), traffic)

    def stakes(self) -> dict[Car, float]:
        """What one step by each car is now worth to this seat."""
        traffic = self.view.traffic
        prospects = self.evaluation.prospects(traffic, self.view.hand)
        now, stakes = self._lead(prospects, traffic), {}
        for car, (strength, finishing) in prospects.items():
            to_go = self.evaluation.to_go[traffic.cars[car]]
            on = Prospects(
                strength * exp(road_strength(to_go - 1) - road_strength(to_go)), finishing
            )
            stakes[car] = self._lead(prospects | {car: on}, traffic) - now
        return stakes

    def bet_returns(self, number: int) -> dict[Car, float]:
        """What a bet on each car can be expected to pay."""
        traffic, rules = self.view.traffic, self.view.rules
        prospects = self.evaluation.prospects(traffic, self.view.hand)
        return {
            car: sum(map(mul, places, payouts(number, traffic.position(car), rules)))
            for car, places in chances(prospects, traffic.places).items()
        }

    def _lead(self, prospects: dict[Car, Prospects], traffic: Traffic) -> float:
        teams, prizes = self.view.teams, self.view.rules.prizes
        money = [0.0] * len(teams.powers)
        for car, places in chances(prospects, traffic.places).items():
            money[self.seat] += sum(map(mul, places, self.bet_edge[car]))
            if (owner := teams.owners.get(car)) is not None:
                money[owner] += sum(map(mul, places, prizes)) - teams.prices.get(car, 0)
        return lead_of(self.seat, money, doubt=2 + len(self.view.traffic.cars) / 2)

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


def lead_of(seat: int, money: list[float], doubt: float) -> float:
    """A seat's lead over the best rival; the more doubt, the more the others count too."""
    rivals = money[:seat] + money[seat + 1 :]
    best = max(rivals)
    return money[seat] - best - doubt * log(sum([exp((m - best) / doubt) for m in rivals]))
