"""What has happened, and what is about to."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import assert_never

from wildride_tui.phrases import all_of
from wildride_tui.rules.cards import Power
from wildride_tui.rules.decisions import Drive
from wildride_tui.rules.events import (
    AnimalMoved,
    BetsOpened,
    BetsPlaced,
    BidsShown,
    CardPlayed,
    CardsDrawn,
    CarMoved,
    Event,
    PowerKept,
    RaceEnded,
)
from wildride_tui.rules.powers import EFFECTS
from wildride_tui.rules.refusals import Refusal, name_of
from wildride_tui.rules.scoring import Result, score_tour
from wildride_tui.rules.track import Track
from wildride_tui.rules.traffic import Blocker
from wildride_tui.rules.view import View
from wildride_tui.words.text import (
    LETTERS,
    ORDINALS,
    Span,
    Words,
    car_name,
    card_chips,
    dim,
    joined,
    money,
    said_as,
    strong,
    width_of,
)


def narrate(
    event: Event, names: Sequence[str], track: Track, *, you: int | None = None, where: bool = False
) -> Words:
    """The line of the race log for an event; empty if it needs none.

    `you` is a seat that is spoken to. With `where`, it names the space that a piece has got to.
    """

    def verb(seat: int, stem: str) -> str:
        return f" {stem} " if seat == you else f" {stem}s "

    match event:
        case BidsShown(lot, _, amounts, buyer):
            if buyer is None:
                return ["Nobody buys ", car_name(lot.car), "."]
            tie = ", in a tie" if amounts.count(event.price) > 1 else ""
            sale: Words = [car_name(lot.car), " for ", money(event.price), f"{tie}."]
            return [strong(names[buyer]), verb(buyer, "buy"), *sale]
        case PowerKept(seat, power):
            return [strong(names[seat]), verb(seat, "keep"), f"{power.title()}."]
        case CardPlayed(seat, (card, backwards, skipped)):
            words: list[Span | str] = [strong(names[seat]), verb(seat, "play"), *card_chips(card)]
            if backwards:
                words.append(" from the bottom")
            if skipped is not None and (car := card.lines[skipped].car):
                words += [" but", verb(seat, "skip"), car.title()]
            return [*words, said_as("", ".")]
        case CarMoved():
            move = describe_move(event, track)
            if event.power is Power.CUNNING:
                move += f", steered by {names[event.driver]}, who is Cunning"
            if where and event.route.path and not event.place:
                move += f", and stops on {track.names[event.route.stop]}"
            return [" ", car_name(event.car), f" {move}."]
        case AnimalMoved(animal, start, to):
            if to is None:
                return [f"The {animal.name} leaves the road."]
            passing = ", past a taken space" if to > start + 1 else ""
            place = f", to {track.names[animal.perches[to].space]}" if where else ""
            return [f"The {animal.name} moves on{passing}{place}."]
        case BetsOpened(number):
            return [Span(f"Betting line {number + 1} is crossed.", "accent")]
        case BetsPlaced():
            return [dim("The bets are in.")]
        case RaceEnded():
            return [strong("The race is over.")]
        case CardsDrawn():
            return []
        case _:
            assert_never(event)


def bids_shown(event: Event, names: Sequence[str]) -> Iterator[Words]:
    """At a sale, a line for each bid. The screen turns the cards over instead."""
    if isinstance(event, BidsShown):
        for name, card, amount in zip(names, event.cards, event.amounts, strict=True):
            if amount:
                shown: Words = card_chips(card) if card else ["no card"]
                bid: Words = [f"{name}: ", money(amount), " for ", car_name(event.lot.car)]
                yield [*bid, ", showing ", *shown, "."]


def opening_words(
    start: View, names: Sequence[str], earlier: Sequence[Result], races: int
) -> list[Words]:
    """What the log says before anything has happened."""
    log: list[Words] = []
    if earlier:
        scores = zip(names, score_tour(earlier), strict=True)
        totals = joined(([f"{name} ", money(score.total)] for name, score in scores), ", ")
        log.append([strong(f"After race {len(earlier)}: "), *totals])
    if races > 1:
        log.append([Span(f"Race {len(earlier) + 1} of {races}.", "accent")])
    for seat, name in enumerate(names):
        if cars := start.teams.cars_of(seat):
            dealt = joined(([car_name(car)] for car in cars), ", ")
            log.append([strong(name), " is dealt ", *dealt])
    return log


def errand(seat: int, view: View) -> Words:
    """What a seat is about to be asked, to follow its name. It tells only what all can see."""
    if view.auction.in_one_pass:
        return [" seals a bid for each of the six cars."]
    if view.lot:
        return [" bids next, for ", car_name(view.lot.car), "."]
    if view.turn and seat != view.turn.seat and isinstance(drive := view.turn.decision, Drive):
        return [" steers ", car_name(drive.car), ", being Cunning."]
    if view.turn:
        return [" carries on with the card."]
    if view.betting:
        return [f" bets next: betting line {view.bets_taken + 1} has been crossed."]
    return [" keeps a power next." if view.to_play is None else " plays next."]


def describe_move(move: CarMoved, track: Track) -> str:
    """What a car did, to follow its name."""
    route, jumps = move.route, len(move.ramps_jumped(track))
    parts = []
    if route.path and not move.place:
        parts.append(f"drives {len(route.path)}")
    if jumps:
        parts.append("jumps a ramp" if jumps == 1 else f"jumps {jumps} ramps")
    if route.bonus and move.power:
        parts.append(f"uses {move.power.title()}")
    if move.place:
        parts.append(f"finishes {ORDINALS[move.place - 1]}")
    if route.lost:
        parts.append(f"loses {route.lost} behind {list_blockers(move.blockers)}")
    return ", ".join(parts)


def list_blockers(blockers: Sequence[Blocker]) -> str:
    return all_of(map(name_of, blockers)) or "the jam"


def refused(refusal: Refusal) -> Words:
    return [Span(str(refusal), "warning"), dim(f" (rule {refusal.rule})")]


def own_affairs(view: View, width: int) -> Words:
    """The power and bets of the seat whose view it is, as fully as one row allows."""
    if view.seat is None:
        return []
    power = view.teams.powers[view.seat]
    named, explained = (power.title(), f"{power.title()}: {EFFECTS[power]}") if power else ("", "")
    cars = [bet.car for bet in view.bets]
    bets = f"Bets: {', '.join(car.title() for car in cars)}" if cars else ""
    letters = f"Bets: {' '.join(LETTERS[car] for car in cars)}" if cars else ""
    yours = f"You are {named}" if power else ""
    versions = [(explained, bets), (yours, bets), (named, bets), (named, letters), ("", letters)]
    rows = ("  ".join(filter(None, parts)) for parts in versions)
    return next(([dim(row)] for row in rows if 0 < width_of(row) <= width), [])


def slashed(amounts: Sequence[int]) -> str:
    return said_as("/".join(map(str, amounts)), ", ".join(map(str, amounts)))


def powers_in_force(view: View) -> list[Words]:
    return [
        [car_name(view.teams.cars_of(seat)[0]), strong(f" {power.title()} "), dim(EFFECTS[power])]
        for seat, power in enumerate(view.teams.powers)
        if power
    ]
