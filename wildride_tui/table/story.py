"""A finished race in a few figures."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from wildride_tui.rules.bets import Bet
from wildride_tui.rules.cards import Car
from wildride_tui.rules.events import AnimalMoved, CarMoved
from wildride_tui.rules.traffic import Blocker
from wildride_tui.table.race import Race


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


def tell_story(race: Race) -> Story:
    jumps: Counter[Car] = Counter()
    lost: Counter[Car] = Counter()
    caused: Counter[Blocker] = Counter()
    for move in race.events():
        if isinstance(move, CarMoved):
            jumps[move.car] += len(move.ramps_jumped(race.board.track))
            lost[move.car] += move.route.lost
            caused.update(dict.fromkeys(move.blockers, move.route.lost))
    after_turns = {len(a.game.played): a.game.traffic for a in race.answers}
    traffics = ({0: race.start.traffic} | after_turns).values()
    result = race.game.result
    bets = [bet for score in result.scores for bet in score.bets if bet[1]] if result else []
    return Story(
        [traffic.running_order() for traffic in traffics],
        +jumps,
        sum(isinstance(event, AnimalMoved) for event in race.events()),
        +lost,
        caused,
        max(bets, key=lambda bet: (bet[1], bet[0].position), default=None),
    )
