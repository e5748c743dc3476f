"""Each kind of question as it is read out: what leads up to it, its options, and its prompt."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, assert_never

from wildride_tui.bots.advice import Advice
from wildride_tui.phrases import all_of, counted, listed, sentence
from wildride_tui.plain import road
from wildride_tui.plain.answers import cars_on_offer, strongest_bids
from wildride_tui.plain.outcomes import card_outcome, stop_gist, stop_outcome
from wildride_tui.plain.reasons import Move, why_less
from wildride_tui.plain.shortlist import best_cards, best_cars, best_stops
from wildride_tui.plain.speech import card_name, millions
from wildride_tui.plain.telling import hand_speeds, lot_line, speed_in_short, speed_left
from wildride_tui.rules.auction import FORCED_BID, bid_amounts, bid_refusal
from wildride_tui.rules.cards import CARS, Car, Card, Power, total_for
from wildride_tui.rules.decisions import (
    Bid,
    Choice,
    Drive,
    KeepPower,
    LimitCars,
    NameCar,
    PlaceBet,
    Play,
    PlayCard,
)
from wildride_tui.rules.movement import Route
from wildride_tui.rules.powers import EFFECTS
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.ruleset import Betting
from wildride_tui.rules.view import View
from wildride_tui.words.narration import slashed
from wildride_tui.words.options import bet_pays, paying_places
from wildride_tui.words.prompts import way_of_playing
from wildride_tui.words.text import in_order, spoken

HOW_TO_DECLARE = {
    Power.TRICKY: "Being Tricky, you may add backwards, as in: 1 backwards.",
    Power.STRATEGIC: "Being Strategic, you may add skip and a colour after the card's number.",
}


class Wording(NamedTuple):
    question: str
    lead_in: Sequence[str] = ()
    """Said at either level of talk."""
    options: Callable[[], Sequence[str]] = tuple
    """All of them, in full. Worked out only if they are to be read."""
    teaching: str = ""
    """Said the first time that such a question comes."""


def wording(advice: Advice, names: Sequence[str], *, brief: bool) -> Wording:
    view = advice.view
    match decision := advice.decision:
        case Bid():
            return _bid(decision, view, brief)
        case LimitCars(_, limits):
            return Wording(
                f"how many cars at most, {limits[0]} to {limits[-1]}?",
                teaching="Once you have won so many, your other bids do not count.",
            )
        case KeepPower(_, powers):
            effects = [f"{power.title()}. {EFFECTS[power]}" for power in powers]
            return Wording("which power do you keep?", _numbered(effects))
        case PlayCard():
            return _card(advice)
        case NameCar(speed=speed):
            return Wording(
                f"which car gets the wild {speed}?",
                options=lambda: _numbered([_wild(advice, c, names) for c in cars_on_offer(view)]),
            )
        case Drive():
            return _stop(decision, view, names, brief)
        case PlaceBet():
            return _bet(decision, view, names)
        case _:
            assert_never(decision)


def few_options(advice: Advice, default: Choice, names: Sequence[str], *, brief: bool) -> list[str]:
    """What is read unasked: the default, the best of the rest, and why it gives up any ground."""
    view, betting = advice.view, isinstance(advice.decision, PlaceBet)
    few: Sequence[Move]
    if isinstance(default, Play):
        few = best_cards(advice, default)
    elif isinstance(default, Route):
        few = best_stops(advice, default)
    elif isinstance(default, Car):
        few = best_cars(advice, default)
    else:
        return []
    lines = [_in_short(advice, choice, names) for choice in (few[:1] if brief else few)]
    if not (brief or betting) and (why := why_less(advice, default, few)):
        name = (
            f"a wild for {name_of(default)}" if isinstance(default, Car) else label(default, view)
        )
        lines.append(f"{sentence(name)} {why}.")
    if isinstance(drive := advice.decision, Drive):
        lines.insert(0, sentence(f"{road.called(drive.car, view)}, {len(drive.options)} stops."))
    return lines


def _in_short(advice: Advice, choice: Move, names: Sequence[str]) -> str:
    view = advice.view
    if isinstance(choice, Play):
        way = way_of_playing(choice)
        return f"{card_number(choice.card, view)}{way}: {card_line(advice, choice)}"
    if isinstance(choice, Route):
        assert view.turn and isinstance(view.decision, Drive)
        return f"{view.decision.options.index(choice) + 1}: {stop_gist(view.turn, choice, view)}"
    number = cars_on_offer(view).index(choice) + 1
    if not view.turn:
        return f"{number}: {_about_bet(choice, view, names, speed_in_short)}"
    turn = advice.turn_after(choice)
    route = advice.steer(turn)
    assert isinstance(route, Route)
    return f"{number}: {road.called(choice, view)} {stop_gist(turn, route, view)}"


def first_choice(advice: Advice) -> Choice:
    """A bid is made with the card that typing its sum would show."""
    choice, hand = advice.first_choice(), advice.view.hand
    if isinstance(bid := advice.decision, Bid) and isinstance(choice, Card):
        return strongest_bids(bid, hand)[bid_amounts(hand, bid.lot.car)[choice]]
    return choice


def label(choice: Choice, view: View) -> str:
    """A choice as a player would say it, and may type it."""
    match view.decision, choice:
        case Bid() as bid, Card() as card:
            amount = bid_amounts(view.hand, bid.lot.car)[card]
            usual = card == strongest_bids(bid, view.hand)[amount]
            return millions(amount) + ("" if usual else f" with card {card_number(card, view)}")
        case Bid() as bid, None:
            return millions(FORCED_BID) if bid.forced else "pass"
        case _, Play() as play:
            return f"card {card_number(play.card, view)}{way_of_playing(play)}"
        case Drive() as drive, Route() as route:
            return f"stop {drive.options.index(route) + 1}"
        case _, int() as limit:
            return counted(limit, "car")
    return str(choice).title()


def card_number(card: Card, view: View) -> int:
    return in_order(view.hand).index(card) + 1


def card_line(advice: Advice, play: Play) -> str:
    outcome = card_outcome(advice.drive(advice.turn_after(play)), advice.view)
    return f"{card_name(play.card)}. {outcome}"


def _numbered(lines: Sequence[str]) -> list[str]:
    return [f"{number}: {line}" for number, line in enumerate(lines, 1)]


def _bid(bid: Bid, view: View, brief: bool) -> Wording:
    car, sums, auction = name_of(bid.lot.car), strongest_bids(bid, view.hand), view.auction
    number = auction.lots.index(bid.lot) if auction.in_one_pass else len(auction.offers)
    lot = "Up again" if auction.second_round else f"Lot {number + 1} of {len(CARS)}"
    lead_in = [
        f"{lot}: {lot_line(bid.lot, view, brief=brief)}",
        f"Your hand has {total_for(bid.lot.car, view.hand)} speed for {car}.",
    ]
    if not number:
        lead_in.insert(0, hand_speeds(view))
    if cannot_pass := bid_refusal(bid, None, view.hand):
        lead_in.append(str(cannot_pass))
    answers = list(map(str, sums or [FORCED_BID])) if bid.forced else [*map(str, sums), "pass"]
    return Wording(
        f"your bid for {car}, {listed(answers)}?",
        lead_in,
        teaching="A bid is a card's speed for the car, in millions. You show the card and keep "
        "it, and pay at the end. Everyone gets at least one car.",
    )


def _card(advice: Advice) -> Wording:
    view = advice.view
    power = view.teams.powers[advice.seat]
    declaring = HOW_TO_DECLARE.get(power, "") if power else ""
    return Wording(
        "which card?",
        [f"Order: {road.order_in_short(view)}."],
        lambda: card_lines(advice, view.hand),
        "Type a card's number to play it. Put p first to preview it, or d to drive it all. "
        f"Only the best few are read: type repeat for all, or cards green. {declaring}",
    )


def card_lines(advice: Advice, cards: Sequence[Card]) -> list[str]:
    """A card that is held twice is read once."""
    hand = in_order(tuple(cards))
    return [
        f"{card_number(card, advice.view)}: {card_line(advice, Play(card))}"
        + (f" You hold {hand.count(card)} of these." if hand.count(card) > 1 else "")
        for card in dict.fromkeys(hand)
    ]


def _wild(advice: Advice, car: Car, names: Sequence[str]) -> str:
    turn = advice.turn_after(car)
    route = advice.steer(turn)
    assert isinstance(route, Route)
    whose = road.whose(car, advice.view, names)
    return f"{name_of(car)}, {whose}: {stop_outcome(turn, route, advice.view, brief=True)}"


def _stop(drive: Drive, view: View, names: Sequence[str], brief: bool) -> Wording:
    assert view.turn
    car, outcome = name_of(drive.car), partial(stop_outcome, view.turn, view=view, brief=brief)
    why = "" if view.turn.seat == drive.seat else "being Cunning, "
    whose, places = road.whose(drive.car, view, names), view.traffic.track.names
    return Wording(
        f"{why}where does {car} stop?",
        options=lambda: [
            f"{car}, {whose}, has speed {drive.speed}.",
            *_numbered([f"{places[route.stop]}: {outcome(route)}" for route in drive.options]),
        ],
        teaching="Type a stop's number, repeat for all, or d to drive the rest of the card.",
    )


def _bet(bet: PlaceBet, view: View, names: Sequence[str]) -> Wording:
    odds, cars = view.rules.betting is Betting.ODDS, cars_on_offer(view)

    pays = all_of(map(spoken, paying_places(bet_pays(cars[0], view))))
    terms = "by its position now" if odds else pays
    return Wording(
        "which car do you back?",
        [f"Bet {bet.number + 1}, free and secret, pays {terms}."],
        lambda: _numbered([_about_bet(car, view, names, speed_left) for car in cars]),
        "You may back any car. Type repeat for all six.",
    )


def _about_bet(
    car: Car, view: View, names: Sequence[str], speed: Callable[[Car, View], str]
) -> str:
    parts = [road.about_car(car, view, names, brief=True)]
    if car in view.traffic.cars:
        parts.append(speed(car, view))
    if view.rules.betting is Betting.ODDS:
        parts.append(f"It pays {spoken(slashed(bet_pays(car, view)))}.")
    if any(own.car is car for own in view.bets):
        parts.append("Backed before.")
    return " ".join(parts)
