"""Events and things on the track, put into words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wildride_tui.rules.animals import next_perch
from wildride_tui.rules.bets import payouts
from wildride_tui.rules.cards import Car, Power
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
from wildride_tui.rules.powers import AGGRESSIVE_BONUS, EFFECTS
from wildride_tui.rules.refusals import Refusal, counted, name_of
from wildride_tui.rules.ruleset import Betting
from wildride_tui.rules.scoring import Result, score_tour
from wildride_tui.rules.track import FINISH, Animal, Ramp, Track
from wildride_tui.rules.traffic import Blocker
from wildride_tui.rules.view import View
from wildride_tui.words.text import (
    ORDINALS,
    Span,
    Words,
    car_name,
    card_chips,
    chip,
    dim,
    joined,
    money,
    small_chip,
    strong,
    width_of,
)


class BetLine(NamedTuple):
    number: int


def narrate(event: Event, names: Sequence[str], track: Track) -> Words:
    """The line of the race log for an event; empty if it needs none."""
    match event:
        case BidsShown(lot, _, _, None):
            return ["No bid for ", car_name(lot.car), "."]
        case BidsShown(lot, _, amounts, int(buyer)):
            tie = ", in a tie" if amounts.count(event.price) > 1 else ""
            return [
                strong(names[buyer]),
                " buys ",
                car_name(lot.car),
                f" for {money(event.price)}{tie}.",
            ]
        case PowerKept(seat, power):
            return [strong(names[seat]), f" keeps {power.title()}."]
        case CardPlayed(seat, (card, backwards, skipped)):
            words: list[Span | str] = [strong(names[seat]), " plays ", *card_chips(card)]
            if backwards:
                words.append(" from the bottom")
            if skipped is not None and (car := card.lines[skipped].car):
                words.append(f" but skips {car.title()}")
            return words
        case CarMoved():
            return [" ", car_name(event.car), " ", describe_move(event, track), "."]
        case AnimalMoved(animal, _, None):
            return [f"The {animal.name} leaves the road."]
        case AnimalMoved(animal, start, int(to)):
            passing = ", past a taken space" if to > start + 1 else ""
            return [f"The {animal.name} moves on{passing}."]
        case BetsOpened(number):
            return [Span(f"Betting line {number + 1} is crossed.", "accent")]
        case BetsPlaced():
            return [dim("The bets are in.")]
        case RaceEnded():
            return [strong("The race is over.")]
        case CardsDrawn():
            pass
    return []


def opening_words(
    start: View, names: Sequence[str], earlier: Sequence[Result], races: int
) -> list[Words]:
    """What the log says before anything has happened."""
    log: list[Words] = []
    if earlier:
        totals = (money(score.total) for score in score_tour(earlier))
        standing = ", ".join(map(" ".join, zip(names, totals, strict=True)))
        log.append([strong(f"After race {len(earlier)}: "), standing])
    if races > 1:
        log.append([Span(f"Race {len(earlier) + 1} of {races}.", "accent")])
    for seat, name in enumerate(names):
        if cars := start.teams.cars_of(seat):
            log.append([strong(name), " is dealt ", *map(chip, cars)])
    return log


def errand(seat: int, view: View) -> Words:
    """What a seat is about to be asked, to follow its name. It tells only what all can see."""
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
    if route.bonus:
        power = Power.AGGRESSIVE if route.bonus == AGGRESSIVE_BONUS.steps else Power.DETERMINED
        parts.append(f"uses {power.title()}")
    if move.place:
        parts.append(f"finishes {ORDINALS[move.place - 1]}")
    if route.lost:
        parts.append(f"loses {route.lost} behind {list_blockers(move.blockers)}")
    return ", ".join(parts)


def list_blockers(blockers: Sequence[Blocker]) -> str:
    names = list(map(name_of, blockers))
    return " and ".join([", ".join(names[:-1]), names[-1]] if names[1:] else names) or "the jam"


def refused(refusal: Refusal) -> Words:
    return [Span(str(refusal), "warning"), dim(f" (rule {refusal.rule})")]


def own_affairs(view: View, width: int) -> Words:
    """The cars, bets and power of the seat whose view it is, as fully as there is room for."""
    if view.seat is None or not (cars := view.teams.cars_of(view.seat)):
        return []
    power = view.teams.powers[view.seat]
    named, effect = (power.title(), f": {EFFECTS[power]}") if power else ("", "")

    def listed(badge: Callable[[Car], Span]) -> Words:
        bets: Words = [dim("Bets "), *(badge(bet.car) for bet in view.bets), " "]
        return [dim("Cars "), *map(badge, cars), " ", *(bets if view.bets else [])]

    versions: list[Words] = [
        [*listed(chip), named, dim(effect)],
        [*listed(small_chip), named],
        listed(small_chip),
    ]
    return next((words for words in versions if width_of(words) <= width), [])


def slashed(amounts: Sequence[int]) -> str:
    return "/".join(map(str, amounts))


def _explain_bet_line(number: int, view: View) -> Words:
    pays = slashed(payouts(number, 1, view.rules))
    pays = f"{pays} times its position" if view.rules.betting is Betting.ODDS else f"${pays}M"
    return [strong(f"Betting line {number + 1}"), f": all bet on a car. 1st/2nd/3rd pays {pays}."]


def explain(thing: int | Ramp | Animal | BetLine, view: View, names: Sequence[str]) -> Words:
    """A line about a space, a ramp, an animal or a betting line."""
    if isinstance(thing, BetLine):
        return _explain_bet_line(thing.number, view)
    traffic = view.traffic
    track = traffic.track
    if isinstance(thing, Ramp):
        saved = int(track.distance[thing.takeoff] - track.distance[thing.landing]) - 1
        needs = f": needs speed {thing.min_speed}+ on the card and an empty landing"
        return [strong("Ramp"), needs, f"; saves {counted(saved, 'step')}."]
    if isinstance(thing, Animal):
        perch = traffic.perches[track.animals.index(thing)]
        leaves = perch is None or next_perch(thing, perch, traffic) is None
        goes = "leaves" if leaves else "moves on"
        return [
            strong(thing.name.title()),
            f": blocks like a car; {goes} after a turn that crosses its line.",
        ]
    if thing == FINISH:
        return [strong("The finish"), ": crossing it is one step, with no exact count needed."]
    to_go = f"{counted(int(track.distance[thing]), 'step')} from the finish by road."
    match traffic.at(thing):
        case Animal() as animal:
            return explain(animal, view, names)
        case Car() as car:
            owner = view.teams.owners.get(car)
            power = None if owner is None else view.teams.powers[owner]
            about = [["no owner" if owner is None else names[owner]], [to_go]]
            about[1:1] = [[power.title()]] if power else []
            return [car_name(car), " ", *joined(about, ", ")]
    for ramp in track.ramps:
        if thing == ramp.takeoff:
            return explain(ramp, view, names)
    return [strong(track.names[thing]), ": ", to_go]
