"""What the search asks of a decision, and the search itself."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, log2
from random import Random
from statistics import fmean, stdev
from typing import Protocol

from wildride_tui.rules.decisions import Choice

TRUST = 12
"""How many tries a first look is worth."""
SURE = 3
"""A choice this many standard errors behind the best is dropped early."""


class Trial(Protocol):
    """One decision, as its seat sees it. Every number is that seat's chance of winning."""

    tries: float
    """How many times in all its choices are worth trying out."""

    def shortlist(self) -> list[Choice]:
        """The choices worth trying, the most promising first."""

    def first_look(self, choice: Choice) -> float | None: ...

    def try_out(self, choices: Sequence[Choice], rng: Random) -> list[float]:
        """Each choice on the same guess at the secrets, so that its luck mostly cancels."""


class Tries:
    """The results so far of some choices, all tried on the same guesses."""

    def __init__(self, trial: Trial, choices: Sequence[Choice], rng: Random) -> None:
        self.trial, self.rng = trial, rng
        self.results: dict[Choice, list[float]] = {choice: [] for choice in choices}

    def add(self, deals: int) -> None:
        choices = list(self.results)
        for _ in range(deals):
            for choice, chance in zip(choices, self.trial.try_out(choices, self.rng), strict=True):
                self.results[choice].append(chance)

    def chance(self, choice: Choice) -> float:
        return fmean(self.results[choice])

    def lead(self, choice: Choice, over: Choice) -> tuple[float, float]:
        """How much better one choice has done than another, and the standard error of that."""
        leads = [a - b for a, b in zip(self.results[choice], self.results[over], strict=True)]
        return fmean(leads), stdev(leads) / len(leads) ** 0.5 if leads[1:] else 1

    def keep(self, choices: Sequence[Choice]) -> None:
        self.results = {choice: self.results[choice] for choice in choices}


def best_choice(trial: Trial, rng: Random, effort: float = 1) -> Choice:
    return ranked_choices(trial, rng, effort)[0]


def ranked_choices(trial: Trial, rng: Random, effort: float = 1) -> list[Choice]:
    """The shortlist, best first. Try it all, drop the worse half, and so on down to one."""
    choices = trial.shortlist()
    ranked = list(choices)
    tries, rounds = Tries(trial, choices, rng), ceil(log2(len(choices))) + 1

    def score(choice: Choice) -> float:
        return sum(tries.results[choice]) + TRUST * (trial.first_look(choice) or 0)

    def in_reach(choice: Choice) -> bool:
        lead, error = tries.lead(choices[0], choice)
        return lead <= SURE * error

    for _ in range(rounds):
        if len(choices) == 1:
            break
        tries.add(ceil(effort * trial.tries / rounds / len(choices)))
        choices.sort(key=score, reverse=True)
        ranked = list(dict.fromkeys([*choices, *ranked]))
        choices = list(filter(in_reach, choices[: max(2, ceil(len(choices) / 2))]))
        tries.keep(choices)
    return ranked
