import pytest

from tests.rules.kit import (
    BLACK,
    BLUE,
    GREEN,
    RED,
    RULES,
    WIDE,
    YELLOW,
    drive,
    of_kind,
    play,
    playing,
    race,
    track_of,
)
from wildride_tui.files.boards.library import load_board
from wildride_tui.rules.bets import Bet, winnings
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.decisions import PlaceBet
from wildride_tui.rules.events import AnimalMoved, BetsOpened, CarMoved
from wildride_tui.rules.ruleset import Betting
from wildride_tui.rules.scoring import score_race, score_tour, winners
from wildride_tui.rules.teams import Teams

TRACK = track_of(WIDE, bet_lines=[4, 6], animals={"python": ["left 4"]})
START = {"red": "right 3", "blue": "middle 3", "green": "left 1"}


def everyone_bets(game, car):
    for call in game.pending:
        game.answer(call.seat, car)


def sheet(places, prices, bets=()):
    return score_race(places, Teams({RED: 0, BLUE: 1}, prices, (None, None)), bets, RULES)


def test_b1_the_card_is_finished_animals_move_and_then_everyone_bets_once():
    game = playing("red 2, green 1", TRACK, **START)
    events = drive(game, "right 5", "left 2")
    assert list(map(type, events)) == [CarMoved, CarMoved, AnimalMoved, BetsOpened]
    assert game.pending == (PlaceBet(0, CARS, 0), PlaceBet(1, CARS, 0))
    everyone_bets(game, RED)
    game.answer(1, game.pending[0].options[1])
    assert not of_kind(BetsOpened, drive(game, "middle 5"))


def test_b1_stopping_at_the_line_is_not_crossing_it():
    assert not of_kind(BetsOpened, drive(playing("red 1", TRACK, **START), "right 4"))


def test_b1_two_lines_in_a_turn_mean_two_bets_and_i_may_repeat_myself():
    game = playing("red 6", TRACK, **START)
    drive(game, "right 9")
    everyone_bets(game, BLUE)
    everyone_bets(game, BLUE)
    assert [(bet.number, bet.car) for bet in game.view(0).bets] == [(0, BLUE), (1, BLUE)]
    assert game.to_play == 1


def test_b1_no_bet_is_taken_once_the_race_is_over():
    game = playing("red 6", track_of(WIDE, bet_lines=[19]), red="left 18")
    assert not of_kind(BetsOpened, drive(game, "finish"))
    assert game.result


def test_v1_a_quick_race_has_no_bets():
    game = playing("red 6", TRACK, rules=RULES._replace(quick=True), **START)
    assert not of_kind(BetsOpened, drive(game, "right 9"))


@pytest.mark.parametrize(
    ("betting", "paid"),
    [
        (Betting.STANDARD, [[9, 6, 3, 0], [6, 4, 2, 0], [3, 2, 1, 0]]),
        (Betting.ODDS, [[15, 10, 5, 0], [10, 5, 0, 0], [5, 0, 0, 0]]),
    ],
)
def test_b2_v2_what_a_bet_on_the_fifth_car_pays_for_each_place(betting, paid):
    rules = RULES._replace(betting=betting)
    assert [
        [winnings(Bet(0, n, car, 5), CARS, rules) for car in CARS[:4]] for n in range(3)
    ] == paid


def test_v2_level_cars_share_the_better_position():
    game = playing("red 2", TRACK, home=[], yellow="right 1", **START)
    drive(game, "right 5")
    game.answer(0, YELLOW)
    game.answer(1, GREEN)
    assert [bet.position for bet in game.bets] == [3, 3]


@pytest.mark.parametrize(("board", "lines"), [("aloha-sands", 2), ("savanna-stretch", 3)])
def test_b3_each_board_has_its_betting_lines(board, lines):
    assert len(load_board(board).board.track.bet_lines) == lines


def test_e1_the_race_ends_when_all_owned_cars_are_home():
    game = playing("red 1", home=[BLUE], red="left 20", green="left 19")
    drive(game, "finish")
    assert (game.result.places, game.pending) == ((BLUE, RED), ())


def test_e1_when_the_cards_run_out_a_car_still_racing_pays_nothing():
    game = race("red 1", red="left 19", blue="left 1")
    game.hands, game.bets = (game.hands[0][:1], ()), (Bet(0, 0, RED, 1),)
    play(game)
    drive(game, "left 20")
    assert game.result.totals == (0, 0)


def test_e2_the_places_pay_12_9_6_4_2_and_nothing():
    teams = Teams({car: seat for seat, car in enumerate(CARS)}, {}, (None,) * 6)
    assert score_race(CARS, teams, (), RULES).totals == (12, 9, 6, 4, 2, 0)


def test_e2_my_total_is_prizes_and_bets_less_what_i_bid():
    result = sheet((BLACK, RED), {RED: 4, BLUE: 6}, [Bet(0, 0, BLACK, 1), Bet(0, 1, RED, 1)])
    assert result.totals == (9 + 9 + 4 - 4, -6)


def test_e3_money_wins_then_the_better_car_or_else_we_share():
    assert sheet((BLUE, RED), {RED: 1, BLUE: 5}).winners == (0,)
    assert sheet((BLUE, RED), {RED: 1, BLUE: 4}).winners == (1,)
    assert sheet((), {RED: 2, BLUE: 2}).winners == (0, 1)


def test_v3_a_tour_adds_up_the_totals():
    tour = score_tour([sheet((BLUE, RED), {RED: 1, BLUE: 2}), sheet((RED,), {RED: 6, BLUE: 1})])
    assert ([score.total for score in tour], winners(tour)) == ([14, 9], (0,))
