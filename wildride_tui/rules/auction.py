"""The auction (A1 to A7, V5)."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wildride_tui.rules.cards import CARS, Car, Card, Hand, Power
from wildride_tui.rules.deal import Lot
from wildride_tui.rules.decisions import Bid, LimitCars
from wildride_tui.rules.events import BidsShown
from wildride_tui.rules.refusals import NotAllowed, Refusal, name_of

FORCED_BID = 1
"""A6: what a player who may not pass bids when no card will do."""


def bid_amounts(hand: Hand, car: Car) -> dict[Card, int]:
    """Each card in a hand that is a bid for this car, and what it bids (A2, A3)."""
    by_colour = {card: line.speed for card in hand for line in card.lines if line.car is car}
    return by_colour or {card: speed for card in hand if (speed := card.speed_of(None))}


def bid_refusal(bid: Bid, card: Card | None, hand: Hand) -> Refusal | None:
    car = name_of(bid.lot.car)
    if card in bid.options:
        return None
    if card is None:
        return NotAllowed("A6", "You cannot pass: every car left must go to a player without one.")
    if card not in hand:
        return NotAllowed("A2", "That card is not in your hand.")
    if card.wilds:
        return NotAllowed("A3", f"A wild is a bid only if you hold no card with {car} on it.")
    return NotAllowed("A2", f"That card has no line for {car}.")


class Sealed(NamedTuple):
    """What one seat has bid, and nobody has yet been shown."""

    bids: tuple[Card | None, ...] = ()
    limit: int = 0
    """V5; 0 until it is given."""


class Auction(NamedTuple):
    """The offers made so far. Lot by lot, which comes next is the deal's secret."""

    players: int
    offers: tuple[BidsShown, ...] = ()
    lots: tuple[Lot, ...] = ()
    """V5: every lot, shown in order before the first bid. Otherwise empty."""

    @property
    def in_one_pass(self) -> bool:
        """Whether the lots on show have yet to be settled."""
        return bool(self.lots) and not self.second_round

    @property
    def second_round(self) -> bool:
        return len(self.offers) >= len(CARS)

    def carless(self) -> list[int]:
        buyers = [offer.buyer for offer in self.offers]
        return [seat for seat in range(self.players) if seat not in buyers]

    def set_aside(self) -> list[Lot]:
        """Lots without a bid in the first round that have not come up again."""
        unsold = [offer.lot for offer in self.offers[: len(CARS)] if offer.buyer is None]
        return unsold[len(self.offers[len(CARS) :]) :]

    def next_lot(self, lots: Sequence[Lot]) -> Lot | None:
        """The car on offer, or None once the auction is over (A1, A6)."""
        if not self.second_round:
            return lots[len(self.offers)]
        return self.set_aside()[0] if self.carless() else None

    def cars_are_scarce(self) -> bool:
        unsold = max(0, len(CARS) - len(self.offers)) + len(self.set_aside())
        return unsold <= len(self.carless())

    def bidders(self) -> Sequence[int]:
        """A5, A6."""
        everyone = not self.second_round and not self.cars_are_scarce()
        return range(self.players) if everyone else self.carless()

    @property
    def forced(self) -> bool:
        """A6: whether nobody may pass."""
        return self.second_round and self.cars_are_scarce()

    def call_for_bid(self, seat: int, lot: Lot, hand: Hand) -> Bid:
        cards, forced = tuple(bid_amounts(hand, lot.car)), self.forced
        return Bid(seat, cards if forced and cards else (*cards, None), lot, forced)

    def calls_for_bids(self, lot: Lot, hands: Sequence[Hand]) -> tuple[Bid, ...]:
        return tuple(self.call_for_bid(seat, lot, hands[seat]) for seat in self.bidders())

    def next_to_seal(self, seat: int, sealed: Sealed, hand: Hand) -> Bid | LimitCars | None:
        """V5: a bid for each lot in turn, and then a limit."""
        if len(sealed.bids) < len(self.lots):
            return self.call_for_bid(seat, self.lots[len(sealed.bids)], hand)
        return None if sealed.limit else LimitCars(seat, tuple(range(1, len(CARS) + 1)))

    def bids_that_count(self, sealed: Mapping[int, Sealed]) -> dict[int, Card | None]:
        """V5: on the next lot, those of the players who may bid and are under their limits."""
        buyers = [offer.buyer for offer in self.offers]
        return {
            seat: sealed[seat].bids[len(self.offers)]
            for seat in self.bidders()
            if buyers.count(seat) < sealed[seat].limit
        }

    def sell(self, lot: Lot, bids: Mapping[int, Card | None]) -> Auction:
        """A4: the highest bid wins; then more lines, fewer wilds, the earlier seat."""
        amounts = [0] * self.players
        ranks = []
        for seat, card in bids.items():
            if card:
                amounts[seat] = card.speed_of(lot.car) or card.speed_of(None)
                ranks.append((amounts[seat], len(card.lines), -card.wilds, -seat))
            elif self.forced:
                amounts[seat] = FORCED_BID
                ranks.append((FORCED_BID, 0, 0, -seat))
        buyer = -max(ranks)[-1] if ranks else None
        cards = tuple(map(bids.get, range(self.players)))
        offer = BidsShown(lot, cards, tuple(amounts), buyer)
        return self._replace(offers=(*self.offers, offer))

    def powers_won(self, seat: int) -> tuple[Power, ...]:
        won = (offer.lot.power for offer in self.offers if offer.buyer == seat)
        return tuple(power for power in won if power)
