import pytest

from tests.rules.kit import (
    BLUE,
    GREEN,
    NARROW,
    RED,
    WIDE,
    YELLOW,
    all_pass,
    auction,
    bid,
    cards,
    drive,
    playing,
    race,
    space,
    track_of,
)
from wildride_tui.layout.pieces import Bend, Straight
from wildride_tui.rules.cards import Power
from wildride_tui.rules.decisions import Play
from wildride_tui.rules.movement import Route
from wildride_tui.rules.refusals import IllegalAnswer
from wildride_tui.rules.why_not import ramp_refusal, stop_refusal

JUMP = track_of(NARROW, ramps=[("middle 5", "middle 12", 4)])
BEND = track_of(Straight("road", 4, (1,)), Bend("bend", 1, 1, (1,), (2,), 1))
PYTHON = track_of(NARROW, animals={"python": ["middle 9"]})
AGGRESSIVE = {"powers": (Power.AGGRESSIVE, None)}
DETERMINED = {"powers": (Power.DETERMINED, None)}


def refused(game, seat, choice, rule, words):
    before = dict(vars(game))
    with pytest.raises(IllegalAnswer, match=words) as caught:
        game.answer(seat, choice)
    assert caught.value.refusal.rule == rule
    assert vars(game) == before


def test_a_bad_bid_is_refused():
    game = auction("black 2/wild 5/red 5", "red 1")
    refused(game, 0, *cards("black 6"), "A2", "not in your hand")
    refused(game, 0, *cards("red 5"), "A2", "no line for Black")
    refused(game, 0, *cards("wild 5"), "A3", "no card with Black")
    game.answer(1, None)
    refused(game, 1, None, "R1", "not this player's turn")
    game.answer(0, None)
    all_pass(game, 9)
    refused(game, 1, None, "A6", "cannot pass")


def test_i_cannot_keep_a_power_that_i_did_not_win():
    game = auction("wild 5", "yellow 1")
    for _ in range(5):
        bid(game, "wild 5", "")
    bid(game, "yellow 1")
    refused(game, 0, Power.UNPREDICTABLE, "A7", "did not win Unpredictable")


def test_a_bad_play_is_refused():
    game = race("red 4, wild 2", powers=(Power.STRATEGIC, None), red="left 1", blue="right 1")
    card = game.hands[0][0]
    refused(game, 0, Play(*cards("red 8")), "R2", "not in your hand")
    refused(game, 0, Play(card, reversed=True), "P5", "Only Tricky")
    refused(game, 0, Play(card, skipped=1), "P4", "a coloured one")
    refused(game, 0, Play(*cards("red 1"), skipped=0), "P4", "two or more")
    refused(game, 1, Play(game.hands[1][0]), "R1", "not this player's turn")
    refused(game, 9, Play(card), "R1", "not this player's turn")
    for wrong in (None, RED, card, 3, "play"):
        refused(game, 0, wrong, "R2", "not one of")


def test_a_bad_wild_is_refused():
    at = {"red": "left 1", "blue": "middle 1", "green": "right 1"}
    game = playing("wild 1, wild 1, red 1", home=[YELLOW], **at)
    refused(game, 0, RED, "R6", "Red is on this card")
    refused(game, 0, YELLOW, "R6", "Yellow is no longer racing")
    game.answer(0, GREEN)
    drive(game, "right 2")
    refused(game, 0, GREEN, "R6", "has moved Green already")


def test_a_bad_route_or_bet_is_refused():
    game = playing("red 2", track_of(WIDE, bet_lines=[2]), red="left 1")
    legal, short = game.pending[0].options[0], space(game.traffic.track.ids, "left 2")
    refused(game, 0, Route(short, (short,)), "R5", "must drive on")
    refused(game, 0, legal._replace(path=(legal.stop,)), "R2", "not one of")
    refused(game, 0, Route(999, ()), "R2", "not one of")
    game.answer(0, legal)
    refused(game, 0, "pink", "R2", "not one of")


def test_nothing_is_taken_after_the_end():
    game = playing("red 1", red="left 20")
    drive(game, "finish")
    refused(game, 0, BLUE, "E1", "race is over")


@pytest.mark.parametrize(
    ("speed", "track", "position", "goal", "words"),
    [
        (3, None, {"red": "left 5"}, "middle 5", "never goes sideways or back"),
        (3, None, {"red": "left 5"}, "left 5", "3 steps left there"),
        (3, None, {"red": "left 5"}, "left 7", "1 step left there"),
        (3, None, {"red": "left 5"}, "finish", "16 steps away, and Red has 3"),
        (3, None, {"red": "left 5", "blue": "left 8"}, "left 8", "Blue is in the way"),
        (
            1,
            None,
            {"red": "left 5", "blue": "left 6", "green": "middle 5"},
            "middle 6",
            "between Blue and Green",
        ),
        (3, PYTHON, {"red": "middle 7"}, "middle 10", "The python is in the way"),
        (2, PYTHON, {"red": "middle 1"}, "middle 10", "9 steps away"),
        (3, JUMP, {"red": "middle 5"}, "middle 14", "speed 3 on this card; this ramp needs 4"),
        (4, JUMP, {"red": "middle 5", "blue": "middle 12"}, "middle 15", "Blue is on the ramp's"),
        (4, JUMP, {"red": "middle 1"}, "middle 12", "no movement left"),
        (3, None, {"red": "left 1", **AGGRESSIVE}, "left 6", "5 steps away, and Red has 4"),
        (3, None, {"red": "left 1", **DETERMINED}, "left 5", "1 step left there"),
        (3, BEND, {"red": "middle 1", **DETERMINED}, "bend middle 1", "wholly on straights"),
    ],
)
def test_why_can_i_not_stop_there(speed, track, position, goal, words):
    game = playing(f"red {speed}", track, **position)
    goal = space(game.traffic.track.ids, goal)
    assert words in str(stop_refusal(game.pending[0], goal, game.traffic))


@pytest.mark.parametrize(
    ("speed", "position", "words"),
    [
        (4, {"red": "middle 2"}, None),
        (4, {"red": "middle 1", **AGGRESSIVE}, None),
        (4, {"red": "middle 1"}, "no movement left"),
        (3, {"red": "middle 4"}, "this ramp needs 4"),
        (4, {"red": "middle 4", "yellow": "middle 12"}, "Yellow is on the ramp's landing"),
        (4, {"red": "middle 2", "yellow": "middle 4"}, "Yellow is in the way"),
        (4, {"red": "middle 6"}, "sideways or back"),
    ],
)
def test_why_can_i_not_jump(speed, position, words):
    game = playing(f"red {speed}", JUMP, **position)
    refusal = ramp_refusal(game.pending[0], JUMP.ramps[0], game.traffic)
    assert words in str(refusal) if words else refusal is None
