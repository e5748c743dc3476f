"""What a thing on the track is, and why a car cannot get to it."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.phrases import counted
from wildride_tui.rules.animals import next_perch
from wildride_tui.rules.bets import payouts
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Drive
from wildride_tui.rules.ruleset import Betting
from wildride_tui.rules.track import FINISH, Animal, Ramp
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.view import View
from wildride_tui.rules.why_not import ramp_refusal, stop_refusal
from wildride_tui.words.narration import refused, slashed
from wildride_tui.words.text import Words, car_name, strong


def explain_bet_line(number: int, view: View) -> Words:
    pays = slashed(payouts(number, 1, view.rules))
    pays = f"{pays} times its position" if view.rules.betting is Betting.ODDS else f"${pays}M"
    return [strong(f"Betting line {number + 1}"), f": all bet on a car. 1st/2nd/3rd pays {pays}."]


def explain(thing: int | Ramp | Animal, view: View, names: Sequence[str]) -> Words:
    """A line about a space, a ramp or an animal."""
    traffic = view.traffic
    track = traffic.track
    if isinstance(thing, Ramp):
        saved = track.saved_by(thing)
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
            whose = "has no owner" if owner is None else f"is owned by {names[owner]}"
            return [car_name(car), f" {whose}, ", f"{power.title()}, " if power else "", to_go]
    for ramp in track.ramps:
        if thing == ramp.takeoff:
            return explain(ramp, view, names)
    return [strong(track.names[thing]), ": ", to_go]


def why_not(drive: Drive, place: int | Ramp, traffic: Traffic) -> Words:
    """The rule that closes a space or a ramp to the car being driven."""
    if isinstance(place, Ramp):
        refusal, allowed = ramp_refusal(drive, place, traffic), " can jump this ramp."
    else:
        refusal, allowed = stop_refusal(drive, place, traffic), " can stop here."
    if refusal and traffic.cars[drive.car] == place:
        whom: Words = [car_name(drive.car), f" at speed {drive.speed}."]
        return [strong("Why not? "), "Point at a space or a ramp, for ", *whom]
    return refused(refusal) if refusal else [car_name(drive.car), allowed]
