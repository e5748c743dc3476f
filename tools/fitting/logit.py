"""Conditional logit: the weights that best explain which of several things was chosen."""

import numpy as np


def fit_logit(cases, ridge=1.0, prior=None):
    """Each case is the signs of every alternative, and the share of the choice that each got.

    A third item, if given, is each alternative's odds before its signs are counted. `ridge` pulls
    the weights towards `prior`, or towards nothing.
    """
    widest, count = max(len(case[1]) for case in cases), len(cases[0][0][0])
    signs = np.zeros((len(cases), widest, count))
    chosen, odds = np.zeros((2, len(cases), widest))
    for row, (alternatives, shares, *before) in enumerate(cases):
        width = len(shares)
        signs[row, :width], chosen[row, :width] = alternatives, shares
        odds[row, :width] = before[0] if before else 1
    prior = np.zeros(count) if prior is None else np.array(prior)
    weights = prior.copy()
    for _ in range(12):  # Newton's method
        ratings = signs @ weights
        shares = odds * np.exp(ratings - ratings.max(axis=1, keepdims=True))
        shares /= shares.sum(axis=1, keepdims=True)
        centred = (signs - (shares[..., None] * signs).sum(axis=1, keepdims=True)).reshape(
            -1, count
        )
        slope = chosen.ravel() @ centred - ridge * (weights - prior)
        curve = (centred * shares.reshape(-1, 1)).T @ centred + ridge * np.eye(count)
        weights += np.linalg.solve(curve, slope)
    return weights
