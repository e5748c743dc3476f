"""Random four-player games against python-chess's random games, in one run on one core.

    python -m tools.benchmarks.core_speed [SECONDS]

Needs the `bench` extra. Every decision, forced ones too, gets a view and a checked answer.
"""

import sys
from functools import partial
from random import Random
from time import process_time

import chess

from wildride_tui.bots.bot import RandomBot
from wildride_tui.files.boards.library import TOUR_BOARDS, load_board
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.game import Game

TARGET = 4
ROUNDS = 10


def wild_ride_game(track, rules, rng):
    game, bot, decisions = Game.new(track, rules, 4, rng), RandomBot(rng), 0
    while game.pending:
        decision = game.pending[0]
        game.answer(decision.seat, bot.choose(game.view(decision.seat), decision))
        decisions += 1
    return decisions


def chess_game(rng):
    board = chess.Board()
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return len(board.move_stack)


def main(seconds=3.0):
    rules = load_rules().build()
    players = {"python-chess": chess_game}
    for name in TOUR_BOARDS:
        players[name] = partial(wild_ride_game, load_board(name).board.track, rules)
    games, decisions, spent = (dict.fromkeys(players, 0) for _ in range(3))
    rng = Random(1)
    # Short turns each, so that a busy machine slows them all alike.
    for _ in range(ROUNDS):
        for name, play in players.items():
            began = process_time()
            while process_time() < began + seconds / ROUNDS:
                decisions[name] += play(rng)
                games[name] += 1
            spent[name] += process_time() - began

    pace = {name: games[name] / spent[name] for name in players}
    for name in players:
        print(
            f"{name:<16} {pace[name]:6.0f} games/s {decisions[name] / spent[name]:8.0f} decisions/s"
            f" {pace[name] / pace['python-chess']:5.1f} x"
        )
    return min(pace[name] for name in TOUR_BOARDS) >= TARGET * pace["python-chess"]


if __name__ == "__main__":
    sys.exit(0 if main(*map(float, sys.argv[1:])) else f"Below the target of {TARGET} x.")
