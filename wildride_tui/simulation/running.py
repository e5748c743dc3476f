"""Many games between bots. Game n depends on the seed and n alone, whichever process plays it."""

from __future__ import annotations

import signal
from collections.abc import Generator, Sequence
from multiprocessing import Pool
from random import Random
from time import perf_counter
from typing import NamedTuple

from wildride_tui.bots import BOTS
from wildride_tui.bots.bot import Bot
from wildride_tui.files.boards.builder import build_board
from wildride_tui.files.boards.format import BoardFile
from wildride_tui.files.rule_sets import RulesFile
from wildride_tui.files.saves.format import Player, SaveFile, spell
from wildride_tui.rules.decisions import Choice
from wildride_tui.rules.events import Event
from wildride_tui.rules.game import Game
from wildride_tui.simulation.tally import Tally
from wildride_tui.table.saving import new_game


class Played(NamedTuple):
    answers: list[tuple[int, Choice]]
    events: list[Event]


def play_out(game: Game, bots: Sequence[Bot]) -> Played:
    """Play a game to its end, a bot to a seat. None is asked where there is no choice."""
    answers: list[tuple[int, Choice]] = []
    events: list[Event] = []
    while game.pending:
        decision = game.pending[0]
        seat, options = decision.seat, decision.options
        choice = bots[seat].choose(game.view(seat), decision) if len(options) > 1 else options[0]
        events += game.answer(seat, choice)
        answers.append((seat, choice))
    return Played(answers, events)


class GameOutcome(NamedTuple):
    number: int
    tally: Tally
    save: SaveFile | None
    began: float
    ended: float


class Simulation:
    """`saves` keeps a save of each game, and `report` counts what a board's designer wants."""

    def __init__(
        self,
        board: BoardFile,
        rules: RulesFile,
        players: Sequence[Player],
        seed: int,
        *,
        saves: bool = False,
        report: bool = False,
    ) -> None:
        self.board, self.rules, self.players, self.seed = board, rules, tuple(players), seed
        self.saves, self.report = saves, report
        self._track, self._rule_set = build_board(board).track, rules.build()

    def play(self, number: int) -> GameOutcome:
        """Game `number`, from 0. Everyone moves one seat along from each game to the next."""
        began = perf_counter()
        count = len(self.players)
        entries = [(seat - number) % count for seat in range(count)]
        players = [self.players[entry] for entry in entries]
        seed = Random(f"{self.seed}/{number}").getrandbits(48)
        rng = Random(seed)
        game = Game.new(self._track, self._rule_set, count, rng)
        bots = [BOTS[player.bot or ""](Random(rng.getrandbits(48))) for player in players]
        answers, events = play_out(game, bots)
        tally = Tally()
        tally.count_result(game, entries)
        if self.report:
            tally.count_race(game, events)
        save = self._save(players, seed, answers) if self.saves else None
        return GameOutcome(number, tally, save, began, perf_counter())

    def run(self, games: int, jobs: int = 1) -> Generator[GameOutcome, None, None]:
        """Each game's outcome, in order. Closing the generator stops the workers."""
        jobs = min(jobs, games)
        if jobs == 1:
            yield from map(self.play, range(games))
            return
        with Pool(jobs, _start_worker, (self,)) as pool:
            # A lap at a time, so that outcomes cannot pile up faster than they are taken.
            lap = 500 * jobs
            for first in range(0, games, lap):
                yield from pool.imap(_play_in_worker, range(first, min(first + lap, games)))

    def _save(
        self, players: Sequence[Player], seed: int, answers: Sequence[tuple[int, Choice]]
    ) -> SaveFile:
        save = new_game(players, [self.board], self.rules, seed=seed)
        spelt = tuple((seat, spell(choice, self._track)) for seat, choice in answers)
        race = save.races[0].model_copy(update={"answers": spelt})
        return save.model_copy(update={"races": (race,), "progress": "finished", "finished": True})


_simulation: Simulation
"""A worker's own copy, sent once."""


def _start_worker(simulation: Simulation) -> None:
    global _simulation
    _simulation = simulation
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle.


def _play_in_worker(number: int) -> GameOutcome:
    return _simulation.play(number)
