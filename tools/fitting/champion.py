"""Remakes wildride_tui/bots/champion/weights.py from a seed, in about twenty minutes of one core.

    python -m tools.fitting.champion

Self-play gives the playout policy, the network and the chances after the auction. Games between
pros give what a rival's bids and bets tell, and a last adjustment for play better than a playout's.
"""

import textwrap
from itertools import chain
from math import tanh
from pathlib import Path
from random import Random
from unittest.mock import patch

import numpy as np

from tools.fitting import network
from tools.fitting.logit import fit_logit
from tools.fitting.pro_games import RULES, SEED, loose_game, pro_game, turns_of
from tools.fitting.self_play import (
    TurnEnd,
    field_of,
    playout_of,
    position_of,
    race,
    starting_grid,
)
from wildride_tui.bots.champion import weights
from wildride_tui.bots.champion.opening import opening_signs
from wildride_tui.bots.champion.policy import Policy
from wildride_tui.bots.champion.redeal import Dealer, betting_signs
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.scoring import score_race

PRO_GAMES, LOOSE_GAMES = 1400, 1600
GENERATIONS, DEALS_A_GENERATION = 20, 600
DEALS, RACES_A_DEAL = 20_000, 3
PRICINGS = 6
FIRST_POLICY = Policy(0.15, 0.3, 0.05, 0.1, 1, 0.8, 0.05, 0.02, 0.45, 4, 3)
"""Where the search starts: about the rules of thumb that a player would use."""
NUDGE = 0.5
"""How far the logarithm of each of a policy's numbers strays in a trial."""


def fit_betting(games):
    cases = []
    for moments in map(pro_game, games):
        end = moments[-1]
        for bet in end.bets:
            signs = betting_signs(bet.seat, end.traffic_at_bets[bet.number], end.teams)
            cases.append((signs, [car is bet.car for car in CARS]))
    return fit_logit(cases)


def fit_holding(games):
    """Which rival holds each card that the player cannot place."""
    cases = []
    for number in games:
        for game in turns_of(pro_game(number))[number % 9 :: 9]:
            dealer = Dealer(game.view(game.to_play), game.to_play)
            signs = [dealer.holding_signs(rival) for rival in dealer.rivals]
            room = [len(game.hands[rival]) - len(dealer.known[rival]) for rival in dealer.rivals]
            for card, *by_rival in zip(dealer.stock, *signs, strict=True):
                if sum(holds := [card in game.hands[rival] for rival in dealer.rivals]) == 1:
                    cases.append((by_rival, holds, room))
    return fit_logit(cases)


