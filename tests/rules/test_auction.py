import pytest

from tests.rules.kit import BLACK, BLUE, GREEN, RED, YELLOW, all_pass, auction, bid, cards
from wildride_tui.rules.cards import CARS, Power, speed_8
from wildride_tui.rules.decisions import KeepPower, PlayCard


def bidders(game):
    return [call.seat for call in game.pending]


def test_a2_i_bid_my_cards_speed_for_that_colour_and_get_the_card_back():
    game = auction("red 6, black 4/green 5", "black 2")
    assert game.decision(0).options == (*cards("red 6, black 4"), None)
    assert bid(game, "red 6, black 4", "black 2").amounts == (4, 2)
    assert game.hands[1] == cards("black 2")


def test_a2_nothing_is_shown_until_everyone_has_bid():
    game = auction("black 5", "black 2")
    assert game.answer(1, *cards("black 2")) == []
    assert game.answer(0, None)[0].cards == (None, *cards("black 2"))


def test_a3_a_wild_is_a_bid_only_if_i_hold_none_of_the_colour():
    game = auction("wild 5/black 1", "wild 5/red 5")
    assert game.decision(0).options == (*cards("black 1"), None)
    assert game.decision(1).options == (*cards("wild 5"), None)


def test_a3_a_card_with_two_wilds_bids_the_higher():
    card = "red 6, wild 4, blue 2, wild 1"
    assert bid(auction(card, "red 5"), card, "").price == 4


def test_a4_the_winner_takes_the_car_and_its_8_and_owes_the_bid():
    game = auction("black 2", "black 5")
    bid(game, "black 2", "black 5")
    assert (game.teams.owners, game.teams.prices) == ({BLACK: 1}, {BLACK: 5})
    assert game.hands[1] == (*cards("black 5"), speed_8(BLACK))


@pytest.mark.parametrize(
    ("first", "second", "buyer"),
    [
        pytest.param("black 4, red 2", "black 5", 1, id="money before lines"),
        pytest.param("black 4", "black 4, wild 2", 1, id="more lines"),
        pytest.param("black 4, wild 2", "black 4, red 2", 1, id="fewer wilds"),
        pytest.param("wild 5", "black 5", 1, id="a colour beats a wild"),
        pytest.param("black 4, red 2", "black 4, blue 2", 0, id="earlier seat"),
    ],
)
def test_a4_ties_are_broken_in_order(first, second, buyer):
    assert bid(auction(first, second), first, second).buyer == buyer


def test_a5_the_last_cars_are_kept_for_players_without_one():
    game = auction("wild 5", "red 1", "red 1")
    for _ in range(4):
        bid(game, "wild 5", "", "")
    assert bidders(game) == [1, 2]


def test_a5_cars_set_aside_count_as_unsold():
    game = auction("wild 5", "red 1", "red 1")
    all_pass(game, 1)
    for _ in range(4):
        assert bidders(game) == [0, 1, 2]
        bid(game, "wild 5", "", "")
    assert bidders(game) == [1, 2]


def test_a5_with_six_players_nobody_gets_a_second_car():
    game = auction(*["wild 5"] * 6)
    bid(game, "wild 5", *[""] * 5)
    assert bidders(game) == [1, 2, 3, 4, 5]


def test_a6_unsold_cars_come_up_again_in_order_for_the_carless():
    game = auction("black 5", "green 5")
    bid(game, "black 5", "")
    all_pass(game, 5)
    assert (game.lot.car, bidders(game)) == (BLUE, [1])
    bid(game, "")
    bid(game, "green 5")
    assert game.teams.owners == {BLACK: 0, GREEN: 1}
    assert isinstance(game.pending[0], PlayCard)
    assert len(game.traffic.cars) == 6
    assert game.hands == (cards("black 5/black 8"), cards("green 5/green 8"))


def test_a6_in_the_end_nobody_may_pass_and_no_card_means_1m():
    game = auction("green 5", "blue 6, red 1")
    all_pass(game, 10)
    assert [call.options for call in game.pending] == [(None,), cards("blue 6, red 1")]
    offer = bid(game, "", "blue 6, red 1")
    assert (offer.amounts, offer.buyer) == ((1, 1), 1)
    bid(game, "")
    assert (game.teams.owners, game.teams.prices) == ({RED: 1, YELLOW: 0}, {RED: 1, YELLOW: 1})


def test_a6_two_forced_bids_without_cards_go_to_the_earlier_seat():
    game = auction("green 5", "green 5")
    all_pass(game, 10)
    assert bid(game, "", "").buyer == 0


def test_a7_with_several_powers_i_keep_one():
    game = auction("black 5/blue 5", "green 5")
    for bids in [("black 5", ""), ("blue 5", ""), ("", "green 5")]:
        bid(game, *bids)
    all_pass(game, 3)
    assert game.pending == (KeepPower(0, (Power.AGGRESSIVE, Power.CUNNING)),)
    game.answer(0, Power.CUNNING)
    assert game.teams.powers == (Power.CUNNING, Power.DETERMINED)


@pytest.mark.parametrize(("grid", "starter"), [(CARS, 0), (CARS[::-1], 1)])
def test_r1_the_owner_of_the_foremost_owned_car_starts(grid, starter):
    game = auction("black 5", "blue 5", grid=grid)
    bid(game, "black 5", "")
    bid(game, "", "blue 5")
    all_pass(game, 4)
    assert game.to_play == starter
