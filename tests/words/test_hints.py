import re
from itertools import islice
from random import Random
from typing import get_args

import pytest

from tests.bots.kit import moments
from tests.bots.test_fair_play import with_other_secrets
from tests.rules.kit import NARROW, auction, playing, race, track_of
from wildride_tui.bots.advice import ProAdvice
from wildride_tui.bots.champion import race_trial
from wildride_tui.layout.pieces import Bend, Straight
from wildride_tui.rules.animals import move_animals
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Decision
from wildride_tui.rules.movement import routes
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.words.hints import hint

CAR = "|".join(car.title() for car in Car)
CARS = rf"(?P<cars>(?:{CAR})(?: and (?:{CAR}))?)"


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(race_trial, "TRIES", dict.fromkeys(race_trial.TRIES, 8))
    monkeypatch.setattr("wildride_tui.bots.champion.auction_trial.AuctionTrial.tries", 8)
    monkeypatch.setattr("wildride_tui.words.reasons.DEALS", 4)


def asked(game):
    return game.view(game.pending[0].seat)


def test_every_kind_of_decision_gets_the_same_legal_hint_each_time_with_a_short_reason():
    views = {}
    for seed, players, bidding in (0, 2, Bidding.LOT_BY_LOT), (2, 6, Bidding.ONE_PASS):
        views |= {
            (seed, type(g.pending[0])): asked(g) for g in moments(seed, players, bidding=bidding)
        }
    assert {kind for _, kind in views} == set(get_args(Decision))
    for view in views.values():
        choice, reason, _ = found = hint(view)
        assert choice in view.decision.options and found == hint(view)
        assert len(reason) <= 140 and reason.isprintable() and reason.endswith(".")


def claims(view, better, worse):
    """What a reason may say of a car, and whether that is so once both are driven as previewed."""
    plan = ProAdvice(view)
    turn, other = (plan.drive(plan.turn_after(choice)) for choice in (better, worse))
    ours, theirs = (move_animals(each.before, each.traffic)[0] for each in (turn, other))

    def ahead(car):
        return ours.track.distance[theirs.cars[car]] - ours.track.distance[ours.cars[car]]

    def room(car):
        return routes(car, 6, theirs)[0].lost - routes(car, 6, ours)[0].lost

    def lost(car):
        return sum(move.route.lost for move in turn.moves if move.car is car)

    return {
        rf"gets {CARS} home(?! sooner)": lambda car, _: car in ours.places and car in theirs.cars,
        rf"gets {CARS} home sooner": lambda car, _: ours.position(car) < theirs.position(car),
        rf"keeps {CARS} from finishing": lambda car, _: car in ours.cars and car in theirs.places,
        rf"puts {CARS} (?P<n>\d+) steps? further on": lambda car, n: ahead(car) == n,
        rf"leaves {CARS} (?P<n>\d+) steps? further back": lambda car, n: ahead(car) == -n,
        rf"gives {CARS} a clearer road": lambda car, _: room(car) > 0,
        rf"blocks {CARS}": lambda car, _: room(car) < 0,
        rf"wastes (?P<n>\d+) of {CARS}'s": lambda car, n: lost(car) == n,
        rf"keeps your (?P<n>\d+) for {CARS}": lambda car, n: other.play.card.speed_of(car) == n,
    }


def test_what_a_reason_says_of_the_track_is_so():
    checked = set()
    for seed in 0, 1:
        for view in map(asked, islice(moments(seed), 30, None, 3)):
            choice, reason, next_best = hint(view)
            if not reason.startswith("Against"):
                continue
            for claim, holds in claims(view, choice, next_best).items():
                for said in re.finditer(claim, reason):
                    checked.add(claim)
                    for name in said["cars"].split(" and "):
                        assert holds(Car[name.upper()], int(said.groupdict().get("n", 0))), reason
    assert len(checked) >= 6


def test_where_rivals_watch_no_hand_or_bet_changes_the_hint():
    told = 0
    steering = (game for game in moments(1, 3) if game.turn and game.bets)
    for number, game in enumerate(islice(steering, 0, 36, 3)):
        seat = game.pending[0].seat
        twin = with_other_secrets(game, (seat + 1) % 3, Random(number))
        view, other = game.view(seat), twin.view(seat)
        covered = view._replace(hand=(), bets=())  # As Cunning's owner has it.
        assert len({hint(each, shared=True) for each in (view, other, covered)}) == 1
        told += hint(view) != hint(other)
    assert told, "on a private screen they do count"


def reason(game):
    return hint(game.view(0)).reason


def test_a_pass_is_explained_by_the_bid_that_it_saves():
    assert "is not worth $6M to you" in reason(auction("black 6/red 6", "red 5"))


def test_a_card_that_finishes_says_so():
    game = race("red 5", red="left 17", blue="right 20")
    assert reason(game) == "Against the next best, it gets Red home."


def test_a_stop_is_explained_by_the_steps_that_it_gains_or_costs():
    track = track_of(
        Straight("road", 2, (0, 1)),
        Bend("turn", 1, 2, (0, 1), (8, 3), 2),
        NARROW._replace(name="home"),
    )
    assert "further on" in reason(playing("red 3", track, red="left 1", blue="home middle 1"))
    assert "further back" in reason(playing("blue 3", track, blue="left 1", red="home middle 1"))
