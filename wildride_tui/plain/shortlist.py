"""Which options of a long list are read out unasked. The one that Enter takes comes first."""

from __future__ import annotations

from wildride_tui.bots.advice import Advice
from wildride_tui.plain import road
from wildride_tui.plain.answers import cars_on_offer
from wildride_tui.plain.outcomes import stop_gist
from wildride_tui.plain.reasons import gained_by
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Drive, Play
from wildride_tui.rules.movement import Route
from wildride_tui.words.stakes import STAKES
from wildride_tui.words.text import in_order

FEW = 3


def best_cards(advice: Advice, default: Play) -> list[Play]:
    """The two next best, but the second only if it would take the player further than the rest."""
    others = [Play(card) for card in dict.fromkeys(in_order(advice.view.hand))]
    others = [play for play in others if play.card != default.card]
    few = [default, *sorted(others, key=advice.ground_gained, reverse=True)][:FEW]
    furthest = max(few, key=lambda play: gained_by(advice, play))
    return few if furthest == few[-1] else few[:2]


def best_stops(advice: Advice, default: Route) -> list[Route]:
    """The furthest, a rival's shortest, and the best that differ in what is at stake.

    A stop that sounds the same as an earlier one is left out.
    """
    view, drive, turn = advice.view, advice.decision, advice.view.turn
    assert isinstance(drive, Drive) and turn
    own = road.is_own(drive.car, view)
    best, *rest = sorted(drive.options, key=lambda route: gained_by(advice, route), reverse=own)
    by_stakes: dict[object, Route] = {}
    for route in (default, best, *rest):
        after = turn.after(route)
        by_stakes.setdefault(tuple(fact(after) for fact in STAKES.values()), route)
    furthest = max(drive.options, key=lambda route: gained_by(advice, route))
    by_sound: dict[str, Route] = {}
    for route in (default, furthest, best, *by_stakes.values()):
        by_sound.setdefault(stop_gist(turn, route, view), route)
    return list(by_sound.values())[:FEW]


def best_cars(advice: Advice, default: Car) -> list[Car]:
    """For a bet, the leaders. For a wild, the player's own cars, or else the last of the rivals."""
    view = advice.view
    cars = cars_on_offer(view)
    if view.turn:
        others = [car for car in cars if car is not default]
        cars = [car for car in others if road.is_own(car, view)] or others[-1:]
    return list(dict.fromkeys([default, *cars]))[:FEW]
