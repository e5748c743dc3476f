"""Positions where the champion must overrule the pro. Seat 0 owns Red, and seat 1 owns Blue."""

from random import Random
from types import SimpleNamespace

import pytest

from tests.bots.kit import RULES, TRACKS, ask, moments
from tests.rules.kit import BLUE, GREEN, NARROW, RED, WIDE, cards, play, race, track_of
from wildride_tui.bots.bidding import hand_edge
from wildride_tui.bots.champion import Champion
from wildride_tui.bots.champion.outlook import Outlook
from wildride_tui.bots.champion.player import trial_of
from wildride_tui.bots.champion.redeal import Dealer
from wildride_tui.bots.champion.trial import best_choice
from wildride_tui.bots.pro import Pro
from wildride_tui.rules.cards import CARS, POWERS, Power
from wildride_tui.rules.deal import Deal, Lot
from wildride_tui.rules.decisions import LimitCars, PlayCard
from wildride_tui.rules.game import Game
from wildride_tui.rules.ruleset import Bidding


def champion(effort=0.1):
    return Champion(Random(1), effort)


def ending(mine, theirs, prices, **rows):
    """On a road of one lane. The deck is just these cards, so both hands are as good as open."""
    at = {car: f"middle {row}" for car, row in rows.items()}
    game, hands = race("red 1", track_of(NARROW), **at), [cards(mine), cards(theirs)]
    teams = game.teams._replace(prices=dict(zip((RED, BLUE), prices, strict=True)))
    return Game.mid_race(RULES._replace(deck=hands[0] + hands[1]), game.traffic, teams, hands)


def is_won(game):
    """Whether seat 0 wins, whatever seat 1 does."""
    if game.result:
        return game.result.winners == (0,)
    decision = game.pending[0]
    outcomes = (is_won(after(game, option)) for option in decision.options)
    return all(outcomes) if decision.seat else any(outcomes)


def after(game, choice):
    game = game.copy()
    game.answer(game.pending[0].seat, choice)
    return game


ENDINGS = [
    ending(
        "blue 4/red 4, blue 6/blue 3, red 5",
        "red 4, blue 3/blue 3/blue 4, green 2",
        (1, 5),
        red=14,
        blue=16,
        green=20,
    ),
    ending(
        "red 6, green 6/green 1/blue 2",
        "red 2, green 5/blue 4/green 6, blue 5",
        (5, 1),
        red=15,
        blue=12,
        green=17,
    ),
    ending(
        "blue 6/green 1/green 1", "red 1/green 6/green 6, red 3", (1, 5), red=13, blue=17, green=20
    ),
]


@pytest.mark.parametrize("game", ENDINGS)
def test_it_finds_the_one_card_that_wins_where_the_pro_loses(game):
    assert not is_won(after(game, ask(Pro(), game)))
    assert is_won(after(game, ask(champion(), game)))


def test_it_backs_its_own_car_when_backing_the_leader_could_not_win_the_game():
    track = track_of(WIDE._replace(rows=40), bet_lines=[14])
    game = race("blue 1", track, red="left 11", blue="right 14")
    game.hands = (cards("blue 1") + RULES.deck[1::6], RULES.deck[2::6])
    game = Game.mid_race(RULES, game.traffic, game.teams, game.hands)
    play(game)
    game.answer(0, ask(Pro(), game))
    assert ask(Pro(), game) is BLUE
    assert ask(champion(), game) is RED


def first_lot(mine, bidding):
    """Red comes up first, with Tricky, at a table of four."""
    rest = [card for card in RULES.deck if card not in mine]
    hands = (mine, *(tuple(rest[seat::3][: len(mine)]) for seat in range(3)))
    cars = sorted(CARS, key=lambda car: car is not RED)
    powers = sorted(POWERS, key=lambda power: power is not Power.TRICKY)
    return Game(
        TRACKS[0], RULES, Deal(CARS, hands, ((),) * 4, tuple(map(Lot, cars, powers))), bidding
    )


