"""The highlight, the preview and `d` follow one plan."""

import pytest

from tests.moments import asked, played_game
from tests.rules.kit import BLUE, GREEN, NARROW, RED, playing, race, route_to, track_of
from wildride_tui.bots.advice import ProAdvice, discreet_advice
from wildride_tui.rules.cards import CARS, Power
from wildride_tui.rules.decisions import Drive, PlayCard
from wildride_tui.words.narration import narrate
from wildride_tui.words.options import describe_stop, stop_row, stop_worth
from wildride_tui.words.text import plain


@pytest.mark.parametrize("board", ["aloha-sands", "savanna-stretch"])
def test_each_later_highlight_is_what_the_card_previewed(board):
    table = played_game(["Ann", "Ben", "Cy"], 5, board)
    for moment, answer in list(asked(table, PlayCard))[::2]:
        game, seat = table.race.game_at(moment).copy(), answer.decision.seat
        advice = ProAdvice(game.view(seat))
        play = advice.first_choice()
        preview = advice.drive(advice.turn_after(play))
        game.answer(seat, play)
        while turn := game.turn:
            if turn.decision.seat == seat:
                choice = ProAdvice(game.view(seat)).first_choice()
            else:  # A Cunning rival, who is taken to do as foreseen.
                choice = advice.steer(turn)
            game.answer(turn.decision.seat, choice)
        assert game.traffic.cars == preview.traffic.cars


def test_the_first_highlight_wastes_none_of_my_speed_if_another_card_would_not():
    game = race("red 6/wild 5", track_of(NARROW), red="middle 1", blue="middle 5")
    assert str(ProAdvice(game.view(0)).first_choice().card) == "red 2"


def test_at_a_shared_keyboard_the_plan_does_not_give_my_bets_away():
    table = played_game(["Ann", "Ben", "Cy"], 2)
    told = 0
    for moment, answer in asked(table, Drive):
        view = table.race.view(answer.decision.seat, moment)
        views = [view._replace(bets=tuple(b._replace(car=car) for b in view.bets)) for car in CARS]
        assert len({discreet_advice(each).first_choice() for each in views[:2]}) == 1
        told += len({ProAdvice(each).first_choice() for each in views[:2]}) > 1
    assert told, "a plan that knew the bets would have told"


def test_a_stop_says_what_it_gains_and_whom_it_blocks():
    game = playing("red 1", track_of(NARROW), red="middle 3", blue="middle 1")
    worth = stop_worth(game.turn, route_to(game, "middle 4"))
    assert plain(stop_row(worth)) == "gains 1, blocks Blue"


def test_a_stop_says_what_movement_is_lost():
    game = playing("red 5", track_of(NARROW), red="middle 1", blue="middle 4")
    worth = stop_worth(game.turn, route_to(game, "middle 3"))
    assert plain(describe_stop(worth)) == "gains 2, 18 to go, loses 3"


@pytest.mark.parametrize(
    ("card", "powers", "words"),
    [
        ("blue 2", (None, Power.CUNNING), "Blue drives 2, steered by Ben, who is Cunning."),
        ("red 2", (Power.CUNNING, None), "Red drives 2."),
        ("red 2", (Power.AGGRESSIVE, None), "Red drives 3, uses Aggressive."),
        ("red 2", (Power.DETERMINED, None), "Red drives 4, uses Determined."),
    ],
)
def test_the_log_names_the_power_that_shaped_a_move(card, powers, words):
    game = playing(card, powers=powers, red="left 1", blue="right 1")
    (drive,) = game.pending
    move = game.answer(drive.seat, drive.options[0])[0]
    assert move.car in (RED, BLUE)
    assert plain(narrate(move, ["Ann", "Ben"], game.traffic.track)).strip() == words


def test_the_first_highlight_takes_my_car_home_before_it_moves_another_further():
    owners = {RED: 0, GREEN: 0, BLUE: 1}
    game = race("green 6/red 5", owners=owners, red="left 19", green="middle 1", blue="right 18")
    assert ProAdvice(game.view(0)).first_choice().card.speed_of(RED) >= 2
