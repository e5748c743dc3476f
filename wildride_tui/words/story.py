"""A finished race in a few figures."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wildride_tui.rules.bets import Bet
from wildride_tui.rules.cards import Car
from wildride_tui.rules.events import AnimalMoved, CarMoved, Event
from wildride_tui.rules.traffic import Blocker
from wildride_tui.rules.view import View


class Story(NamedTuple):
    orders: list[list[Car]]
    """The running order on the grid, and after each turn."""
    jumps: Counter[Car]
    animal_moves: int
    lost: Counter[Car]
    """Movement that each car lost to blocks."""
    caused: Counter[Blocker]
    """Movement lost behind each car or animal. Two that block together both count it."""
    best_bet: tuple[Bet, int] | None

    @property
    def lead_changes(self) -> int:
        return sum(before[0] != after[0] for before, after in pairwise(self.orders))


def tell_story(views: Sequence[View], events: Sequence[Event]) -> Story:
    """`views` are a spectator's, one for every moment from the start."""
    track, result = views[-1].traffic.track, views[-1].result
    jumps: Counter[Car] = Counter()
    lost: Counter[Car] = Counter()
    caused: Counter[Blocker] = Counter()
    for move in events:
        if isinstance(move, CarMoved):
            jumps[move.car] += len(move.ramps_jumped(track))
            lost[move.car] += move.route.lost
            caused.update(dict.fromkeys(move.blockers, move.route.lost))
    after_turns = {len(view.played): view.traffic for view in views}
    traffics = after_turns.values()
    bets = [bet for score in result.scores for bet in score.bets if bet[1]] if result else []
    return Story(
        [traffic.running_order() for traffic in traffics],
        +jumps,
        sum(isinstance(event, AnimalMoved) for event in events),
        +lost,
        caused,
        max(bets, key=lambda bet: (bet[1], bet[0].position), default=None),
    )