def fit_policy(generations, deals):
    """Every seat strays from the policy one way, then the other way on the same deal, and the
    policy moves towards whichever won."""
    rng, logs, visited = Random(f"policy/{SEED}"), np.log(FIRST_POLICY), []
    for _ in range(generations):
        pulls = []
        for _ in range(deals):
            game, seed = starting_grid(rng), rng.random()
            field = field_of(game)
            nudges = np.array([[rng.gauss(0, NUDGE) for _ in logs] for _ in game.hands])
            for nudge in nudges, -nudges:
                policies = [Policy(*numbers) for numbers in np.exp(logs + nudge).tolist()]
                result, _ = race(game, field, policies, Random(seed), noted=0)
                pulls.append(_nearly_won(result.totals) @ nudge / game.players)
        logs = logs + np.clip(25 * np.mean(pulls, axis=0), -0.3, 0.3)
        visited.append(logs)
    return Policy(*np.exp(np.mean(visited[generations * 2 // 3 :], axis=0)).round(3).tolist())


def _nearly_won(totals):
    """A narrow loss counts as part of a win, which steadies the average."""
    leads = [total - max(totals[:s] + totals[s + 1 :]) for s, total in enumerate(totals)]
    return np.array([(1 + tanh(lead / 3)) / 2 for lead in leads])


def self_play(policy, deals):
    """Races for the network, and a case for each auction."""
    rng, openings = Random(f"races/{SEED}"), []

    def races():
        for _ in range(deals):
            game, results = starting_grid(rng), []
            field = field_of(game)
            for _ in range(RACES_A_DEAL):
                # Each a little different, or the same deal would give the same race.
                policies = [
                    Policy(*(number * rng.lognormvariate(0, 0.2) for number in policy))
                    for _ in game.hands
                ]
                result, positions = race(game, field, policies, rng)
                results.append(result)
                yield positions
            openings.append(_opening(game, results))

    return network.Races(races()), openings


def pro_play(policy, games):
    """The same from games between pros."""
    races, openings, rng = [], [], Random(f"prices/{SEED}")
    for moments in games:
        turns, end = turns_of(moments), moments[-1]
        field, positions = field_of(end), []
        for game in turns:
            seats = range(game.players)
            interests = [policy.interests(seat, game.teams, game.bets, RULES) for seat in seats]
            positions.append(position_of(playout_of(game, field), interests))
        finish = TurnEnd({}, tuple(map(CARS.index, end.traffic.places)))
        races += [[*positions[start::3], finish] for start in range(3)]
        openings += [_repriced(turns[0], end, rng) for _ in range(PRICINGS)]
    return network.Races(races), openings


def _repriced(start, end, rng):
    """A case scored with prices drawn at random. A pro's price also tells of a good hand and keen
    rivals, which would make paying more look like a way to win."""
    game = start.copy()
    game.teams = game.teams._replace(prices={car: rng.randint(1, 6) for car in game.teams.owners})
    return _opening(game, [score_race(end.result.places, game.teams, end.bets, RULES)])


def _opening(game, results):
    wins = [[(s in r.winners) / len(r.winners) for s in range(game.players)] for r in results]
    return opening_signs(game.traffic, game.teams, game.deal.hands, RULES), np.mean(wins, axis=0)


def fit_network(own_races, pro_races):
    rng = np.random.default_rng(SEED)
    fitted = network.first_weights(own_races, rng)
    network.train(fitted, own_races, epochs=20, rate=0.01, rng=rng)
    network.train(fitted, pro_races, epochs=12, rate=0.001, rng=rng, true_epochs=0)
    return network.as_network(fitted)


def fit_opening(own_openings, pro_openings):
    return fit_logit(pro_openings, ridge=12 * PRICINGS, prior=fit_logit(own_openings))


def source_of(betting, holding, opening, policy, net):
    def row(numbers, indent="    "):
        text = ", ".join(f"{round(float(number), 3) + 0:g}" for number in numbers)
        lines = textwrap.fill(text, 99, initial_indent=indent, subsequent_indent=indent)
        return f"(\n{lines},\n{indent[4:]})"

    named = "".join(f"    {name}={value:g},\n" for name, value in policy._asdict().items())
    hidden = "".join(f"        {row(unit, ' ' * 12)},\n" for unit in net.hidden)
    return f'''"""Made by `python -m tools.fitting.champion`. Each row goes with a list of signs."""

from wildride_tui.bots.champion.policy import Policy
from wildride_tui.bots.champion.strength import Network

# fmt: off
POLICY = Policy(
{named})
BETTING = {row(betting)}
HOLDING = {row(holding)}
OPENING = {row(opening)}
NETWORK = Network(
    hidden=(
{hidden}    ),
    lasting={row(net.lasting, " " * 8)},
    urgent={row(net.urgent, " " * 8)},
)
'''


def fit(
    games=PRO_GAMES,
    loose=LOOSE_GAMES,
    generations=GENERATIONS,
    trials=DEALS_A_GENERATION,
    deals=DEALS,
):
    """The source of weights.py. It owes nothing to the weights that are there now."""
    betting, holding = fit_betting(range(games)).round(3).tolist(), fit_holding(range(games // 2))
    with patch.object(weights, "BETTING", betting):  # Self-play bets as these say.
        policy = fit_policy(generations, trials)
        own_races, own_openings = self_play(policy, deals)
    pro_races, pro_openings = pro_play(
        policy, chain(map(pro_game, range(games)), map(loose_game, range(loose)))
    )
    opening, net = fit_opening(own_openings, pro_openings), fit_network(own_races, pro_races)
    return source_of(betting, holding, opening, policy, net)


if __name__ == "__main__":
    Path(weights.__file__).write_text(fit(), "utf-8")
