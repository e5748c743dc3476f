"""What a car is worth at auction, and what to offer for it."""

from collections.abc import Mapping
from functools import lru_cache

from wildride_tui.bots.evaluation import POWER_WORTH
from wildride_tui.rules.auction import bid_amounts
from wildride_tui.rules.cards import CARS, Car, Card, Hand
from wildride_tui.rules.deal import Lot
from wildride_tui.rules.decisions import Bid
from wildride_tui.rules.view import View

# In $M, fitted to the results of pros' games.
USUAL_PURSE = 33
PLAIN_CAR = 3.6
PER_SPEED = 0.17
PER_GRID_PLACE = 0.15
MARGIN = 1.6
"""The profit to hold out for."""


def hand_edge(car: Car, hand: Hand) -> float:
    """A hand's speed for a car, above its speed for the average one. Small lines count little."""
    return hand_edges(hand)[car]


@lru_cache(maxsize=1024)
def hand_edges(hand: Hand) -> Mapping[Car, float]:
    speeds = {car: sum(card.speed_of(car) ** 2 / 6 for card in hand) for car in CARS}
    return {car: speed - sum(speeds.values()) / len(CARS) for car, speed in speeds.items()}


def lot_worth(lot: Lot, seat: int, hand: Hand, view: View) -> float:
    grid_place = view.traffic.track.grid.index(view.traffic.cars[lot.car])
    best_power = max(map(POWER_WORTH.__getitem__, view.auction.powers_won(seat)), default=0)
    return (
        PLAIN_CAR * sum(view.rules.prizes) / USUAL_PURSE
        + PER_SPEED * hand_edge(lot.car, hand)
        - PER_GRID_PLACE * grid_place
        + (max(0, POWER_WORTH[lot.power] - best_power) if lot.power else 0)
    )


def offers(bid: Bid, hand: Hand) -> dict[int, Card | None]:
    """The best card for each amount, as ties are broken (A4), lowest first. No card is 0."""
    amounts = bid_amounts(hand, bid.lot.car)
    cards = sorted(amounts, key=lambda card: (amounts[card], len(card.lines), -card.wilds))
    no_card: dict[int, Card | None] = {0: None} if None in bid.options else {}
    return no_card | {amounts[card]: card for card in cards}


def choose_bid(bid: Bid, hand: Hand, view: View, margin: float = MARGIN) -> Card | None:
    cards = offers(bid, hand)
    limit = lot_worth(bid.lot, bid.seat, hand, view) - margin
    affordable = [amount for amount in cards if amount <= limit] or [min(cards)]
    if len(view.auction.bidders()) == 1:
        # Nobody else may bid, so the least will do.
        return cards[min(filter(None, cards), default=0)]
    return cards[max(affordable)]
