from collections import Counter

import pytest

from tests.moments import played_game
from tests.rules.kit import BLACK, BLUE, RED, auction, bid, cards, drive, playing
from wildride_tui.rules.auction import Sealed
from wildride_tui.rules.cards import CARS, speed_8
from wildride_tui.rules.decisions import PlaceBet
from wildride_tui.words.prompts import sealed_answer
from wildride_tui.words.standing import (
    cards_left,
    eight_is_spent,
    known_cards,
    money_section,
    scores_in_this_order,
    speed_in,
    standing,
    unseen_cards,
)
from wildride_tui.words.text import plain


@pytest.mark.parametrize("players", [2, 3, 4])
def test_what_is_said_to_be_held_is_held_and_the_rest_is_unseen(players):
    race = played_game("ABCD"[:players], 4).race
    for moment in range(0, race.now, 5):
        game, view = race.game_at(moment), race.view(0, moment)
        dealt = Counter(card for cards in (*game.deal.hands, *game.deal.piles) for card in cards)
        hidden = Counter(game.rules.deck) - dealt + Counter(game.piles[0])
        for seat in range(1, players):
            assert not known_cards(view, seat) - Counter(game.hands[seat])
            hidden += Counter(game.hands[seat] + game.piles[seat]) - known_cards(view, seat)
        assert unseen_cards(view) == hidden


def test_a_card_shown_as_a_bid_and_the_8_that_it_won_are_known_to_all():
    game = auction("black 5", "black 2/red 1")
    bid(game, "", "black 2")
    assert known_cards(game.view(0), 1) == Counter([*cards("black 2"), speed_8(BLACK)])
    assert speed_in(known_cards(game.view(0), 1), BLACK) == 10
    assert not eight_is_spent(BLACK, game.view(0))


def test_once_every_car_is_home_what_i_would_have_is_what_i_have():
    games = (played_game("ABCDEF", seed).race.game for seed in range(20))
    game = next(game for game in games if len(game.result.places) == len(CARS))
    for seat, total in enumerate(game.result.totals):
        assert scores_in_this_order(game.view(seat))[seat].total == total


def test_a_spectator_is_told_of_no_bet_and_no_hand():
    view = played_game("ABC", 1).race.view(None)
    text = " ".join(plain(line) for each in standing(view, "ABC") for line in each.lines)
    assert "paid" in text and "pays" not in text and "mine" not in text


def test_a_prize_is_either_won_or_due_and_a_played_8_is_spent():
    game = playing("red 8", red="left 19", blue="right 1")
    drive(game, "finish")
    rows = [plain(line).split() for line in money_section(game.view(0), ["Ann", "Ben"]).lines]
    assert rows[1:3] == [["Ann", "0", "12", "0", "12"], ["Ben", "0", "0", "9", "9"]]
    assert eight_is_spent(RED, game.view(1)) and not eight_is_spent(BLUE, game.view(1))


def test_while_others_think_i_am_told_my_latest_bet_and_no_earlier_one():
    race = played_game("ABC", 1).race
    for moment, answer in enumerate(race.answers):
        if isinstance(answer.decision, PlaceBet) and not answer.events:
            seat = answer.decision.seat
            assert not sealed_answer(race.view(seat, moment), Sealed())
            words = sealed_answer(race.view(seat, moment + 1), Sealed())
            assert plain(words) == f"You bet on {answer.choice.title()}."


def test_the_cards_of_a_player_who_is_home_no_longer_count():
    game = playing("blue 3", red="left 1", blue="right 19")
    assert cards_left(game.view(0))[1] == Counter([speed_8(BLUE)])
    drive(game, "finish")
    assert not cards_left(game.view(0))[1]
