"""One answer, judged by the champion's search from what its seat could know."""

from __future__ import annotations

from enum import StrEnum
from math import ceil
from random import Random
from typing import NamedTuple

from wildride_tui.bots.champion.player import trial_of
from wildride_tui.bots.champion.race_trial import RaceTrial
from wildride_tui.bots.champion.trial import Trial, Tries, best_choice
from wildride_tui.rules.cards import Card
from wildride_tui.rules.decisions import Choice, Decision, PlaceBet
from wildride_tui.rules.events import CarMoved
from wildride_tui.rules.view import View
from wildride_tui.words.reasons import reason_for

CHANCE_DEALS = 32
CHECK_DEALS, CHECKS = 40, 5
"""A better choice is checked on so many fresh deals, up to so many times."""
SURE = 3
"""The standard errors by which it must lead before anything is flagged."""


class Verdict(StrEnum):
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LEAST_COSTS = {Verdict.BLUNDER: 0.15, Verdict.MISTAKE: 0.07, Verdict.INACCURACY: 0.03}
"""In chance of winning."""


class Question(NamedTuple):
    """All that the judge is told. It holds a view and not the game, so there is no hindsight."""

    race: int
    answer: int
    """Its index among the race's answers, which is also the moment at which it was asked."""
    view: View
    choice: Choice
    sealed: tuple[Card | None, ...] = ()
    """Its own bids that were still sealed."""
    effort: float = 1

    @property
    def decision(self) -> Decision:
        assert self.view.decision
        return self.view.decision

    def rng(self, purpose: str) -> Random:
        """Seeded by nothing secret, and the same every time."""
        return Random(f"{self.race}/{self.answer}/{purpose}")

    def trial(self, rounds: int = 1) -> Trial:
        return trial_of(self.view, self.decision, self.rng("first look"), rounds, self.sealed)

    def deals(self, usual: int) -> int:
        return max(2, ceil(usual * self.effort))


class Judgement(NamedTuple):
    race: int
    answer: int
    seat: int
    choice: Choice
    chance: float
    best: Choice
    best_chance: float
    verdict: Verdict
    reason: str
    """Why `best` is better; empty for a good answer."""
    moves: tuple[CarMoved, ...]
    best_moves: tuple[CarMoved, ...]
    """For a choice on a card: all the card's moves, as the judge took them to be driven."""

    @property
    def cost(self) -> float:
        return self.best_chance - self.chance


def judge(question: Question) -> Judgement:
    trial = question.trial()
    return _weigh(question, trial, best_choice(trial, question.rng("search"), question.effort))


def judge_against(question: Question, best: Choice) -> Judgement:
    """For a second try at a decision whose best answer is known."""
    return _weigh(question, question.trial(), best)


def chance_after(question: Question, trial: Trial) -> float:
    tries = Tries(trial, [question.choice], question.rng("chance"))
    tries.add(question.deals(CHANCE_DEALS))
    return tries.chance(question.choice)


def _weigh(question: Question, trial: Trial, best: Choice) -> Judgement:
    race, answer, view, choice = question[:4]
    chance = chance_after(question, trial)
    lead, error = (0, 0) if best == choice else _check(question, trial, best)
    cost = min(max(0, lead), 1 - chance)
    flagged = [v for v, least in LEAST_COSTS.items() if cost >= least and lead > SURE * error]
    best = best if cost else choice
    return Judgement(
        race,
        answer,
        question.decision.seat,
        choice,
        chance,
        best,
        chance + cost,
        flagged[0] if flagged else Verdict.GOOD,
        reason_for(trial, view, best, choice) if flagged else "",
        _moves(trial, choice),
        _moves(trial, best),
    )


def _moves(trial: Trial, choice: Choice) -> tuple[CarMoved, ...]:
    if isinstance(trial, RaceTrial) and not isinstance(trial.decision, PlaceBet):
        return trial.driven(choice).moves
    return ()


def _check(question: Question, trial: Trial, best: Choice) -> tuple[float, float]:
    """A choice's lead and its error, on new deals, since those that picked it favour it."""
    tries = Tries(trial, [best, question.choice], question.rng("check"))
    for _ in range(CHECKS):
        tries.add(question.deals(CHECK_DEALS))
        lead, error = tries.lead(best, question.choice)
        if lead + error < LEAST_COSTS[Verdict.INACCURACY] or lead > 3 * SURE * error:
            break
    return lead, error
