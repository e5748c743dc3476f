"""One seat's chance of winning in positions that might follow its view."""

from __future__ import annotations

from collections.abc import Sequence
from math import exp, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from wildride_tui.bots.champion.playout import Field, HeldCard, Playout
from wildride_tui.bots.champion.policy import Stakes
from wildride_tui.bots.champion.redeal import Dealer
from wildride_tui.bots.champion.standings import Ledger, Standings, standings_of
from wildride_tui.bots.champion.strength import Supply, signs_of, supplies
from wildride_tui.bots.champion.weights import NETWORK, POLICY
from wildride_tui.rules.bets import Bet
from wildride_tui.rules.cards import CARS, Car, Hand
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.view import View

GLANCE_DEALS = 6
"""How many guessed deals are averaged for a first look."""


class TurnEnd(NamedTuple):
    """Where a choice leads, as the turn ends."""

    traffic: Traffic
    hand: Hand
    bet: Bet | None = None
    """The bet just placed."""


class GuessedDeal(NamedTuple):
    hands: list[list[HeldCard]]
    piles: list[list[HeldCard]]
    bets: list[Bet]
    interests: dict[Bet | None, list[Stakes]]
    """Each seat's, by the bet just placed; filled as they are needed."""


class Outlook:
    def __init__(self, view: View, seat: int, rng: Random) -> None:
        self.view, self.seat = view, seat
        self.dealer = Dealer(view, seat)
        self.field = Field(view.traffic.track, view.traffic.squeeze, view.teams)
        self._glance_deals = [self.guess(rng) for _ in range(GLANCE_DEALS)]
        self._supplies: dict[object, list[Supply]] = {}
        self._standings: dict[Bet | None, Standings] = {}

    def guess(self, rng: Random) -> GuessedDeal:
        hands, piles, bets = self.dealer.guess(rng)
        held = [[self.field.take_up(*each) for each in enumerate(of)] for of in (hands, piles)]
        return GuessedDeal(held[0], held[1], bets, {})

    def played_on(self, position: TurnEnd, deal: GuessedDeal, turns: int) -> Playout:
        playout = self._playout(position, deal)
        playout.play_on(turns, POLICY, self._interests(position, deal))
        return playout

    def try_out(self, position: TurnEnd, deal: GuessedDeal, turns: int) -> float:
        """The chance once so many more cards of this deal have been played."""
        playout = self.played_on(position, deal, turns)
        strengths = _strengths(playout, supplies(playout, self._interests(position, deal)))
        return self._standings_after(position.bet).chance(playout.places, strengths)

    def worth(self, traffic: Traffic, hand: Hand, bet: Bet | None = None) -> float:
        """The chance at a first look, with no card played."""
        return self._standings_after(bet).chance(*self._glance(TurnEnd(traffic, hand, bet)))

    def stakes(self) -> dict[Car, float]:
        """What one step by each car now adds to the chance."""
        traffic, chance = self.view.traffic, self._standings_after(None).chance
        places, strengths = self._glance(TurnEnd(traffic, self.view.hand))
        now, stakes = chance(places, strengths), dict.fromkeys(CARS, 0.0)
        for car, strength in strengths.items():
            step = exp(1 / sqrt(self.field.to_go[traffic.cars[CARS[car]]] + 2))
            stakes[CARS[car]] = chance(places, strengths | {car: strength * step}) - now
        return stakes

    def _glance(self, position: TurnEnd) -> tuple[tuple[int, ...], dict[int, float]]:
        case = position.hand, position.bet, position.traffic.places
        if case not in self._supplies:
            by_deal = [
                supplies(self._playout(position, deal), self._interests(position, deal))
                for deal in self._glance_deals
            ]
            self._supplies[case] = [
                Supply(*map(fmean, zip(*of_car, strict=True)))
                for of_car in zip(*by_deal, strict=True)
            ]
        playout = self._playout(position, self._glance_deals[0])
        return playout.places, _strengths(playout, self._supplies[case])

    def _playout(self, position: TurnEnd, deal: GuessedDeal) -> Playout:
        hands = deal.hands[:]
        if self.view.seat is not None:
            hands[self.seat] = self.field.take_up(self.seat, position.hand)
        return Playout(self.field, position.traffic, self.view.to_play or 0, hands, deal.piles)

    def _interests(self, position: TurnEnd, deal: GuessedDeal) -> list[Stakes]:
        if position.bet not in deal.interests:
            bets = [*deal.bets, position.bet] if position.bet else deal.bets
            deal.interests[position.bet] = [
                POLICY.interests(seat, self.view.teams, bets, self.view.rules)
                for seat in self.field.seats
            ]
        return deal.interests[position.bet]

    def _standings_after(self, bet: Bet | None) -> Standings:
        if bet not in self._standings:
            view, teams = self.view, self.view.teams
            own = [((made, 1.0),) for made in (*view.bets, bet) if made]
            lines = 0 if view.rules.quick else len(view.traffic.track.bet_lines)
            ledger = Ledger(
                self.seat,
                view.rules,
                tuple(self.field.owners),
                tuple(
                    sum(teams.prices.get(car, 0) for car in teams.cars_of(seat))
                    for seat in self.field.seats
                ),
                (*own, *self.dealer.bets),
                range(view.bets_taken + view.betting, lines),
            )
            self._standings[bet] = standings_of(ledger)
        return self._standings[bet]


def _strengths(playout: Playout, supply: Sequence[Supply]) -> dict[int, float]:
    if not playout.playing():
        return {}
    return {car: NETWORK.strength(signs) for car, signs in signs_of(playout, supply).items()}
