from collections import Counter
from random import Random

import pytest

from tests.rules.kit import RULES, WIDE, cards, drive, play, race, track_of
from wildride_tui.rules.cards import CARS, POWERS, speed_8
from wildride_tui.rules.decisions import PlayCard
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.events import CardsDrawn
from wildride_tui.rules.game import Game


def new(players, seed=0, **variant):
    return Game.new(track_of(WIDE), RULES._replace(**variant), players, Random(seed))


@pytest.mark.parametrize("players", [0, 1, 7])
def test_s1_a_game_takes_two_to_six(players):
    with pytest.raises(WildRideError, match=f"2 to 6 players, not {players}"):
        new(players)


def test_s1_six_cars_fill_the_grid_and_any_may_have_pole():
    games = [new(2, seed) for seed in range(40)]
    assert {game.deal.grid[0] for game in games} == set(CARS)
    for game in games:
        assert tuple(game.traffic.cars[car] for car in game.deal.grid) == game.traffic.track.grid


@pytest.mark.parametrize(("players", "size"), [(3, 14), (4, 10), (5, 8), (6, 7)])
def test_s2_the_cards_are_dealt_evenly(players, size):
    game = new(players)
    assert [len(hand) for hand in game.hands] == [size] * players
    assert Counter(sum(game.hands, ())) <= Counter(RULES.deck)
    assert not any(game.piles)


def test_s3_two_players_split_the_deck_and_hold_seven():
    game = new(2)
    assert [len(cards) for cards in game.hands + game.piles] == [7, 7, 14, 14]
    assert Counter(sum(game.hands + game.piles, ())) == Counter(RULES.deck)


@pytest.mark.parametrize(("held", "drawn"), [(8, 0), (7, 1)])
def test_s3_i_draw_back_up_to_seven_when_my_turn_ends(held, drawn):
    game = race("red 3" + "/red 4" * (held - 3), red="left 1", blue="right 1")
    pile = cards("green 5/black 5")
    game.piles = (pile, ())
    play(game)
    assert game.piles[0] == pile
    assert (CardsDrawn(0, 1) in drive(game, "left 4")) == bool(drawn)
    assert (len(game.hands[0]), game.piles[0]) == (7, pile[drawn:])
    assert (pile[0] in game.hands[0]) == bool(drawn)


def test_s4_the_deck_is_seven_sets_that_treat_all_colours_alike():
    def shape(card):
        return " ".join(f"{'' if car else 'w'}{speed}" for car, speed in card.lines)

    shapes = ["5", "w5", "6 4 2", "6 4 2 1", "6 4 w2 1", "6 w4 2 w1", "6 5 4 3 2 1"]
    assert Counter(map(shape, RULES.deck)) == dict.fromkeys(shapes, 6)
    shares = [sorted((shape(card), card.speed_of(car)) for card in RULES.deck) for car in CARS]
    assert all(share == shares[0] for share in shares)
    for card in RULES.deck:
        colours = [car for car, _ in card.lines if car]
        assert len(set(colours)) == len(colours)


def test_a1_every_car_comes_up_with_a_different_power_in_a_random_order():
    deals = [new(3, seed).deal for seed in range(10)]
    assert len({deal.lots for deal in deals}) == 10
    for deal in deals:
        assert [tuple(sorted(part)) for part in zip(*deal.lots, strict=True)] == [CARS, POWERS]


@pytest.mark.parametrize(("players", "each"), [(2, 3), (3, 2), (4, 1), (5, 1), (6, 1)])
def test_v1_a_quick_race_deals_the_cars_and_starts_at_once(players, each):
    game = new(players, quick=True)
    assert isinstance(game.pending[0], PlayCard)
    assert Counter(game.teams.owners.values()) == dict.fromkeys(range(players), each)
    assert all(speed_8(car) in game.hands[seat] for car, seat in game.teams.owners.items())
    assert not any(game.teams.powers) and not game.teams.prices


def test_v4_with_powers_off_cars_are_sold_without_them():
    assert {lot.power for lot in new(3, powers=False).deal.lots} == {None}
