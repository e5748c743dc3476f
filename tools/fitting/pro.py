"""Fits the pro's weights to games between pros, and prints them beside the shipped ones.

    python -m tools.fitting.pro

The shipped weights were fitted to games of the pro as it stood before them, and then rounded, so a
new fit does not give them back. They are kept because every other bot is measured against them.
The surprise, which is better when lower, says what a new fit would gain.
"""

from itertools import combinations
from math import sqrt

import numpy as np

from tools.fitting.logit import fit_logit
from tools.fitting.pro_games import RULES, pro_game, turns_of
from wildride_tui.bots import bidding
from wildride_tui.bots.evaluation import (
    FINISHING,
    JAM_COSTS,
    POWER_WORTH,
    ROAD_WEIGHT,
    WEIGHTS,
    Evaluation,
)
from wildride_tui.bots.pace import held_up

GAMES = 600
JAMS = range(1, len(JAM_COSTS))
SHIPPED = {
    "strength": WEIGHTS._asdict()
    | {"road": ROAD_WEIGHT}
    | {f"jam {n}": JAM_COSTS[n] for n in JAMS},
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
            evaluation, signs = Evaluation(view, seat, seat), {}
            for car, speeds in evaluation.speeds_in(view.hand).items():
                if (space := view.traffic.cars.get(car)) is not None:
                    to_go, lost = evaluation.to_go[space], held_up(car, 6, view.traffic)
                    scaled = np.array(
                        [*evaluation.signs(car, space, speeds), 0, *[-(lost == n) for n in JAMS]]
                    )
                    signs[car] = scaled / sqrt(to_go + 4)
                    signs[car][len(WEIGHTS)] = -sqrt(to_go + 2)
                    supply = evaluation.supply(car, space, speeds)
                    finishes.append(
                        ([supply, [0] * len(supply)], [car in places, car not in places])
                    )
            for pair in combinations(signs, 2):
                if home := [car for car in places if car in pair]:
                    duels.append(([signs[car] for car in pair], [car is home[0] for car in pair]))
    return {"strength": duels, "finishing": finishes}


def fit_auction(games):
    """Least squares on the prize that each car won. Every lot has a power, so only their
    differences show: their mean is held where it is."""
    rows, prizes = [], []
    for moments in map(pro_game, range(games)):
        deal, end = moments[0].deal, moments[-1]
        won = dict(zip(end.result.places, RULES.prizes, strict=False))
        for car, power in deal.lots:
            if (seat := end.teams.owners.get(car)) is not None:
                edge, place = bidding.hand_edge(car, deal.hands[seat]), deal.grid.index(car)
                rows.append([edge, -place, *[power is other for other in POWER_WORTH]])
                prizes.append(won.get(car, 0))
    speed, place, *powers = np.linalg.lstsq(np.array(rows, float), prizes, rcond=None)[0]
    plain = np.mean(powers) - np.mean(list(POWER_WORTH.values()))
    return [plain, speed, place, *(np.array(powers) - plain)]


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
