"""What is said in place of the picture."""

import re

import pytest

from tests.plain.kit import at_table
from tests.rules.kit import NARROW, WIDE, playing, race, track_of
from tests.table.kit import racing
from wildride_tui.layout.pieces import Bend, Straight
from wildride_tui.plain.road import HOW_PLACES_GO
from wildride_tui.rules.cards import Car, Card, Line
from wildride_tui.words.narration import slashed
from wildride_tui.words.text import card_chips, chip, money, spoken, strong

NECK = (Straight("road", 4, (0, 1, 2)), Straight("neck", 3, (1,)), Straight("home", 9, (0, 1, 2)))


def reply(game, line):
    return at_table(game, line).replies[1].splitlines()[:-1]


def test_around_tells_each_step_and_the_neighbours():
    game = race("red 3", red="left 5", blue="left 6", green="middle 5", black="right 3")
    assert reply(game, "around red") == [
        "2nd: Red, yours, level with Green, 16 to go, on road left 5, blocked by Blue.",
        "The road here is a straight of 3 lanes.",
        "Straight ahead, road left 6: Blue.",
        "Ahead on the right, road middle 6: closed. "
        "Red cannot squeeze diagonally between Blue and Green.",
        "Beside it: Green on the right.",
        "Close behind: Black by 2.",
    ]


def test_around_tells_whom_a_car_holds_up():
    game = race("red 3", track_of(NARROW), red="middle 5", blue="middle 2")
    assert "Red holds up Blue, which can drive only 2." in reply(game, "s")


def test_the_order_says_who_is_level_and_why_the_steps_differ():
    bend = Bend("bend", 1, 1, (0, 1, 2), (4, 3, 2), 1)
    track = track_of(Straight("road", 4, (0, 1, 2)), bend, Straight("home", 9, (0, 1, 2)))
    player = at_table(race("red 3", track, red="road left 4", blue="road right 4"), "order")
    assert "Order: your Red 13 to go, beside Blue 12." in player.replies[0]
    red, blue, why, _ = player.replies[1].splitlines()
    assert red.startswith("1st: Red, yours, level with Blue, 13 to go")
    assert "level with your Red, 12 to go" in blue and why == HOW_PLACES_GO
    assert HOW_PLACES_GO not in reply(race("red 3", red="left 5", blue="left 1"), "order")


def test_the_car_that_crosses_each_betting_line_is_named():
    track = track_of(*NECK[::2], bet_lines=[6, 8])
    game = race("blue 6, red 1", track, red="road left 1", blue="road right 4")
    crossings = "Blue crosses betting line 1. Blue crosses betting line 2."
    assert f"Your Red gains 1. Blue gains 6. {crossings}" in at_table(game, "r").replies[1]


def test_ahead_counts_the_steps_to_everything():
    track = track_of(*NECK, ramps=[("left 4", "home left 1", 5)], bet_lines=[8])
    game = race("red 3", track, red="middle 2", blue="neck middle 2", green="home left 1")
    assert reply(game, "ahead") == [
        "Red is on road middle 2, blocked after 3 by Blue.",
        "Here: Road, a straight of 3 lanes.",
        "In 2 steps: A ramp from road left 4 to home left 1, which needs 5 and saves 3 steps. "
        "Green is on its landing.",
        "In 3 steps: Neck, a straight of 1 lane.",
        "In 4 steps: Blue, on neck middle 2.",
        "In 6 steps: Home, a straight of 3 lanes. Green, on home left 1.",
        "In 7 steps: Over betting line 1.",
        "In 15 steps: The finish.",
    ]


def test_ahead_tells_of_an_animal_its_line_and_its_pocket():
    track = track_of(NARROW, animals={"python": ["middle 4", "middle 9"]})
    assert reply(race("red 3", track, red="middle 2", blue="middle 1"), "a red")[2:5] == [
        "In 1 step: Road middle 3 is a pocket behind the python.",
        "In 2 steps: The python, on road middle 4.",
        "In 3 steps: Over the python's line: it goes to road middle 9.",
    ]


def test_each_stop_says_where_it_leads_and_what_it_blocks():
    track = track_of(*NECK, ramps=[("left 4", "home left 1", 3)])
    heard = at_table(playing("red 3", track, red="left 2", blue="right 3"), "repeat").heard
    assert "1: home left 1: gains 6, 9 to go, by ramp, lies 1st, shutting the 3 ramp." in heard
    assert "2: neck middle 1: gains 3, 12 to go, blocks Blue, lies 1st, in a single lane." in heard


def test_a_stop_says_how_far_it_is_from_a_ramp():
    track = track_of(*NECK, ramps=[("left 4", "home left 1", 5)])
    heard = at_table(playing("red 1", track, red="left 1", blue="right 1"), "r", brief=True).heard
    assert "road left 2: gains 1, 15 to go, 2 short of the 5 ramp." in heard


def test_each_card_says_what_it_does():
    game = race("red 4, blue 6", track_of(NARROW), red="middle 3", blue="middle 2")
    assert "1: Red 4, Blue 6. Your Red gains 4. Blue gains 4, loses 2." in at_table(game).heard


def test_a_move_says_whom_it_passes():
    game = race("blue 5", track_of(WIDE), red="left 3", blue="right 1")
    assert "Blue drives 5, passes your Red." in at_table(game, "d 1", brief=True).heard


def test_a_preview_changes_nothing_and_is_what_drive_does():
    card = "red 6, wild 4, blue 2"
    looked = at_table(racing(card), "p1")
    assert not looked.table.race.answers
    previewed = dict(re.findall(r"^(\w+) drives .*stops on (.+)\.$", looked.heard, re.MULTILINE))
    traffic = at_table(racing(card), "d1").table.race.game.traffic
    assert previewed == {car.title(): traffic.track.names[at] for car, at in traffic.cars.items()}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (card_chips(Card((Line(Car.BLACK, 6), Line(None, 2)))), "Black 6, wild 2"),
        ([strong("K"), " is dealt ", chip(Car.RED)], "K is dealt Red"),
        ([money(-3), ", or ", strong(money(2))], "minus $3 million, or $2 million"),
        (["It pays ", slashed((9, 6, 3))], "It pays 9, 6, 3"),
        ("Ann-Marie 1/2 $5M 7+", "Ann-Marie 1/2 $5M 7+"),
    ],
)
def test_the_games_symbols_become_words_and_a_players_text_stays(words, said):
    assert spoken(words) == said
