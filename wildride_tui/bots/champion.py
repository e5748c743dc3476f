"""A bot that tries the pro's best ideas against many guesses at the cards that it cannot see.

The pro plays for money. This plays to win, so it takes risks when behind and none when ahead.
Its budgets count playouts, not seconds, so a seed gives the same game on any machine.
"""

from collections.abc import Iterator, Sequence
from math import ceil, log2, tanh
from random import Random
from typing import NamedTuple

from wildride_tui.bots.bidding import choose_bid, lot_worth, offers
from wildride_tui.bots.playout import Playouts
from wildride_tui.bots.pro import Planner, Pro
from wildride_tui.bots.redeal import Dealer, Guess
from wildride_tui.rules.animals import move_animals
from wildride_tui.rules.bets import Bet
from wildride_tui.rules.cards import Card, Hand, Power, without
from wildride_tui.rules.decisions import Bid, Choice, Decision, KeepPower, PlaceBet, PlayCard
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View

CARD_PLAYOUTS = 1920
STEERING_PLAYOUTS = 144
BET_PLAYOUTS = 720
BID_DEALS = 36
SHORTLIST = 6
CLOSE_CALL = 0.5
"""A stop that the pro rates more than this many $M below its best is not tried."""
TRUST = 0.02
"""What $1M in the pro's rating of a plan adds to the chance of a win that playouts give it."""
BLUR = 4
"""In $M. A narrow loss counts as part of a win, which steadies the average of a few playouts."""
PATIENCE = 2.3
"""In $M: what it is worth to wait for a later, cheaper car."""
CUNNING_EXTRA = 2
"""In $M: Cunning wins more games than its average takings suggest."""


class Candidate(NamedTuple):
    """A choice, the pro's rating of it in $M, and where it leads."""

    choice: Choice
    rating: float
    traffic: Traffic
    hand: Hand
    bets: tuple[Bet, ...] = ()


class Champion:
    def __init__(self, rng: Random, effort: float = 1) -> None:
        """`effort` scales every budget."""
        self.rng, self.effort = rng, effort

    def choose(self, view: View, decision: Decision) -> Choice:
        if len(decision.options) == 1 or isinstance(decision, KeepPower):
            return Pro().choose(view, decision)
        dealer = Dealer(view, decision.seat)
        if isinstance(decision, Bid):
            return self._bid(view, decision, dealer)
        planner = Planner(view, decision.seat)
        if isinstance(decision, PlayCard):
            return self._best(list(_plays(planner, decision)), dealer, CARD_PLAYOUTS)
        if isinstance(decision, PlaceBet):
            return self._best(list(_bets(planner, decision)), dealer, BET_PLAYOUTS)
        return self._best(list(_stops(planner)), dealer, STEERING_PLAYOUTS)

    def _best(self, plans: Sequence[Candidate], dealer: Dealer, budget: int) -> Choice:
        """Try every plan on the same deals, drop the worse half, and so on down to one."""
        playouts, rounds = Playouts(dealer.view), ceil(log2(len(plans)))
        wins, deals = dict.fromkeys(range(len(plans)), 0.0), 0
        while len(wins) > 1:
            for _ in range(ceil(self.effort * budget / rounds / len(wins))):
                guess, deals = dealer.guess(self.rng), deals + 1
                for plan in wins:
                    wins[plan] += _try_out(plans[plan], guess, playouts, dealer.seat)
            scores = {plan: won / deals + TRUST * plans[plan].rating for plan, won in wins.items()}
            better = sorted(scores, key=scores.__getitem__, reverse=True)[: ceil(len(wins) / 2)]
            wins = {plan: wins[plan] for plan in better}
        return plans[min(wins)].choice

    def _bid(self, view: View, bid: Bid, dealer: Dealer) -> Card | None:
        """The bid that gains most, if rivals holding the guessed hands bid as the pro would."""
        cards = offers(bid, view.hand)
        worth = lot_worth(bid.lot, bid.seat, view.hand, view) - PATIENCE
        worth += CUNNING_EXTRA * (bid.lot.power is Power.CUNNING)
        gains = dict.fromkeys(cards.values(), 0.0)
        for _ in range(ceil(self.effort * BID_DEALS)):
            hands = dealer.guess(self.rng).hands
            calls = view.auction.calls_for_bids(bid.lot, hands)
            bids = {call.seat: choose_bid(call, hands[call.seat], view) for call in calls}
            for card in gains:
                offer = view.auction.show_bids(bid, bids | {bid.seat: card}).offers[-1]
                if offer.buyer == bid.seat:
                    gains[card] += worth - offer.price
                elif offer.buyer is not None:
                    theirs = lot_worth(bid.lot, offer.buyer, hands[offer.buyer], view)
                    gains[card] -= (theirs - offer.price) / (len(hands) - 1)
        return max(gains, key=gains.__getitem__)


def _plays(planner: Planner, decision: PlayCard) -> Iterator[Candidate]:
    for rating, turn in planner.best_plays(decision, SHORTLIST):
        yield Candidate(
            turn.play, rating, _end_of(turn), without(planner.view.hand, turn.play.card)
        )


def _stops(planner: Planner) -> Iterator[Candidate]:
    """Also the cars that a wild may name."""
    turn, endings = planner.view.turn, []
    assert turn
    ranked = planner.steering(turn)
    for rating, choice in ranked[:4]:
        if rating > ranked[0][0] - CLOSE_CALL:
            traffic = _end_of(planner.drive(turn.after(choice)))
            if traffic not in endings:
                endings.append(traffic)
                yield Candidate(choice, rating, traffic, planner.view.hand)


def _bets(planner: Planner, decision: PlaceBet) -> Iterator[Candidate]:
    traffic, hand = planner.view.traffic, planner.view.hand
    for car, paid in planner.forecast.bet_returns(decision.number).items():
        bet = Bet(decision.seat, decision.number, car, traffic.position(car))
        # The best-paying bet is often everyone's, and so wins nothing: trust the rating less.
        yield Candidate(car, paid / 4, traffic, hand, (bet,))


def _end_of(turn: Turn) -> Traffic:
    return move_animals(turn.before, turn.traffic)[0]


def _try_out(plan: Candidate, guess: Guess, playouts: Playouts, seat: int) -> float:
    """From 0 for a clear loss to 1 for a clear win."""
    hands = [*guess.hands[:seat], plan.hand, *guess.hands[seat + 1 :]]
    after = Guess(hands, guess.piles, [*guess.bets, *plan.bets])
    totals = list(playouts.play(plan.traffic, after).totals)
    lead = totals.pop(seat) - max(totals)
    return (1 + tanh(lead / BLUR)) / 2
