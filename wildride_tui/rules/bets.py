"""Bets (B1 to B3, V2)."""

from typing import NamedTuple

from wildride_tui.rules.cards import Car
from wildride_tui.rules.ruleset import Betting, RuleSet
from wildride_tui.rules.traffic import Traffic


class Bet(NamedTuple):
    seat: int
    number: int
    """Which betting line, from 0."""
    car: Car
    position: int
    """The car's race position when the bet was made."""


def bet_is_due(bets_taken: int, rules: RuleSet, traffic: Traffic) -> bool:
    """B1: whether a car is past the first betting line that has not had its bet."""
    lines = traffic.track.bet_lines
    if rules.quick or bets_taken >= len(lines):
        return False
    fronts, line = traffic.track.fronts, lines[bets_taken]
    lead = max(map(fronts.__getitem__, traffic.cars.values()), default=0)
    return bool(traffic.places) or lead > line


def payouts(number: int, position: int, rules: RuleSet) -> tuple[int, ...]:
    """What a bet pays for each paying place, on a car now in this race position."""
    if rules.betting is Betting.ODDS:
        return tuple(position * factor for factor in rules.odds_factors[number])
    return rules.bet_payouts[number]


def winnings(bet: Bet, places: tuple[Car, ...], rules: RuleSet) -> int:
    paid = zip(places, payouts(bet.number, bet.position, rules), strict=False)
    return dict(paid).get(bet.car, 0)
