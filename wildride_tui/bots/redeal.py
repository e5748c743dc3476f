"""Guesses at the secrets: deals that fit all that one seat has seen."""

from collections import Counter
from random import Random
from typing import NamedTuple

from wildride_tui.bots.evaluation import unplayed_8s
from wildride_tui.bots.forecast import backing
from wildride_tui.rules.bets import Bet
from wildride_tui.rules.cards import Card, Hand, speed_8
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.view import View

LOYALTY = 2.0
"""How much likelier a rival is to bet on a car for owning it."""


class Guess(NamedTuple):
    hands: list[Hand]
    piles: list[Hand]
    bets: list[Bet]


class Dealer:
    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat = view, seat
        self.rivals = [other for other in range(len(view.hand_sizes)) if other != seat]
        self.known = {rival: _known_cards(rival, view) for rival in self.rivals}
        seen = Counter([*view.hand, *(played.play.card for played in view.played)])
        seen.update(card for cards in self.known.values() for card in cards)
        self.stock = list((Counter(view.rules.deck) - seen).elements())
        rounds = view.traffic_at_bets + (view.traffic,) * view.betting
        self.bets = [
            _likely_bets(rival, number, traffic, view)
            for number, traffic in enumerate(rounds)
            for rival in self.rivals
        ]

    def guess(self, rng: Random) -> Guess:
        view = self.view
        stock = rng.sample(self.stock, len(self.stock))

        def draw(count: int) -> Hand:
            # Only a position set up by hand can hold more cards than the deck has left.
            return tuple([(stock or list(view.rules.deck)).pop() for _ in range(count)])

        hands = [view.hand] * len(view.hand_sizes)
        for rival, known in self.known.items():
            hands[rival] = (*known, *draw(view.hand_sizes[rival] - len(known)))
        bets = [rng.choices(likely, weights)[0] for likely, weights in self.bets]
        return Guess(hands, list(map(draw, view.pile_sizes)), [*view.bets, *bets])


def _likely_bets(
    seat: int, number: int, traffic: Traffic, view: View
) -> tuple[list[Bet], list[float]]:
    shares, own = backing(traffic), view.teams.cars_of(seat)
    bets = [Bet(seat, number, car, traffic.position(car)) for car in shares]
    return bets, [share * (LOYALTY if car in own else 1) for car, share in shares.items()]


def _known_cards(seat: int, view: View) -> list[Card]:
    """Speed-8 cards, and cards shown as bids, that a seat has not played since."""
    played = [played.play.card for played in view.played if played.seat == seat]
    shown = dict.fromkeys(offer.cards[seat] for offer in view.auction.offers)
    eights = [speed_8(car) for car in unplayed_8s(view) if view.teams.owners[car] == seat]
    known = eights + [card for card in shown if card and card not in played]
    return known[: view.hand_sizes[seat]]