@pytest.mark.parametrize("bidding", Bidding)
def test_it_bids_low_for_a_car_whose_fast_cards_are_all_in_its_own_hand(bidding):
    by_speed = sorted(RULES.deck, key=lambda card: card.speed_of(RED))
    slow = next(card for card in by_speed if card.speed_of(RED) == 1)
    game = first_lot((slow, *by_speed[-9:]), bidding)
    assert ask(Pro(), game).speed_of(RED) >= 4
    assert ask(champion(0.4), game) == slow


@pytest.mark.parametrize("bidding", Bidding)
def test_it_passes_on_a_car_that_its_hand_cannot_drive(bidding):
    by_speed = sorted(RULES.deck, key=lambda card: card.speed_of(RED))
    assert ask(champion(0.4), first_lot((*by_speed[:9], by_speed[-1]), bidding)) is None


@pytest.mark.parametrize("bot", [Pro(), champion(0.01)])
def test_a_one_pass_auction_is_bid_to_its_end(bot):
    game, asked = Game.new(TRACKS[1], RULES, 3, Random(2), Bidding.ONE_PASS), set()
    while game.to_play is None:
        asked.add(type(game.pending[0]))
        game.answer(game.pending[0].seat, ask(bot, game))
    assert LimitCars in asked


def test_after_bidding_its_highest_on_every_lot_it_sets_a_low_limit():
    game = Game.new(TRACKS[0], RULES, 4, Random(3), Bidding.ONE_PASS)
    while not isinstance(bid := game.pending[0], LimitCars):
        game.answer(0, max(filter(None, bid.options), key=lambda card: card.speed_of(bid.lot.car)))
    trial = trial_of(game.view(0), bid, Random(1), sealed=game.sealed_by(0).bids)
    assert best_choice(trial, Random(1), 0.5) <= 2


def test_a_rival_who_bid_high_for_a_car_is_taken_to_hold_its_colour():
    def guessed_edge(amount):
        game = Game.new(TRACKS[0], RULES, 4, Random(5))
        car, rng = game.lot.car, Random(1)
        shown = max(filter(None, game.pending[1].options), key=lambda card: card.speed_of(car))
        for seat in range(4):
            game.answer(seat, shown if seat == 1 else None)
        offer = game.auction.offers[0]._replace(amounts=(0, amount, 0, 0))
        dealer = Dealer(game.view(0)._replace(auction=game.auction._replace(offers=(offer,))), 0)
        return sum(hand_edge(car, dealer.guess(rng).hands[1]) for _ in range(40)) / 40

    assert guessed_edge(6) > guessed_edge(1) + 5


def test_it_tries_less_on_a_board_crowded_with_animals():
    def tries(animals):
        herd = {f"ox {n}": [f"left {n + 5}"] for n in range(animals)}
        track = track_of(WIDE._replace(rows=120), animals=herd)
        game = race("red 1", track, red="left 1", blue="right 1")
        return trial_of(game.view(0), game.pending[0], Random(1)).tries

    assert tries(100) < tries(3) / 3


def test_the_same_seed_gives_the_same_choice_whatever_it_thought_about_before():
    games = [game for game in moments(4) if isinstance(game.pending[0], PlayCard)][-12::4]
    forwards = [ask(champion(), game) for game in games]
    assert [ask(champion(), game) for game in reversed(games)] == forwards[::-1]


def test_it_reckons_with_the_bets_that_its_rivals_have_likely_made():
    def chance(**far_ahead):
        game = race("red 5", blue="right 19", home=(GREEN, RED))
        grid = {car.value: f"middle {row}" for row, car in enumerate(CARS, 1)}
        then = race("red 1", track_of(WIDE._replace(rows=40)), **grid | far_ahead).traffic
        game.bets_taken, game.traffic_at_bets = 1, (then,)
        return Outlook(game.view(0), 0, Random(1)).worth(game.traffic, game.hands[0])

    assert chance(green="left 39") < chance(black="left 39") - 0.2


def test_a_few_tries_that_barely_differ_do_not_overturn_a_clear_first_look():
    trial = SimpleNamespace(
        tries=4,
        shortlist=lambda: [RED, BLUE],
        first_look={RED: 0.5, BLUE: 0.45}.get,
        try_out=lambda cars, rng: [0.5 + 0.01 * (car is BLUE) for car in cars],
    )
    assert best_choice(trial, Random(1)) is RED
    assert best_choice(trial, Random(1), effort=200) is BLUE
