"""A bot that tries the pro's best ideas against many guesses at the cards that it cannot see.

Its budgets count playouts, not seconds, so a seed gives the same game on any machine.
"""

from collections.abc import Sequence
from math import ceil, log2
from random import Random

from wildride_tui.bots.bidding import choose_bid, lot_worth, offers
from wildride_tui.bots.forecast import Forecast, lead_of
from wildride_tui.bots.playout import play_on
from wildride_tui.bots.pro import Planner, Pro
from wildride_tui.bots.redeal import Dealer
from wildride_tui.rules.cards import Card
from wildride_tui.rules.decisions import Bid, Choice, Decision, KeepPower, PlaceBet, PlayCard
from wildride_tui.rules.game import Game
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View

CARD_PLAYOUTS = 600
STEERING_PLAYOUTS = 60
BET_PLAYOUTS = 120
BID_DEALS = 40
SHORTLIST = 6
HORIZON = 5
"""The cards that a playout looks past the present one, before the forecast takes over."""
CLOSE_CALL = 0.8
"""What the pro rates more than this many $M below its best bet or stop is not tried."""
TRUST = 2
"""The pro's own rating of a plan counts as so many playouts."""
KEENNESS = -2.0

Plan = tuple[Choice, ...]
"""Answers to give in a row, starting with the one owed now."""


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
            plays = planner.best_plays(decision, SHORTLIST)
            plans = [(worth, (turn.play, *_answers(turn))) for worth, turn in plays]
            return self._best(plans, dealer, CARD_PLAYOUTS)
        if isinstance(decision, PlaceBet):
            returns = planner.forecast.bet_returns(decision.number)
            best = max(returns.values())
            bets = [(paid, (car,)) for car, paid in returns.items() if paid > best - 2 * CLOSE_CALL]
            return self._best(bets, dealer, BET_PLAYOUTS)
        assert view.turn
        ranked = planner.steering(view.turn)
        plans = [
            (worth, _answers(planner.drive(view.turn.after(choice)), view.turn))
            for worth, choice in ranked[:4]
            if worth > ranked[0][0] - CLOSE_CALL
        ]
        return self._best(plans, dealer, STEERING_PLAYOUTS)

    def _best(self, rated: Sequence[tuple[float, Plan]], dealer: Dealer, playouts: int) -> Choice:
        """Try every plan on the same deals, drop the worse half, and so on down to one."""
        totals = {plan: TRUST * worth for worth, plan in rated}
        rounds = ceil(log2(len(totals)))
        while len(totals) > 1:
            for _ in range(ceil(self.effort * playouts / rounds / len(totals))):
                game = dealer.game(self.rng)
                for plan in totals:
                    totals[plan] += _try_out(plan, game.copy(), dealer.seat)
            better = sorted(totals, key=totals.__getitem__, reverse=True)[: ceil(len(totals) / 2)]
            totals = {plan: totals[plan] for plan in better}
        return next(iter(totals))[0]

    def _bid(self, view: View, bid: Bid, dealer: Dealer) -> Card | None:
        """The bid that gains most, if rivals holding the guessed hands bid as the pro would."""
        cards = offers(bid, view.hand)
        worth = lot_worth(bid.lot, bid.seat, view.hand, view) + KEENNESS
        gains = dict.fromkeys(cards.values(), 0.0)
        for _ in range(ceil(self.effort * BID_DEALS)):
            hands, _ = dealer.cards(self.rng)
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


def _answers(done: Turn, since: Turn | None = None) -> Plan:
    """The answers that took a turn to its end, from its start or from part of the way."""
    answers: list[Choice] = []
    for move in done.moves[len(since.moves) if since else 0 :]:
        if done.play.card.lines[move.line].car is None:
            answers.append(move.car)
        answers.append(move.route)
    named_already = since and since.decision and answers[0] not in since.decision.options
    return tuple(answers[1:] if named_already else answers)


def _try_out(plan: Plan, game: Game, seat: int) -> float:
    """The seat's lead in $M some way after it follows a plan."""
    for choice in plan:
        game.answer(game.pending[0].seat, choice)
    play_on(game, HORIZON)
    if game.result:
        return lead_of(seat, list(map(float, game.result.totals)), doubt=2)
    view = game.view(seat)
    return Forecast(view, seat, game.pending[0].seat).worth(view.traffic, view.hand)
