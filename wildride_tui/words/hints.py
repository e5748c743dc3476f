"""The choice of the review's search, and why it beats the next best."""

from random import Random
from typing import NamedTuple

from wildride_tui.bots.advice import Advice, ProAdvice, discreet_advice
from wildride_tui.bots.champion.player import trial_of
from wildride_tui.bots.champion.race_trial import RaceTrial
from wildride_tui.bots.champion.trial import ranked_choices
from wildride_tui.rules.cards import Car, Card
from wildride_tui.rules.decisions import Choice, PlaceBet, Play
from wildride_tui.rules.movement import Route
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.words.reasons import driving_reason, reason_for


class Hint(NamedTuple):
    choice: Choice
    reason: str
    next_best: Choice = None
    """What the reason compares it with."""


def hint(view: View, sealed: tuple[Card | None, ...] = (), shared: bool = False) -> Hint:
    """Too slow for an event loop. `sealed` is the seat's own bids, and at a `shared` keyboard
    rivals watch a card being driven."""
    decision, rng = view.decision, Random("hint")
    assert decision
    if not decision.options[1:]:
        return Hint(decision.options[0], "There is no other choice.")
    watched = shared and view.turn is not None
    if watched:
        view = view._replace(hand=(), bets=())
    trial = trial_of(view._replace(seat=None) if watched else view, decision, rng, sealed=sealed)
    best, *others = ranked_choices(trial, rng)
    untried = [option for option in decision.options if option != best]
    if not isinstance(trial, RaceTrial):
        next_best = (others or untried)[0]
        return Hint(best, reason_for(trial, view, best, next_best), next_best)
    different = (option for option in untried if trial.position(option) != trial.position(best))
    next_best = others[0] if others else max(different, key=trial.first_look, default=None)
    if next_best is None:
        return Hint(best, "Well driven, they all end the same way.")
    if isinstance(decision, PlaceBet):
        return Hint(best, reason_for(trial, view, best, next_best), next_best)
    plan = discreet_advice(view) if shared else ProAdvice(view)
    turns = _previewed(plan, best), _previewed(plan, next_best)
    return Hint(best, driving_reason(trial, *turns, subject="Against the next best, it"), next_best)


def _previewed(plan: Advice, choice: Choice) -> Turn:
    """The search may steer otherwise, but the reason must hold for what the player is shown."""
    assert isinstance(choice, Play | Car | Route)
    return plan.drive(plan.turn_after(choice))
