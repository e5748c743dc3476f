"""Games in progress on the two boards, for bots to be asked about."""

from functools import partial
from random import Random

from wildride_tui.bots import BOTS
from wildride_tui.bots.champion import Champion
from wildride_tui.bots.rookie import Rookie
from wildride_tui.files.boards.library import TOUR_BOARDS, load_board
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.game import Game
from wildride_tui.rules.ruleset import Bidding

RULES = load_rules().build()
TRACKS = [load_board(name).board.track for name in TOUR_BOARDS]
HASTY_BOTS = BOTS | {"champion": partial(Champion, effort=0.003)}
"""The same code as BOTS, on a budget fit for a test."""


def moments(seed, players=4, rules=RULES, bidding=Bidding.LOT_BY_LOT):
    """A game at each decision that offers a choice. Rookies play, with a slip now and then."""
    rng = Random(seed)
    game = Game.new(TRACKS[seed % 2], rules, players, rng, bidding)
    while game.pending:
        decision = game.pending[0]
        if len(decision.options) > 1:
            yield game.copy()
        if rng.random() < 0.2:
            game.answer(decision.seat, rng.choice(decision.options))
        else:
            game.answer(decision.seat, Rookie().choose(game.view(decision.seat), decision))


def ask(bot, game):
    decision = game.pending[0]
    return bot.choose(game.view(decision.seat), decision)
