"""What is read unasked, and what on request."""

import re

from tests.plain.kit import at_table
from tests.rules.kit import BLUE, GREEN, NARROW, RED, auction, playing, race, track_of
from tests.table.kit import racing
from wildride_tui.layout.pieces import Straight

HAND = "red 6/red 5/red 4, blue 1/blue 6, green 2/green 5"
NECK = (Straight("road", 4, (0, 1, 2)), Straight("neck", 3, (1,)), Straight("home", 9, (0, 1, 2)))


def options(text):
    return re.findall(r"^(\d+): ", text, re.MULTILINE)


def test_a_few_cards_are_read_from_the_default_on_and_repeat_reads_all():
    first, again = at_table(racing(HAND), "repeat").replies
    assert first.endswith(f"Enter for card {options(first)[0]} > ")
    assert 2 <= len(options(first)) <= 3 < len(options(again))


def test_the_cards_for_one_car_say_what_they_do_for_rivals():
    _, green, wild = at_table(racing(HAND), "cards green", "cards wild").replies
    assert len(options(green)) == 2
    assert "Blue 6, Green 2. Rivals gain 8." in green and "Green 5. Green gains 5." in green
    assert "You have no card with a wild on it." in wild


def test_the_cards_for_one_car_in_the_auction():
    player = at_table(auction("black 4/blue 6, black 4/red 2", "black 5"), "cards blue")
    assert player.replies[1].splitlines()[:-1] == ["2: Blue 6, Black 4."]


def test_a_card_that_gives_up_ground_says_why():
    game = race("red 6/red 2", track_of(NARROW), red="middle 1", blue="middle 5")
    assert "Card 2 gives up 1 step to waste less of your speed." in at_table(game).heard
    assert "gives up" not in at_table(racing(HAND)).heard


def test_a_rivals_short_stop_says_why():
    track = track_of(*NECK, ramps=[("left 4", "home left 1", 3)])
    heard = at_table(playing("blue 3", track, blue="left 2", red="right 1")).heard
    assert "1: gains 6, jumps." in heard and "holds a rival back." in heard


def test_a_rival_that_only_does_what_the_card_says_is_told_on_request():
    _, played, last = at_table(racing("red 3, green 2"), "d red 3", "last").replies
    assert "Red drives 3" in played and "Green drives" not in played
    assert "Green drives 2" in last


def test_a_hand_over_says_its_errand_once_and_again_after_an_undo():
    lines = ["", "d red 3", "order", "undo", "d"]
    replies = at_table(racing("red 3"), *lines, open_hands=False).replies
    assert [n for n, reply in enumerate(replies) if "Ben plays next." in reply] == [2, 5]


def test_a_card_that_takes_my_car_home_gives_nothing_up():
    owners = {RED: 0, GREEN: 0, BLUE: 1}
    game = race("green 6/red 5", owners=owners, red="left 19", green="middle 1", blue="right 18")
    heard = at_table(game).heard
    assert "Your Green gains 6" in heard and heard.endswith("card 2 > ") and "gives up" not in heard
