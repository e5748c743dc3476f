"""Each seat's chance of winning as the auction ends, from its cars, hand, power and debts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from operator import mul

from wildride_tui.bots.bidding import USUAL_PURSE, hand_edges
from wildride_tui.bots.champion import weights
from wildride_tui.rules.cards import POWERS, Hand, Power
from wildride_tui.rules.ruleset import RuleSet
from wildride_tui.rules.teams import Teams
from wildride_tui.rules.track import Track
from wildride_tui.rules.traffic import Traffic


def opening_chances(
    grid: Traffic, teams: Teams, hands: Sequence[Hand], rules: RuleSet
) -> list[float]:
    """`hands` are as dealt, with no speed-8 cards."""
    ratings = [sum(map(mul, weights.OPENING, s)) for s in opening_signs(grid, teams, hands, rules)]
    odds = [exp(rating - max(ratings)) for rating in ratings]
    return [share / sum(odds) for share in odds]


def opening_signs(
    grid: Traffic, teams: Teams, hands: Sequence[Hand], rules: RuleSet
) -> list[list[float]]:
    """For each seat. Those that depend on the size of the table come again, scaled by it."""
    track, players = grid.track, len(hands)
    animals, ramps, straights = _traits(track)
    slots = {car: track.grid.index(grid.cars[car]) for car in teams.owners}
    starter = teams.owners[min(slots, key=slots.__getitem__)]
    dearness = USUAL_PURSE / max(1, sum(rules.prizes))
    signs = []
    for seat, hand in enumerate(hands):
        cars, power, all_edges = teams.cars_of(seat), teams.powers[seat], hand_edges(hand)
        edges = [max(-3, min(3, all_edges[car] / 10)) for car in cars]
        places = [slots[car] / 3 - 0.8 for car in cars]
        team = [
            len(cars) >= 2,
            len(cars) >= 3,
            max(0, len(cars) - 3),
            dearness * sum(teams.prices.get(car, 0) for car in cars) / 4,
            sum(edges),
            max(edges),
            sum(places),
            power is Power.CUNNING,
        ]
        signs.append(
            [
                *team,
                *[sign * (4 / players - 1) for sign in team],
                min(places),
                sum(places) * ramps,
                sum(places) * animals,
                sum(edges) * animals,
                (len(cars) - 1) * animals,
                (len(cars) - 1) * (power is Power.CUNNING),
                seat == starter,
                (seat == starter) * ramps,
                (seat - starter) % players / players,
                *[power is other for other in POWERS if other is not Power.CUNNING],
                (power is Power.CUNNING) * animals,
                (power is Power.CUNNING) * ramps,
                (power is Power.DETERMINED) * straights,
            ]
        )
    return signs


@lru_cache(maxsize=8)
def _traits(track: Track) -> tuple[float, float, float]:
    straights = sum(track.straight) / len(track.straight)
    return min(1, len(track.animals) / 3), min(1, len(track.ramps) / 3), 4 * (straights - 0.6)
