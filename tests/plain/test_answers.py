"""What may be typed, and what is said to a slip."""

import pytest

from tests.plain.kit import at_table
from tests.rules.kit import RED, auction, cards, playing, race
from tests.table.kit import racing
from wildride_tui.bots.advice import ProAdvice
from wildride_tui.rules.cards import Power
from wildride_tui.rules.decisions import Play
from wildride_tui.words.hints import hint

HAND = "red 3, blue 2"  # Card 1, before red 2 and red 1.


def first_choice(player):
    return player.table.race.answers[0].choice


@pytest.mark.parametrize("typed", ["1", " 1. ", "one", "card 1", "play 1", "RED 3", "r3 b2", "１"])
def test_a_card_by_its_number_or_its_lines(typed):
    assert first_choice(at_table(racing(HAND), typed)) == Play(*cards(HAND))


@pytest.mark.parametrize(
    ("power", "typed", "declared"),
    [
        (Power.TRICKY, "1 backwards", {"reversed": True}),
        (Power.STRATEGIC, "1 skip blue", {"skipped": 1}),
        (Power.STRATEGIC, "card 1 without Red", {"skipped": 0}),
    ],
)
def test_a_power_is_declared_after_the_card(power, typed, declared):
    player = at_table(racing(HAND, powers=(power, None)), typed)
    assert first_choice(player) == Play(*cards(HAND), **declared)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("9", "There is no card 9. The numbers are 1 to 3."),
        ("-1", "not an answer"),
        ("red", "could be card 1, 2 or 3"),
        ("1 backwards", "Only Tricky"),
        ("1 skip", "Say which car"),
        ("1 skip green", "no line for Green"),
        ("previwe 1", "Did you mean preview?"),
        ("around purple", "'purple' is not a car"),
        ("ahead bl", "could be Black or Blue"),
        ("last many", "not a number of turns"),
        ("undo", "Nothing to undo"),
        ("\x1b[A", "an arrow key"),
        ("9" * 5000, "is not a card"),
    ],
    ids=lambda value: ascii(value[:14]),
)
def test_a_slip_is_explained_and_the_question_asked_again(typed, told):
    player = at_table(racing(HAND), typed)
    assert told in player.replies[1]
    assert player.replies[1].endswith(player.replies[0].splitlines()[-1])
    assert "\x1b" not in player.heard
    assert not player.table.race.answers


class TestBids:
    HAND = "black 4/blue 6, black 4, red 2/black 6, red 4/wild 5"

    def bid(self, typed):
        return at_table(auction(self.HAND, "black 5"), typed)

    @pytest.mark.parametrize("typed", ["4", "$4M", "bid four million"])
    def test_a_number_is_the_sum_and_shows_the_card_that_wins_a_tie(self, typed):
        assert (first_choice(self.bid(typed)),) == cards("blue 6, black 4, red 2")

    def test_another_card_can_be_shown(self):
        assert (first_choice(self.bid("card 2")),) == cards("black 4")

    def test_a_sum_that_no_card_makes(self):
        assert "Say $4 million, $6 million or pass." in self.bid("5").replies[1]

    def test_a_wild_that_may_not_bid(self):
        assert "(rule A3)" in self.bid("wild 5").replies[1]


class TestSteering:
    def test_a_stop_by_its_name(self):
        player = at_table(playing("red 2", red="left 1", blue="right 9"), "road right 3")
        track = player.table.race.board.track
        assert track.names[player.table.race.game.traffic.cars[RED]] == "road right 3"

    @pytest.mark.parametrize("typed", ["road left 9", "why not road left 9"])
    def test_a_space_out_of_reach_gets_its_rule(self, typed):
        player = at_table(playing("red 2", red="left 1", blue="right 9"), typed)
        assert "That is 8 steps away, and Red has 2. (rule R3)" in player.replies[1]

    def test_a_wild_that_names_a_car_on_the_card_gets_its_rule(self):
        game = playing("wild 2, blue 1", red="left 1", blue="right 1", green="middle 1")
        assert "(rule R6)" in at_table(game, "blue").replies[1]

    def test_undo_takes_the_card_back_and_reads_the_hand_again(self):
        player = at_table(racing(HAND), "1", "u")
        assert not player.table.race.answers
        assert "1: Red 3, Blue 2." in player.replies[2]

    def test_enter_takes_the_hint_and_the_hint_is_noted(self):
        game = race("red 6", red="left 1", blue="right 1")
        choice = hint(game.view(0)).choice
        assert choice != ProAdvice(game.view(0)).first_choice()
        player = at_table(game, "hint", "h", "")
        assert "Thinking.\nHint: card" in player.replies[1]
        assert "not rated" in player.replies[1] and "not rated" not in player.replies[2]
        assert first_choice(player) == choice
        assert player.table.hinted
