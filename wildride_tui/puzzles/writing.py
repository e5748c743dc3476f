"""A find, put into words and written as a demo."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from wildride_tui.bots.default_driving import drive_by_default
from wildride_tui.demos.checking import stuck_behind
from wildride_tui.demos.format import SceneEntry
from wildride_tui.demos.writing import written_move, written_position
from wildride_tui.phrases import sentence
from wildride_tui.puzzles.finding import Find
from wildride_tui.puzzles.goals import Goal
from wildride_tui.puzzles.positions import Position
from wildride_tui.puzzles.solving import Departure, ending
from wildride_tui.rules.cards import Car, Power
from wildride_tui.rules.decisions import Drive
from wildride_tui.rules.movement import Route
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.track import Animal
from wildride_tui.rules.turn import Turn
from wildride_tui.words.text import in_order

POWERS_TOLD = {
    Power.TRICKY: "you may play a card from the bottom up",
    Power.STRATEGIC: "you may skip a coloured line",
    Power.UNPREDICTABLE: "a wild may move any car",
}
MOST_IDEAS_TOLD = 4


def scene_entry(found: Find) -> SceneEntry:
    position, turn = found.position, drive_by_default(found.solution.turn)
    goals = [aim.goal(ending(turn)) for aim in found.aims]
    expect: dict[str, Any] = {}
    for goal in goals:
        expect |= goal.expect
    hand = in_order(found.hand)
    return SceneEntry.model_validate(
        written_position(position.traffic, position.own, position.power, hand)
        | {
            "title": goals[0].title if len(goals) == 1 else "Two at once",
            "task": _task(goals, position),
            "hint": _hint(found),
            "then": _lesson(found, turn),
            "mark": [turn.traffic.track.names[g.star] for g in goals if g.star is not None],
            "close_up": True,
            "moves": [written_move(turn.play, turn.moves, turn.traffic.track)],
            "expect": expect,
        }
    )


def _task(goals: Sequence[Goal], position: Position) -> str:
    own, told = position.own, False

    def word(part: str | Animal) -> str:
        nonlocal told
        if part is own and not told:
            told = True
            return f"your {name_of(own)}"
        return name_of(part) if isinstance(part, Car | Animal) else part

    task = sentence(", and ".join("".join(map(word, goal.wording)) for goal in goals)) + "."
    if not told:
        task += f" You own {name_of(own)}."
    if power := position.power:
        task += f" You are {power.title()}: {POWERS_TOLD[power]}."
    return task


def _hint(found: Find) -> str:
    """It points to the first idea, and names neither the card nor the choice."""
    named = [aim.car for aim in found.aims]
    for turn, choice, _ in found.solution.departures:
        if isinstance(turn.decision, Drive):
            return f"Where else could {name_of(turn.decision.car)} stop?"
        if choice not in named:
            return "Who else could use a wild?"
    return "Make use of your power."


def _lesson(found: Find, played: Turn) -> str:
    play, ideas = played.play, []
    if play.reversed:
        ideas.append("the card goes from the bottom up")
    if play.skipped is not None and (skipped := play.card.lines[play.skipped].car):
        ideas.append(f"{name_of(skipped)}'s line is skipped")
    ideas += [_idea(departure, played) for departure in found.solution.departures]
    *first, last = list(dict.fromkeys(ideas))[:MOST_IDEAS_TOLD]
    return f"The key: {', '.join(first)}, and {last}." if first else f"The key: {last}."


def _idea(departure: Departure, played: Turn) -> str:
    turn, choice, default = departure
    assert turn.decision
    if isinstance(choice, Car):
        return f"the wild {turn.decision.speed} goes to {name_of(choice)}"
    assert isinstance(turn.decision, Drive) and isinstance(default, Route)
    car, track = turn.decision.car, turn.traffic.track
    name, end = name_of(car), ending(played).traffic
    held = [move.car for move in played.moves[len(turn.moves) :] if car in move.blockers]
    held += [other for other in end.cars if car in stuck_behind(other, end)]
    if choice.lost > default.lost:
        return f"{name} drives into the jam"
    if held and end.cars.get(car) == choice.stop:
        return f"{name} stops in {name_of(held[0])}'s way"
    if stuck_behind(car, end):
        return f"{name} drives into a dead end"
    if any(ramp.landing == choice.stop for ramp in track.ramps):
        return f"{name} parks on the landing"
    if any(ramp.landing == default.stop for ramp in track.ramps):
        return f"{name} keeps off the landing"
    gained = track.distance[default.stop] - track.distance[choice.stop]
    if gained:
        return f"{name} takes a quicker way" if gained > 0 else f"{name} gives up ground"
    return f"{name} takes another lane"
