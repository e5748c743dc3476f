"""The question put to a player, worded for the option that they have highlighted."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.bots.advice import Advice
from wildride_tui.phrases import counted, sentence
from wildride_tui.rules.auction import FORCED_BID, Sealed, bid_amounts
from wildride_tui.rules.cards import CARS, Car, Card, Power
from wildride_tui.rules.deal import Lot
from wildride_tui.rules.decisions import Bid, Drive, NameCar, Play
from wildride_tui.rules.movement import Route
from wildride_tui.rules.powers import EFFECTS
from wildride_tui.rules.track import Animal
from wildride_tui.rules.traffic import Blocker
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.words.commentary import feats, forecast
from wildride_tui.words.keys import Letter
from wildride_tui.words.options import bet_pays, paying_places
from wildride_tui.words.text import (
    YOU,
    Words,
    car_name,
    dim,
    joined,
    money,
    short_name,
    spans,
    strong,
    wrap,
)

NARROW_ROW = 38
"""A prompt that fits two of these also fits one row of 80 columns."""
HINT_COSTS = (
    f"With a hint, this game is not rated. Press {Letter.HINT} again to take one, or play on."
)
BIDS_TURN_OVER = "The bids turn over."
NOTHING_TO_UNDO = "Nothing to undo: undo stops at a reveal, and at another player's choice."


def addressed(name: str, question: Words) -> Words:
    if name == YOU:
        first, *rest = spans(question)
        return [first._replace(text=sentence(first.text)), *rest]
    return [strong(f"{short_name(name, 14)}: ", "accent"), *question]


def lot_words(lot: Lot, number: int) -> list[Words]:
    """In several forms, the fullest first."""
    long, short = f"Auction, lot {number} of {len(CARS)}  ", f"Lot {number}/{len(CARS)} "
    if number > len(CARS):
        long, short = "Auction, second offer  ", "Again: "
    car = car_name(lot.car)
    name = strong(lot.power.title() if lot.power else "speed-8 card", "accent")
    effect = f": {EFFECTS[lot.power]}" if lot.power else ""
    return [
        [strong(long), car, " + ", name, effect],
        [strong(short), car, " + ", name, effect],
        [strong(short), name, effect],
        [strong(short), car, " + ", name],
    ]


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


def bids_so_far(view: View, sealed: Sealed) -> Words:
    """In a one-pass auction."""
    bids: list[Words] = [
        [car_name(lot.car), " ", money(bid_amounts(view.hand, lot.car)[card])]
        for lot, card in zip(view.auction.lots, sealed.bids, strict=False)
        if card
    ]
    return ["Your bids: ", *joined(bids or [["none"]], ", "), "."]


def power_prompt(power: Power) -> Words:
    return ["keep ", strong(power.title()), f"? {EFFECTS[power]}"]


def way_of_playing(play: Play, *, brief: bool = False) -> str:
    """What a power declares, to follow the card's name."""
    if play.skipped is not None:
        way, power = f" without {str(play.card.lines[play.skipped].car).title()}", "Strategic"
    elif play.reversed:
        way, power = " backwards", "Tricky"
    else:
        return ""
    return way if brief else f"{way} ({power})"


def way_labels(plays: Sequence[Play]) -> list[str]:
    """For the buttons of one card's ways, of which seven may share a row."""

    def label(play: Play) -> str:
        if play.skipped is not None:
            return f"no {str(play.card.lines[play.skipped].car).title()}"
        if play.reversed:
            return "backwards"
        return "all" if plays[2:] else "as printed"

    return list(map(label, plays))


def card_prompt(advice: Advice, play: Play, name: str) -> Words:
    way = way_of_playing(play, brief=True).strip()
    turn = advice.drive(advice.turn_after(play))
    return _with_forecast([f"{way}, " if way else "with this card, "], turn, 0, advice.seat, name)


def wild_prompt(advice: Advice, car: Car, name: str) -> Words:
    turn = advice.turn_after(car)
    moved = turn.after(advice.steer(turn))
    return _with_forecast(["who gets the wild? "], moved, len(turn.moves), advice.seat, name)


def _with_forecast(opening: Words, turn: Turn, since: int, seat: int, name: str) -> Words:
    """As many sentences as fit after the player's name."""
    own = turn.teams.cars_of(seat)
    full, brief = forecast(turn, since, own), forecast(turn, since, own, brief=True)
    if not full:
        return [*opening, "no car moves."]
    versions = [each[:count] for count in range(len(full), 0, -1) for each in (full, brief)]
    prompts = [[*opening, *joined(sentences, " ")] for sentences in versions]
    return next((p for p in prompts if _fits(name, p)), prompts[-1])


def stop_label(number: int) -> str:
    """Marked, so that it is not taken for a count of steps."""
    return f"#{number}"


def stop_prompt(advice: Advice, route: Route, name: str, stake: str = "") -> Words:
    turn = advice.turn_after(route)
    why = "" if turn.seat == advice.seat else "being Cunning, "
    question: Words = [f"{why}where does ", car_name(turn.moves[-1].car), " stop?"]
    at_stake = f" {sentence(stake)} is at stake." if stake else ""
    more = feats(turn, turn.teams.cars_of(advice.seat))
    longer = [*question, " ", *more, at_stake]
    return longer if more and _fits(name, longer) else [*question, at_stake]


def awaited_question(decision: Drive | NameCar) -> Words:
    """For those who watch, so with no word of what would follow."""
    if isinstance(decision, NameCar):
        return ["who gets the wild?"]
    return ["where does ", car_name(decision.car), " stop?"]


def _fits(name: str, prompt: Words) -> bool:
    return len(wrap(addressed(name, prompt), NARROW_ROW)) <= 2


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
    return [dim("Waiting for "), waiting, dim(", who steers with Cunning" if cunning else "")]


def under_way(view: View, names: Sequence[str], mover: Blocker | None, *, bids: bool) -> Words:
    """While nobody is asked, since something is still being shown."""
    if bids:
        return [BIDS_TURN_OVER]
    if view.result:
        return [strong("The race is over.")]
    if isinstance(mover, Animal):
        return [f"A car has crossed its line, so the {mover.name} moves on."]
    return [strong(names[view.turn.seat]), " is driving."] if view.turn else []


def hint_words(reason: Words | str) -> Words:
    return [strong("Hint: ", "accent"), *spans(reason)]
