"""What the review says about moments, choices and verdicts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from wildride_tui.phrases import counted
from wildride_tui.review.judging import Judgement, Verdict
from wildride_tui.rules.auction import bid_amounts
from wildride_tui.rules.cards import Car, Card
from wildride_tui.rules.decisions import Bid, Choice, Drive, NameCar, PlaceBet, Play
from wildride_tui.rules.movement import Route
from wildride_tui.rules.view import View
from wildride_tui.words.options import stop_worth
from wildride_tui.words.prompts import stop_label, way_of_playing
from wildride_tui.words.text import Span, Words, car_name, card_chips, dim, money, strong


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def when(view: View) -> str:
    if isinstance(view.decision, PlaceBet):
        return f"Bet {view.decision.number + 1}"
    return "Auction" if view.to_play is None else f"Turn {len(view.played) + (not view.turn)}"


def choice_words(view: View, choice: Choice, *, brief: bool = False) -> Words:
    match view.decision, choice:
        case Bid(lot=lot), Card() as card:
            amount = bid_amounts(view.hand, lot.car)[card]
            return [money(amount), " for ", car_name(lot.car)]
        case Bid(lot=lot), _:
            return ["no bid for ", car_name(lot.car)]
        case _, Play() as play:
            return [*card_chips(play.card), way_of_playing(play, brief=brief)]
        case Drive() as drive, Route() as route:
            assert view.turn
            stop = stop_label(drive.options.index(route) + 1)
            gained = stop_worth(view.turn, route).gained
            return [car_name(drive.car), f" to {stop}", dim(f", gaining {gained}")]
        case NameCar(speed=speed), Car() as car:
            return [f"wild {speed} on ", car_name(car)]
        case _, Car() as car:
            return ["bet on ", car_name(car)]
        case _, int(limit):
            return [f"{counted(limit, 'car')} at most"]
    return [f"keep {str(choice).title()}"]


def verdict_word(verdict: Verdict) -> Span:
    return strong(verdict.title(), "text" if verdict is Verdict.INACCURACY else "warning")


def cost_words(judgement: Judgement) -> Words:
    chance, best = percent(judgement.chance), percent(judgement.best_chance)
    return [
        verdict_word(judgement.verdict),
        f": it left a {chance} chance of winning, where {best} was to be had.",
    ]


def summary(judgements: Sequence[Judgement]) -> str:
    counts = Counter(judgement.verdict for judgement in judgements)
    choices = counted(len(judgements), "choice")
    faults = [
        f"{count} inaccuracies"
        if verdict is Verdict.INACCURACY and count > 1
        else counted(count, verdict)
        for verdict in reversed(Verdict)
        if verdict is not Verdict.GOOD and (count := counts[verdict])
    ]
    return f"{choices}: {', '.join(faults)}." if faults else f"{choices}, and no clear mistake."
