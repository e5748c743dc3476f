"""Whole races between playout policies, from auctions bid with some abandon."""

from random import Random
from typing import NamedTuple

from tools.fitting.pro_games import BOARDS, LOYAL, RULES, TABLES
from wildride_tui.bots.bidding import MARGIN, choose_bid
from wildride_tui.bots.champion.playout import Field, Playout
from wildride_tui.bots.champion.redeal import likely_bet, pick_bet
from wildride_tui.bots.champion.strength import signs_of, supplies
from wildride_tui.bots.pro import Pro
from wildride_tui.rules.bets import bet_is_due
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.decisions import Bid
from wildride_tui.rules.game import Game
from wildride_tui.rules.scoring import score_race

NOTED = 0.3
"""The share of positions that are kept."""


class TurnEnd(NamedTuple):
    signs: dict
    places: tuple


def starting_grid(rng: Random):
    """A game whose auction is just over."""
    game = Game.new(rng.choice(BOARDS), RULES, rng.choice(TABLES), rng)
    margins = [rng.gauss(MARGIN, 0.8) for _ in game.hands]
    while game.to_play is None:
        decision = game.pending[0]
        view = game.view(decision.seat)
        if isinstance(decision, Bid):
            margin = rng.gauss(margins[decision.seat], 0.8)
            game.answer(decision.seat, choose_bid(decision, view.hand, view, margin))
        else:
            game.answer(decision.seat, Pro().choose(view, decision))
    return game


def field_of(game):
    return Field(game.traffic.track, game.traffic.squeeze, game.teams)


def playout_of(game, field):
    """From a game at the start of a turn."""
    hands, piles = (
        [field.take_up(*held) for held in enumerate(x)] for x in (game.hands, game.piles)
    )
    return Playout(field, game.traffic, (game.to_play - 1) % game.players, hands, piles)


def position_of(playout, interests):
    return TurnEnd(signs_of(playout, supplies(playout, interests)), playout.places)


def race(game, field, policies, rng, noted=NOTED):
    """The result of a race with a policy to each seat, and some of its positions, the end last."""
    playout, teams, seats = playout_of(game, field), game.teams, range(game.players)
    bets, positions, interests = [], [], None
    while playing := playout.playing():
        traffic = playout.traffic()
        while bet_is_due(number := len(bets) // game.players, RULES, traffic):
            bets += [_bet(seat, number, traffic, teams, rng) for seat in seats]
            interests = None
        interests = interests or [policies[s].interests(s, teams, bets, RULES) for s in seats]
        if rng.random() < noted:
            positions.append(position_of(playout, interests))
        playout.take_turn(playing[0], policies[playing[0]], interests[playing[0]])
    result = score_race(playout.traffic().places, teams, bets, RULES)
    return result, [*positions, TurnEnd({}, playout.places)]


def _bet(seat, number, traffic, teams, rng):
    likely = likely_bet(seat, number, traffic, teams, RULES)
    if rng.random() < LOYAL:
        return likely[CARS.index(min(teams.cars_of(seat), key=traffic.position))][0]
    return pick_bet(likely, rng)
