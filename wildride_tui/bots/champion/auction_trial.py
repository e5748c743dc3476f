"""A bid, a limit or a power, tried by playing out the auction against rivals who bid as pros do."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from wildride_tui.bots.bidding import choose_bid, offers
from wildride_tui.bots.champion.opening import opening_chances
from wildride_tui.bots.champion.redeal import Dealer
from wildride_tui.bots.evaluation import POWER_WORTH
from wildride_tui.rules.auction import Auction, Sealed
from wildride_tui.rules.cards import CARS, POWERS, Card, Hand, Power
from wildride_tui.rules.deal import Lot
from wildride_tui.rules.decisions import Bid, Choice, KeepPower, LimitCars
from wildride_tui.rules.events import BidsShown
from wildride_tui.rules.teams import Teams
from wildride_tui.rules.view import View


class AuctionTrial:
    tries = 200.0

    def __init__(
        self, view: View, decision: Bid | LimitCars | KeepPower, sealed: Sequence[Card | None] = ()
    ) -> None:
        """`sealed` is the seat's bids so far in a one-pass auction, if they are known."""
        self.view, self.decision, self.seat, self.sealed = view, decision, decision.seat, sealed
        self.dealer = Dealer(view, decision.seat)

    def shortlist(self) -> list[Choice]:
        if isinstance(self.decision, Bid):
            return list(offers(self.decision, self.view.hand).values())
        if isinstance(self.decision, LimitCars):
            return list(reversed(self.decision.options))
        return [*sorted(self.decision.options, key=POWER_WORTH.__getitem__, reverse=True)]

    def first_look(self, choice: Choice) -> None:
        return None

    def try_out(self, choices: Sequence[Choice], rng: Random) -> list[float]:
        sale = _Sale(self.view, self.seat, self.dealer.guess(rng).hands, self._lots(rng))
        return [
            sale.chance(
                self._auction_after(choice, sale), choice if type(choice) is Power else None
            )
            for choice in choices
        ]

    def _auction_after(self, choice: Choice, sale: _Sale) -> Auction:
        auction, decision = self.view.auction, self.decision
        card = choice if isinstance(choice, Card) else None
        if auction.in_one_pass:
            own = dict(zip(auction.lots, self.sealed, strict=False))
            own |= {decision.lot: card} if isinstance(decision, Bid) else {}
            return sale.in_one_pass(own, choice if isinstance(choice, int) else len(CARS))
        if isinstance(decision, Bid):
            return auction.sell(decision.lot, sale.bids(auction, decision.lot) | {self.seat: card})
        return auction

    def _lots(self, rng: Random) -> list[Lot]:
        """Those seen, then a guess at the rest."""
        view = self.view
        lots = [*view.auction.lots, *(offer.lot for offer in view.auction.offers), view.lot]
        seen = list(dict.fromkeys(filter(None, lots)))
        cars = [car for car in CARS if car not in [lot.car for lot in seen]]
        powers = [power for power in POWERS if power not in [lot.power for lot in seen]]
        rng.shuffle(cars)
        rng.shuffle(powers)
        return seen + [Lot(car, powers.pop() if view.rules.with_powers else None) for car in cars]


class _Sale:
    """The rest of an auction, with one guess at the hands and the lots."""

    def __init__(self, view: View, seat: int, hands: Sequence[Hand], lots: Sequence[Lot]) -> None:
        self.view, self.seat, self.lots = view, seat, lots
        deck = set(view.rules.deck)
        self.hands = [tuple([card for card in hand if card in deck]) for hand in hands]
        self._bids: dict[object, Card | None] = {}
        self._chances: dict[object, float] = {}

    def bids(self, auction: Auction, lot: Lot) -> dict[int, Card | None]:
        bidders, bids = auction.bidders(), {}
        stage = lot, len(bidders) == 1, auction.forced
        for seat in bidders:
            case = stage, seat, auction.powers_won(seat)
            if case not in self._bids:
                hand, view = self.hands[seat], self.view._replace(auction=auction)
                call = auction.call_for_bid(seat, lot, hand)
                self._bids[case] = choose_bid(call, hand, view)
            bids[seat] = self._bids[case]
        return bids

    def in_one_pass(self, own: dict[Lot, Card | None], limit: int) -> Auction:
        auction = self.view.auction
        by_lot = [
            self.bids(auction, lot) | ({self.seat: own[lot]} if lot in own else {})
            for lot in self.lots
        ]
        sealed = {
            seat: Sealed(tuple(bids[seat] for bids in by_lot), len(CARS))
            for seat in range(auction.players)
        }
        sealed[self.seat] = sealed[self.seat]._replace(limit=limit)
        for lot in self.lots:
            auction = auction.sell(lot, auction.bids_that_count(sealed))
        return auction

    def chance(self, auction: Auction, kept: Power | None) -> float:
        case = kept, *[(offer.buyer, offer.price) for offer in auction.offers]
        if case not in self._chances:
            while lot := auction.next_lot(self.lots):
                auction = auction.sell(lot, self.bids(auction, lot))
            teams = _teams(auction.offers, auction.players)
            teams = teams.with_power(self.seat, kept) if kept else teams
            chances = opening_chances(self.view.traffic, teams, self.hands, self.view.rules)
            self._chances[case] = chances[self.seat]
        return self._chances[case]


def _teams(sales: Sequence[BidsShown], players: int) -> Teams:
    """Each seat keeps the power that a pro would."""
    owners, prices = {}, {}
    powers: list[Power | None] = [None] * players
    for sale in sales:
        if sale.buyer is not None:
            owners[sale.lot.car], prices[sale.lot.car] = sale.buyer, sale.price
            won = filter(None, (powers[sale.buyer], sale.lot.power))
            powers[sale.buyer] = max(won, key=POWER_WORTH.__getitem__, default=None)
    return Teams(owners, prices, tuple(powers))
