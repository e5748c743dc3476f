"""Fits the network of bots/champion/strength.py to finishing orders, by Adam.

A position's target is an order drawn from a later position of its race, as the network then sees
it, or else the true order: TD(lambda). That has far less luck in it than true orders alone.
"""

import numpy as np

from wildride_tui.bots.champion.strength import Network
from wildride_tui.rules.cards import CARS

HIDDEN = 14
BATCH = 512
LOOK_FURTHER = 0.55
"""Lambda: the chance that a target is taken from the next kept position but one, and so on."""
FAR = 1000.0


class Races:
    """Positions as arrays, race after race. Each race ends with a position that has no signs."""

    def __init__(self, races):
        signs, racing, ranks, ends = [], [], [], []
        for positions in races:
            count = len(next(iter(positions[0].signs.values()), ()))
            if not count:
                continue
            rows = [[p.signs.get(car, [0] * count) for car in range(len(CARS))] for p in positions]
            signs.append(np.array(rows, np.float16))
            for position in positions:
                racing.append([car in position.signs for car in range(len(CARS))])
                home = {car: FAR - place for place, car in enumerate(position.places)}
                ranks.append([home.get(car, -FAR) for car in range(len(CARS))])
            ends += [len(racing) - 1] * len(positions)
        self.signs, self.racing = np.concatenate(signs), np.array(racing)
        self.ranks, self.ends = np.array(ranks, np.float32), np.array(ends)
        self.live = np.flatnonzero(self.racing.any(axis=1))


def first_weights(races, rng):
    count = races.signs.shape[-1]
    hidden = rng.normal(0, 1 / np.sqrt(count), (HIDDEN, count))
    return [w.astype(np.float32) for w in (hidden, np.zeros((2, count + HIDDEN)))]


def train(weights, races, epochs, rate, rng, true_epochs=2):
    """Changes `weights`. The first epochs take true orders, as there is nothing else to go by."""
    means, squares = ([np.zeros_like(w) for w in weights] for _ in range(2))
    batches = max(1, len(races.live) // BATCH)
    for step in range(epochs * batches):
        if step % batches == 0:
            epoch = np.array_split(rng.permutation(races.live), batches)
        rows = epoch[step % batches]
        later = races.ends[rows]
        if step >= true_epochs * batches:
            later = np.minimum(later, rows + rng.geometric(1 - LOOK_FURTHER, len(rows)))
        _, slopes = _loss(weights, races, rows, _drawn_orders(weights, races, later, rng))
        pace = rate * (1 - step / (epochs * batches)) * np.sqrt(1 - 0.99 ** (step + 1))
        for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            weight -= pace * mean / (np.sqrt(square) + 1e-8)


def surprise(weights, races):
    """The mean negative log-likelihood of the true orders."""
    return _loss(weights, races, races.live, races.ranks[races.ends[races.live]])[0]


def as_network(weights):
    hidden, (lasting, urgent) = (np.round(w.astype(float), 3).tolist() for w in weights)
    return Network(hidden, lasting, urgent)


def ratings_of(weights, signs):
    """Each car's log strength, and the units that it was read from."""
    flat = signs.reshape(-1, signs.shape[-1]).astype(np.float32)
    units = np.concatenate([flat, np.maximum(0, flat @ weights[0].T)], axis=1)
    lasting, urgent = weights[1] @ units.T
    return (lasting + flat[:, 0] * urgent).reshape(signs.shape[:-1]), units


def _drawn_orders(weights, races, rows, rng):
    """A rank for each car, higher for the earlier home, and below zero if it never finishes."""
    ratings = ratings_of(weights, races.signs[rows])[0]
    # Sorting by log strength plus Gumbel noise is drawing in proportion to strength.
    drawn = ratings + rng.gumbel(size=ratings.shape) - rng.gumbel(size=(len(rows), 1))
    return np.where(races.racing[rows], drawn, races.ranks[rows])


def _loss(weights, races, rows, ranks):
    ratings, units = ratings_of(weights, races.signs[rows])
    racing = races.racing[rows]
    strengths = np.exp(np.clip(ratings, -40, 40).astype(float)) * racing
    home = racing & (ranks > 0)
    # [position, a, b]: whether b is still racing when a gets home.
    left = (ranks[:, None, :] <= ranks[:, :, None]).astype(float)
    totals = 1 + (left @ strengths[..., None])[..., 0]
    at_the_end = 1 + (strengths * ~home).sum(axis=1, keepdims=True)
    loss = (home * (np.log(totals) - ratings)).sum() + np.log(at_the_end).sum()
    drawn = ((home / totals)[:, None, :] @ left)[:, 0] + ~home / at_the_end
    by_rating = ((strengths * drawn - home) / len(rows)).astype(np.float32).ravel()
    by_head = np.stack([by_rating, by_rating * units[:, 0]])
    by_hidden = (by_head.T @ weights[1][:, -HIDDEN:]) * (units[:, -HIDDEN:] > 0)
    return loss / len(rows), [by_hidden.T @ units[:, :-HIDDEN], by_head @ units]
