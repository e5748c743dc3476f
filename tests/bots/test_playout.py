"""The champion's quick copy of the race, held to the real game move by move."""

from random import Random

import pytest

from tests.bots.kit import RULES
from tests.rules.kit import BLACK, BLUE, GREEN, RED, WIDE, cards, race, track_of
from tools.fitting.self_play import field_of, playout_of
from wildride_tui.bots.champion.weights import POLICY
from wildride_tui.bots.pace import steps_to_go
from wildride_tui.files.boards.library import load_board
from wildride_tui.rules.cards import CARS, Card, Line, Power
from wildride_tui.rules.decisions import NameCar, PlaceBet
from wildride_tui.rules.game import Game

BOARDS = ["aloha-sands", "savanna-stretch", "crocodile-smile", "pythons-coil"]
ODD_DECKS = {
    "wilds": "wild 6, wild 4, wild 2/red 3, wild 5, wild 1, wild 2/" + ", ".join(["wild 3"] * 6),
    "fast": "wild 9, blue 9/black 9, green 8, orange 7, red 9, yellow 1, blue 2/wild 9",
}


def random_deck(rng):
    def card():
        cars = rng.sample([*CARS, None, None, None], rng.randint(1, 6))
        return Card(tuple(Line(car, rng.randint(1, 9)) for car in cars))

    return tuple(card() for _ in range(rng.choice([12, 30, 60])))


def on_the_grid(track, rules, players, rng):
    game = Game.new(track, rules, players, rng)
    while game.to_play is None:
        game.answer(game.pending[0].seat, rng.choice(game.pending[0].options))
    return game


def follow_a_turn(game, playout):
    """Let the playout take a turn, and give the real game the same answers."""
    seat, to_go = playout.playing()[0], steps_to_go(game.traffic.track)
    interests = POLICY.interests(seat, game.teams, game.bets, game.rules)
    play, moves = playout.take_turn(seat, POLICY, interests)
    game.answer(seat, play)
    for number, stop in moves:
        if isinstance(game.pending[0], NameCar):
            game.answer(seat, CARS[number])
        drive = game.pending[0]
        assert drive.car is CARS[number]
        if game.teams.owners.get(drive.car) == drive.seat:
            assert to_go[stop] == min(to_go[route.stop] for route in drive.options)
        game.answer(drive.seat, {route.stop: route for route in drive.options}[stop])
    assert game.turn is None
    assert playout.traffic() == game.traffic
    assert [[held.ways[0].play.card for held in hand] for hand in playout.hands] == [
        list(hand) for hand in game.hands
    ]
    return play, [CARS[number] for number, _ in moves]


def follow_the_race(game, rng):
    playout, plays = playout_of(game, field_of(game)), []
    while playout.playing():
        while isinstance(game.pending[0], PlaceBet):
            game.answer(game.pending[0].seat, rng.choice(CARS))
        plays.append(follow_a_turn(game, playout)[0])
    assert game.result.places == playout.traffic().places
    return plays


@pytest.mark.parametrize("board", BOARDS)
def test_a_playout_is_a_legal_race_with_the_same_finish(board):
    track, plays, powers = load_board(board).board.track, [], set()
    for seed in range(10):
        rng = Random(f"{board}/{seed}")
        rules = RULES._replace(squeeze=seed == 3, quick=seed == 6)
        game = on_the_grid(track, rules, 2 + seed % 5, rng)
        powers |= set(game.teams.powers)
        plays += follow_the_race(game, rng)
    assert powers >= set(Power)
    assert any(play.reversed for play in plays)
    assert any(play.skipped is not None for play in plays)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("deck", [*ODD_DECKS, "random"])
def test_it_is_so_with_an_odd_deck(board, deck):
    track = load_board(board).board.track
    for players in 2, 3, 6:
        rng = Random(f"{board}/{deck}/{players}")
        odd = cards(ODD_DECKS[deck]) * 10 if deck in ODD_DECKS else random_deck(rng)
        assert follow_the_race(on_the_grid(track, RULES._replace(deck=odd), players, rng), rng)


def only_card(card, track=None, **how):
    game = race("red 1", track, **how)
    game.hands = (cards(card), game.hands[1])
    return game.mid_race(game.rules, game.traffic, game.teams, game.hands)


@pytest.mark.parametrize(
    ("power", "named"), [(None, {RED, GREEN, BLACK}), (Power.UNPREDICTABLE, {RED})]
)
def test_three_wilds_move_three_cars_unless_their_player_is_unpredictable(power, named):
    at = {"red": "left 1", "blue": "right 9", "green": "middle 1", "black": "right 1"}
    game = only_card("wild 3, wild 2, wild 1, blue 1", powers=(power, None), **at)
    assert set(follow_a_turn(game, playout_of(game, field_of(game)))[1]) == named | {BLUE}


def test_an_animal_passes_over_a_taken_space_and_then_leaves():
    track = track_of(WIDE, animals={"ox": ["left 3", "left 9", "left 12"], "yak": ["middle 4"]})
    game = only_card("red 6", track, red="right 1", blue="left 9")
    follow_a_turn(game, playout_of(game, field_of(game)))
    assert game.traffic.perches == (2, None)
