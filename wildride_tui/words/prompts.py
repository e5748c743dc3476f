"""The question put to a player, worded for the option that they have highlighted."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.bots.advice import Advice
from wildride_tui.phrases import counted
from wildride_tui.rules.auction import FORCED_BID, Sealed, bid_amounts
from wildride_tui.rules.cards import CARS, Car, Card, Power
from wildride_tui.rules.decisions import Bid, NameCar, Play
from wildride_tui.rules.movement import Route
from wildride_tui.rules.powers import EFFECTS
from wildride_tui.rules.track import Animal
from wildride_tui.rules.traffic import Blocker
from wildride_tui.rules.view import View
from wildride_tui.words.narration import describe_move
from wildride_tui.words.options import bet_pays, brief_moves, paying_places
from wildride_tui.words.text import (
    Span,
    Words,
    car_name,
    dim,
    joined,
    money,
    short_name,
    spans,
    strong,
)

HINT_COSTS = "With a hint, this game is not rated. Press h again to take one, or play on."
NOTHING_TO_UNDO = "Nothing to undo: undo stops at a reveal, and at another player's choice."


def addressed(name: str, question: Words) -> Words:
    return [strong(f"{short_name(name, 14)}: ", "accent"), *question]


def bid_prompt(view: View, bid: Bid, card: Card | None) -> Words:
    car = car_name(bid.lot.car)
    if card:
        amount = strong(money(bid_amounts(view.hand, bid.lot.car)[card]))
        first = not view.auction.offers and bid.lot in (view.auction.lots[:1] or [bid.lot])
        how = " That is its speed on this card, which you keep." if first else " You keep the card."
        return ["bid ", amount, " for ", car, "?", how]
    if bid.forced:
        return [f"with no card for it, you must bid {money(FORCED_BID)} for ", car, "."]
    return ["pass on ", car, "? Everyone gets at least one car in the end."]


def limit_prompt(limit: int) -> Words:
    if limit == len(CARS):
        return ["buy every car that your bids win?"]
    return ["buy at most ", strong(counted(limit, "car")), "? After that, your bids do not count."]


def power_prompt(power: Power) -> Words:
    return ["keep ", strong(power.title()), f"? {EFFECTS[power]}"]


def way_of_playing(play: Play) -> str:
    """What a power declares, to follow the card's name."""
    if play.skipped is not None:
        return f" without {str(play.card.lines[play.skipped].car).title()} (Strategic)"
    return " backwards (Tricky)" if play.reversed else ""


def card_prompt(advice: Advice, play: Play, number: int) -> Words:
    moves, how = advice.drive(advice.turn_after(play)).moves, way_of_playing(play)
    key: Words = ["  ", Span("! = blocked", "dim", "bar")]  # With a paper, it is never split.
    blocked = any(move.route.lost for move in moves) and not how
    return [
        f"play card {number}{how}? ",
        *(brief_moves(moves) or [dim("It moves no car.")]),
        *(key if blocked else ()),
    ]


def wild_prompt(advice: Advice, car: Car) -> Words:
    assert isinstance(advice.decision, NameCar)
    turn = advice.turn_after(car)
    move = turn.after(advice.steer(turn)).moves[-1]
    question = f"which car gets the wild {advice.decision.speed}? "
    return [question, car_name(car), " ", describe_move(move, turn.traffic.track)]


def stop_label(number: int) -> str:
    """Marked, so that it is not taken for a count of steps."""
    return f"#{number}"


def stop_prompt(advice: Advice, route: Route, number: int) -> Words:
    turn = advice.turn_after(route)
    move, why = turn.moves[-1], "" if turn.seat == advice.seat else "being Cunning, "
    stop = Span(f" {stop_label(number)} ", "dark", "chosen", True)
    outcome = f" it {describe_move(move, turn.traffic.track)}."
    return [f"{why}where does ", car_name(move.car), " stop? At ", stop, outcome]


def bet_prompt(view: View, car: Car) -> Words:
    pays = joined(paying_places(bet_pays(car, view)), ", ")
    return ["a free, secret bet on ", car_name(car), "? ", *pays, "."]


def sealed_answer(view: View, sealed: Sealed) -> Words:
    """What a seat has bid or bet, while the others still think. Empty if it has not."""
    if view.betting:
        own = [bet for bet in view.bets if bet.number == view.bets_taken]
        return ["You bet on ", car_name(own[0].car), "."] if own else []
    if sealed.limit:
        return [f"Your bids are sealed, for {counted(sealed.limit, 'car')} at most."]
    if not sealed.bids or not view.lot:
        return []
    card, car = sealed.bids[-1], view.lot.car
    if card is None:
        return ["You show no card for ", car_name(car), "."]
    return [f"You bid {money(bid_amounts(view.hand, car)[card])} for ", car_name(car), "."]


def waiting_for(view: View, names: Sequence[str]) -> Words:
    waiting = ", ".join(short_name(names[seat], 12) for seat in view.waiting)
    cunning = view.turn and view.turn.seat not in view.waiting
    return [dim("Waiting for "), waiting, dim(", who steers by being Cunning" if cunning else "")]


def under_way(view: View, names: Sequence[str], mover: Blocker | None, *, bids: bool) -> Words:
    """While nobody is asked, since something is still being shown."""
    if bids:
        return ["The bids turn over."]
    if view.result:
        return [strong("The race is over.")]
    if isinstance(mover, Animal):
        return [f"A car has crossed its line, so the {mover.name} moves on."]
    return [strong(names[view.turn.seat]), " is driving."] if view.turn else []


def hint_words(reason: Words | str) -> Words:
    return [strong("Hint: ", "accent"), *spans(reason)]
