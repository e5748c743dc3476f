"""Fits the pro's weights to games between pros, and prints them beside the shipped ones.

    python -m tests.fitting.pro

The shipped weights were fitted to games of the pro as it stood before them, and then rounded, so a
new fit comes close to them without being the same. They are kept as they are because every other
bot is measured against them. The surprise says whether a new fit would be worth taking.
"""

from itertools import combinations
from math import sqrt

import numpy as np

from tests.fitting.logit import fit_logit
from tests.fitting.pro_games import RULES, pro_game, turns_of
from wildride_tui.bots import bidding
from wildride_tui.bots.evaluation import (
    FINISHING,
    JAM_COSTS,
    POWER_WORTH,
    ROAD_WEIGHT,
    WEIGHTS,
    FormBook,
)
from wildride_tui.bots.pace import held_up

GAMES = 600
JAMS = range(1, len(JAM_COSTS))
SHIPPED = {
    "form": WEIGHTS._asdict() | {"road": ROAD_WEIGHT} | {f"jam {n}": JAM_COSTS[n] for n in JAMS},
    "finishing": FINISHING._asdict(),
    "auction": {
        "plain car": bidding.PLAIN_CAR,
        "speed": bidding.PER_SPEED,
        "grid place": bidding.PER_GRID_PLACE,
    }
    | POWER_WORTH,
}


def race_cases(games):
    """Duels between two cars, and whether a car got home, as the player of each turn saw them."""
    duels, finishes = [], []
    for moments in map(pro_game, range(games)):
        places = moments[-1].result.places
        for game in turns_of(moments)[::3]:
            seat, view = game.to_play, game.view(game.to_play)
            book, signs = FormBook(view, seat, seat), {}
            for car, speeds in book.speeds_in(view.hand).items():
                if (space := view.traffic.cars.get(car)) is not None:
                    to_go, lost = book.to_go[space], held_up(car, 6, view.traffic)
                    scaled = np.array(
                        [*book.signs(car, space, speeds), 0, *[-(lost == n) for n in JAMS]]
                    )
                    signs[car] = scaled / sqrt(to_go + 4)
                    signs[car][len(WEIGHTS)] = -sqrt(to_go + 2)
                    supply = book.supply(car, space, speeds)
                    finishes.append(
                        ([supply, [0] * len(supply)], [car in places, car not in places])
                    )
            for pair in combinations(signs, 2):
                if home := [car for car in places if car in pair]:
                    duels.append(([signs[car] for car in pair], [car is home[0] for car in pair]))
    return {"form": duels, "finishing": finishes}


def fit_auction(games):
    """Least squares on the prize that each car won. Tricky is the yardstick for the powers."""
    rows, prizes = [], []
    for moments in map(pro_game, range(games)):
        start, won = moments[0], dict(zip(moments[-1].result.places, RULES.prizes, strict=False))
        teams = moments[-1].teams
        for car, seat in teams.owners.items():
            edge, place = bidding.hand_edge(car, start.hands[seat]), start.deal.grid.index(car)
            rows.append([1, edge, -place, *[teams.powers[seat] is power for power in POWER_WORTH]])
            prizes.append(won.get(car, 0))
    rows = np.array(rows, float)
    *_, yardstick = POWER_WORTH.values()
    fitted = np.linalg.lstsq(rows[:, :-1], np.array(prizes) - yardstick * rows[:, -1], rcond=None)
    return [*fitted[0], yardstick]


def surprise(cases, weights):
    """The mean negative log-likelihood of cases with two alternatives."""
    signs, chosen = (np.array(part, float) for part in zip(*cases, strict=True))
    leads = ((2 * chosen - 1) * (signs @ np.array(weights))).sum(axis=1)
    return np.logaddexp(0, -leads).mean()


def report(games=GAMES):
    cases, lines = race_cases(games), []
    for name, shipped in SHIPPED.items():
        fitted = fit_logit(cases[name], ridge=0.01) if name in cases else fit_auction(games)
        lines.append(f"{name:<16} shipped  fitted")
        for (sign, weight), new in zip(shipped.items(), fitted, strict=True):
            lines.append(f"  {sign:<14} {weight:7.3f} {new:7.3f}")
        if name in cases:
            old, new = (surprise(cases[name], w) for w in (list(shipped.values()), fitted))
            lines.append(f"  {'surprise':<14} {old:7.3f} {new:7.3f}")
    return "\n".join(lines)


if __name__ == "__main__":
    print(report())
