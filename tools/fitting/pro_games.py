"""Seeded games between pros. They are slow to play and quick to replay, so their answers are kept
in the temporary folder from one run to the next. Delete that folder if the pro changes."""

import json
from pathlib import Path
from random import Random
from tempfile import gettempdir

from wildride_tui.bots.bidding import MARGIN, choose_bid
from wildride_tui.bots.pro import Pro
from wildride_tui.files.boards.library import load_board
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.decisions import Bid, PlaceBet, PlayCard
from wildride_tui.rules.game import Game

SEED = 1
RULES = load_rules().build()
TRACKS = [load_board(name).board.track for name in ("aloha-sands", "savanna-stretch")]
BOARDS = [*TRACKS, *TRACKS, load_board("pythons-coil").board.track]
"""Crocodile Smile is left out, to test the champion on a board that it has never seen."""
TABLES = (2, 3, 4, 4, 4, 4, 4, 5, 6)
LOYAL = 0.3
"""The share of a loose player's bets that go to their own leading car."""
KEPT = Path(gettempdir()) / "wildride-pro-games"


class LoosePro:
    """It races as the pro does, but bids and bets with abandon, to show what else would pay."""

    def __init__(self, rng):
        self.rng = rng

    def choose(self, view, decision):
        if isinstance(decision, Bid):
            return choose_bid(decision, view.hand, view, self.rng.gauss(MARGIN, 1.6))
        if isinstance(decision, PlaceBet) and self.rng.random() < LOYAL:
            return min(view.teams.cars_of(view.seat), key=view.traffic.position)
        return Pro().choose(view, decision)


def pro_game(number):
    """Every moment of a game between four pros, the finished game last."""
    game = Game.new(TRACKS[number % 2], RULES, 4, Random(f"pros/{SEED}/{number}"))
    return _moments(game, Pro(), KEPT / f"{SEED}-{number}.json")


def loose_game(number):
    """The same between loose pros, at any table."""
    rng = Random(f"loose/{SEED}/{number}")
    game = Game.new(rng.choice(BOARDS), RULES, rng.choice(TABLES), rng)
    return _moments(game, LoosePro(rng), KEPT / f"{SEED}-loose-{number}.json")


def turns_of(moments):
    return [game for game in moments[:-1] if isinstance(game.pending[0], PlayCard)]


def _moments(game, bot, file):
    answers = json.loads(file.read_text()) if file.exists() else []
    moments = []
    while game.pending:
        seat, options = game.pending[0][:2]
        if len(answers) == len(moments):
            choice = bot.choose(game.view(seat), game.pending[0]) if options[1:] else options[0]
            answers.append(options.index(choice))
        moments.append(game.copy())
        game.answer(seat, options[answers[len(moments) - 1]])
    if not file.exists():
        file.parent.mkdir(exist_ok=True)
        file.write_text(json.dumps(answers))
    return [*moments, game]
