import pytest

from tests.rules.kit import BLUE, NARROW, RED, WIDE, auction, cards, race, track_of
from tests.table.kit import answer, racing, table_for
from wildride_tui.rules.cards import Power
from wildride_tui.table.table import Table

ANN, BEN = 0, 1
BOTH = (ANN, BEN)
CUNNING_BEN = (None, Power.CUNNING)


def after(answers, game, *args, **options):
    table = table_for(game, *args, **options)
    for _ in range(answers):
        answer(table)
    return table


def undos(table, seats=BOTH):
    """Whose answers are taken back, pressing undo until it is refused."""
    return [seat for _ in range(20) if (seat := table.undo(seats)) is not None]


def drawing():
    game = racing()
    game.piles = (cards("green 5"), ())
    return game


def test_i_can_take_back_my_whole_card_even_after_its_last_move():
    game = racing()
    table = after(3, game)
    assert table.race.game.to_play == BEN
    assert undos(table) == [ANN] * 3
    assert table.race.game is game


def test_undo_skips_moves_that_were_made_for_me():
    table = after(1, race("red 3, blue 2", track_of(NARROW), red="middle 1", blue="middle 9"))
    assert table.race.now == 3
    assert (undos(table), table.race.now) == ([ANN], 0)


def test_i_cannot_undo_for_a_seat_that_is_not_mine():
    assert undos(after(2, racing()), [BEN]) == []


def test_it_is_too_late_once_the_next_player_uncovers_their_hand():
    table = after(3, racing())
    table.uncover(BEN, handed_over=True)
    assert undos(table) == []


@pytest.mark.parametrize(
    ("seat", "handed_over", "open_hands"),
    [(ANN, True, False), (BEN, False, False), (BEN, True, True)],
)
def test_a_hand_that_tells_me_nothing_new_does_not_stop_undo(seat, handed_over, open_hands):
    table = after(3, racing(), open_hands=open_hands)
    table.uncover(seat, handed_over=handed_over)
    assert undos(table) == [ANN] * 3


def test_undo_never_crosses_another_humans_answer():
    assert undos(after(4, racing())) == [BEN]


@pytest.mark.parametrize("resumed", [False, True])
def test_nor_a_cunning_rivals_steering_in_the_middle_of_my_card(resumed):
    table = after(3, racing("red 3, blue 2, green 1", powers=CUNNING_BEN))
    if resumed:
        table = Table(table.players, table.races)
    assert undos(table) == [BEN]


def test_a_cunning_bots_steering_is_taken_back_with_my_move():
    table = after(3, racing("red 3, blue 2, green 1", powers=CUNNING_BEN), "Ann,bot:random")
    assert undos(table) == [ANN] * 2


def test_undo_stops_at_a_bots_card():
    assert undos(after(4, racing(), "Ann,bot:random")) == []


def test_undo_stays_within_this_turn_even_if_the_last_was_mine():
    game = racing()
    game.hands = (game.hands[0], ())
    assert undos(after(4, game)) == [ANN]


@pytest.mark.parametrize(("answers", "expected"), [(2, [ANN] * 2), (3, [])])
def test_after_a_resume_i_can_undo_only_the_card_in_play(answers, expected):
    table = after(answers, racing())
    assert undos(Table(table.players, table.races)) == expected


@pytest.mark.parametrize("open_hands", [False, True])
def test_i_can_undo_until_i_see_the_card_that_i_drew(open_hands):
    table = after(3, drawing(), open_hands=open_hands)
    assert table.undo_moment(BOTH) == 2
    table.uncover(ANN, handed_over=False)
    assert undos(table) == []


def test_i_can_change_my_bid_until_the_bids_are_shown():
    table = after(1, auction("black 5", "black 2"))
    assert undos(table) == [ANN]
    answer(table)
    answer(table)
    assert undos(table) == []


def test_i_can_change_my_bet_but_not_the_move_before_it():
    table = after(3, racing("red 3, blue 2", track_of(WIDE, bet_lines=[2])))
    table.answer(ANN, BLUE)
    assert (undos(table), table.race.game.bets) == ([ANN], ())
    table.answer(ANN, RED)
    table.uncover(BEN, handed_over=True)
    assert undos(table) == []


def test_the_last_move_of_the_game_stands():
    table = after(1, race("red 1", red="left 20"), open_hands=True, free_undo=True)
    assert table.finished
    assert undos(table) == []


def test_alone_with_bots_free_undo_goes_back_a_turn_at_a_time():
    game = drawing()
    game.hands = (game.hands[0], cards("blue 1/blue 2/blue 3"))
    table = after(7, game, "Ann,bot:random", free_undo=True)
    moments = []
    while table.undo([ANN]) is not None:
        moments.append(table.race.now)
    assert moments == [6, 5, 0]


@pytest.mark.parametrize(("open_hands", "expected"), [(True, [BEN, ANN]), (False, [BEN])])
def test_two_humans_have_free_undo_only_with_open_hands(open_hands, expected):
    assert undos(after(4, racing(), open_hands=open_hands, free_undo=True)) == expected
