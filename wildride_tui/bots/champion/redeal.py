"""Guesses at the secrets: deals that fit all that one seat has seen, the likelier ones oftener."""

from collections import Counter
from collections.abc import Sequence
from math import exp, sqrt
from operator import mul
from random import Random
from typing import NamedTuple

from wildride_tui.bots.bidding import hand_edges
from wildride_tui.bots.champion import weights
from wildride_tui.bots.evaluation import POWER_WORTH, unplayed_8s
from wildride_tui.bots.pace import held_up, steps_to_go
from wildride_tui.rules.bets import Bet
from wildride_tui.rules.cards import CARS, Car, Card, Hand, Power, speed_8
from wildride_tui.rules.ruleset import Betting, RuleSet
from wildride_tui.rules.teams import Teams
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.view import View

USUAL_BID = 1
"""In $M: what is bid for a car with no power, on a hand that neither suits it nor lacks it."""

LikelyBet = tuple[tuple[Bet, float], ...]
"""What a bet may have been, with the chance of each."""


class Guess(NamedTuple):
    hands: list[Hand]
    piles: list[Hand]
    bets: list[Bet]


class Dealer:
    def __init__(self, view: View, seat: int) -> None:
        """In a spectator's view the seat's own cards and bets are guessed too, as a rival's."""
        self.view, self.seat = view, seat
        seats = range(len(view.hand_sizes))
        self.rivals = [other for other in seats if other != seat or view.seat is None]
        self.known = {rival: _known_cards(rival, view) for rival in self.rivals}
        seen = Counter([*view.hand, *(played.play.card for played in view.played)])
        seen.update(card for cards in self.known.values() for card in cards)
        self.stock = list((Counter(view.rules.deck) - seen).elements())
        self._contests = [
            (offer, bidders)
            for number, offer in enumerate(view.auction.offers[: len(CARS)])
            if len(bidders := view.auction._replace(offers=view.auction.offers[:number]).bidders())
            > 1
        ]
        by_rival = [
            [_appeal(weights.HOLDING, signs) for signs in self.holding_signs(rival)]
            for rival in self.rivals
        ]
        self._leanings = list(zip(self.stock, zip(*by_rival, strict=True), strict=True))
        rounds = view.traffic_at_bets + (view.traffic,) * view.betting
        self.bets = tuple(
            likely_bet(rival, number, traffic, view.teams, view.rules)
            for number, traffic in enumerate(rounds)
            for rival in self.rivals
        )

    def guess(self, rng: Random) -> Guess:
        view = self.view
        held = [list(self.known[rival]) for rival in self.rivals]
        room = [view.hand_sizes[rival] - len(self.known[rival]) for rival in self.rivals]
        rest: list[Card] = []
        room.append(max(0, len(self.stock) - sum(room)))
        places = range(len(room))
        for card, leanings in rng.sample(self._leanings, len(self._leanings)):
            place = rng.choices(places, list(map(mul, room, (*leanings, 1))))[0]
            (*held, rest)[place].append(card)
            room[place] -= 1
        rng.shuffle(rest)

        def draw(count: int) -> Hand:
            # Only a position set up by hand can hold more cards than the deck has left.
            return tuple([(rest or list(view.rules.deck)).pop() for _ in range(count)])

        hands = [view.hand] * len(view.hand_sizes)
        for rival, cards in zip(self.rivals, held, strict=True):
            hands[rival] = (*cards, *draw(view.hand_sizes[rival] - len(cards)))
        bets = [pick_bet(likely, rng) for likely in self.bets]
        return Guess(hands, list(map(draw, view.pile_sizes)), [*view.bets, *bets])

    def holding_signs(self, rival: int) -> list[list[float]]:
        """For each card of the stock, what tells that a rival holds it.

        A high bid points to more of that colour, unless the cards seen since account for it.
        """
        view = self.view
        played = [played.play.card for played in view.played if played.seat == rival]
        seen = hand_edges(tuple(c for c in (*self.known[rival], *played) if c in view.rules.deck))
        tells: dict[Car, tuple[float, ...]] = {}
        for offer, bidders in self._contests:
            if rival in bidders:
                (car, power), amount = offer.lot, offer.amounts[rival]
                keenness = amount - (POWER_WORTH[power] if power else 0) - USUAL_BID
                tells[car] = (keenness / 3, (amount == 0) - 0.3, seen[car] / 10)
        spent = len(played) / max(1, len(played) + view.hand_sizes[rival])
        own = view.teams.cars_of(rival)
        signs = []
        for card in self.stock:
            edges = {car: min(2, edge / 6) for car, edge in hand_edges((card,)).items()}
            bids = [sum(edges[car] * tell[i] for car, tell in tells.items()) for i in range(3)]
            signs.append([*bids, spent * sum(edges[car] for car in own)])
        return signs


def likely_bet(seat: int, number: int, traffic: Traffic, teams: Teams, rules: RuleSet) -> LikelyBet:
    appeals = {}
    for car, signs in zip(CARS, betting_signs(seat, traffic, teams), strict=True):
        bet = Bet(seat, number, car, traffic.position(car))
        appeal = _appeal(weights.BETTING, signs)
        # The weights know standard bets alone. Odds draw the money to the cars behind.
        appeals[bet] = sqrt(appeal) * bet.position if rules.betting is Betting.ODDS else appeal
    total = sum(appeals.values())
    return tuple((bet, appeal / total) for bet, appeal in appeals.items())


def pick_bet(likely: LikelyBet, rng: Random) -> Bet:
    return rng.choices(likely, [chance for _, chance in likely])[0][0]


def betting_signs(seat: int, traffic: Traffic, teams: Teams) -> list[list[float]]:
    """For each car, what draws a seat's bet to it."""
    to_go = steps_to_go(traffic.track)
    roads = [sqrt(to_go[traffic.cars.get(car, FINISH)] + 2) for car in CARS]
    signs = []
    for car, road in zip(CARS, roads, strict=True):
        owner = teams.owners.get(car)
        signs.append(
            [
                road - min(roads),
                road == min(roads),
                3 * traffic.places.index(car) if car in traffic.places else 0,
                held_up(car, 6, traffic) / 6 if car in traffic.cars else 0,
                owner == seat,
                owner is None,
                0 if owner is None else len(teams.cars_of(owner)) - 1,
                owner is not None and teams.powers[owner] is Power.CUNNING,
            ]
        )
    return signs


def _appeal(factors: Sequence[float], signs: Sequence[float]) -> float:
    return exp(max(-30, min(30, sum(map(mul, factors, signs)))))


def _known_cards(seat: int, view: View) -> list[Card]:
    """Speed-8 cards, and cards shown as bids, that a seat has not played since."""
    played = [played.play.card for played in view.played if played.seat == seat]
    shown = dict.fromkeys(offer.cards[seat] for offer in view.auction.offers)
    eights = [speed_8(car) for car in unplayed_8s(view) if view.teams.owners[car] == seat]
    known = eights + [card for card in shown if card and card not in played]
    return known[: view.hand_sizes[seat]]
