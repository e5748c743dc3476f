"""From what was typed to one of a question's options."""

from __future__ import annotations

from wildride_tui.bots.bidding import offers
from wildride_tui.phrases import listed, quote
from wildride_tui.plain.speech import card_name, millions
from wildride_tui.rules.auction import FORCED_BID, bid_refusal
from wildride_tui.rules.cards import Car, Card, Hand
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
from wildride_tui.rules.powers import play_refusal
from wildride_tui.rules.refusals import Refusal, name_of
from wildride_tui.rules.view import View
from wildride_tui.rules.why_not import stop_refusal
from wildride_tui.words.narration import refused
from wildride_tui.words.reading import (
    NotUnderstood,
    Unclear,
    car_in,
    matches,
    named,
    number_in,
    numbered,
    words_in,
)
from wildride_tui.words.text import in_order, plain

PASS = ("pass", "no", "none", "0")
BACKWARDS = ("backwards", "backward", "back", "reversed", "reverse", "tricky")
SKIP = ("skip", "skipping", "without", "strategic")
FILLER = ("bid", "bet", "on", "play", "keep", "stop", "at", "move", "car", "cars", "m", "million")


def answer_in(text: str, view: View) -> Choice:
    words = [word for word in words_in(text) if word not in FILLER]
    if not words or text.lstrip("$ ").startswith("-"):
        raise NotUnderstood(text, "an answer")
    try:
        return _answer_in(text, " ".join(words), view)
    except NotUnderstood as slip:
        raise NotUnderstood(text, slip.noun, slip.answers) from None  # As it was typed.


def _answer_in(text: str, bare: str, view: View) -> Choice:
    match view.decision:
        case Bid() as bid:
            return _bid_in(bare, bid, view.hand)
        case LimitCars(_, limits):
            if (limit := number_in(bare)) not in limits:
                raise NotUnderstood(text, f"a number of cars from {limits[0]} to {limits[-1]}")
            return limit
        case KeepPower(_, powers):
            if (number := number_in(bare)) is not None:
                return powers[numbered(number, len(powers), "power")]
            return named(bare, {power.title(): power for power in powers}, "a power that you won")
        case PlayCard():
            return play_in(bare, view)
        case NameCar() | PlaceBet():
            return _car_in(bare, view)
        case Drive() as drive:
            return _stop_in(text, bare, drive, view)
    raise Unclear("You are not being asked anything.")


def cars_on_offer(view: View) -> list[Car]:
    """In the running order, as they are numbered."""
    assert isinstance(view.decision, NameCar | PlaceBet)
    return [car for car in view.traffic.running_order() if car in view.decision.options]


def strongest_bids(bid: Bid, hand: Hand) -> dict[int, Card]:
    """For each sum that the hand can bid, lowest first, the card that does best in a tie."""
    return {amount: card for amount, card in offers(bid, hand).items() if card}


def card_in(text: str, hand: Hand) -> Card:
    """By its number in the hand, or by its first lines."""
    cards, text = in_order(hand), text.removeprefix("card ")
    if (number := number_in(text)) is not None:
        return cards[numbered(number, len(cards), "card")]
    names = {card_name(card): card for card in cards}
    found = matches(text, names)
    if len(found) > 1:
        numbers = listed(str(cards.index(names[name]) + 1) for name in found)
        raise Unclear(f"{quote(text)} could be card {numbers}. Type its number.")
    if not found:
        raise NotUnderstood(text, "a card in your hand")
    return names[found[0]]


def play_in(text: str, view: View) -> Play:
    """Such as '3', 'red 6', '3 backwards' or '3 skip blue'."""
    assert view.seat is not None
    words = words_in(text)
    cut = next((n for n, word in enumerate(words) if word in BACKWARDS + SKIP), len(words))
    if not cut:
        raise Unclear("Name the card first, as in: 3 backwards, or 3 skip Blue.")
    play = Play(card_in(" ".join(words[:cut]), view.hand))
    if words[cut:] and words[cut] in BACKWARDS:
        play = play._replace(reversed=True)
    elif words[cut:]:
        if not words[cut + 1 :]:
            raise Unclear("Say which car to skip, as in: 3 skip Blue.")
        car, cars = car_in(" ".join(words[cut + 1 :])), [line.car for line in play.card.lines]
        if car not in cars:
            raise Unclear(f"That card has no line for {name_of(car)}.")
        play = play._replace(skipped=cars.index(car))
    _check(play_refusal(play, view.hand, view.teams.powers[view.seat]))
    return play


def _bid_in(text: str, bid: Bid, hand: Hand) -> Card | None:
    """A number is the sum, which is what a bidder has in mind. 'card 3' picks the card to show."""
    sums, amount = strongest_bids(bid, hand), number_in(text)
    if text in PASS or (bid.forced and not sums and amount == FORCED_BID):
        card = None
    elif amount is not None:
        if amount not in sums:
            others = list(map(millions, sums))
            if None in bid.options:
                others.append("pass")
            car = name_of(bid.lot.car)
            raise Unclear(
                f"No card of yours bids {millions(amount)} for {car}. Say {listed(others)}."
            )
        card = sums[amount]
    else:
        try:
            card = card_in(text, hand)
        except NotUnderstood:
            raise NotUnderstood(text, "a bid", PASS[:1]) from None
    _check(bid_refusal(bid, card, hand))
    return card


def _car_in(text: str, view: View) -> Car:
    cars = cars_on_offer(view)
    if (number := number_in(text)) is not None:
        return cars[numbered(number, len(cars), "car")]
    car = car_in(text)
    _check(view.turn.wild_refusal(car) if view.turn else None)
    return car


def _stop_in(text: str, bare: str, drive: Drive, view: View) -> Route:
    """By its number or its name. To name any other space is to ask why not."""
    track = view.traffic.track
    if (number := number_in(bare)) is not None:
        return drive.options[numbered(number, len(drive.options), "stop")]
    stops = {track.names[route.stop]: route for route in drive.options}
    if not matches(text, stops) and len(others := matches(text, track.ids)) == 1:
        _check(stop_refusal(drive, track.ids[others[0]], view.traffic))
    return named(text, stops, "one of the stops")


def _check(refusal: Refusal | None) -> None:
    if refusal:
        raise Unclear(plain(refused(refusal)))
